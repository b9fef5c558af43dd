// What the page keeps of a player's own puzzle from one visit to the next.

import { read, write } from "../store/storage";

/** The text is read at every keystroke, so larger files are for the command line. */
export const MAX_TEXT = 1 << 20;

/** How the text is to be read. */
export interface Choices {
  /** A notation's name, or "" to detect it. */
  format: string;
  /** The settings that differ from those that the game was last played with. */
  settings: Record<string, string>;
}

export function storedText(game: string): string | null {
  return read(`draft:${game}`);
}

export function storeText(game: string, text: string): void {
  if (text.length <= MAX_TEXT) write(`draft:${game}`, text);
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
