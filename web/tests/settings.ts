// Settings that are the player's own: word lists, and values beside the listed ones.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";

import {
  PHONE,
  command,
  eventually,
  open,
  openSettings,
  saved,
  savedBeyond,
  shows,
  visit,
} from "./harness";

const GAME = "word-guess";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function chooseList(page: Page, list: string, notes: RegExp): Promise<void> {
  await openSettings(page);
  await page
    .locator("dialog [type=file]")
    .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
  await page.locator(".list-notes", { hasText: notes }).waitFor();
  await press(page, "Start a new game");
}

/** Waits until the autosave has a word other than `last`. */
function nextWord(page: Page, last: string | undefined): Promise<string> {
  return eventually(async () => {
    const { position } = (await saved(page, GAME)).current;
    assert.notEqual(position, last);
    return position;
  });
}

test("a list shows its notes, and no word repeats across reloads", async () => {
  await visit(PHONE, async (page) => {
    await open(page, GAME);
    const builtIn = await nextWord(page, undefined);
    const list = "Topic,Word\nA,ant\nA,bee\nA,polar bear\nB,cat\nB,dog\nB,elk\nB,fox\n";
    await chooseList(page, list, /Words read: 6\..*column 2.*line 4: “polar bear”/);
    const words = [await nextWord(page, builtIn)];
    while (words.length < 6) {
      await page.reload();
      await openSettings(page);
      await press(page, "Start a new game");
      words.push(await nextWord(page, words.at(-1)));
    }
    assert.deepEqual(words.sort(), ["ant", "bee", "cat", "dog", "elk", "fox"]);
  });
});

test("a list of five megabytes is saved, gives hints and stays out of the address", async () => {
  const spelled = (number: number) =>
    (36 ** 6 + number).toString(36).replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
  const list = Array.from({ length: 650_000 }, (_, index) => spelled(index * 997)).join("\n");
  await visit(PHONE, async (page) => {
    await open(page, GAME);
    await chooseList(page, list, /Words read: .*not a list this long/);
    await page.waitForURL(/\.at=/);
    assert(page.url().length < 200);
    await page.keyboard.press("b");
    await savedBeyond(page, GAME, 0);
    await page.reload();
    await shows(page, "Moves", "1");
    await press(page, "Undo");
    await press(page, "Hint");
    await page.locator(".hint-switch").click();
    await page
      .getByText(/of the [\d,]{6,} words that still fit/)
      .first()
      .waitFor();

    const other = await page.context().newPage();
    await open(other, GAME);
    await openSettings(other);
    await other.getByText("Words read:").waitFor();
    assert.equal(await other.locator(".toasts > div").count(), 0);
  });
});

test("an own value is typed, refused until it is right, and kept in the address", async () => {
  await visit(PHONE, async (page) => {
    await open(page, "fifteen");
    await openSettings(page);
    const goal = page.locator("[data-setting=goal]");
    const error = page.locator("dialog .error");
    await goal.getByText("your own").click();
    await goal.locator("textarea").fill("1 1 1");
    await press(page, "Start a new game");
    await eventually(async () => assert.notEqual(await error.textContent(), ""));
    const board = "15 14 13 12\n11 10 9 8\n7 6 5 4\n3 2 1 0";
    await goal.locator("textarea").fill(board);
    await eventually(async () => assert.equal(await error.textContent(), ""));
    await press(page, "Start a new game");
    await page.waitForURL(/\.goal=/);
    await visit(PHONE, async (friend) => {
      await open(friend, new URL(page.url()).hash.slice(1));
      await openSettings(friend);
      assert.equal(await friend.locator("[data-setting=goal] textarea").inputValue(), board);
    });
  });
});

test("Enter starts the game", async () => {
  await visit({}, async (page) => {
    await open(page, "matches-last-wins");
    await openSettings(page);
    await page.getByRole("spinbutton", { name: "Matches" }).fill("21");
    await page.keyboard.press("Enter");
    await shows(page, "Left", "21");
  });
});

test("Guess the Word follows the site's language, unless the player chose another", async () => {
  await visit({}, async (page) => {
    const hasKey = (letter: string) => page.locator(`.choices [aria-label="${letter}"]`).waitFor();
    await open(page, "word-guess");
    await page.keyboard.press("e");
    await open(page, "");
    await page.locator(".language").click();
    await open(page, "word-guess");
    const settings = page.getByRole("button", { name: "Налаштування" });
    await settings.waitFor();
    await hasKey("W");
    await command(page, "new-deal");
    await hasKey("Ж");
    await settings.press("Enter");
    await page.locator("[data-setting=language] label").first().click();
    await page.keyboard.press("Enter");
    await hasKey("W");
    await page.reload();
    await page.locator(".game").waitFor();
    await command(page, "new-deal");
    await page.locator("dialog").waitFor({ state: "detached" });
    await hasKey("W");
  });
});
