// Every game of the catalogue, played as a person would: by following hints with the mouse and
// with the keyboard. Nothing here knows a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { Game } from "../pkg/ihroteka";
import {
  GAMES,
  PHONE,
  centreOf,
  command,
  eventually,
  open,
  allSaved,
  engine,
  visit,
  wholeHint,
} from "./harness";
import { audit } from "./accessibility";
import { openDeal } from "./screens";

const HINTED_SPOT = ".marks .hinted.over";
const HINTED_KEY = ".key.hinted";
const CURSOR = ".marks :is(.cursor, .selected).over";
const SEED = 7;

async function askForHint(page: Page, ask: () => Promise<void>): Promise<void> {
  await wholeHint(page, ask);
  await page.locator(`${HINTED_SPOT}, ${HINTED_KEY}`).first().waitFor({ state: "attached" });
}

async function hintedSpots(page: Page): Promise<[number, number][]> {
  const count = await page.locator(HINTED_SPOT).count();
  return Promise.all(
    Array.from({ length: count }, (_, index) => centreOf(page, HINTED_SPOT, index)),
  );
}

async function moveByMouse(page: Page): Promise<void> {
  await askForHint(page, () => page.locator("[data-command=hint]").click());
  for (const spot of await hintedSpots(page)) await page.mouse.click(...spot);
  if ((await page.locator(HINTED_KEY).count()) > 0)
    await page.mouse.click(...(await centreOf(page, HINTED_KEY)));
}

async function moveByKeys(page: Page): Promise<void> {
  await askForHint(page, () => page.keyboard.press("F2"));
  if ((await page.locator(HINTED_KEY).count()) > 0) {
    await page.keyboard.press(
      (await page.locator(HINTED_KEY).getAttribute("aria-keyshortcuts")) ?? "Enter",
    );
    return;
  }
  for (const [x, y] of await hintedSpots(page)) {
    for (let presses = 0; presses < 30; presses += 1) {
      const [across, down] = await centreOf(page, CURSOR).then(
        ([atX, atY]) => [x - atX, y - atY] as const,
      );
      if (Math.hypot(across, down) < 3) break;
      const sideways = across > 0 ? "ArrowRight" : "ArrowLeft";
      await page.keyboard.press(Math.abs(down) < 3 ? sideways : down > 0 ? "ArrowDown" : "ArrowUp");
    }
    await page.keyboard.press("Enter");
  }
}

/** Pausing makes a real-time game save at once. */
async function moveInRealTime(page: Page, byKeys: boolean): Promise<void> {
  const keys = page.locator(".pad .key");
  const control = ((await keys.count()) > 0 ? keys : page.locator("[data-spot]")).first();
  if (byKeys)
    await page.keyboard.press((await control.getAttribute("aria-keyshortcuts")) ?? "Enter");
  else await control.click();
  await page.locator("[data-command=pause]").click();
}

test("every game is played by mouse and by keyboard", async (suite) => {
  await visit({ reducedMotion: "reduce" }, async (page) => {
    for (const { id, name } of GAMES) {
      await suite.test(id, async () => {
        const game = Game.dealt(engine, id, SEED);
        const realTime = game.isRealTime();
        await open(page, game.code());
        assert.equal(await page.locator("h1").textContent(), name);
        for (const byKeys of [false, true]) {
          if (realTime) await moveInRealTime(page, byKeys);
          else await (byKeys ? moveByKeys(page) : moveByMouse(page));
          await eventually(async () => {
            const begun = (await allSaved(page, id)).filter(({ current }) => current.made > 0);
            assert.equal(begun.length, byKeys ? 2 : 1);
          });
          if (!byKeys) await command(page, "restart");
        }
      });
    }
  });
});

test("every game fits a phone and passes axe, in Ukrainian and the dark theme", async (suite) => {
  await visit(
    { ...PHONE, locale: "uk", colorScheme: "dark", reducedMotion: "reduce" },
    async (page) => {
      for (const { id } of GAMES) {
        await suite.test(id, async () => {
          await openDeal(page, id);
          await audit(page);
          assert(await page.locator(".stage svg :is(rect, path, use, circle)").count());
          assert.doesNotMatch(await page.locator("main").innerText(), /⟦/);
          const bottom = await page.evaluate(() => document.documentElement.scrollHeight);
          assert(bottom <= PHONE.viewport.height, `the page is ${bottom} pixels tall`);
        });
      }
    },
  );
});
