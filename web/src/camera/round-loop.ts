// Runs the rounds: waits for a hand, counts to three, and passes the throw to the game.

import { Round } from "../engine/wasm";
import type { GameRunner } from "../runner/game-runner";
import { beep } from "../sound/sound";
import { readThrow } from "./throw";
import type { Observation } from "./webcam";

const BEAT_MS = 650;
/** Time to read a result before the next count. */
const PAUSE_MS = { plain: 1800, trick: 3200 };

export type RoundState =
  | { step: "asking" | "loading" | "waiting" | "not-sure" }
  | { step: "count"; count: number }
  | { step: "thrown"; observation: Observation; ms: number };

export class RoundLoop {
  constructor(
    private readonly runner: GameRunner,
    private readonly observe: () => Promise<Observation>,
    private readonly onState: (state: RoundState) => void,
    private readonly signal: AbortSignal,
  ) {}

  /** Goes on for as long as frames come. */
  async run(): Promise<never> {
    for (;;) {
      const { joints } = await this.observe();
      const round = joints && Round.begin(this.runner.session);
      if (!round) continue;
      await this.play(round);
      round.free();
    }
  }

  private async play(round: Round): Promise<void> {
    const { runner } = this;
    const isActive = () => !this.signal.aborted && round.isActive(runner.session);
    const three = performance.now() + 2 * BEAT_MS;
    // Timers keep the beat even, however long a frame takes.
    const beats = [1, 2, 3].map((count) => {
      const beat = () => {
        if (!isActive()) {
          this.onState({ step: "waiting" });
          return;
        }
        beep(count === 3 ? 780 : 260);
        this.onState({ step: "count", count });
      };
      return setTimeout(beat, (count - 1) * BEAT_MS);
    });
    const observation = await readThrow(this.observe, three).finally(() =>
      beats.forEach(clearTimeout),
    );
    if (!isActive()) {
      this.onState({ step: "waiting" });
      return;
    }

    const choice = runner.hud.choices.findIndex(({ gesture }) => gesture === observation?.shape);
    if (observation && choice >= 0) {
      runner.change(() => round.finish(runner.session, choice));
      this.onState({
        step: "thrown",
        observation,
        ms: Math.round(performance.now() - observation.at),
      });
    } else {
      beep(150);
      this.onState({ step: "not-sure" });
    }
    const pauseEnd =
      performance.now() + (observation && runner.hud.peeking ? PAUSE_MS.trick : PAUSE_MS.plain);
    while (performance.now() < pauseEnd) await this.observe();
  }
}
