import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Game } from "../pkg/ihroteka";
import { GAMES, WEB, engine } from "./harness";

interface Line {
  seed?: number;
  input?: string;
  state: unknown;
}

for (const { id } of GAMES) {
  test(`${id} gives the same states in wasm as natively`, () => {
    const text = readFileSync(join(WEB, `../tests/golden/${id}.jsonl`), "utf8");
    const lines = text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as Line);
    const game = Game.dealt(engine, id, lines[0]?.seed ?? 0);
    assert(lines.length > 1);
    for (const { input, state } of lines) {
      const withoutWording = (key: string, value: unknown) => (key === "why" ? undefined : value);
      assert.deepEqual(JSON.parse(game.playLine(engine, input), withoutWording), state, input);
    }
  });
}
