// Links, autosaves and files: whatever goes wrong, there is a message and nothing is lost.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { Game } from "../pkg/ihroteka";
import {
  HOME,
  WEB,
  counter,
  eventually,
  open,
  saved,
  savedBeyond,
  shows,
  engine,
  visit,
} from "./harness";

const GAME = "matches-last-wins";
const KEY = `ihroteka:save:${GAME}`;
/** With two human players, no reply comes between a test's moves. */
const code = (pile: number) =>
  Game.fromPosition(engine, GAME, '[["opponent","human"]]', `${pile}`, 1).code();

async function take(page: Page, count: number, left: number): Promise<void> {
  await page.keyboard.press(`${count}`);
  await shows(page, "Left", `${left}`);
}

function toast(page: Page, words: RegExp) {
  return page.locator(".toasts > div", { hasText: words });
}

async function downloaded(page: Page, from: string): Promise<string> {
  const download = page.waitForEvent("download");
  await page.locator(from).getByRole("button", { name: "Download the save" }).click();
  return readFile(await (await download).path(), "utf8");
}

async function openFile(page: Page, buffer: Buffer): Promise<void> {
  await page.getByRole("button", { name: "Menu" }).click();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "save.json", mimeType: "text/plain", buffer });
}

test("the address holds the deal, and reload and the back button keep the game", async () => {
  await visit({}, async (page) => {
    await open(page, "");
    await page.getByRole("link", { name: "Last Match Wins" }).click();
    await page.waitForURL(new RegExp(`#${GAME}\\.\\d+\\.`));
    await open(page, code(50));
    await take(page, 3, 47);
    await page.reload();
    await shows(page, "Left", "47");
    await take(page, 4, 43);
    await page.getByRole("link", { name: "All games" }).click();
    await page.locator(".gallery").waitFor();
    await page.goBack();
    await shows(page, "Left", "43");

    await open(page, code(60));
    await toast(page, /earlier game is kept/).waitFor();
    await page.keyboard.press("u");
    await shows(page, "Left", "43");
    await page.waitForURL(HOME + "#" + code(50));

    await open(page, code(60).replace(".1.", ".2."));
    await toast(page, /cut short or mistyped/).waitFor();
    await page.goto(`${HOME}#fiften`);
    await toast(page, /Did you mean fifteen/).waitFor();
    assert.equal((await saved(page, GAME)).current.made, 2);
  });
});

test("a save is downloaded as a record, and a record opens", async () => {
  await visit({}, async (page) => {
    await open(page, code(50));
    await take(page, 3, 47);
    await page.getByRole("button", { name: "Menu" }).click();
    const game = Game.fromRecord(engine, await downloaded(page, "dialog"));
    assert.match(game.playLine(engine, "7"), /"position":"40"/);
    await page.keyboard.press("Escape");

    await openFile(page, Buffer.from(game.record().slice(0, 99)));
    await toast(page, /the file ends too soon/).waitFor();
    assert.equal(await counter(page, "Left"), "47");
    await openFile(page, Buffer.from(`\ufeff${game.record()}`, "utf16le"));
    await shows(page, "Left", "40");
    await eventually(async () => assert.equal((await saved(page, GAME)).earlier?.at(-1)?.made, 1));
  });
});

test("a damaged autosave is set aside and can be downloaded", async () => {
  await visit({}, async (page) => {
    await open(page, "");
    await page.evaluate((key) => {
      localStorage.setItem(key, '{"format":');
      localStorage.setItem("ihroteka:preferences", '{"volume":"loud","language":7');
    }, KEY);
    await open(page, GAME);
    await toast(page, /damaged.*set aside/).waitFor();
    assert.equal(await downloaded(page, ".toasts"), '{"format":');
    await savedBeyond(page, GAME, -1);
    await page.reload();
    await shows(page, "Left", "100");
    assert.match(
      await page.evaluate(() => JSON.stringify(Object.values(localStorage))),
      /"{\\"format\\":"/,
    );
  });
});

const FAULTS = {
  full: `for (let size = 1 << 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
  }`,
  blocked: `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
};

for (const [fault, script] of Object.entries(FAULTS)) {
  test(`with storage ${fault}, the game goes on and can be downloaded`, async () => {
    await visit({}, async (page) => {
      await page.addInitScript(script);
      await open(page, code(50));
      await toast(page, /full or blocked/).waitFor();
      await take(page, 3, 47);
      assert.match(
        Game.fromRecord(engine, await downloaded(page, ".toasts")).playLine(engine),
        /"position":"47"/,
      );
      await open(page, "");
      await open(page, GAME);
      await shows(page, "Left", "47");
    });
  });
}

test("two tabs keep each other's moves", async () => {
  await visit({}, async (page) => {
    await open(page, code(50));
    await take(page, 3, 47);
    await savedBeyond(page, GAME, 0);
    const other = await page.context().newPage();
    await open(other, GAME);
    await take(other, 4, 43);
    await toast(page, /another tab/).waitFor();
    await shows(page, "Left", "43");
    await other.close();

    // Both move at once: this tab learns of the other's save only when it comes to write its own.
    await page.locator(".pause-overlay").click();
    const theirs = Game.fromCode(engine, code(20));
    theirs.playLine(engine, "1");
    await page.evaluate(([key, record]) => localStorage.setItem(key, record), [
      KEY,
      theirs.record(),
    ] as const);
    await take(page, 1, 42);
    await toast(page, /That game is kept/).waitFor();
    const { current, earlier } = await saved(page, GAME);
    assert.deepEqual(
      [current.made, earlier?.at(-1)?.position, earlier?.at(-1)?.made],
      [3, "20", 1],
    );
  });
});

test("what the first release stored in a browser still loads", async () => {
  const file = await readFile(join(WEB, "../tests/stored/v1/browser.json"), "utf8");
  const stored = Object.entries(JSON.parse(file) as Record<string, string>);
  const localStorage = stored.map(([name, value]) => ({ name, value }));
  const origins = [{ origin: new URL(HOME).origin, localStorage }];
  await visit({ storageState: { cookies: [], origins } }, async (page) => {
    await open(page, "hanoi");
    await shows(page, "Ходи", "11");
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    await open(page, "statistics");
    await page.locator(".summaries").getByText("Ханойська вежа").waitFor();
    await open(page, "own/maze");
    assert.equal(await page.locator("#position").inputValue(), "S.#\n..E");
  });
});
