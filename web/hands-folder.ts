// Builds the folder that only the camera fetches from: two of MediaPipe's models, the runtime that
// runs them, and their licence.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const [MODELS, RUNTIME] = ["node_modules/@mediapipe/hands", "node_modules/@litertjs/core"];

const read = (...path: string[]) => readFileSync(join(import.meta.dirname, ...path));
const versionOf = (folder: string) =>
  (JSON.parse(read(folder, "package.json").toString()) as { version: string }).version;

/** Its files are cached for good, so its name changes when they do. */
export const HANDS_FOLDER = `hands-${versionOf(MODELS)}-${versionOf(RUNTIME)}`;

const NOTICE = `The .tflite files are models of MediaPipe Hands, unchanged, from the npm package @mediapipe/hands.
The litert_* files, and part of the worker, are LiteRT.js, from the npm package @litertjs/core.
Both are copyright Google LLC, under the Apache License 2.0, which is in LICENSE.txt.
`;

/** A file of the archive whose table of contents is in the package's loader script. */
function unpacked(name: string): Buffer {
  const contents = read(MODELS, "hands_solution_packed_assets_loader.js").toString();
  const place = new RegExp(`/${name}", "start": (\\d+), "end": (\\d+)`).exec(contents);
  if (!place) throw new Error(`${MODELS} holds no ${name}`);
  const archive = read(MODELS, "hands_solution_packed_assets.data");
  return archive.subarray(Number(place[1]), Number(place[2]));
}

export function handsFolder(): Plugin {
  return {
    name: "hands-folder",
    generateBundle() {
      const emit = (name: string, source: Buffer | string) =>
        this.emitFile({ type: "asset", fileName: `${HANDS_FOLDER}/${name}`, source });
      emit("palm_detection_full.tflite", unpacked("palm_detection_full.tflite"));
      emit("hand_landmark_full.tflite", read(MODELS, "hand_landmark_full.tflite"));
      // A browser fetches one of these: the second if it lacks relaxed SIMD.
      for (const build of ["litert_wasm_internal", "litert_wasm_compat_internal"]) {
        for (const name of [`${build}.js`, `${build}.wasm`])
          emit(name, read(RUNTIME, "wasm", name));
      }
      emit("NOTICE.txt", NOTICE);
      emit("LICENSE.txt", read("../LICENSE-APACHE"));
    },
  };
}
