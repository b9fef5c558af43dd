// A game looked back on: feeds the engine's replay its time and input, and passes on its frames.

import { useLayoutEffect, useState } from "preact/hooks";

import { type Site, useSite } from "../app/site";
import type { Hud, ReplayInput, ReplayPlace, ReviewedMove, Update } from "../engine/types";
import { type Game, Viewer } from "../engine/wasm";
import { Show, TICK_MS } from "../play/show";
import { playCue, setTone } from "../sound/sound";
import { shareDefinitions } from "../stage/svg";
import { useListeners } from "../ui/hooks";

/** Any faster, and sounds run together. */
const FASTEST_HEARD = 2;

export class Projector extends Show {
  readonly realTime: boolean;
  hud: Hud;
  place: ReplayPlace;
  private readonly viewer: Viewer;
  private frame = 0;

  constructor(
    private site: Site,
    game: Game,
  ) {
    super();
    this.viewer = new Viewer(game);
    this.realTime = game.isRealTime();
    this.hud = (JSON.parse(this.viewer.update(site.studio)) as { hud: Hud }).hud;
    this.place = JSON.parse(this.viewer.place()) as ReplayPlace;
  }

  restyle(site: Site): void {
    this.site = site;
    this.viewer.restyle();
    this.refresh();
  }

  send(input: ReplayInput): void {
    this.viewer.input(JSON.stringify(input));
    this.refresh();
  }

  /** Stops before `move`, or at the deal. */
  examine(move: ReviewedMove | undefined): void {
    this.viewer.examine(move?.index ?? 0, move?.move, move?.better);
    this.refresh();
  }

  nameOf(move: string): string {
    return this.viewer.nameOf(this.site.studio, move);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    setTone(null);
  }

  private refresh(clock = performance.now()): void {
    const update = JSON.parse(this.viewer.update(this.site.studio)) as Update;
    shareDefinitions(this.site.studio);
    this.hud = update.hud ?? this.hud;
    this.place = JSON.parse(this.viewer.place()) as ReplayPlace;
    if (this.place.speed <= FASTEST_HEARD) for (const cue of new Set(update.cues)) playCue(cue);
    setTone(update.tone);
    this.publish(update);
    cancelAnimationFrame(this.frame);
    if (!this.place.playing) return;
    this.frame = requestAnimationFrame((now) => {
      const ticks = Math.max(Math.round((now - clock) / TICK_MS), 0);
      this.viewer.tick(ticks);
      this.refresh(clock + ticks * TICK_MS);
    });
  }
}

/** A projector for as long as the page is shown, which is redrawn with each of its frames. */
export function useProjector(game: Game): Projector {
  const site = useSite();
  const [projector] = useState(() => new Projector(site, game));
  const [, redraw] = useState({});
  useListeners((signal) => {
    projector.subscribe(() => redraw({}), signal);
    signal.addEventListener("abort", () => projector.stop());
    scrollTo(0, 0);
  }, []);
  useLayoutEffect(() => projector.restyle(site), [site]);
  return projector;
}
