import assert from "node:assert/strict";
import { test } from "node:test";

import { audit } from "./accessibility";
import { touch } from "./finger";
import { PHONE, centreOf, eventually, open, saved, savedBeyond, visit } from "./harness";

test("your own puzzle", async (suite) => {
  await visit({ ...PHONE, reducedMotion: "reduce" }, async (page) => {
    const position = page.getByLabel("Position", { exact: true });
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
      await page.locator(".canvas").scrollIntoViewIfNeeded();
      await page.touchscreen.tap(...(await centreOf(page, ".canvas")));
      await press("G");
      await press("More: Width");
      assert.equal(await position.inputValue(), "PPPG\nPRPG\nPPPG");
      for (const wiping of ["Fill", "Example", "Less: Height"]) {
        await press(wiping);
        assert.notEqual(await position.inputValue(), "PPPG\nPRPG\nPPPG");
        await press("Undo");
        assert.equal(await position.inputValue(), "PPPG\nPRPG\nPPPG");
      }
      await press("Play");
      await page.locator(".game").waitFor();
    });

    await suite.test("pieces are dragged or tapped to other places", async () => {
      await open(page, "own/fifteen");
      await position.fill("1 2 3 4 5 6 7 8 0");
      await page.locator(".canvas").scrollIntoViewIfNeeded();
      const tile = (number: number) => centreOf(page, `.canvas text:text-is("${number}")`);
      await touch(page, [await tile(7), await tile(5), await tile(8)]);
      assert.equal(await position.inputValue(), "1 2 3\n4 5 6\n8 7 0");
      await press("Play");
      await page.getByText("This puzzle has no solution.").waitFor();
      await page.keyboard.press("ArrowRight");
      await press("Hint");
      await page.locator(".message.hint", { hasText: "This puzzle has no solution." }).waitFor();
      await open(page, "own/fifteen");
      for (const number of [1, 2]) await page.touchscreen.tap(...(await tile(number)));
      assert.equal(await position.inputValue(), "2 1 3\n4 5 6\n8 7 0");
      await press("More: Size");
      assert.equal((await position.inputValue()).trim().split(/\s+/).length, 25);
    });

    await suite.test("the solution that is watched is the listed one", async () => {
      await press("Solve");
      const listed = (await page.locator(".moves").innerText()).split(" ");
      await press("Watch the solution");
      await savedBeyond(page, "fifteen", 12);
      const played = (await saved(page, "fifteen")).current.moves.map(({ move }) => move);
      assert.deepEqual(played, listed.slice(0, played.length));
    });

    await suite.test("a file in another notation is read, and its goal is offered", async () => {
      await open(page, "own/fifteen");
      const text = "Дві дошки\n1  1 0 2 3 4 5 6 7 8\n2  1 2 0 3 4 5 6 7 8\n";
      const buffer = Buffer.from(`\ufeff${text}`, "utf16le");
      await page.getByLabel("Open a file").setInputFiles({ name: "a", mimeType: "", buffer });
      await page.getByText("Read in the notation “numbered”").waitFor();
      assert.equal(await position.inputValue(), text);
      await press("Goal: gap first");
      await press("More: Which position");
      await press("Solve");
      await page.getByText("The shortest solution has 2 moves.").waitFor();
      await audit(page);
      await page.reload();
      assert(await page.getByRole("radio", { name: "gap first" }).isChecked());
      await page.getByText("gap last", { exact: true }).tap();
    });

    await suite.test("an answer is marked", async () => {
      await open(page, "own/hanoi");
      await position.fill("2");
      await press("Read as rings");
      await page.getByLabel("Your answer").fill("A->B\nA->C\nB->C\nDone!");
      await press("Check");
      await page.getByText("not finished after 3 moves").waitFor();
      await press("Goal peg: 3");
      await page.getByText("solved in 3 moves").waitFor();
      await page.getByText("“Done!” is not a move").waitFor();
      await audit(page);
    });

    await suite.test("a long search leaves the page free, and can be cancelled", async () => {
      await open(page, "own/fifteen");
      // One of the boards that need eighty moves, whose proof takes hours.
      await position.fill("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1");
      await press("Solve");
      // The search begins once its data has come.
      const data = page.waitForResponse(/weights/);
      await press("Search for a proof");
      await (await data).finished();
      const [worker] = page.workers();
      await audit(page);
      await press("Stop searching");
      await eventually(() => assert(worker && !page.workers().includes(worker)));
      await position.fill("1 2 3 4 5 6 8 7 0");
      await press("Solve");
      await page.getByText("There is no solution.").waitFor();
    });

    await suite.test("a search shows both bounds closing, and keeps its best", async () => {
      const figure = async (words: RegExp) =>
        Number(words.exec((await page.getByText(words).textContent()) ?? "")?.[1]);
      const bounds = () => Promise.all([/fewer than (\d+)/, /A solution in (\d+)/].map(figure));
      await position.fill("17 1 20 9 16 2 22 19 14 5 15 21 0 3 24 23 18 13 12 7 10 8 6 4 11");
      await press("Solve");
      const [lowest = NaN, longest = NaN] = await bounds();
      await press("Search for a proof");
      await page.getByText(`A solution in ${longest} `).waitFor({ state: "detached" });
      await page.getByText(`fewer than ${lowest} `).waitFor({ state: "detached" });
      await press("Stop searching");
      const [bound = NaN, length = NaN] = await bounds();
      assert(lowest < bound && bound < length && length < longest);
      const moves = await page.locator(".verdict .moves").textContent();
      assert.equal(moves?.split(" ").length, length);
    });
  });
});
