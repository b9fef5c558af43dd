import { useSite } from "../app/site";
import { readText } from "../store/files";
import { Icon } from "./Icon";

interface Props {
  label: string;
  /** In bytes. */
  largest: number;
  /** The limit that a refusal names, where files are given more room than their text. */
  stated?: number;
  onText: (text: string) => void;
  onRefusal: (why: string) => void;
}

export function FileButton({ label, largest, stated = largest, onText, onRefusal }: Props) {
  const { say } = useSite();
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // The same file can then be chosen again, once it is mended.
    input.value = "";
    if (file && file.size > largest) {
      onRefusal(say("web-file-too-large", { count: stated >> 10 }));
      return;
    }
    if (file) readText(file).then(onText, () => onRefusal(say("web-file-unreadable")));
  };
  return (
    <label class="button">
      <Icon name="file" />
      {label}
      <input type="file" class="unseen" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
