import { useSite } from "../site/site";
import { Dialog } from "./Dialog";

interface Props {
  question: string;
  /** What would be deleted. */
  detail: string;
  onDelete: () => void;
  onClose: () => void;
}

export function ConfirmDeletion({ question, detail, onDelete, onClose }: Props) {
  const { say } = useSite();
  const confirm = () => {
    onDelete();
    onClose();
  };
  return (
    <Dialog title={say("saves-delete")} onClose={onClose}>
      <p class="lead">{question}</p>
      <p>{detail}</p>
      <div class="row">
        <button class="button primary" autofocus onClick={onClose}>
          {say("saves-keep")}
        </button>
        <button class="button" onClick={confirm}>
          {say("saves-delete")}
        </button>
      </div>
    </Dialog>
  );
}
