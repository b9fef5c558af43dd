// Loads the library. The page and its workers share one compiled module.

import init from "../../pkg/ihroteka";
import address from "../../pkg/ihroteka_bg.wasm?url";

export {
  Editor,
  Engine,
  Game,
  ReplaySession,
  Results,
  Round,
  SavedGames,
  Session,
  addLongText,
  clockText,
  commandOf,
  exportedResults,
  handShape,
  hotkeys,
  isBackup,
  newResults,
  notesOf,
  remainingResults,
  tonePitch,
} from "../../pkg/ihroteka";

/** Keys and values. */
export type Settings = [string, string][];

let compiled: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  // Not compiled as a stream, since some static hosts send wasm with the wrong media type.
  compiled = await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
  await init({ module_or_path: compiled });
}

export function compiledEngine(): WebAssembly.Module {
  return compiled;
}

/** The engine throws its errors as translated strings. Anything else is a bug, and is rethrown. */
export function errorText(thrown: unknown): string {
  if (typeof thrown === "string") return thrown;
  throw thrown;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
