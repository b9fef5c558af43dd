// Loads the library. The page and its workers share one compiled module.

import { XzReadableStream } from "xz-decompress";

import init from "../../pkg/ihroteka";
import address from "../../pkg/ihroteka_bg.wasm.xz?url";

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
  remainingResults,
  tonePitch,
} from "../../pkg/ihroteka";

/** Keys and values. */
export type Settings = [string, string][];

let compiled: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const { ok, body } = await fetch(address);
  if (!ok || !body) throw new Error(`${address} did not load`);
  const bytes = await new Response(new XzReadableStream(body)).arrayBuffer();
  compiled = await WebAssembly.compile(bytes);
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
