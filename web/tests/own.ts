import assert from "node:assert/strict";
import { test } from "node:test";

import { audit } from "./accessibility";
import { PHONE, centreOf, eventually, open, visit } from "./harness";

test("your own puzzle", async (suite) => {
  await visit({ ...PHONE, reducedMotion: "reduce" }, async (page) => {
    const position = page.getByLabel("Position");
    const press = (name: string) => page.getByRole("button", { name, exact: true }).tap();

    await suite.test("a pasted board is checked, solved and watched", async () => {
      await open(page, "own/tiles");
      await position.fill("RRRR\nRPPR\nPUZR\nRPBP");
      await page.getByRole("alert").getByText("Z").waitFor();
      await position.fill("RRRR\nRPPR\nPUOR\nRPBP");
      await press("Solve");
      await page.getByText("The shortest solution has 6 moves.").waitFor();
      await audit(page);
      await press("Watch the solution");
      await page.locator(".ending", { hasText: "6 moves" }).waitFor();
      await page.goBack();
      await eventually(async () =>
        assert.equal(await position.inputValue(), "RRRR\nRPPR\nPUOR\nRPBP"),
      );
    });

    await suite.test("a board is painted", async () => {
      await position.fill("PPP\nPPP\nPPP");
      await press("R");
      await page.touchscreen.tap(...(await centreOf(page, ".canvas")));
      await press("G");
      await press("More: Width");
      assert.equal(await position.inputValue(), "PPPG\nPRPG\nPPPG");
      await press("Play");
      await page.locator(".game").waitFor();
    });

    await suite.test("a long search leaves the page free, and can be cancelled", async () => {
      await open(page, "own/fifteen");
      // One of the boards that need eighty moves, whose proof takes hours.
      await position.fill("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1");
      await press("Solve");
      await press("Search for a proof");
      const [worker] = page.workers();
      await audit(page);
      await press("Cancel");
      await eventually(() => assert(worker && !page.workers().includes(worker)));
      await position.fill("1 2 3 4 5 6 8 7 0");
      await press("Solve");
      await page.getByText("There is no solution.").waitFor();
    });
  });
});
