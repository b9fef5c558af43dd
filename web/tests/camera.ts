// Playing by hand, through Chromium's fake camera.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";

import { readThrow } from "../src/camera/throw";
import type { HandShape } from "../src/engine/types";
import { audit } from "./accessibility";
import { PHOTOS, against, photosOf, reaches, turnOff, turnOn, visitWithCamera } from "./camera-rig";
import { PHONE, eventually, host, launch, open, savedBeyond, saved, shows, visit } from "./harness";

/** The throw that is read from a frame every 100 ms, of which the first is just before "three". */
function throwIn(...shapes: (HandShape | null)[]) {
  let frame = 0;
  const observe = () => {
    const shape = shapes[Math.min(frame, shapes.length - 1)] ?? null;
    return Promise.resolve({ at: 100 * frame++ - 100, shape });
  };
  return readThrow(observe, 0);
}

test("a throw is the first clear frame after three, but a fist has time to open", async () => {
  assert.deepEqual(await throwIn("two-fingers", "flat"), { at: 0, shape: "flat" });
  assert.deepEqual(await throwIn("fist", "fist", "fist", null, "flat"), { at: 300, shape: "flat" });
  assert.deepEqual(await throwIn("fist"), { at: 400, shape: "fist" });
  assert.equal(await throwIn("flat", "fist", null), null);
});

async function expectError(page: Page, words: string): Promise<void> {
  await page.getByRole("alert").getByText(words).waitFor();
  await page.getByRole("button", { name: "Rock" }).click();
  await shows(page, "Round", "2/30");
}

async function liveTrack(page: Page) {
  const track = await page
    .locator("video")
    .evaluateHandle((video: HTMLVideoElement) => (video.srcObject as MediaStream).getTracks()[0]);
  const is = (state: string) =>
    eventually(async () => assert.equal(await track.evaluate((it) => it?.readyState), state));
  await is("live");
  return { stops: () => is("ended"), track };
}

test("with no camera there is a message, and the buttons work", async () => {
  const browser = await launch("--use-fake-device-for-media-stream=device-count=0");
  const act = async (page: Page) => {
    await open(page, "matches-last-wins");
    assert.equal(await page.locator(".camera-start").count(), 0);
    await open(page, against("robot"));
    await turnOn(page);
    await expectError(page, "No camera was found");
  };
  await visit({ permissions: ["camera"] }, act, browser).finally(() => browser.close());
});

test("a refusal, or a model that does not load, gives a message, and the buttons work", async () => {
  await visitWithCamera({ ...PHONE, permissions: [] }, async (page) => {
    await open(page, against("robot"));
    await turnOn(page);
    await expectError(page, "The camera is not allowed");
    await audit(page);
    const tops = await page
      .locator(".choices button")
      .evaluateAll((all: HTMLElement[]) => all.map(({ offsetTop }) => offsetTop));
    assert.equal(new Set(tops).size, 1, "the three buttons stand in one row");

    await page.keyboard.press("u");
    await page.context().grantPermissions(["camera"]);
    await page.context().route("**/*.tflite", (route) => route.fulfill({ status: 404 }));
    await turnOn(page);
    await expectError(page, "The hand model did not start");
  });
});

test("the camera starts when asked, needs no WebGL, stops on leaving, and works offline", async () => {
  await visitWithCamera({ serviceWorkers: "allow" }, async (page) => {
    const asked: string[] = [];
    page.context().on("request", (it) => asked.push(`${it.method()} ${it.url()}`));
    await open(page, against("robot"));
    await eventually(async () =>
      assert(await page.evaluate(() => navigator.serviceWorker.controller?.state === "activated")),
    );
    assert(await page.evaluate(() => !document.createElement("canvas").getContext("webgl2")));
    const stored = await page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
    });
    assert.doesNotMatch([...asked, ...stored].join(), /hands/);
    assert.equal(await page.locator("video").count(), 0);

    const hide = () =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      });
    try {
      for (const leave of [() => turnOff(page), () => open(page, ""), hide]) {
        if (!page.url().includes("#rps")) await open(page, against("robot"));
        await turnOn(page);
        await reaches(page, "waiting");
        const { stops } = await liveTrack(page);
        await leave();
        await stops();
        host.reachable = false;
      }
    } finally {
      host.reachable = true;
    }
    assert.match(asked.join(), /hands[^,]*\.tflite/);
    assert(asked.every((request) => request.startsWith("GET ")));
  });
});

const skip =
  !PHOTOS && "no photographs: set PHOTOS to a folder with rock, paper and scissors in it";

test("the robot beats each photographed throw, and shows the frame", { skip }, async () => {
  await visitWithCamera({ ...PHONE, reducedMotion: "reduce" }, async (page, setPhoto) => {
    await open(page, against("robot"));
    for (const label of ["rock", "paper", "scissors"] as const) {
      await setPhoto(photosOf(label)[0]);
      await turnOn(page);
      await page.getByText(new RegExp(`saw “${label}” in this frame.* \\d+ ms`, "i")).waitFor();
      await page.locator(".camera-still .skeleton").waitFor();
      await turnOff(page);
    }
    await savedBeyond(page, "rps", 5);
    const { moves } = (await saved(page, "rps")).current;
    assert.equal(moves.map(({ move }) => move).join(""), "RPPSSR");
  });
});

test("a fair opponent chooses first, and not sure replays the round", { skip }, async () => {
  await visitWithCamera({ ...PHONE, reducedMotion: "reduce" }, async (page, setPhoto) => {
    await open(page, against("iocaine"));
    await setPhoto(photosOf("paper")[0]);
    await turnOn(page);
    await page.getByText("The computer has chosen").waitFor();
    // A track that is not enabled gives black frames.
    const { track } = await liveTrack(page);
    await track.evaluate((it) => it && (it.enabled = false));
    await reaches(page, "not-sure");
    await shows(page, "Round", "1/30");
    await audit(page);
    await track.evaluate((it) => it && (it.enabled = true));
    await page.getByText("Your throw: Paper.").waitFor();
    await shows(page, "Round", "2/30");
  });
});
