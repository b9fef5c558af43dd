// A new release takes over from a cached one, and finds all that the first release stored.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { GAMES, HOME, WEB, allSaved, eventually, host, open, shows, visit } from "./harness";

const stored = (name: string) => readFile(join(WEB, "../tests/stored/v1", name), "utf8");

/** Stands in for the first release: another page, under another revision of the cache. */
function earlierRelease(path: string, body: Buffer): Buffer | string {
  if (path === "index.html")
    return '<main>Earlier</main><script>navigator.serviceWorker.register("sw.js")</script>';
  return path === "sw.js" ? body.toString().replaceAll('revision:"', 'revision:"0') : body;
}

async function releasedStorage(): Promise<Record<string, string>> {
  const storage = JSON.parse(await stored("browser.json")) as Record<string, string>;
  for (const { id } of GAMES)
    storage[`ihroteka:save:${id}`] ??= await stored(`games/${id}.record.json`);
  return storage;
}

const holds = (page: Page, condition: string) =>
  eventually(async () => assert(await page.evaluate(condition), condition));

test("what the first release stored opens whole when a new one takes over", async () => {
  const storage = await releasedStorage();
  await visit({ serviceWorkers: "allow" }, async (old) => {
    host.rewrite = earlierRelease;
    try {
      await old.goto(HOME);
      await holds(old, "navigator.serviceWorker.controller?.state === 'activated'");
    } finally {
      delete host.rewrite;
    }
    await old.reload();
    await old.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})");
    await holds(old, "navigator.serviceWorker.ready.then((it) => it.waiting !== null)");
    assert.equal(await old.locator("main").textContent(), "Earlier");
    await old.evaluate((items) => void Object.assign(localStorage, items), storage);
    await old.close();

    const page = await eventually(async () => {
      const next = await old.context().newPage();
      await next.goto(`${HOME}#hanoi`);
      if ((await next.title()) !== "") return next;
      await next.close();
      throw new Error("the earlier release is still served");
    });
    await shows(page, "Ходи", "11");
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    for (const { id } of GAMES) {
      type Deal = { moves: unknown[] };
      const record = JSON.parse(storage[`ihroteka:save:${id}`] ?? "") as {
        current: Deal;
        earlier: Deal[];
      };
      const saves = (await allSaved(page, id)).map(({ current }) => JSON.stringify(current.moves));
      for (const { moves } of [record.current, ...record.earlier])
        assert(moves.length === 0 || saves.includes(JSON.stringify(moves)), id);
    }
    await open(page, "saves");
    await page.locator(".save-list .card").nth(1).waitFor();
    await open(page, "statistics");
    await page.locator(".summaries").getByText("Ханойська вежа").waitFor();
    await open(page, "own/maze");
    assert.equal(await page.locator("#position").inputValue(), "S.#\n..E");
  });
});

test("separate saves and lessons' stars, as they were first stored, are found", async () => {
  const storage = JSON.parse(await stored("../v2/browser.json")) as Record<string, string>;
  await visit({}, async (page) => {
    await page.goto(HOME);
    await page.evaluate((items) => void Object.assign(localStorage, items), storage);
    await page.reload();
    await open(page, "fifteen.977399828.1321");
    await shows(page, "Moves", "20");
    await open(page, "learn/fifteen");
    await page.locator(".stars .earned").nth(2).waitFor();
  });
});
