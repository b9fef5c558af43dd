// The results of games. Each write has a key of its own and nothing is ever rewritten, so two
// tabs cannot lose each other's.

import { Results, freshSeed } from "../engine/wasm";
import { keysUnder, read, watch, write } from "./storage";

const FOLDER = "results:";

export function loadResults(): Results {
  return new Results(keysUnder(FOLDER).sort().map(read).join("\n"));
}

/** Says whether they will outlast the tab. */
export function storeResults(lines: string): boolean {
  return lines === "" || write(`${FOLDER}${Date.now()}-${freshSeed().toString(36)}`, lines);
}

export function watchResults(changed: () => void, signal: AbortSignal): void {
  watch(FOLDER, changed, signal);
}
