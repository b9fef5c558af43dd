// What the page keeps of a player's own puzzle from one visit to the next.

import { useState } from "preact/hooks";

import { read, readJson, write } from "../store/storage";

/** The text is read at every keystroke, so larger files are for the command line. */
export const MAX_TEXT = 1 << 20;

/** How the text is to be read. */
export interface Choices {
  /** A notation's name, or "" to detect it. */
  format: string;
  /** The settings that differ from those that the game was last played with. */
  settings: Record<string, string>;
}

const MAX_UNDOS = 50;
/** The most characters of earlier texts that outlast the page. */
const MAX_STORED_UNDO = 32 << 10;

function storedUndos(game: string): string[] {
  const stored = readJson(`draft-undo:${game}`);
  return Array.isArray(stored) ? stored.map(String) : [];
}

function storeUndos(game: string, texts: string[]): void {
  let room = MAX_STORED_UNDO;
  const latest = texts.toReversed().filter((text) => (room -= text.length) >= 0);
  write(`draft-undo:${game}`, JSON.stringify(latest.reverse()));
}

/** The puzzle's text. `remember` makes it a step that `undo` comes back to. */
export function useDraft(game: string, example: string) {
  const [text, setText] = useState(() => read(`draft:${game}`) ?? example);
  const [{ earlier, later }, setSteps] = useState(() => ({
    earlier: storedUndos(game),
    later: [] as string[],
  }));
  const edit = (edited: string) => {
    setText(edited);
    if (edited.length <= MAX_TEXT) write(`draft:${game}`, edited);
  };
  const arrange = (before: string[], after: string[]) => {
    setSteps({ earlier: before.slice(-MAX_UNDOS), later: after });
    storeUndos(game, before.slice(-MAX_UNDOS));
  };
  // A stroke that changed nothing is no step.
  const steps = earlier.at(-1) === text ? earlier.slice(0, -1) : earlier;
  const goTo = (other: string | undefined, before: string[], after: string[]) =>
    other === undefined
      ? undefined
      : () => {
          edit(other);
          arrange(before, after);
        };
  return {
    text,
    edit,
    remember: () => arrange([...steps, text], []),
    undo: goTo(steps.at(-1), steps.slice(0, -1), [...later, text]),
    redo: goTo(later.at(-1), [...steps, text], later.slice(0, -1)),
  };
}

export function storedChoices(game: string): Choices {
  const none = { format: "", settings: {} };
  try {
    return { ...none, ...(JSON.parse(read(`draft-choices:${game}`) ?? "{}") as Partial<Choices>) };
  } catch {
    return none;
  }
}

export function storeChoices(game: string, choices: Choices): void {
  write(`draft-choices:${game}`, JSON.stringify(choices));
}
