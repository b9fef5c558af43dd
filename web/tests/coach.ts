// Reviews, replays, statistics, the daily puzzle and the first visit.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { Game } from "../pkg/ihroteka";
import { audit } from "./accessibility";
import {
  HOME,
  PHONE,
  counter,
  downloadBy,
  eventually,
  hesitate,
  open,
  saved,
  shows,
  engine,
  visit,
} from "./harness";

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;
const code = (game: string, position: string) =>
  Game.fromPosition(engine, game, "[]", position, 1).code();
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole("link", { name }).click();

/** Takes the whole pile at once, which wins. */
async function win(page: Page, pile: number): Promise<void> {
  await open(page, code("matches-last-wins", `${pile}`));
  await page.keyboard.press(`${pile}`);
  await page.locator(".ending.won").waitFor();
}

function figure(page: Page, summary: string, label: string, value: string): Promise<void> {
  const row = page.locator(`.summaries ${summary} dl div`).filter({ hasText: label });
  return eventually(async () => assert.equal(await row.locator("dd").textContent(), value));
}

async function importFile(page: Page, text: string): Promise<void> {
  const file = { name: "results.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator("[type=file]").setInputFiles(file);
}

test("a finished game is replayed, reviewed and tried again", async () => {
  await visit(STILL_PHONE, async (page) => {
    await open(page, code("fifteen", "1 2 3\n4 0 5\n7 8 6"));
    // 5, then 3 there and back for nothing, then 6.
    for (const arrow of ["Left", "Down", "Up", "Up"]) await page.keyboard.press(`Arrow${arrow}`);
    await follow(page, "Replay");
    await page.getByLabel("Place in the game").fill("1");
    await shows(page, "Moves", "4");
    await press(page, "Previous move");
    await shows(page, "Moves", "3");
    await audit(page);
    await page.keyboard.press("Home");
    await shows(page, "Moves", "0");
    await press(page, "Faster");
    await press(page, "Faster");
    assert.equal(await page.locator("output").textContent(), "×4");
    await press(page, "Play");
    await shows(page, "Moves", "4");

    await follow(page, "Back to the game");
    await follow(page, "Review");
    await page.getByText("Best moves: 3. Wasteful: 1. Losing: 0.").waitFor();
    const verdict = await page.locator(".move-verdict").innerText();
    assert.match(verdict, /Move 2: “3” — wastes 2 moves\s+Better: “6”\./);
    assert.deepEqual(await page.locator(".move-list .sign").allTextContents(), [
      "✓",
      "?",
      "✓",
      "✓",
    ]);
    assert.equal(await page.locator(".marks :is(.played, .hinted).over").count(), 2);
    await audit(page);
    await press(page, "Try again from here");
    await shows(page, "Moves", "1");
    await page.keyboard.press("ArrowUp");
    await page.locator(".ending", { hasText: "2 moves" }).waitFor();
    await open(page, "statistics");
    // The second try had help, so it is counted apart.
    await figure(page, "section:first-of-type", "Fewest moves", "4");
    await figure(page, "section:nth-of-type(2)", "Played", "1");
    await audit(page);
  });
});

test("a real-time game is replayed from its menu, and left as it was", async () => {
  await visit({}, async (page) => {
    await open(page, Game.dealt(engine, "tetrominoes", 7).code());
    for (const key of ["ArrowLeft", "Space", "Space"]) await page.keyboard.press(key);
    await press(page, "Menu");
    const score = (await counter(page, "Score")) ?? "";
    assert.notEqual(score, "0");
    await follow(page, "Replay");
    await page.getByLabel("Place in the game").waitFor();
    const before = await saved(page, "tetrominoes");
    await page.getByLabel("Place in the game").fill("1");
    await shows(page, "Score", score);
    await page.keyboard.press("Escape");
    await page.locator("[data-phase=paused]").waitFor();
    assert.deepEqual(await saved(page, "tetrominoes"), before);
  });
});

test("a long review shows its progress, and can be cancelled", async () => {
  await visit({}, async (page) => {
    const game = Game.fromPosition(engine, "fifteen", "[]", "1 2 3 4 5 6 7 0 8", 1);
    for (let made = 0; made < 4000; made += 1) game.playLine(engine, "5");
    game.playLine(engine, "8");
    await open(page, "");
    await page.evaluate(
      (record) =>
        localStorage.setItem("ihroteka:save:fifteen.1.own.ended.0000000000000001.00000001", record),
      game.record(),
    );
    // The worker is held back, so that the review cannot end before it is cancelled.
    await page.route("**/worker-*.js", () => undefined);
    await open(page, "review/fifteen");
    await page.getByRole("progressbar").waitFor();
    await press(page, "Cancel");
    await page.locator(".ending.won").waitFor();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await follow(page, "Review");
    await page.getByText("Best moves: 2001. Wasteful: 2000.").waitFor();
  });
});

test("two tabs keep every result, and importing twice doubles nothing", async () => {
  let exported = "";
  await visit({}, async (page) => {
    const other = await page.context().newPage();
    await open(other, code("fifteen", "1 2 3 4 5 6 7 0 8"));
    await win(page, 5);
    await other.keyboard.press("ArrowLeft");
    await win(page, 6);
    await open(page, "");
    assert.doesNotMatch(await page.locator("main").innerText(), /Your best/);
    await follow(page, "Statistics");
    exported = await downloadBy(page.getByRole("button", { name: "Export" }));
  });
  assert.equal(exported.trim().split("\n").length, 3);
  await visit({}, async (page) => {
    await open(page, "statistics");
    await importFile(page, exported.slice(0, -9));
    await page.getByText(/3.*not a game’s result/).waitFor();
    await page.getByText("No games have been finished yet.").waitFor();
    await importFile(page, exported);
    await page.getByText("3 new results were added.").waitFor();
    await importFile(page, exported);
    await page.getByText("There were no new results.").waitFor();
    await page.reload();
    await figure(page, "section:has-text('Last Match Wins')", "Played", "2");

    await page.getByRole("button", { name: /delete results: Last Match Wins/ }).click();
    await page
      .getByRole("button", { name: /^Delete: / })
      .first()
      .click();
    await press(page, "Delete");
    await figure(page, "section:has-text('Last Match Wins')", "Played", "1");
    await audit(page);
    await press(page, "Delete all");
    await press(page, "Delete");
    await page.reload();
    await page.locator(".summaries").waitFor();
    assert.deepEqual(await page.locator(".summaries h2").allTextContents(), ["Fifteen"]);
  });
});

test("an ordinary game's ending recalls the earlier ones", async () => {
  await visit({}, async (page) => {
    await open(page, "matches-last-wins");
    await press(page, "Settings");
    await page.getByRole("spinbutton", { name: "Matches" }).fill("10");
    await press(page, "Start a new game");
    await page.getByRole("button", { name: "10", exact: true }).click();
    await press(page, "Play again");
    await page.getByRole("button", { name: "10", exact: true }).click();
    await page.locator(".ending", { hasText: "2 wins in a row" }).waitFor();
  });
});

test("the daily puzzle tops the gallery, and its result is shared", async () => {
  await visit({ permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    // A Monday, whose puzzle takes few moves.
    await page.clock.setFixedTime("2026-12-21T23:59:00Z");
    await open(page, "");
    await follow(page, "Daily puzzle");
    const game = Game.fromCode(engine, new URL(page.url()).hash.slice(1));
    const position = () => (JSON.parse(game.playLine(engine)) as { position: string }).position;
    const { current } = JSON.parse(game.record()) as { current: { settings: object } };
    const settings = JSON.stringify(Object.entries(current.settings));
    const { moves } = JSON.parse(engine.solve(game.id(), settings, position(), false)) as {
      moves: string[];
    };
    await hesitate();
    for (const place of moves.flatMap((move) => move.split(":")))
      await page
        .locator("[data-spot]")
        .nth(Number(place) - 1)
        .click();
    await press(page, "Share the result");
    await page.getByText("The result is copied.").waitFor();
    const [line, link] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    assert.match(
      line ?? "",
      new RegExp(`^Ihroteka 2026-12-21 · .* solved in ${moves.length} moves`),
    );
    assert.equal(link, `${HOME}#${game.code()}`);
    await follow(page, "All games");
    await page.getByRole("link", { name: /Daily puzzle.*Solved/ }).waitFor();
    await page.clock.setFixedTime("2026-12-22T00:00:01Z");
    await page.getByRole("link", { name: /Daily puzzle.*Solved/ }).waitFor({ state: "hidden" });
  });
});

test("a phone is told a game's goal and controls on the first visit only", async () => {
  await visit({ ...STILL_PHONE, storageState: undefined }, async (page) => {
    await page.goto(`${HOME}#hanoi`);
    await page.getByRole("dialog").getByText("Drag one ring").waitFor();
    await audit(page);
    await page.getByRole("dialog").getByRole("button", { name: "How to play" }).click();
    await page.getByRole("dialog", { name: "How to play" }).waitFor();
    await page.reload();
    await page.locator("[data-phase=playing]").waitFor();
    assert.equal(await page.locator("dialog").count(), 0);
  });
});
