import { useEffect, useRef, useState } from "preact/hooks";

import { errorText } from "../engine/wasm";
import { useSite } from "../site/site";
import { FileButton } from "./FileButton";

/** A browser lays a longer text out too slowly to type in it. */
const MAX_SHOWN = 50_000;
/** A text is read once typing has paused for this long. */
const PAUSE_MS = 200;

interface Props {
  game: string;
  settingKey: string;
  name: string;
  /** In bytes: the most that the setting holds, and that a link carries. */
  limits: { bytes: number; linked: number };
  value: string;
  onChange: (value: string) => void;
  onError: (why: string) => void;
}

/** A setting that holds the player's own list, with the game's notes on how it reads the list. */
export function TextField({ game, settingKey, name, limits, value, onChange, onError }: Props) {
  const { say, engine } = useSite();
  const [notes, setNotes] = useState<string[]>([]);
  const [first] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => {
      try {
        const notLinked =
          new Blob([value]).size > limits.linked ? [say("web-list-not-linked")] : [];
        setNotes([...engine.settingNotes(game, settingKey, value), ...notLinked]);
      } catch (thrown) {
        setNotes([]);
        onError(errorText(thrown));
      }
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value, engine]);
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // After a file is opened its notes come into view, but a field being typed in stays put.
    const isTyping = document.activeElement instanceof HTMLTextAreaElement;
    if (value !== first && !isTyping) shown.current?.scrollIntoView({ block: "nearest" });
  }, [notes]);
  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MAX_SHOWN) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    onChange(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };
  return (
    <div class="field">
      <span>{name}</span>
      {value.length > MAX_SHOWN ? (
        <>
          <p class="quiet">{say("web-long-list")}</p>
          <button type="button" class="button" onClick={() => onChange("")}>
            {say("web-remove-list")}
          </button>
        </>
      ) : (
        <textarea
          rows={3}
          aria-label={name}
          placeholder={say("web-paste-list")}
          spellcheck={false}
          value={value}
          onPaste={paste}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
      {/* UTF-16 takes up to twice the room of the text that the engine measures. */}
      <FileButton
        label={say("web-open-file")}
        maxBytes={limits.bytes * 2}
        statedBytes={limits.bytes}
        onText={onChange}
        onError={onError}
      />
      <div ref={shown} class="list-notes" role="status">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </div>
  );
}
