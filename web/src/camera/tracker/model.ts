import { Tensor, loadAndCompile } from "@litertjs/core";

import { type GammaFrame, type Region, crop } from "./region";

/** Runs on a region, and returns the first two outputs. */
export type Model = (image: GammaFrame, region: Region) => Promise<[Float32Array, Float32Array]>;

/** `size` is the side of the picture that the model takes. */
export async function loadModel(file: string, size: number): Promise<Model> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const model = await loadAndCompile(bytes, { accelerator: "wasm" });
  return async (image, region) => {
    const input = new Tensor(crop(image, region, size), [1, size, size, 3]);
    const outputs = await model.run(input);
    const [first, second] = outputs.map((output) => Float32Array.from(output.toTypedArray()));
    for (const tensor of [input, ...outputs]) tensor.delete();
    if (!first || !second) throw new Error(`${file} has too few outputs`);
    return [first, second];
  };
}
