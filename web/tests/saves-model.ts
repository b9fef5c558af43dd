// Two tabs do seeded random things, with the browser's own Back and reload. After each, every
// unfinished game must be saved whole, and every finished one must have one result.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { Game } from "../pkg/ihroteka";
import type { AddressState } from "../src/runner/address";
import {
  HOME,
  centreOf,
  counter,
  engine,
  eventually,
  hesitate,
  open,
  visit,
  wholeHint,
} from "./harness";

const GAME = "dutch-flag";
const HINTED = ".marks .hinted.over";
const STEPS = 70;

function randomNumbers(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** What a tab shows. Off a game's page, it has no attempt. */
async function shown(page: Page) {
  await page.locator("main").waitFor();
  if ((await page.locator(".game").count()) === 0) return undefined;
  const { attempt } = await page.evaluate(() => history.state as AddressState);
  const isOver = (await page.locator(".ending").count()) > 0;
  return { attempt, isOver, moves: Number(await counter(page, "Moves")) };
}

async function stored(page: Page, prefix: string): Promise<[string, string][]> {
  const items = Object.entries(
    await page.evaluate<Record<string, string>>("({ ...localStorage })"),
  );
  return items.filter(([key]) => key.startsWith(`ihroteka:${prefix}:`));
}

async function check(page: Page, begun: Map<string, number>, won: Set<string>): Promise<void> {
  const saves = await stored(page, "save");
  for (const [attempt, moves] of begun) {
    const versions = saves.filter(([key]) => key.includes(attempt));
    const made = versions.map(
      ([, record]) =>
        JSON.parse(Game.fromRecord(engine, record).playLine(engine)) as { moves: number },
    );
    assert.deepEqual(
      made.map((state) => state.moves),
      [moves],
      attempt,
    );
  }
  const results = (await stored(page, "results")).flatMap(([, lines]) => lines.trim().split("\n"));
  assert.equal(results.filter((line) => line.includes('"won"')).length, won.size);
}

/** Presses Back and waits for the earlier page, but does not stay outside the site. */
async function goBack(page: Page): Promise<void> {
  const [address, old] = [page.url(), await page.$("main")];
  await page.goBack();
  if (!page.url().startsWith(HOME)) await page.goForward();
  else if (page.url() !== address) await old?.waitForElementState("hidden");
}

test("no game is lost, and none is counted twice", async () => {
  await visit({ reducedMotion: "reduce" }, async (first) => {
    // A Monday, whose daily puzzle is this game.
    await first.context().clock.setFixedTime("2026-12-21T12:00:00Z");
    const tabs = [first, await first.context().newPage()];
    for (const tab of tabs) await open(tab, GAME);
    const random = randomNumbers(2026);
    const [begun, won] = [new Map<string, number>(), new Set<string>()];
    const link = (seed: number) => Game.fromPosition(engine, GAME, "[]", "WRB", seed).code();

    const followHint = async (page: Page) => {
      await wholeHint(page);
      await page.locator(HINTED).nth(1).waitFor({ state: "attached" });
      await hesitate();
      for (const place of [0, 1]) await page.mouse.click(...(await centreOf(page, HINTED, place)));
    };
    const viaGallery = (selector: string) => async (page: Page) => {
      await open(page, "");
      // The row of saves and the daily puzzle loads after the rest of the gallery.
      await page.locator(".continue .save-list").waitFor();
      if ((await page.locator(selector).count()) === 0) return;
      await page.locator(selector).last().press("Enter");
      await page.locator(".game").waitFor();
    };
    const key = (name: string) => (page: Page) => page.keyboard.press(name);
    const inGame = [followHint, followHint, followHint, followHint, key("u"), key("n"), key("r")];
    const anywhere = [
      (page: Page) => open(page, link(random(2))),
      viaGallery(`[href="#${GAME}"]`),
      viaGallery("a.daily"),
      viaGallery(".continue .card button"),
      (page: Page) => page.reload(),
      goBack,
    ];

    for (let step = 0; step < STEPS; step += 1) {
      const page = tabs[random(2)] ?? first;
      const before = await eventually(async () => {
        const now = await shown(page);
        // The tab must have heard of the other's moves.
        if (now) assert.equal(now.moves, begun.get(now.attempt) ?? now.moves);
        return now;
      });
      const actions = before ? [...inGame, ...anywhere] : anywhere;
      const action = actions[random(actions.length)];
      if (action === followHint && before?.isOver) continue;
      await action?.(page);
      await eventually(async () => {
        const after = await shown(page);
        if (after && after.attempt === before?.attempt && inGame.some((it) => it === action)) {
          if (action === followHint) assert.equal(after.moves, before.moves + 1);
          if (after.moves > 0 || begun.has(after.attempt)) begun.set(after.attempt, after.moves);
          if (after.isOver) won.add(after.attempt);
        }
        await check(page, begun, won);
      });
    }
    assert(begun.size > 3 && won.size > 0, `${begun.size} begun, ${won.size} won`);
  });
});
