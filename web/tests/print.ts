// The Print page: its choices, its preview, and what Chromium prints.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { audit } from "./accessibility";
import { HOME, PHONE, eventually, host, open, visit } from "./harness";
import { FIX_SEED, printedPages } from "./printed";

const ready = (page: Page, pages: RegExp) =>
  page.getByRole("button", { name: pages, disabled: false }).waitFor();
const sheets = (page: Page) => page.locator(".sheets").innerHTML();

test("a class set and its key are printed, a sheet to a page, in either theme", async () => {
  await visit({ colorScheme: "dark", locale: "uk" }, async (page) => {
    await page.addInitScript(FIX_SEED);
    await open(page, "print");
    await page.getByText("Латинський квадрат").first().click();
    await page.getByLabel("Учні", { exact: true }).fill("Ґанна <b>&\nBob\nЄва");
    await ready(page, /3 сторінки/);
    const assertHeadings = async (headings: string[]) => {
      // Whatever paper the printer has.
      for (const format of ["A4", "Letter"]) {
        const pages = printedPages(await page.pdf({ format, printBackground: true }));
        const found = pages.map((text) => headings.find((heading) => text.includes(heading)));
        assert.deepEqual(found, headings);
      }
    };
    await assertHeadings(["Ґанна <b>&", "Bob", "Єва"]);
    await page.getByText("Letter").click();
    await page.getByText("Відповіді", { exact: true }).click();
    await ready(page, /1 сторінку/);
    await assertHeadings(["Відповіді"]);
  });
});

test("a set outlasts a reload and needs no network, and its codes open its puzzles", async () => {
  await visit({ ...PHONE, serviceWorkers: "allow" }, async (page) => {
    await open(page, "");
    await page.getByRole("link", { name: "Print worksheets" }).tap();
    await ready(page, /1 page/);
    await audit(page);
    const first = await sheets(page);
    await eventually(async () =>
      assert(await page.evaluate(() => navigator.serviceWorker.controller?.state === "activated")),
    );
    host.reachable = false;
    try {
      await page.reload();
      await ready(page, /1 page/);
    } finally {
      host.reachable = true;
    }
    assert.equal(await sheets(page), first);
    await page.getByRole("button", { name: "Other puzzles" }).tap();
    await eventually(async () => assert.notEqual(await sheets(page), first));

    const code = /maze\.[^<]+/.exec(first)?.[0] ?? "";
    await open(page, "");
    await page.getByRole("searchbox").fill(` M${code.slice(1)}`);
    await page.keyboard.press("Enter");
    await page.locator(".stage svg").first().waitFor();
    assert.equal(page.url(), `${HOME}#${code}`);
  });
});

test("a refused set says why, and cannot be printed", async () => {
  await visit({}, async (page) => {
    await open(page, "print");
    await page.getByText("Sizes and rules").click();
    await page.getByLabel(/^Size/).fill("1");
    await page
      .getByRole("alert")
      .getByText(/from \d+ to \d+/)
      .waitFor();
    assert(await page.getByRole("button", { name: /^Print/ }).isDisabled());
    assert.equal(await sheets(page), "");
  });
});
