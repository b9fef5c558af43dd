import { useMemo } from "preact/hooks";

import type { SaveInfo } from "../engine/types";
import { gameInfo, useSite } from "../site/site";
import { showError } from "../shell/toasts";
import { IconButton } from "../ui/Icon";
import { Picture } from "../ui/Picture";

/** `detail` says in words which game it is. */
type OnDelete = (save: { name: string; detail: string }) => void;

export function SaveList({ names, onDelete }: { names: string[]; onDelete?: OnDelete }) {
  return (
    <ul class="save-list">
      {names.map((name) => (
        <SaveCard key={name} name={name} onDelete={onDelete} />
      ))}
    </ul>
  );
}

interface CardProps {
  name: string;
  /** Stands before the subtitle. */
  heading?: string;
  onDelete?: OnDelete;
}

export function SaveCard({ name, heading, onDelete }: CardProps) {
  const site = useSite();
  const { say, engine, saves } = site;
  const info = useMemo(
    () => JSON.parse(saves.describe(engine, name, Date.now()) ?? "null") as SaveInfo | null,
    [engine],
  );
  if (!info) return null;
  const title = gameInfo(site, info.game).name;
  const detail = [title, info.subtitle, info.progress].filter(Boolean).join(" · ");
  const open = () => {
    const game = saves.open(name);
    if (game) site.openGame({ game });
    else showError(say("saves-gone"));
  };
  return (
    <li class="card">
      <button onClick={open}>
        <Picture svg={info.svg} />
        <span>
          <b>{title}</b>
          <small>{[heading, info.subtitle].filter(Boolean).join(" · ")}</small>
          <small>{info.progress}</small>
        </span>
      </button>
      {onDelete && (
        <IconButton
          icon="bin"
          label={say("web-delete-save", { text: detail })}
          onClick={() => onDelete({ name, detail })}
        />
      )}
    </li>
  );
}
