// A replay or a review: gives the engine's replay its time and input, and publishes its frames.

import type { Hud, ReplayInput, ReplayPlace, ReviewedMove, Update } from "../engine/types";
import { type Game, ReplaySession } from "../engine/wasm";
import { type Site, isTouchScreen } from "../site/site";
import { setTone } from "../sound/sound";
import { TICK_MS } from "./clock";
import { Runner } from "./runner";

/** Any faster, and sounds run together. */
const MAX_AUDIBLE_SPEED = 2;

export class ReplayRunner extends Runner {
  readonly realTime: boolean;
  hud: Hud;
  place: ReplayPlace;
  private readonly session: ReplaySession;
  private frame = 0;

  constructor(site: Site, game: Game) {
    super(site);
    this.session = new ReplaySession(game);
    this.realTime = game.isRealTime();
    this.hud = (JSON.parse(this.session.update(site.engine)) as { hud: Hud }).hud;
    this.place = JSON.parse(this.session.place()) as ReplayPlace;
  }

  configure(site: Site): void {
    this.site = site;
    this.session.redraw();
    this.refresh();
  }

  setRoom(width: number, height: number): void {
    this.session.setSurface(width, height, isTouchScreen());
    this.refresh();
  }

  send(input: ReplayInput): void {
    this.session.input(JSON.stringify(input));
    this.refresh();
  }

  /** Stops before `move`, or at the deal. */
  showMove(move: ReviewedMove | undefined): void {
    this.session.showMove(move?.index ?? 0, move?.move, move?.better);
    this.refresh();
  }

  nameOf(move: string): string {
    return this.session.nameOf(this.site.engine, move);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    setTone(null);
  }

  private refresh(clock = performance.now()): void {
    const update = JSON.parse(this.session.update(this.site.engine)) as Update;
    this.place = JSON.parse(this.session.place()) as ReplayPlace;
    this.publish(update, this.place.speed <= MAX_AUDIBLE_SPEED);
    cancelAnimationFrame(this.frame);
    if (!this.place.playing) return;
    this.frame = requestAnimationFrame((now) => {
      const ticks = Math.max(Math.round((now - clock) / TICK_MS), 0);
      this.session.tick(ticks);
      this.refresh(clock + ticks * TICK_MS);
    });
  }
}
