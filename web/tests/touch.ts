// Each kind of gesture, with a real touch, on a game that has it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { code, played, touch } from "./finger";
import { PHONE, centreOf, eventually, hesitate, open, shows, visit } from "./harness";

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

    await suite.test("a row of tiles follows the finger, and slides when let go", async () => {
      await open(page, code("fifteen", "1 2 3\n0 4 5\n7 8 6"));
      const [four, five] = [
        await centreOf(page, "[data-spot]", 3),
        await centreOf(page, "[data-spot]", 4),
      ];
      await touch(page, [five, [four[0] + 20, four[1]]], () =>
        eventually(async () => {
          const [x] = await centreOf(page, '.pieces > g:has(text:text-is("5"))');
          assert(Math.abs(x - four[0] - 20) < 3, `the tile is at ${x}`);
        }),
      );
      await played(page, "fifteen", ["4", "5"]);
      const six = await centreOf(page, "[data-spot]", 7);
      await touch(page, [six, [six[0], six[1] - 50]]);
      await page.locator(".ending", { hasText: "Nobody can do it in fewer" }).waitFor();
    });

    await suite.test("a block is twisted", async () => {
      await open(page, code("rotating-square", "BACDEFGHIJKLMNPO"));
      const [x, y] = await centreOf(page, "[data-spot]", 4);
      await touch(page, [
        [x - 40, y - 40],
        [x + 40, y - 40],
      ]);
      await played(page, "rotating-square", ["6"]);
    });

    await suite.test("a long press is a spot's second action", async () => {
      await open(page, code("latin-square", "....\n....\n....\n...."));
      await hesitate();
      await page.locator("[data-spot]").nth(5).tap();
      await page.locator(".choices .key").first().tap();
      await touch(page, [await centreOf(page, "[data-spot]", 5)], () =>
        played(page, "latin-square", ["b2=a", "b2=."]),
      );
    });

    await suite.test("arrows are an option, and repeat when held", async () => {
      await open(page, code("maze", "########\n#S.....#\n######.#\n######E#"));
      assert.equal(await page.locator(".pad").count(), 0);
      await page.locator(".bar > .round:last-child").tap();
      await hesitate();
      await page.locator(".switch:has(input)").first().tap();
      await page.keyboard.press("Escape");
      await hesitate();
      await touch(page, [await centreOf(page, ".pad .right")], () => shows(page, "Moves", "5"));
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
  });
});

test("a typed line is a move", async () => {
  await visit({}, async (page) => {
    await open(page, code("constellations", "orion leo orion crux ursa-major 40"));
    await page.getByRole("textbox").fill("Orion");
    await page.keyboard.press("Enter");
    await played(page, "constellations", ["orion"]);
  });
});
