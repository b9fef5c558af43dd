// Labelled photographs, and a Chromium whose fake camera shows one of them.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";

import { Game } from "../pkg/ihroteka";
import { launch, engine, visit } from "./harness";

export const LABELS = ["rock", "paper", "scissors"] as const;
export type Label = (typeof LABELS)[number];

/** The folder that has a folder of photographs for each label. */
export const PHOTOS = process.env.PHOTOS;

export function photosOf(label: Label): string[] {
  assert(PHOTOS, "set PHOTOS to a folder that holds the folders rock, paper and scissors");
  const names = readdirSync(join(PHOTOS, label)).filter((name) =>
    /\.(jpe?g|png|webp)$/i.test(name),
  );
  assert(names.length > 0, `${join(PHOTOS, label)} holds no JPEG, PNG or WebP file`);
  return names.sort().map((name) => join(PHOTOS, label, name));
}

export function against(opponent: string): string {
  return Game.fromPosition(
    engine,
    "rps",
    JSON.stringify([["opponent", opponent]]),
    "0 0 0",
    1,
  ).code();
}

/** A photograph as a camera's frame, in JPEG. Without one, a grey wall. */
async function frameOf(page: Page, photo: string | undefined): Promise<Buffer> {
  const address = await page.evaluate(
    async (file) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
      const context = canvas.getContext("2d");
      if (!context) throw new Error("no canvas");
      context.fillStyle = "grey";
      context.fillRect(0, 0, 640, 480);
      if (file) {
        const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
        const picture = await createImageBitmap(new Blob([bytes]));
        const scale = Math.min(640 / picture.width, 480 / picture.height);
        const [width, height] = [picture.width * scale, picture.height * scale];
        context.drawImage(picture, 320 - width / 2, 240 - height / 2, width, height);
      }
      return canvas.toDataURL("image/jpeg");
    },
    photo && readFileSync(photo, "base64"),
  );
  return Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
}

/** Sets the photograph that the camera shows when it is next turned on. */
export type SetPhoto = (photo?: string) => Promise<void>;

/** A visit in a browser that has a camera, refuses it unless `options` allow it, and has no WebGL. */
export async function visitWithCamera(
  options: BrowserContextOptions,
  act: (page: Page, setPhoto: SetPhoto) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "ihroteka-camera-"));
  const videoFile = join(folder, "video.mjpeg");
  const browser = await launch(
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${videoFile}`,
    "--deny-permission-prompts",
    "--disable-3d-apis",
  );
  try {
    const withVideo = async (page: Page) => {
      const setPhoto: SetPhoto = async (photo) =>
        writeFileSync(videoFile, await frameOf(page, photo));
      await setPhoto();
      await act(page, setPhoto);
    };
    await visit({ permissions: ["camera"], ...options }, withVideo, browser);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

export const turnOn = (page: Page) => page.locator(".camera-start button").click();
export const turnOff = (page: Page) => page.locator(".camera .round").click();
export const reaches = (page: Page, step: string) =>
  page.locator(`.camera[data-step=${step}]`).waitFor();
