// How often the camera reads the photographs in `PHOTOS` rightly, and how soon the robot answers.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import type { Page } from "playwright-core";

import { HANDS_FOLDER } from "../hands-folder";
import { handShape } from "../pkg/ihroteka";
import { readThrow } from "../src/camera/throw";
import type { TrackerReply, TrackerRequest } from "../src/camera/tracker/tracker-worker";
import type { HandShape } from "../src/engine/types";
import { LABELS, PHOTOS, type SetPhoto, against, photosOf } from "./camera-rig";
import { reaches, turnOff, turnOn, visitWithCamera } from "./camera-rig";
import { WEB, open, shutDown } from "./harness";

const SHAPES = { rock: "fist", paper: "flat", scissors: "two-fingers" } as const;
/** A photograph is held still before a camera so slow that it gets the fewest frames of any. */
const FRAME_MS = 220;
const ROUNDS_OF_EACH = 7;

const shapeOf = (joints: number[]) =>
  JSON.parse(handShape(Float32Array.from(joints))) as HandShape | null;

/** Starts the site's own worker, and gives a way to show it a file. */
async function startTracker(page: Page) {
  const name = readdirSync(join(WEB, "dist", HANDS_FOLDER)).find((it) => it.startsWith("tracker"));
  const worker = await page.evaluateHandle(
    async (address) => {
      const worker = new Worker(address);
      await new Promise((ready) => (worker.onmessage = ready));
      return worker;
    },
    `${HANDS_FOLDER}/${name ?? ""}`,
  );
  return async (file: string, fresh: boolean) => {
    const reply = await worker.evaluate(
      async (worker, { file, fresh }) => {
        const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
        const picture = await createImageBitmap(new Blob([bytes]));
        const scale = Math.min(1, 640 / Math.max(picture.width, picture.height));
        const width = Math.round(picture.width * scale);
        const height = Math.round(picture.height * scale);
        const context = new OffscreenCanvas(width, height).getContext("2d");
        if (!context) throw new Error("no canvas");
        context.imageSmoothingQuality = "high";
        context.drawImage(picture, 0, 0, width, height);
        worker.postMessage({
          frame: context.getImageData(0, 0, width, height),
          fresh,
        } satisfies TrackerRequest);
        return (await new Promise<MessageEvent<TrackerReply>>((done) => (worker.onmessage = done)))
          .data;
      },
      { file, fresh },
    );
    if ("failure" in reply) throw new Error(reply.failure);
    return reply.joints;
  };
}

/** Prints the readings, and gives a photograph of each label that was read rightly. */
async function measureReading(page: Page): Promise<Map<string, string>> {
  const track = await startTracker(page);
  const outcomes = ["right", "wrong", "not sure", "no hand found"] as const;
  const results: { label: string; photo: string; outcome: (typeof outcomes)[number] }[] = [];
  const skeletons: Float32Array[] = [];
  for (const label of LABELS) {
    for (const photo of photosOf(label)) {
      const [file, known] = [readFileSync(photo, "base64"), skeletons.length];
      let frames = 0;
      const observe = async () => {
        const joints = await track(file, frames === 0);
        if (joints) skeletons.push(Float32Array.from(joints));
        return { at: FRAME_MS * frames++, shape: joints && shapeOf(joints) };
      };
      const read = await readThrow(observe, 0);
      const unread = skeletons.length > known ? "not sure" : "no hand found";
      const outcome = !read ? unread : read.shape === SHAPES[label] ? "right" : "wrong";
      results.push({ label, photo, outcome });
      if (outcome !== "right") console.error(`${outcome}: ${relative(PHOTOS ?? "", photo)}`);
    }
  }
  console.log(`\n| | photographs | ${outcomes.join(" | ")} |\n${"| --- ".repeat(6)}|`);
  for (const row of [...LABELS, "all"]) {
    const some = results.filter(({ label }) => row === "all" || label === row);
    const cells = outcomes.map((wanted) => {
      const count = some.filter(({ outcome }) => outcome === wanted).length;
      return `${count} (${((100 * count) / some.length).toFixed(1)}%)`;
    });
    console.log(`| ${row} | ${some.length} | ${cells.join(" | ")} |`);
  }
  const started = performance.now();
  for (const joints of skeletons) handShape(joints);
  const micros = (1000 * (performance.now() - started)) / skeletons.length;
  console.log(`\nFrom joints to a shape: ${micros.toFixed(1)} µs.`);
  const right = results.filter(({ outcome }) => outcome === "right").reverse();
  return new Map(right.map(({ label, photo }) => [label, photo]));
}

async function measureDelay(
  page: Page,
  setPhoto: SetPhoto,
  photos: Iterable<string>,
): Promise<void> {
  const delays: number[] = [];
  for (const photo of photos) {
    await setPhoto(photo);
    await turnOn(page);
    for (let round = 0; round < ROUNDS_OF_EACH; round++) {
      await reaches(page, "count");
      delays.push(parseInt(await page.locator(".camera-still").innerText()));
    }
    await turnOff(page);
  }
  assert(delays.length > 0, "no photograph was read");
  delays.sort((one, other) => one - other);
  const [min, median, max] = [0, delays.length >> 1, -1].map((place) => delays.at(place));
  console.log(
    `From a frame to the robot's answer, in ${delays.length} rounds: median ${median ?? 0} ms, from ${min ?? 0} to ${max ?? 0}.`,
  );
}

try {
  await visitWithCamera({}, async (page, setPhoto) => {
    await open(page, against("robot"));
    await measureDelay(page, setPhoto, (await measureReading(page)).values());
  });
} finally {
  await shutDown();
}
