// Labelled photographs, and a Chromium whose fake camera shows one of them.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";

import { Game } from "../pkg/ihroteka";
import { launch, studio, visit } from "./harness";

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
    studio,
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
      const pen = canvas.getContext("2d");
      if (!pen) throw new Error("no canvas");
      pen.fillStyle = "grey";
      pen.fillRect(0, 0, 640, 480);
      if (file) {
        const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
        const picture = await createImageBitmap(new Blob([bytes]));
        const scale = Math.min(640 / picture.width, 480 / picture.height);
        const [width, height] = [picture.width * scale, picture.height * scale];
        pen.drawImage(picture, 320 - width / 2, 240 - height / 2, width, height);
      }
      return canvas.toDataURL("image/jpeg");
    },
    photo && readFileSync(photo, "base64"),
  );
  return Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
}

/** Puts a photograph before the camera, for when it is next turned on. */
export type Show = (photo?: string) => Promise<void>;

/** A visit in a browser that has a camera, refuses it unless `options` allow it, and has no WebGL. */
export async function visitWithCamera(
  options: BrowserContextOptions,
  act: (page: Page, show: Show) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "ihroteka-camera-"));
  const film = join(folder, "film.mjpeg");
  const browser = await launch(
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${film}`,
    "--deny-permission-prompts",
    "--disable-3d-apis",
  );
  try {
    const withFilm = async (page: Page) => {
      const show: Show = async (photo) => writeFileSync(film, await frameOf(page, photo));
      await show();
      await act(page, show);
    };
    await visit({ permissions: ["camera"], ...options }, withFilm, browser);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

export const turnOn = (page: Page) => page.locator(".camera-offer button").click();
export const turnOff = (page: Page) => page.locator(".camera .round").click();
export const reaches = (page: Page, step: string) =>
  page.locator(`.camera[data-step=${step}]`).waitFor();
