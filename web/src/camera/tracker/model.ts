import { Tensor, loadAndCompile } from "@litertjs/core";

import { type Exposure, type Region, crop } from "./region";

/** Looks at a region, and gives its first two outputs. */
export type Model = (exposure: Exposure, region: Region) => Promise<[Float32Array, Float32Array]>;

/** `size` is the side of the picture that the model takes. */
export async function loadModel(file: string, size: number): Promise<Model> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const model = await loadAndCompile(bytes, { accelerator: "wasm" });
  return async (exposure, region) => {
    const input = new Tensor(crop(exposure, region, size), [1, size, size, 3]);
    const outputs = await model.run(input);
    const [first, second] = outputs.map((output) => Float32Array.from(output.toTypedArray()));
    for (const tensor of [input, ...outputs]) tensor.delete();
    if (!first || !second) throw new Error(`${file} has too few outputs`);
    return [first, second];
  };
}
