// A game in play: connects the engine's controller to the clock, the worker, the autosave and the
// window. There are no rules here.

import type { Command, Hud, Input, Update } from "../engine/types";
import { type Session, type Settings, randomSeed } from "../engine/wasm";
import { saveResults } from "../site/results";
import { type IncomingGame, type Site, isTouchScreen } from "../site/site";
import { dismissToast, showToast } from "../shell/toasts";
import { canSound, setTone } from "../sound/sound";
import { watchRecords } from "../store/records";
import { loadResults, watchResults } from "../store/results";
import { Address, type AddressState } from "./address";
import { Clock } from "./clock";
import { Requests } from "./requests";
import { Runner } from "./runner";

/** Saving waits this long after a move, so that quick moves share one write. */
const SAVE_DELAY_MS = 150;
/** How often a running clock, or a real-time game, is saved. */
const SAVE_INTERVAL_MS = 2000;

let running: GameRunner | undefined;

/** Saves and stops the game on the screen, so that the next page finds it as it was left. */
export function stopGame(): AddressState | undefined {
  const state = running?.address.state;
  running?.stop();
  return state;
}

export class GameRunner extends Runner {
  readonly session: Session;
  readonly realTime: boolean;
  hud: Hud;
  readonly address = new Address();
  private readonly requests: Requests;
  private readonly clock = new Clock(
    (ticks) => this.session.tick(ticks),
    () => this.refresh(),
  );
  private revision = -1;
  private saveTimer: number | undefined;

  constructor(site: Site, game: string, incoming: IncomingGame | undefined) {
    super(site);
    const { engine, saves } = site;
    const [past, currentSite] = [loadResults(), () => this.site];
    const opened = incoming?.game ?? saves.openOrdinary(engine, game, past, randomSeed());
    this.session = saves.start(engine, opened, randomSeed());
    this.session.setResults(past);
    this.realTime = this.session.isRealTime();
    this.requests = new Requests(this.session, currentSite, (request, result) =>
      this.change(() => this.session.accept(request, result)),
    );
    if (incoming?.watch)
      this.session.watchSolution(incoming.watch.moves, incoming.watch.conclusive);
    // A session's first update holds everything.
    this.hud = (JSON.parse(this.session.update(site.engine)) as { hud: Hud }).hud;
    this.save(incoming?.chosen);
  }

  /** Runs the game until `signal` aborts. */
  run(signal: AbortSignal): void {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- there is one game at a time
    running = this;
    this.clock.start();
    const onVisibilityChange = () => {
      if (document.hidden) this.pause();
      this.save();
    };
    document.addEventListener("visibilitychange", onVisibilityChange, { signal });
    addEventListener("pagehide", () => this.save(), { signal });
    watchResults(() => this.session.setResults(loadResults()), signal);
    watchRecords(() => this.followOtherTabs(), signal);
    const interval = setInterval(() => this.save(), SAVE_INTERVAL_MS);
    signal.addEventListener("abort", () => {
      clearInterval(interval);
      this.stop();
    });
  }

  stop(): void {
    if (running !== this) return;
    this.save();
    running = undefined;
    this.clock.stop();
    this.requests.cancel();
    setTone(null);
  }

  /** Redraws everything in the site's current language and theme. */
  configure(site: Site): void {
    this.site = site;
    const audible = canSound() && !site.preferences.muted && site.preferences.volume > 0;
    this.change(() => this.session.configure(site.engine, site.reducedMotion, audible));
  }

  setRoom(width: number, height: number): void {
    this.session.setSurface(width, height, isTouchScreen());
    this.change(() => undefined);
  }

  send(input: Input): void {
    this.change(() => this.input(input));
  }

  command(command: Command): void {
    this.send({ command });
  }

  pause(): void {
    this.change(() => this.session.pause());
  }

  resume(): void {
    this.change(() => this.session.resume());
  }

  /** Throws the engine's error for settings that do not go together. */
  deal(settings: Settings): void {
    this.change(() => this.session.deal(this.site.engine, JSON.stringify(settings)));
  }

  /** Acts on the session, and shows the result. */
  change(act: () => void): void {
    if (!this.clock.running) return;
    // Time that passed before a move must not count as time since it.
    this.clock.catchUp();
    act();
    this.refresh();
  }

  private save(chosen = false): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    // Once it has stopped, another page may have opened the same game.
    if (this.revision >= 0 && running !== this) return;
    this.site.saves.save(this.session, Date.now(), chosen);
    this.address.update(this.session);
  }

  private followOtherTabs(): void {
    if (running !== this || !this.site.saves.follow(this.session)) return;
    showToast(this.site.say("web-other-tab"));
    this.refresh();
  }

  private input(input: Input): void {
    this.session.input(JSON.stringify(input));
  }

  private refresh(): void {
    const update = JSON.parse(this.session.update(this.site.engine)) as Update;
    saveResults(this.site, this.session.takeResults(Date.now() / 1000));
    if (update.revision !== this.revision) this.afterChange(update);
    this.requests.update(update.request);
    this.clock.schedule(update.animating);
    this.publish(update);
  }

  private afterChange({ revision, animating, hud }: Update): void {
    this.revision = revision;
    if (this.session.attempt() !== this.address.state?.attempt) {
      this.save();
      this.offerWayBack((hud ?? this.hud).wayBack);
    } else if (!(this.realTime && animating)) {
      this.saveTimer ??= window.setTimeout(() => this.save(), SAVE_DELAY_MS);
    }
  }

  /** After a restart or a new deal, if the game that it replaced was under way. */
  private offerWayBack(label: string | null): void {
    const text = this.site.say("web-earlier-kept");
    dismissToast(text);
    if (label !== null && this.hud.phase !== "ended" && this.hud.moves > 0)
      showToast(text, { label, run: () => this.send("go-back") });
  }
}
