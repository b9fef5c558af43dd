// Lessons, their stars, hints in three steps, and mistakes that come back.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { Game, Results } from "../pkg/ihroteka";
import type { CourseInfo } from "../src/engine/types";
import { audit } from "./accessibility";
import { GAMES, HOME, PHONE, command, engine, eventually, hesitate, open, visit } from "./harness";
import { SCREENS, layoutFaults } from "./screens";

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;
const levelsOf = (game: string) =>
  (JSON.parse(new Results("").course(engine, game)) as CourseInfo).levels;

async function press(page: Page, name: string): Promise<void> {
  await hesitate();
  await page.getByRole("button", { name, exact: true }).click();
}

const hasStars = (page: Page, selector: string, count: number) =>
  eventually(async () => assert.equal(await page.locator(`${selector} .earned`).count(), count));

test("a newcomer takes lesson 1, and finds its stars and the next lesson afterwards", async () => {
  await visit({ ...STILL_PHONE, storageState: undefined }, async (page) => {
    const [first, second] = levelsOf("hanoi");
    await page.goto(`${HOME}#hanoi`);
    await press(page, "Start with lesson 1");
    await page.locator(".lesson", { hasText: first?.title }).waitFor();
    await audit(page);
    await page.keyboard.type("12");
    await hasStars(page, ".ending", 3);
    await page.reload();
    await hasStars(page, ".ending", 3);
    await audit(page);
    await press(page, "Next lesson");
    await page.waitForURL(`${HOME}#learn/hanoi/${second?.id}`);

    await page.getByRole("link", { name: "Lessons" }).click();
    await hasStars(page, ".lessons", 3);
    assert.match(await page.locator("[aria-current=step]").innerText(), /^Lesson 2/m);
    await audit(page);
    await open(page, "learn");
    await page.locator('[href="#learn/hanoi"]', { hasText: "Lessons: 1/" }).waitFor();
    await audit(page);
    await open(page, "");
    await page.locator(".next-lesson").click();
    await page.locator(".lesson", { hasText: second?.title }).waitFor();
  });
});

test("a hint comes in three steps, and the shortest way is one tap away", async () => {
  await visit(STILL_PHONE, async (page) => {
    await open(page, Game.dealt(engine, "fifteen", 1).code());
    const shows = (taught: boolean, hinted: boolean) =>
      eventually(async () => {
        await page.locator(".message.hint").waitFor();
        const has = async (kind: string) => (await page.locator(`.marks ${kind}`).count()) > 0;
        assert.deepEqual([await has(".taught"), await has(".hinted")], [taught, hinted]);
      });
    await press(page, "Hint");
    await shows(false, false);
    await press(page, "More");
    await shows(true, false);
    await press(page, "More");
    await shows(true, true);
    await press(page, "Shortest");
    await shows(false, true);
  });
});

test("a reviewed mistake comes back in the gallery until it is put right", async () => {
  await visit(STILL_PHONE, async (page) => {
    const settings = JSON.stringify([["opponent", "hard"]]);
    await open(page, Game.fromPosition(engine, "matches-last-wins", settings, "5", 1).code());
    await page.keyboard.press("4");
    await page.getByRole("link", { name: "Review" }).click();
    await page.locator(".move-verdict.losing").waitFor();
    await open(page, "learn/matches-last-wins");
    await page.getByRole("link", { name: "Mistake 1" }).waitFor();
    await open(page, "");
    const retry = page.locator(".next-lesson", { hasText: "A second try" });
    await retry.click();
    await page.locator(".lesson").waitFor();
    await page.keyboard.press("5");
    await hasStars(page, ".ending", 3);
    await open(page, "");
    await page.locator(".next-lesson").first().waitFor();
    assert.equal(await retry.count(), 0);
  });
});

test("the first and last lesson of each course fit a phone in Ukrainian, with a hint", async (suite) => {
  await visit({ ...SCREENS.phone, locale: "uk", reducedMotion: "reduce" }, async (page) => {
    for (const { id } of GAMES.filter(({ course }) => course !== null)) {
      await suite.test(id, async () => {
        for (const level of [levelsOf(id).at(0), levelsOf(id).at(-1)]) {
          await open(page, `learn/${id}/${level?.id}`);
          await command(page, "hint");
          await page.locator(".message.hint").waitFor();
          await eventually(async () => assert.deepEqual(await layoutFaults(page), []));
        }
      });
    }
  });
});
