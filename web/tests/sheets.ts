// `npm run sheets -- FOLDER [SCREEN…]` writes a sheet of every game for each screen, and prints each
// stage's share of the screen with any faults of layout. `LOCALE`, `THEME` and `GAME` narrow it, and
// `WATCH=SECONDS` first lets the computer play for so long. `PAGE` is `ending`, `replay` or `review`
// for those pages of a finished game.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { GAMES, open, shutDown, visit } from "./harness";
import { SCREENS, layoutFaults, openDeal, openEnding, stageShare } from "./screens";

const SHEET_WIDTH = 2000;
const [folder = ".", ...wanted] = process.argv.slice(2);
const { LOCALE: locale = "en", THEME, WATCH, PAGE } = process.env;
const colorScheme = THEME === "dark" ? "dark" : "light";

for (const [name, screen] of Object.entries(SCREENS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const pictures: string[] = [];
  await visit({ ...screen, locale, colorScheme }, async (page) => {
    for (const { id } of GAMES) {
      await (PAGE ? openEnding : openDeal)(page, id);
      if (PAGE && PAGE !== "ending") {
        if ((await page.locator(`.ending [href^="#${PAGE}"]`).count()) === 0) continue;
        await open(page, `${PAGE}/${id}`);
        await page.locator(".reviewing").waitFor({ state: "detached" });
      }
      if (WATCH) await page.keyboard.press("F8");
      await sleep(500 + 1000 * Number(WATCH ?? 0));
      const share = Math.round(100 * (await stageShare(page)));
      console.log(name, id, `${share}%`, (await layoutFaults(page)).slice(0, 5).join("; "));
      pictures.push(
        `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`,
      );
    }
  });
  await visit({ viewport: { width: SHEET_WIDTH, height: 100 } }, async (page) => {
    await page.setContent(`<style>
      body { display: flex; flex-wrap: wrap; gap: 8px; width: fit-content; margin: 0; background: #888 }
      img { max-width: 660px }</style>${pictures.join("")}`);
    await page.locator("body").screenshot({ path: join(folder, `${name}.png`) });
  });
}
await shutDown();
