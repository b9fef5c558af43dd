// Loads the library. The page and its workers share one compiled module.

import init from "../../pkg/ihroteka";
import address from "../../pkg/ihroteka_bg.wasm?url";

export {
  Easel,
  Game,
  Results,
  Round,
  Session,
  Studio,
  Viewer,
  addLongText,
  clockText,
  commandOf,
  handShape,
  hotkeys,
  notesOf,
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

/** The engine refuses with a translated string. Anything else is a fault, and is thrown on. */
export function refusal(thrown: unknown): string {
  if (typeof thrown === "string") return thrown;
  throw thrown;
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
