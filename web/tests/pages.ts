// What surrounds the games: the gallery, dialogs, preferences, sound, the worker, and being offline.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Game } from "../pkg/ihroteka";
import { audit } from "./accessibility";
import {
  GAMES,
  HOME,
  PHONE,
  counter,
  eventually,
  hesitate,
  host,
  open,
  shows,
  engine,
  toast,
  visit,
  wholeHint,
} from "./harness";
import { SCREENS } from "./screens";

const matches = (pile: number) =>
  Game.fromPosition(engine, "matches-last-wins", "[]", `${pile}`, 1).code();

test("the gallery pictures every game, and it and the dialogs pass axe", async () => {
  await visit({ ...PHONE, reducedMotion: "reduce" }, async (page) => {
    await open(page, "");
    for (const { id } of GAMES) await page.locator(`[href="#${id}"] .art > svg`).waitFor();
    await page.locator(".continue .daily").waitFor();
    await audit(page);
    await open(page, matches(5));
    for (const name of ["How to play", "Settings", "Menu"]) {
      await hesitate();
      if (name === "Settings") await page.getByRole("button", { name: "Menu" }).tap();
      await page.getByRole("button", { name }).tap();
      await page.getByRole("dialog", { name }).waitFor();
      await audit(page);
      await page.getByRole("button", { name: "Close" }).tap();
    }
    await page.locator("[data-spot]").nth(4).tap();
    await page.locator(".ending", { hasText: "You win!" }).waitFor();
    assert.match(await page.locator("#announcer").innerText(), /5 taken, 0 left\. You win!/);
    await audit(page);
    await page.getByRole("button", { name: "Play again" }).tap();
    await shows(page, "Left", "100");
  });
});

test("settings deal anew, and language, theme and loudness are remembered", async () => {
  await visit({}, async (page) => {
    await open(page, "matches-last-wins");
    await page.getByRole("button", { name: "Settings" }).click();
    await page.getByRole("spinbutton", { name: "Matches" }).fill("21");
    await page.getByRole("button", { name: "Start a new game" }).click();
    await shows(page, "Left", "21");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByLabel("Volume").fill("0.25");
    await page.getByRole("dialog").getByRole("button", { name: "Sound" }).click();
    await page.getByText("Dark").click();
    await page.getByText("Українська").click();
    await page.reload();
    await page.getByRole("button", { name: "Меню" }).click();
    assert.equal(await page.getByLabel("Гучність").inputValue(), "0.25");
    assert.equal(
      await page.locator("html[lang=uk][data-theme=dark] dialog [aria-pressed=false]").count(),
      1,
    );
    assert.match(await page.locator(".counters.figures").innerText(), /21/);
  });
});

test("hotkeys work on a Ukrainian layout, and a hidden tab stops the clock", async () => {
  await visit({}, async (page) => {
    await open(page, matches(100));
    await page.keyboard.press("3");
    await page.getByRole("status").getByText("The computer took").waitFor();
    await page.dispatchEvent("body", "keydown", { key: "г", code: "KeyU" });
    await shows(page, "Left", "100");
    assert(
      await page.evaluate(() =>
        dispatchEvent(new KeyboardEvent("keydown", { key: "F5", cancelable: true })),
      ),
    );

    await open(page, "hanoi");
    await page.keyboard.type("12");
    await eventually(async () => assert.notEqual(await counter(page, "Time"), "0:00"));
    // A headless tab is never hidden.
    await page.evaluate(() =>
      Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(
        new Event("visibilitychange"),
      ),
    );
    await page.locator(".pause-overlay").waitFor();
    const time = await counter(page, "Time");
    await page.waitForTimeout(1500);
    assert.equal(await counter(page, "Time"), time);
  });
});

test("after one visit the site is installable, and plays offline with its worker", async () => {
  await visit({ serviceWorkers: "allow" }, async (page) => {
    await open(page, "");
    await eventually(async () =>
      assert(await page.evaluate(() => navigator.serviceWorker.controller?.state === "activated")),
    );
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    await devtools.send("Network.clearBrowserCache");
    host.reachable = false;
    try {
      const later = await page.context().newPage();
      await open(later, matches(100));
      await wholeHint(later);
      await later.getByRole("status").getByText("Take 1").waitFor();
    } finally {
      host.reachable = true;
    }
  });
});

test("the gallery opens on every kind of game, and finds a game by a common name", async () => {
  await visit({ ...SCREENS.small, locale: "uk" }, async (page) => {
    await open(page, "");
    const kinds = await page
      .locator(".games li")
      .evaluateAll((all: HTMLElement[]) =>
        all
          .filter((it) => it.getBoundingClientRect().bottom <= innerHeight)
          .map((it) => it.className),
      );
    assert.equal(new Set(kinds).size, 4);
    const names = () => page.locator(".games h2").allTextContents();
    await page.getByRole("button", { name: "Із суперником" }).tap();
    assert((await names()).includes("Філер") && !(await names()).includes("Лабіринт"));
    for (const [query, first] of [
      ["тетріс", "Тетраміно"],
      ["П'ятнашки", "П’ятнашки"],
      ["шибениця", "Відгадай слово"],
      ["hanoi", "Ханойська вежа"],
    ] as const) {
      await page.getByRole("searchbox").fill(query);
      assert.equal((await names())[0], first);
    }
    await page.keyboard.press("Enter");
    await page.locator(".game").waitFor();
  });
});

test("a game that is chosen before the engine has loaded opens once it has", async () => {
  await visit({}, async (page) => {
    let arrive = () => undefined as unknown;
    const asked = new Promise((resolve) => {
      void page.route("**/*.xz", (route) => resolve((arrive = () => route.continue())));
    });
    await page.goto(HOME);
    await page.getByRole("link", { name: "Constellations" }).click();
    await Promise.all([page.locator("#splash").waitFor(), asked]);
    arrive();
    await page.locator(".stage circle").first().waitFor();
  });
});

test("a failed download is reported in plain words", async () => {
  await visit({}, async (page) => {
    await page.route("**/worker-*.js", (route) => route.abort());
    await open(page, "hanoi");
    await toast(page, /its search did not start\. Check the connection\./).waitFor();
    await page.route("**/*.xz", (route) => route.abort());
    await page.reload();
    await page.getByText("The games did not load.").waitFor();
  });
});
