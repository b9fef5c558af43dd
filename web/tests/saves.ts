// Links, autosaves and files: whatever goes wrong, there is a message and nothing is lost.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";

import { Game } from "../pkg/ihroteka";
import { audit } from "./accessibility";
import {
  HOME,
  PHONE,
  WEB,
  allSaved,
  command,
  counter,
  downloadBy,
  toast,
  eventually,
  open,
  saved,
  savedBeyond,
  shows,
  engine,
  visit,
} from "./harness";

const GAME = "matches-last-wins";
/** With two human players, no reply comes between a test's moves. */
const code = (pile: number) =>
  Game.fromPosition(engine, GAME, '[["opponent","human"]]', `${pile}`, 1).code();

async function take(page: Page, count: number, left: number): Promise<void> {
  await page.keyboard.press(`${count}`);
  await shows(page, "Left", `${left}`);
}

const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });

const movesMade = async (page: Page, game = GAME) =>
  (await allSaved(page, game)).map(({ current }) => current.made);

async function openFile(page: Page, buffer: Buffer): Promise<void> {
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Menu" }).press("Enter");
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
    await shows(page, "Left", "60");
    assert(await button(page, "Undo").isDisabled());
    await page.goBack();
    await shows(page, "Left", "43");
    await page.waitForURL(HOME + "#" + code(50));

    await open(page, code(60).replace(".1.", ".2."));
    await toast(page, /cut short or mistyped/).waitFor();
    await page.goto(`${HOME}#fiften`);
    await toast(page, /Did you mean fifteen/).waitFor();
    assert.equal((await saved(page, GAME)).current.made, 2);
  });
});

test("Back leaves the page, and never brings an old deal back", async () => {
  await visit({}, async (page) => {
    const openMaze = () => page.locator('[href="#maze"]').click();
    await open(page, "");
    await openMaze();
    await page.getByRole("link", { name: "All games" }).click();
    await openMaze();
    await command(page, "new-deal");
    await page.keyboard.press("F8");
    const made = await savedBeyond(page, "maze", 3);
    const address = page.url();
    await page.goBack();
    await page.locator(".gallery").waitFor();
    const before = await allSaved(page, "maze");
    await page.goBack();
    await page.waitForURL(address);
    assert(Number(await counter(page, "Moves")) >= made);
    assert.deepEqual(await movesMade(page, "maze"), [before[0]?.current.made]);
  });
});

test("a restart is taken back, and games are continued or deleted from the list", async () => {
  await visit({ ...PHONE, reducedMotion: "reduce" }, async (page) => {
    await open(page, code(50));
    await take(page, 3, 47);
    await page.keyboard.press("r");
    await button(toast(page, /earlier game is kept/), "Take back the restart").click();
    await shows(page, "Left", "47");
    await open(page, code(60));
    await take(page, 1, 59);
    await take(page, 1, 58);
    await open(page, "");
    await page.locator(".continue .card:not(.daily) svg").nth(1).waitFor();
    await page.getByText("This browser may erase your games").waitFor();
    await audit(page);
    await page.getByRole("button", { name: /From a link.*one move/ }).click();
    await shows(page, "Left", "47");

    await open(page, "saves");
    await page.getByRole("button", { name: /^Delete: .*2 moves/ }).click();
    await audit(page);
    await button(page, "Keep").click();
    await audit(page);
    assert.deepEqual(await movesMade(page), [1, 2]);
    await page.getByRole("button", { name: /^Delete: .*2 moves/ }).click();
    await button(page.getByRole("dialog"), "Delete").click();
    await eventually(async () => assert.deepEqual(await movesMade(page), [1]));
  });
});

test("a pause and the running clock outlast the page", async () => {
  await visit({}, async (page) => {
    await open(page, code(50));
    await take(page, 3, 47);
    const { clock } = (await eventually(() => saved(page, GAME))).current;
    await eventually(async () => assert((await saved(page, GAME)).current.clock > clock + 60));
    await page.keyboard.press("p");
    await page.locator(".pause-overlay").waitFor();
    await page.reload();
    await page.locator(".pause-overlay").waitFor();
  });
});

test("a backup is restored in another browser, and so is the terminal's", async () => {
  let backup = "";
  await visit({}, async (page) => {
    await open(page, "own/maze");
    await page.locator("#position").fill("S.E");
    await open(page, code(2));
    await take(page, 2, 0);
    await open(page, code(50));
    await take(page, 3, 47);
    await open(page, "saves");
    backup = await downloadBy(button(page, "Download a backup"));
  });
  await visit({}, async (page) => {
    await open(page, "");
    await openFile(page, Buffer.from(backup));
    await toast(page, /New games: 2\. New results: 1\./).waitFor();
    await page.locator(".continue .card button").click();
    await shows(page, "Left", "47");
    await open(page, "own/maze");
    assert.equal(await page.locator("#position").inputValue(), "S.E");
    await open(page, "saves");
    await page.locator("[type=file]").setInputFiles(join(WEB, "../tests/stored/v1/backup.json"));
    await page.getByRole("heading", { name: "Збережені ігри" }).waitFor();
    assert.equal((await allSaved(page, "hanoi")).length, 2);
  });
});

test("a save is downloaded as a record, and a record opens", async () => {
  await visit({}, async (page) => {
    await open(page, code(50));
    await take(page, 3, 47);
    await page.getByRole("button", { name: "Menu" }).click();
    const game = Game.fromRecord(engine, await downloadBy(button(page, "Download the save")));
    assert.match(game.playLine(engine, "7"), /"position":"40"/);
    await page.keyboard.press("Escape");

    await openFile(page, Buffer.from(game.record().slice(0, 99)));
    await toast(page, /the file ends too soon/).waitFor();
    assert.equal(await counter(page, "Left"), "47");
    await openFile(page, Buffer.from(`\ufeff${game.record()}`, "utf16le"));
    await shows(page, "Left", "40");
    await eventually(async () => assert.deepEqual(await movesMade(page), [2, 1]));
  });
});

test("a damaged autosave is set aside and can be downloaded", async () => {
  await visit({}, async (page) => {
    await open(page, "statistics");
    await page.evaluate((key) => {
      localStorage.setItem(key, '{"format":');
      localStorage.setItem("ihroteka:preferences", '{"volume":"loud","language":7');
    }, `ihroteka:save:${GAME}.1.dealt.begun.0000000000000001.00000001`);
    await open(page, GAME);
    await toast(page, /damaged.*set aside/).waitFor();
    assert.equal(await downloadBy(button(page, "Download the save")), '{"format":');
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
      await take(page, 3, 47);
      const backup = await downloadBy(button(toast(page, /full or blocked/), "Download a backup"));
      const { games } = JSON.parse(backup) as { games: Record<string, string> };
      const [record = ""] = Object.values(games);
      assert.match(Game.fromRecord(engine, record).playLine(engine), /"position":"47"/);
      await open(page, "");
      await open(page, code(50));
      await shows(page, "Left", "47");
    });
  });
}

const DEAF = `addEventListener("storage", (event) => event.stopImmediatePropagation())`;

test("two tabs keep each other's moves", async () => {
  await visit({}, async (page) => {
    await open(page, code(50));
    await take(page, 3, 47);
    await savedBeyond(page, GAME, 0);
    const other = await page.context().newPage();
    await open(other, code(50));
    await take(other, 4, 43);
    await toast(page, /another tab/).waitFor();
    await shows(page, "Left", "43");

    // Both move at once, so neither tab hears of the other in time.
    await page.locator(".pause-overlay").click();
    await page.context().addInitScript(DEAF);
    await Promise.all([page.reload(), other.reload()]);
    await Promise.all([shows(page, "Left", "43"), shows(other, "Left", "43")]);
    await take(page, 1, 42);
    await take(other, 2, 41);
    await eventually(async () => assert.deepEqual(await movesMade(page), [3, 3]));
  });
});
