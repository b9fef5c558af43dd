// A game's messages, data and course are fetched when a page first needs that game.

import type { Language } from "../engine/types";
import { hasFiles, loadEngine } from "../engine/wasm";
import type { Catalogue } from "../shell/catalogue";
import { keysWithPrefix } from "../store/storage";

/** Every game that has been needed, so that a change of language brings its messages too. */
const needed = new Set<string>();

interface Source {
  catalogue: Catalogue;
  preferences: { language: Language };
}

function filesOf({ catalogue, preferences: { language } }: Source, ids: string[]): string[] {
  const games = catalogue.games.filter(({ id }) => ids.includes(id));
  return [
    ...["shared", ...games.map(({ folder }) => folder)].map(
      (it) => `messages/${language}/${it}.txt`,
    ),
    ...games.flatMap(({ data, course }) => (course === null ? data : [...data, course])),
  ];
}

export const hasGames = (source: Source, ids: string[]) => hasFiles(filesOf(source, ids));

export async function loadGames(source: Source, ids: string[]): Promise<void> {
  for (const id of ids) needed.add(id);
  do await loadEngine(filesOf(source, [...needed]));
  while (!hasGames(source, [...needed]));
}

export const allGames = ({ games }: Catalogue) => games.map(({ id }) => id);

export const savedGames = (catalogue: Catalogue) =>
  allGames(catalogue).filter((id) => keysWithPrefix(`save:${id}`).length > 0);

/** The address's game, and every game that has a save. */
export function gamesOfAddress(catalogue: Catalogue): string[] {
  const parts = location.hash.split(/[#/.]/);
  const named = allGames(catalogue).filter((id) => parts.includes(id));
  // A number or an alias may be any game's, and the other pages list all games.
  const isAny = named.length === 0 && parts.some(Boolean);
  return isAny ? allGames(catalogue) : [...named, ...savedGames(catalogue)];
}
