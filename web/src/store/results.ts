// The results of games. Each write has a key of its own and only a deletion rewrites one, so two
// tabs cannot lose each other's.

import { Results, randomSeed, remainingResults } from "../engine/wasm";
import { keysWithPrefix, read, remove, watch, write } from "./storage";

const KEY_PREFIX = "results:";

export function storedResults(): string {
  return keysWithPrefix(KEY_PREFIX).sort().map(read).join("\n");
}

export function loadResults(): Results {
  return new Results(storedResults());
}

/** Deletes the listed result with this `id`, or else all of the game's. */
export function deleteResults(game: string, id?: string): void {
  for (const key of keysWithPrefix(KEY_PREFIX)) {
    const lines = read(key) ?? "";
    const remaining = remainingResults(lines, game, id);
    if (remaining === "") remove(key);
    else if (remaining !== lines) write(key, remaining);
  }
}

/** Returns whether they were stored. */
export function storeResults(lines: string): boolean {
  return lines === "" || write(`${KEY_PREFIX}${Date.now()}-${randomSeed().toString(36)}`, lines);
}

export function watchResults(changed: () => void, signal: AbortSignal): void {
  watch(KEY_PREFIX, changed, signal);
}
