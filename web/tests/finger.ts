// Real touches, and the moves that they made.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";

import { Game } from "../pkg/ihroteka";
import { engine, eventually, saved } from "./harness";

export type Place = [number, number];

export const code = (game: string, position: string, settings = "[]") =>
  Game.fromPosition(engine, game, settings, position, 1).code();

/** Puts a finger down, moves it along `path`, and lifts it once `held` is done. */
export async function touch(
  page: Page,
  path: Place[],
  held?: () => Promise<unknown>,
): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of path.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await held?.();
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export function played(page: Page, game: string, moves: string[]): Promise<void> {
  return eventually(async () =>
    assert.deepEqual(
      (await saved(page, game)).current.moves.map((step) => step.move),
      moves,
    ),
  );
}
