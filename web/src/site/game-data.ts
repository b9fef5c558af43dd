// Which games' data and courses the engine needs, and when.

import { loadEngine } from "../engine/wasm";
import type { Catalogue, ListedGame } from "../shell/catalogue";
import { keysWithPrefix } from "../store/storage";

const filesOf = ({ data, course }: ListedGame) => (course === null ? data : [...data, course]);

/** The files for the address's game, and for every game that has a save. */
export function neededData({ games }: Catalogue): string[] {
  const named = location.hash.split(/[#/.]/);
  const isNamed = ({ id }: ListedGame) => named.includes(id);
  // A number or an alias may be any game's.
  if (location.hash.length > 1 && !games.some(isNamed)) return games.flatMap(filesOf);
  const isSaved = (id: string) => keysWithPrefix(`save:${id}`).length > 0;
  return games.filter((it) => isNamed(it) || isSaved(it.id)).flatMap(filesOf);
}

/** What any save needs in order to open, such as one that another tab writes. */
export const loadGameData = ({ games }: Catalogue) => loadEngine(games.flatMap(({ data }) => data));

export const allFiles = ({ games }: Catalogue) => games.flatMap(filesOf);

/** For a file, which may hold any game. */
export const loadAllData = (catalogue: Catalogue) => loadEngine(allFiles(catalogue));
