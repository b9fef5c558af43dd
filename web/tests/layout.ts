// Every game gets the screen, and fits the smallest one.

import assert from "node:assert/strict";
import { test } from "node:test";

import { GAMES, command, eventually, open, visit } from "./harness";
import { SCREENS, layoutFaults, openDeal, openEnding, stageShare } from "./screens";

const DRAWN_SCENES = "horse-race hot-cold bridge planes constellations memory-dots rps".split(" ");

test("the stage takes most of a phone's screen", async () => {
  await visit({ ...SCREENS.phone, reducedMotion: "reduce" }, async (page) => {
    const shares: number[] = [];
    for (const { id } of GAMES) {
      await openDeal(page, id);
      const least = DRAWN_SCENES.includes(id) ? 0.55 : 0.25;
      await eventually(async () => assert((await stageShare(page)) >= least, id));
      shares.push(await stageShare(page));
    }
    const median = shares.sort((one, other) => one - other)[shares.length >> 1] ?? 0;
    assert(median >= 0.52, `the median is ${median}`);
  });
});

for (const screen of ["small", "turned"] as const) {
  test(`every game fits a ${screen} phone in Ukrainian, with its hint, ending, review and replay`, async (suite) => {
    await visit({ ...SCREENS[screen], locale: "uk", reducedMotion: "reduce" }, async (page) => {
      const fits = () => eventually(async () => assert.deepEqual(await layoutFaults(page), []));
      for (const { id } of GAMES) {
        await suite.test(id, async () => {
          await openDeal(page, id);
          await fits();
          await command(page, "hint");
          await page.locator(".message.hint").waitFor();
          await fits();
          await command(page, "hint");
          await fits();
          await openEnding(page, id);
          await fits();
          if ((await page.locator('.ending [href^="#review"]').count()) > 0) {
            await open(page, `review/${id}`);
            await page.locator(".move-verdict").waitFor();
            await fits();
          }
          await open(page, `replay/${id}`);
          await fits();
        });
      }
    });
  });

  test(`a first visit's buttons fit a ${screen} phone in Ukrainian`, async () => {
    const options = { ...SCREENS[screen], storageState: undefined, locale: "uk" };
    await visit({ ...options, reducedMotion: "reduce" }, async (page) => {
      for (const { id } of GAMES) {
        await openDeal(page, id);
        await page.getByRole("dialog").getByRole("button").last().waitFor();
        const pixelsCutOff = () =>
          page.locator(".dialog-body").evaluate((body) => {
            const content = body.firstElementChild?.getBoundingClientRect().bottom ?? Infinity;
            return Math.max(0, content + body.scrollTop - body.getBoundingClientRect().bottom);
          });
        await eventually(async () => assert.equal(await pixelsCutOff(), 0, id));
      }
    });
  });
}
