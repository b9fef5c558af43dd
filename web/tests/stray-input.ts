// A key or finger that was meant for one screen does nothing on the next.

import assert from "node:assert/strict";
import { test } from "node:test";

import { code } from "./finger";
import { PHONE, centreOf, command, counter, open, shows, visit } from "./harness";

test("the letters after a word is guessed, or in a pause, are no hotkeys", async () => {
  await visit({}, async (page) => {
    await open(page, code("word-guess", "shower"));
    await page.keyboard.type("shoer");
    await command(page, "pause");
    await page.locator(".pause-overlay").waitFor();
    await page.keyboard.type("n");
    await page.locator(".pause-overlay").waitFor({ state: "hidden" });
    await page.keyboard.type("shower");
    await page.locator(".ending.won:not(.ignores-clicks)").waitFor();
    await page.keyboard.type("rn");
    assert.equal(await counter(page, "Moves"), "6");
  });
});

test("a held key does not dismiss an ending", async () => {
  await visit({}, async (page) => {
    await open(page, code("matches-last-wins", "1"));
    await page.keyboard.down("Space");
    await page.locator(".ending.won:not(.ignores-clicks)").waitFor();
    await page.keyboard.down("Space");
    await page.keyboard.up("Space");
    assert.equal(await counter(page, "Left"), "0");
  });
});

test("a double tap takes one turn, and does not reach into the next screen", async () => {
  await visit(PHONE, async (page) => {
    await open(page, code("matches-last-wins", "50", '[["opponent","human"]]'));
    await page.mouse.dblclick(...(await centreOf(page, "[data-spot]", 2)));
    await shows(page, "Left", "47");

    await page.getByRole("button", { name: "Menu" }).click();
    await page.mouse.dblclick(...(await centreOf(page, "dialog [aria-label=Close]")));
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.equal(await counter(page, "Left"), "47");
  });
});

test("an empty answer is no answer", async () => {
  await visit({}, async (page) => {
    await open(page, "constellations");
    await page.getByRole("button", { name: "Answer", exact: true }).click();
    assert(await page.locator("[data-command=undo]").isDisabled());
  });
});
