// The outdoor action games, with real touches.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { type Place, code, played, touch } from "./finger";
import { PHONE, eventually, open, saved, visit } from "./harness";

/** A point of the stage, by shares of its width and height. */
async function onStage(page: Page, across: number, down: number): Promise<Place> {
  const box = await page.locator(".stage").boundingBox();
  assert(box);
  return [box.x + box.width * across, box.y + box.height * down];
}

test("action games by touch", async (suite) => {
  await visit(PHONE, async (page) => {
    const says = (words: string) => page.locator(".stage text", { hasText: words }).waitFor();

    await suite.test("a tap picks a horse, and another cheers it", async () => {
      await open(page, code("horse-race", "race 1"));
      await says("Tap your horse");
      await touch(page, [await onStage(page, 0.25, 0.8)]);
      await says("Tap to cheer");
      await touch(page, [await onStage(page, 0.9, 0.2)]);
      await played(page, "horse-race", ["3", "cheer"]);
    });

    await suite.test("a tap anywhere starts the ball, and another rolls it", async () => {
      await open(page, code("bridge", "phase ready"));
      await touch(page, [await onStage(page, 0.9, 0.05)]);
      await says("Tap to roll");
      await touch(page, [await onStage(page, 0.1, 0.95)]);
      await played(page, "bridge", ["start", "roll"]);
    });

    await suite.test("the launcher follows its knob, and fires when it is let go", async () => {
      await open(page, code("planes", "wait 360"));
      await touch(page, [await onStage(page, 0.5, 0.93), await onStage(page, 10.5 / 54, 0.93)]);
      await eventually(async () => {
        const moves = (await saved(page, "planes")).current.moves.map(({ move }) => move);
        const count = (way: string) => moves.filter((move) => move === way).length;
        assert.deepEqual([count("left") - count("right"), moves.at(-1)], [16, "fire"]);
      });
    });

    await suite.test("the detector is dragged to the treasure, with the thermometer", async () => {
      await open(page, code("hot-cold", "circle 15 5", '[["beach","tall"]]'));
      await says("°");
      const path = [await onStage(page, 0.5, 0.65), await onStage(page, 0.5, 0.3)];
      await touch(page, path, () => page.locator(".ending.won").waitFor());
    });
  });
});
