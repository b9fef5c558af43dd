// The results of games. Each write has a key of its own and nothing is ever rewritten, so two
// tabs cannot lose each other's.

import { Results, randomSeed } from "../engine/wasm";
import { keysWithPrefix, read, watch, write } from "./storage";

const KEY_PREFIX = "results:";

export function loadResults(): Results {
  return new Results(keysWithPrefix(KEY_PREFIX).sort().map(read).join("\n"));
}

/** Returns whether they were stored. */
export function storeResults(lines: string): boolean {
  return lines === "" || write(`${KEY_PREFIX}${Date.now()}-${randomSeed().toString(36)}`, lines);
}

export function watchResults(changed: () => void, signal: AbortSignal): void {
  watch(KEY_PREFIX, changed, signal);
}
