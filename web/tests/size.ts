// Fails if a first visit fetches more than its budget, each file counted as a host would gzip it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";

import { GAMES, HOME, PHONE, WEB, open, shutDown, visit } from "./harness";

/** In bytes. */
const BUDGETS = { gallery: 120_000, game: 750_000 };
/** What the gallery must be shown without. */
const ENGINE = /\/Pages-|\.xz$/;

/** The engine never arrives, so this is all that the gallery needs. */
async function showGallery(page: Page): Promise<void> {
  await page.route(ENGINE, () => undefined);
  await page.goto(HOME, { waitUntil: "commit" });
  for (const { id } of GAMES) await page.locator(`.games [href="#${id}"] .art svg`).waitFor();
}

/** This game has the most data, so no other first game takes more. */
async function showGame(page: Page): Promise<void> {
  await open(page, "constellations");
  await page.keyboard.press("F2");
  await page.locator(".message.hint").waitFor();
}

for (const [step, show] of [
  ["gallery", showGallery],
  ["game", showGame],
] as const) {
  for (const locale of ["en", "uk"]) {
    const sizes = new Map<string, number>();
    await visit({ ...PHONE, locale }, async (page) => {
      page.context().on("response", (response) => {
        const file = response.url().slice(HOME.length) || "index.html";
        const bytes = readFileSync(join(WEB, "dist", file));
        sizes.set(file, Math.min(bytes.length, gzipSync(bytes, { level: 9 }).length));
      });
      await show(page);
      // Fonts and data are asked for a moment later.
      await page.waitForTimeout(1000);
    });
    const total = [...sizes.values()].reduce((sum, size) => sum + size);
    if (locale === "uk") for (const [file, size] of sizes) console.log(`${size}`.padStart(8), file);
    console.log(`${total}`.padStart(8), `bytes to the ${step} in ${locale}, of ${BUDGETS[step]}`);
    if (total > BUDGETS[step]) process.exitCode = 1;
  }
}
await shutDown();
