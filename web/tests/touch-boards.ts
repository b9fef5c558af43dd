// The gestures of the games on boards, each with a real touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { type Place, code, played, touch } from "./finger";
import { PHONE, centreOf, hesitate, open, visit } from "./harness";

/** The middles of a board's cells, each given by its column and row. */
function cells(page: Page, ...places: Place[]): Promise<Place[]> {
  return page.locator(".stage > svg").evaluate(
    (svg: SVGSVGElement, places) =>
      places.map(([column, row]): Place => {
        const middle = new DOMPoint(100 * column + 50, 100 * row + 50);
        const { x, y } = middle.matrixTransform(svg.getScreenCTM() ?? undefined);
        return [x, y];
      }),
    places,
  );
}

test("gestures on boards", async (suite) => {
  await visit(PHONE, async (page) => {
    const along = async (...places: Place[]) => touch(page, await cells(page, ...places));

    await suite.test("a maze is traced, and a tap walks back along the thread", async () => {
      await open(page, code("maze", "#######\n#S....#\n###.#.#\n#...#E#\n#######"));
      await along([1, 1], [3, 1], [3, 3]);
      await played(page, "maze", ["right", "right", "down", "down"]);
      await along([5, 3]);
      await page.locator(".message.refusal").waitFor();
      await along([1, 1]);
      await played(page, "maze", "right right down down up up left left".split(" "));
    });

    await suite.test(
      "a walker is dragged or sent to a tile, and a tap on it is no move",
      async () => {
        await open(page, code("tiles", "PPPPPPPPPP\nPPPPPPPPPP\nPPPPPPPPPP"));
        await along([0, 1]);
        await page.locator(".message.refusal").waitFor();
        await along([0, 1], [1, 1], [1, 0]);
        await played(page, "tiles", ["right", "up"]);
        await along([3, 0]);
        await played(page, "tiles", ["right", "up", "right", "right"]);
      },
    );

    await suite.test("matches are counted as they are swept up", async () => {
      await open(page, code("matches-last-wins", "100", '[["opponent","human"]]'));
      const ends = [await centreOf(page, "[data-spot]", 0), await centreOf(page, "[data-spot]", 3)];
      await touch(page, ends, () =>
        page.locator(".pieces text", { hasText: "10" }).waitFor({ state: "detached" }),
      );
      await played(page, "matches-last-wins", ["4"]);
    });

    await suite.test("a colour is tapped on a field that stands upright", async () => {
      await open(page, code("filler", "123456\n345612\n561234\n123465", '[["opponent","human"]]'));
      await along([0, 3]);
      assert.match(await page.locator(".message.refusal").innerText(), /No blue cell/);
      await hesitate();
      await along([1, 0]);
      await played(page, "filler", ["3"]);
    });
  });
});
