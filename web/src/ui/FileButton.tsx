import { allGames, loadGames } from "../site/game-data";
import { useSite } from "../site/site";
import { readText } from "../store/files";
import { Icon } from "./Icon";

interface Props {
  label: string;
  maxBytes: number;
  /** The limit that the error message gives, where a file may be larger than its text. */
  statedBytes?: number;
  onText: (text: string) => void;
  onError: (why: string) => void;
}

export function FileButton({ label, maxBytes, statedBytes = maxBytes, onText, onError }: Props) {
  const { say, catalogue, preferences } = useSite();
  const openFile = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // The same file can then be chosen again, once it is fixed.
    input.value = "";
    if (file && file.size > maxBytes) {
      onError(say("web-file-too-large", { count: statedBytes >> 10 }));
      return;
    }
    if (!file) return;
    Promise.all([readText(file), loadGames({ catalogue, preferences }, allGames(catalogue))]).then(
      ([text]) => onText(text),
      () => onError(say("web-file-unreadable")),
    );
  };
  return (
    <label class="button">
      <Icon name="file" />
      {label}
      <input
        type="file"
        class="visually-hidden"
        onChange={(event) => openFile(event.currentTarget)}
      />
    </label>
  );
}
