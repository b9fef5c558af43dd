// Each kind of gesture, with a real touch, on a game that has it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Game } from "../pkg/ihroteka";
import { code, played, touch } from "./finger";
import { PHONE, centreOf, eventually, open, shows, engine, visit } from "./harness";

test("gestures", async (suite) => {
  await visit(PHONE, async (page) => {
    await suite.test(
      "a dragged piece follows the finger, and is played where it is dropped",
      async () => {
        await open(page, code("hanoi", "111"));
        const [from, to] = [
          await centreOf(page, "[data-spot]", 0),
          await centreOf(page, "[data-spot]", 2),
        ];
        await touch(page, [from, to], () =>
          eventually(async () => {
            assert(Math.abs((await centreOf(page, ".dragged"))[0] - to[0]) < 3);
            assert.equal(await page.locator(".targets rect").count(), 2);
          }),
        );
        await played(page, "hanoi", ["1:3"]);
        assert.equal(await page.locator(".dragged, .targets rect").count(), 0);
      },
    );

    await suite.test("a long row is folded only while the window is narrow", async () => {
      await open(page, Game.dealt(engine, "swap-sort", 1).code());
      const rows = async () =>
        new Set(
          await page
            .locator("[data-spot]")
            .evaluateAll((all) => all.map((spot) => spot.getAttribute("y"))),
        ).size;
      const folded = await rows();
      await page.setViewportSize({ ...PHONE.viewport, width: 480 });
      await eventually(async () => assert((await rows()) < folded));
      await page.setViewportSize({ ...PHONE.viewport, width: 479 });
      await eventually(async () => assert.equal(await rows(), folded));
      await page.setViewportSize(PHONE.viewport);
    });

    await suite.test("a swipe is an arrow", async () => {
      await open(page, code("fifteen", "1 2 3\n4 0 5\n7 8 6"));
      const [x, y] = await centreOf(page, ".stage");
      await touch(page, [
        [x, y],
        [x - 20, y],
        [x - 50, y],
      ]);
      await touch(page, [
        [x, y],
        [x, y - 20],
        [x, y - 50],
      ]);
      await played(page, "fifteen", ["5", "6"]);
      await page.locator(".ending", { hasText: "Nobody can do it in fewer" }).waitFor();
    });

    await suite.test("a long press is a spot's second action", async () => {
      await open(page, code("latin-square", "....\n....\n....\n...."));
      await page.locator("[data-spot]").nth(5).tap();
      await page.locator(".choices .key").first().tap();
      await touch(page, [await centreOf(page, "[data-spot]", 5)], () =>
        played(page, "latin-square", ["b2=a", "b2=."]),
      );
    });

    await suite.test("a held button repeats, and the walker follows a finger", async () => {
      await open(page, code("maze", "########\n#S.....#\n######.#\n######E#"));
      await touch(page, [await centreOf(page, ".pad .right")], () => shows(page, "Moves", "5"));
      const [x, y] = await centreOf(page, ".stage");
      await touch(page, [[x + 110, y + 120]], () => page.locator(".ending.won").waitFor());
    });

    await suite.test("a large board follows its focus", async () => {
      const wall = "#".repeat(60);
      await open(page, code("maze", `${wall}\n#S${".".repeat(56)}E#\n${wall}`));
      await page.getByRole("button", { name: "Show the whole board" }).waitFor();
      for (let steps = 0; steps < 30; steps += 1) await page.keyboard.press("ArrowRight");
      await eventually(async () => {
        const [x] = await centreOf(page, ".pieces > g:last-child");
        assert(x > 100 && x < 260, `the walker is at ${x}`);
      });
    });

    await suite.test("a typed line is a move", async () => {
      await open(page, code("constellations", "orion leo orion crux ursa-major 40"));
      await page.getByRole("textbox").fill("Orion");
      await page.keyboard.press("Enter");
      await played(page, "constellations", ["orion"]);
    });
  });
});
