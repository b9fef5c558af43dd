import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, Session } from "../pkg/ihroteka";
import type { Input, Update } from "../src/engine/types";
import { eventually, open, engine, visit } from "./harness";

/** Counts every oscillator that starts, and the pitch that the latest glide is heading for. */
const LISTEN = `
  window.heard = { notes: 0, pitch: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...given) {
    heard.notes += 1;
    const glide = this.frequency.setTargetAtTime.bind(this.frequency);
    this.frequency.setTargetAtTime = (pitch, ...rest) => glide((heard.pitch = pitch), ...rest);
    return start.apply(this, given);
  };`;

test("the tone's pitch follows the scene, and nothing sounds when muted", async () => {
  await visit({}, async (page) => {
    const heard = () => page.evaluate<{ notes: number; pitch: number }>("heard");
    const game = Game.dealt(engine, "hot-cold", 7);
    await page.addInitScript(LISTEN);
    await open(page, game.code());
    const reference = new Session(engine, game, 0);
    const pitches = new Set<number>();
    for (const [press, key] of [
      ["right", "ArrowRight"],
      ["right", "ArrowRight"],
      ["up", "ArrowUp"],
    ] as const) {
      reference.input(JSON.stringify({ press } satisfies Input));
      const { tone } = JSON.parse(reference.update(engine)) as Update;
      assert(tone !== null);
      // Down and up at once, since this key repeats within a few ticks.
      await page.evaluate((code) => {
        for (const type of ["keydown", "keyup"])
          dispatchEvent(new KeyboardEvent(type, { key: code, code }));
      }, key);
      await eventually(async () =>
        assert(Math.abs((await heard()).pitch - 220 * 4 ** tone) < 0.01),
      );
      pitches.add(tone);
    }
    assert(pitches.size > 1);

    await page.getByRole("button", { name: "Sound" }).click();
    const { notes } = await heard();
    await page.keyboard.press("u");
    assert.equal((await heard()).notes, notes);
    await page.getByRole("button", { name: "Sound" }).click();
    await page.keyboard.press("y");
    assert((await heard()).notes > notes);
  });
});
