// Which games' data the engine needs, and when.

import { loadEngine } from "../engine/wasm";
import type { Catalogue } from "../shell/catalogue";
import { keysWithPrefix } from "../store/storage";

const allData = ({ games }: Catalogue) => games.flatMap(({ data }) => data);

/** The files for the address's game, and for every game that has a save. */
export function neededData(catalogue: Catalogue): string[] {
  const named = location.hash.split(/[#/.]/);
  const isNamed = ({ id }: { id: string }) => named.includes(id);
  // A number or an alias may be any game's.
  if (location.hash.length > 1 && !catalogue.games.some(isNamed)) return allData(catalogue);
  const isSaved = (id: string) => keysWithPrefix(`save:${id}`).length > 0;
  return catalogue.games.filter((it) => isNamed(it) || isSaved(it.id)).flatMap(({ data }) => data);
}

/** For a file, which may hold any game. */
export const loadAllData = (catalogue: Catalogue) => loadEngine(allData(catalogue));
