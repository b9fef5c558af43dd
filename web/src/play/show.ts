import type { Hud, Update } from "../engine/types";

export const TICK_MS = 1000 / 60;

/** What a stage shows: a game in play, or one looked back on. */
export abstract class Show {
  abstract readonly realTime: boolean;
  abstract hud: Hud;
  private readonly listeners = new Set<(update: Update) => void>();

  subscribe(listener: (update: Update) => void, signal: AbortSignal): void {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  protected publish(update: Update): void {
    for (const listener of this.listeners) listener(update);
  }
}
