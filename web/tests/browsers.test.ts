// Every game opens and gives a hint in Firefox and in WebKitGTK, whose engine is Safari's.
// Firefox also prints.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type TestContext, after, test } from "node:test";
import puppeteer from "puppeteer-core";

import { GAMES, HOME, eventually, findProgram, shutDown } from "./harness";
import { FIX_SEED, printedPages } from "./printed";

interface Browser {
  goTo: (address: string) => Promise<unknown>;
  evaluate: (expression: string) => Promise<unknown>;
}

async function playEveryGame(suite: TestContext, { goTo, evaluate }: Browser): Promise<void> {
  const holds = (condition: string) =>
    eventually(async () => assert(await evaluate(`Boolean(${condition})`), condition));
  const has = (selector: string) => holds(`document.querySelector("${selector}")`);
  await goTo(HOME);
  await has(".games .art svg");
  await has(".daily svg");
  for (const { id, name } of GAMES) {
    await suite.test(id, async () => {
      await evaluate(`location.hash = "${id}"`);
      await holds(`document.querySelector("h1")?.textContent === "${name}"`);
      await evaluate(`document.querySelector("dialog")?.close()`);
      await holds(`!document.querySelector("dialog")`);
      await holds(`document.querySelector(".stage svg").getBBox().width > 0`);
      await evaluate(`document.querySelector("[data-command=hint]").click()`);
      await has(".message.hint");
      await holds(`!document.querySelector(".toasts .failure")`);
    });
  }
}

test("Firefox", async (suite) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    extraPrefsFirefox: { "intl.accept_languages": "en" },
  });
  suite.after(() => browser.close());
  const page = await browser.newPage();
  await playEveryGame(suite, {
    goTo: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
  });
  await suite.test("every page of a class set is printed", async () => {
    await page.evaluate(FIX_SEED);
    await page.goto(`${HOME}#print`);
    await page.locator("#print-names").fill("Ann\nBob\nЄва");
    for (const paper of ["a4", "letter"]) {
      await page.locator(`label:has([value=${paper}])`).click();
      await page.waitForSelector(`[aria-busy=false] .sheets.${paper} > :nth-child(3)`);
      assert.equal(printedPages(await page.pdf({ width: "8.5in", height: "11in" })).length, 3);
    }
  });
});

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

test("WebKitGTK", async (suite) => {
  const port = await freePort();
  const driver = spawn(findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], {
    env: { ...process.env, LANG: "C.UTF-8", LANGUAGE: "en" },
    stdio: "ignore",
  });
  const call = async (path: string, body?: object) => {
    const request = { method: body ? "POST" : "DELETE", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = (await response.json()) as { value: unknown };
    assert(response.ok, JSON.stringify(value));
    return value;
  };
  try {
    const session = await eventually(() => call("", { capabilities: {} }));
    const { sessionId } = session as { sessionId: string };
    await playEveryGame(suite, {
      goTo: (url) => call(`/${sessionId}/url`, { url }),
      evaluate: (script) =>
        call(`/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] }),
    }).finally(() => call(`/${sessionId}`));
  } finally {
    driver.kill();
  }
});

after(shutDown);
