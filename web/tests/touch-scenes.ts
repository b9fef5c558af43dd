// Tetrominoes' drag, tap and flick, and the atlas of Constellations, with a real touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { type Place, code, played, touch } from "./finger";
import { centreOf, eventually, open, saved, shows, visit } from "./harness";
import { SCREENS, layoutFaults } from "./screens";

/** The page's clock skips two seconds and then stands, since a busy machine would slow the flick. */
async function flick(page: Page, [x, y]: Place, down: number): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  const devtools = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...parts: number[]) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: parts.map((part) => ({ x: x + 40 * part, y: y + down * part })),
    });
  await send("touchStart", 0);
  await Promise.all([send("touchMove", 0.5), send("touchMove", 1), send("touchEnd")]);
  await page.clock.resume();
}

async function movesBesidesDown(page: Page): Promise<string[]> {
  const { moves } = (await saved(page, "tetrominoes")).current;
  return moves.map(({ move }) => move).filter((move) => move !== "down");
}

test("gestures in drawn scenes", async (suite) => {
  await visit(SCREENS.phone, async (page) => {
    await page.clock.install();
    await suite.test("a falling piece is dragged, tapped and flicked", async () => {
      await open(page, code("tetrominoes", "piece T next O I"));
      const [x, y] = await centreOf(page, ".stage");
      await touch(page, [
        [x, y],
        [x - 25, y + 3],
        [x - 52, y + 8],
      ]);
      await touch(page, [[x, y]]);
      await flick(page, [x, y], -140);
      await flick(page, [x, y], 140);
      await eventually(async () =>
        assert.deepEqual(await movesBesidesDown(page), ["left", "left", "cw", "hold", "drop"]),
      );
    });

    await suite.test("the atlas opens from the stage, and a swipe turns its page", async () => {
      await open(page, code("constellations", "orion leo orion crux ursa-major 40"));
      await page.locator("[data-spot]").tap();
      await shows(page, "Atlas", "1/88");
      const [x, y] = await centreOf(page, ".stage");
      await touch(page, [
        [x, y],
        [x - 40, y],
        [x - 90, y],
      ]);
      await shows(page, "Atlas", "2/88");
    });
  });
});

for (const screen of ["small", "turned"] as const) {
  test(`the well and its optional buttons fit a ${screen} phone`, async () => {
    await visit({ ...SCREENS[screen], locale: "uk", reducedMotion: "reduce" }, async (page) => {
      await page.addInitScript(() =>
        localStorage.setItem("ihroteka:preferences", JSON.stringify({ buttons: true })),
      );
      await open(page, code("tetrominoes", "piece T next O I"));
      await page.locator(".pad .left").tap();
      await played(page, "tetrominoes", ["left"]);
      await page.locator("[data-command=hint]").tap();
      await page.locator(".message.hint").waitFor();
      await eventually(async () => assert.deepEqual(await layoutFaults(page), []));
    });
  });
}
