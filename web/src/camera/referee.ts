// Calls the rounds: waits for a hand, counts to three, and hands the throw to the game.

import { Round } from "../engine/wasm";
import type { Table } from "../play/table";
import { playCue } from "../sound/sound";
import { readThrow } from "./throw";
import type { Sight } from "./webcam";

const BEAT_MS = 650;
/** Time to take in a result before the next count. */
const REST_MS = { plain: 1800, trick: 3200 };

export type Call =
  | { step: "asking" | "loading" | "waiting" | "not-sure" }
  | { step: "count"; count: number }
  | { step: "thrown"; sight: Sight; ms: number };

export class Referee {
  constructor(
    private readonly table: Table,
    private readonly look: () => Promise<Sight>,
    private readonly call: (call: Call) => void,
    private readonly signal: AbortSignal,
  ) {}

  /** Goes on for as long as frames come. */
  async run(): Promise<never> {
    for (;;) {
      const { joints } = await this.look();
      const round = joints && Round.begin(this.table.session);
      if (!round) continue;
      await this.play(round);
      round.free();
    }
  }

  private async play(round: Round): Promise<void> {
    const { table } = this;
    const isOn = () => !this.signal.aborted && round.isOn(table.session);
    const three = performance.now() + 2 * BEAT_MS;
    // Timers keep the beat even, however long a frame takes.
    const beats = [1, 2, 3].map((count) => {
      const beat = () => {
        if (!isOn()) {
          this.call({ step: "waiting" });
          return;
        }
        playCue(count === 3 ? "select" : "beat");
        this.call({ step: "count", count });
      };
      return setTimeout(beat, (count - 1) * BEAT_MS);
    });
    const sight = await readThrow(this.look, three).finally(() => beats.forEach(clearTimeout));
    if (!isOn()) {
      this.call({ step: "waiting" });
      return;
    }

    const choice = table.hud.choices.findIndex(({ gesture }) => gesture === sight?.shape);
    if (sight && choice >= 0) {
      table.change(() => round.finish(table.session, choice));
      this.call({ step: "thrown", sight, ms: Math.round(performance.now() - sight.at) });
    } else {
      playCue("refuse");
      this.call({ step: "not-sure" });
    }
    const rested = performance.now() + (sight && table.hud.peeking ? REST_MS.trick : REST_MS.plain);
    while (performance.now() < rested) await this.look();
  }
}
