import type { Hud, Update } from "../engine/types";
import { addDefinitions } from "../shell/definitions";
import type { Site } from "../site/site";
import { playNotes, setTone } from "../sound/sound";

/** Drives the engine for a stage: a game in play, or a replay. */
export abstract class Runner {
  abstract readonly realTime: boolean;
  abstract hud: Hud;
  private readonly listeners = new Set<(update: Update) => void>();

  constructor(protected site: Site) {}

  /** Lays the game out for a stage of this size, in CSS pixels. */
  abstract setRoom(width: number, height: number): void;

  subscribe(listener: (update: Update) => void, signal: AbortSignal): void {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /** Plays an update's sounds, and passes it to the listeners. */
  protected publish(update: Update, withSound = true): void {
    addDefinitions(this.site.engine.definitions());
    this.hud = update.hud ?? this.hud;
    if (withSound) playNotes(update.notes);
    setTone(update.tone);
    for (const listener of this.listeners) listener(update);
  }
}
