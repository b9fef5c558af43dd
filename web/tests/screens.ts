// The screens that games are laid out for, and what is measured on them.

import type { Page } from "playwright-core";

import { Engine, Game, Session } from "../pkg/ihroteka";
import type { Input, Update } from "../src/engine/types";
import { PHONE, nextFrame, open } from "./harness";

const phone = (width: number, height: number) => ({ ...PHONE, viewport: { width, height } });

export const SCREENS = {
  phone: phone(390, 664),
  small: phone(360, 560),
  turned: phone(664, 340),
  desktop: { viewport: { width: 1280, height: 720 } },
};

/** The same deal each time, with the settings that this page's screen and language get. */
async function dealFor(page: Page, game: string): Promise<[Engine, Game]> {
  const engine = new Engine(await page.evaluate(() => navigator.language), false);
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  engine.upright = width < height;
  return [engine, Game.dealt(engine, game, 7)];
}

export async function openDeal(page: Page, game: string): Promise<void> {
  const [, deal] = await dealFor(page, game);
  await open(page, deal.code());
}

/** Seconds after which Down is pressed in place of the computer, so that an endless game is lost. */
const WATCHED = 150;

const finished = new Map<string, string>();

function finish(engine: Engine, deal: Game): string {
  const session = new Session(engine, deal, 1);
  const send = (input: Input) => session.input(JSON.stringify(input));
  send({ command: "solution" });
  let isSteered = false;
  for (let quarter = 0; quarter < 8000; quarter += 1) {
    const { hud, request } = JSON.parse(session.update(engine)) as Update;
    if (hud?.ending) return session.record();
    if (request) {
      const json = JSON.stringify(request);
      session.accept(json, engine.runJob(session.currentRecord(), json));
    }
    if (hud?.bindings.length) isSteered = session.isRealTime();
    if (quarter > 4 * WATCHED && isSteered) send({ press: "down" });
    session.tick(15);
  }
  throw new Error("the game did not end");
}

/** Opens the deal as the computer has played it to its end. */
export async function openEnding(page: Page, game: string): Promise<void> {
  const [engine, deal] = await dealFor(page, game);
  const code = deal.code();
  const record = finished.get(code) ?? finish(engine, deal);
  finished.set(code, record);
  await open(page, "");
  await page.getByRole("button", { name: /^(Menu|Меню)$/ }).press("Enter");
  const file = { name: "save.json", mimeType: "text/plain", buffer: Buffer.from(record) };
  await page.locator("[type=file]").setInputFiles(file);
  await page.locator(".ending").waitFor();
}

/** In CSS pixels. */
const LIMITS = { text: 12, button: 44 };

/** The share of the screen that the stage's picture and its panels cover. */
export function stageShare(page: Page): Promise<number> {
  return page.evaluate(() => {
    const area = document.querySelector<HTMLElement>(".stage-area");
    const stage = document.querySelector(".stage")?.getBoundingClientRect();
    if (!area || !stage) return 0;
    const shape = Number(area.style.getPropertyValue("--shape"));
    const width = Math.min(stage.width, stage.height * shape);
    let covered = (width * width) / shape;
    for (const panel of document.querySelectorAll(".panels .art"))
      covered += panel.clientWidth * panel.clientHeight;
    return covered / (innerWidth * innerHeight);
  });
}

/** What is too small, cut off or covered on a game's page. */
export async function layoutFaults(page: Page): Promise<string[]> {
  await nextFrame(page);
  return page.evaluate((limits) => {
    const faults = new Set<string>();
    const shown = { visibilityProperty: true };
    for (const part of document.querySelectorAll("html, main, .title h1"))
      if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
        faults.add(`${part.localName} ${part.className} overflows`);
    if (document.querySelector(".stage svg.close")) faults.add("the board is not whole");

    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement: element, textContent: text } = texts.currentNode;
      if (!text?.trim() || !element?.checkVisibility(shown)) continue;
      if (element.closest(".visually-hidden, defs, .leaving")) continue;
      const matrix = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
      const zoom = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
      const size = parseFloat(getComputedStyle(element).fontSize) * zoom;
      if (size < limits.text - 0.05) faults.add(`“${text}” is ${size.toFixed(1)} px`);
    }

    for (const button of document.querySelectorAll<HTMLElement>("button, a")) {
      if (!button.checkVisibility(shown) || button.closest(".move-list")) continue;
      const { x, y, width, height } = button.getBoundingClientRect();
      const name = button.getAttribute("aria-label") ?? button.innerText;
      if (Math.min(width, height) < limits.button - 0.5 && !button.closest(".choices.many"))
        faults.add(`the button “${name}” is ${width.toFixed()}×${height.toFixed()} px`);
      const isIgnored = getComputedStyle(button).pointerEvents === "none";
      for (const down of [4, height - 4])
        if (!isIgnored && !button.contains(document.elementFromPoint(x + width / 2, y + down)))
          faults.add(`the button “${name}” is covered`);
    }
    return [...faults];
  }, LIMITS);
}
