// The site's icons as PNG, and the README's pictures: a phone's screens side by side, in each language.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";

import { Game } from "../pkg/ihroteka";
import { PHONE, WEB, open, shutDown, engine, visit, wholeHint } from "./harness";

const DEALS = { tiles: 3, hanoi: 1, filler: 2 };
const GAP = 16;

async function screens(page: Page): Promise<Buffer[]> {
  await open(page, "");
  await page.locator('[href="#seven-holes"] svg').first().waitFor();
  await page.locator(".next-lesson svg").first().waitFor();
  const taken = [await page.screenshot()];
  for (const [game, seed] of Object.entries(DEALS)) {
    await open(page, Game.dealt(engine, game, seed).code());
    await wholeHint(page);
    taken.push(await page.screenshot());
  }
  return taken;
}

for (const locale of ["en", "uk"]) {
  await visit({ ...PHONE, locale, reducedMotion: "reduce" }, async (page) => {
    const pictures = (await screens(page)).map(
      (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`,
    );
    const { width, height } = PHONE.viewport;
    const sheet = await page.context().newPage();
    await sheet.setViewportSize({ width: pictures.length * (width + GAP) - GAP, height });
    await sheet.setContent(`<meta name="viewport" content="width=device-width">
      <style>body { margin: 0; display: flex; gap: ${GAP}px } img { border-radius: 20px }</style>
      ${pictures.join("")}`);
    const path = join(WEB, `../docs/pictures/site-${locale}.png`);
    await sheet.screenshot({ path, omitBackground: true });
  });
}

// Phones round an icon's corners themselves, and may crop it to a circle, so these are square and padded.
const icon = readFileSync(join(WEB, "public/icon.svg"), "utf8");
const background = /fill="(#\w+)"/.exec(icon)?.[1] ?? "";
for (const [name, side, padding] of [
  ["apple-touch-icon", 180, 4],
  ["icon-192", 192, 12],
  ["icon-512", 512, 12],
] as const) {
  await visit({ viewport: { width: side, height: side } }, async (page) => {
    await page.setContent(`<body style="margin: ${padding}%; background: ${background}">${icon}`);
    await page.screenshot({ path: join(WEB, `public/${name}.png`) });
  });
}
await shutDown();
