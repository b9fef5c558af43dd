// The built site on a plain static host, under a sub-path, and one Chromium to visit it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type BrowserContextOptions, type Locator, type Page, chromium } from "playwright-core";

import { Engine, addFile, initSync } from "../pkg/ihroteka";
import type { Command, GroupInfo } from "../src/engine/types";

export const WEB = join(import.meta.dirname, "..");
const SUB_PATH = "/some/where/";
const TIMEOUT_MS = 30_000;
const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

initSync({ module: readFileSync(join(WEB, "pkg/ihroteka_bg.wasm")) });
for (const name of readdirSync(join(WEB, "pkg/files"), { recursive: true, encoding: "utf8" }))
  if (/\.txt$|^courses.*json$/.test(name))
    addFile(name, readFileSync(join(WEB, "pkg/files", name), "utf8"));
export const engine = new Engine("en", false);
const CATALOGUE = (JSON.parse(engine.groups()) as GroupInfo[]).flatMap(({ games }) => games);
/** The catalogue, or those of it that `GAME` lists. */
export const GAMES = CATALOGUE.filter(
  ({ id }) => process.env.GAME?.split(",").includes(id) ?? true,
);

/** The program that `variable` names, or else the first of `names` on the path. */
export function findProgram(variable: string, ...names: string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert(found, `install ${names.join(" or ")}, or set ${variable} to its path`);
  return found;
}

/** `rewrite` lets a test serve another version of the site, and `encoding` says how it packed it. */
export const host: {
  reachable: boolean;
  encoding?: string;
  rewrite?: (path: string, body: Buffer) => Buffer | string;
} = { reachable: true };
const server = createServer((request, response) => {
  const path = request.url?.startsWith(SUB_PATH)
    ? request.url.slice(SUB_PATH.length).split("?")[0] || "index.html"
    : "none";
  if (!host.reachable) request.destroy();
  if (host.encoding) response.setHeader("content-encoding", host.encoding);
  readFile(join(WEB, "dist", path)).then(
    (body) =>
      response
        .setHeader("content-type", MEDIA_TYPES[extname(path)] ?? "application/octet-stream")
        .end(host.rewrite?.(path, body) ?? body),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const HOME = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
/** A phone that has visited every game, so that no welcome dialog opens. */
export const PHONE = {
  viewport: { width: 360, height: 700 },
  hasTouch: true,
  isMobile: true,
  storageState: {
    cookies: [],
    origins: [
      {
        origin: new URL(HOME).origin,
        localStorage: CATALOGUE.map(({ id }) => ({ name: `ihroteka:met:${id}`, value: "" })),
      },
    ],
  },
};

export const launch = (...flags: string[]) =>
  chromium.launch({
    executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-quic", "--mute-audio", ...flags],
  });
const browser = await launch();

export async function shutDown(): Promise<void> {
  await browser.close();
  server.close();
}

/** A visitor's first tab. The visit fails if a page throws, or asks for anything outside the site. */
export async function visit(
  options: BrowserContextOptions,
  act: (page: Page) => Promise<void>,
  using = browser,
): Promise<void> {
  const context = await using.newContext({ locale: "en", serviceWorkers: "block", ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
  context.on("request", (request) => {
    if (!request.url().startsWith(HOME)) faults.push(`asked for ${request.url()}`);
  });
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  try {
    await act(await context.newPage());
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** A stage is scaled to its room in the frame after a change, so measuring must wait for that. */
export const nextFrame = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** The page stays as it is if it has that address already. */
export async function open(page: Page, fragment: string): Promise<void> {
  const address = `${HOME}#${fragment}`;
  const old = page.url() === address ? null : await page.$("main");
  await page.goto(address);
  await old?.waitForElementState("hidden");
  await page.locator("main").waitFor();
  await nextFrame(page);
}

/** Presses one of a game's commands, through the menu if it is not at hand. */
export async function command(page: Page, name: Command): Promise<void> {
  const button = page.locator(`[data-command=${name}]`);
  if ((await button.count()) === 0) await page.locator(".bar > .round:last-child").press("Enter");
  await button.press("Enter");
}

/** Waits long enough that the next tap is not taken for the second half of a double tap. */
export const hesitate = () => sleep(400);

/** Waits until `check` stops throwing, and gives what it then returns. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
      await sleep(25);
    }
  }
}

export async function counter(page: Page, label: string): Promise<string | null> {
  return page
    .locator(".counters div")
    .filter({ has: page.getByText(label, { exact: true }) })
    .locator("dd")
    .textContent();
}

export function shows(page: Page, label: string, value: string): Promise<void> {
  return eventually(async () => assert.equal(await counter(page, label), value));
}

export interface SavedGame {
  current: { position: string; made: number; moves: { move: string }[]; clock: number };
}

/** A game's autosaves, the latest first. */
export async function allSaved(page: Page, game: string): Promise<SavedGame[]> {
  const stored = Object.entries(
    await page.evaluate<Record<string, string>>("({ ...localStorage })"),
  );
  const timeOf = (key: string) => Number(key.split(".")[1]);
  return stored
    .filter(([key]) => key.startsWith(`ihroteka:save:${game}.`))
    .sort(([one], [other]) => timeOf(other) - timeOf(one))
    .map(([, record]) => JSON.parse(record) as SavedGame);
}

export async function saved(page: Page, game: string): Promise<SavedGame> {
  const [latest] = await allSaved(page, game);
  assert(latest, `${game} is not saved`);
  return latest;
}

export const toast = (page: Page, words: RegExp) =>
  page.locator(".toasts > div", { hasText: words });

/** The text of the file that a press on this button downloads. */
export async function downloadBy(button: Locator): Promise<string> {
  const download = button.page().waitForEvent("download");
  await button.click();
  return readFile(await (await download).path(), "utf8");
}

/** Waits until the autosave has more than `made` moves, and says how many. */
export function savedBeyond(page: Page, game: string, made: number): Promise<number> {
  return eventually(async () => {
    const { current } = await saved(page, game);
    assert(current.made > made, `${game} has ${current.made} moves`);
    return current.made;
  });
}

export async function centreOf(page: Page, selector: string, index = 0): Promise<[number, number]> {
  const box = await page.locator(selector).nth(index).boundingBox();
  assert(box, `${selector} is not shown`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function openSettings(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Menu" }).press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Settings" }).press("Enter");
}

/** Asks for a hint until it has nothing more to give. */
export async function wholeHint(page: Page, ask = () => page.keyboard.press("F2")): Promise<void> {
  const hint = page.locator(".message.hint");
  for (let shown: string | null = null; ;) {
    await ask();
    await eventually(async () => assert.notEqual(await hint.textContent(), shown));
    shown = await hint.textContent();
    if (!/^(More|Далі)$/.test(await page.locator("[data-command=hint]").innerText())) return;
  }
}
