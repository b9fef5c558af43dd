// A game in play: connects the engine's controller to the clock, the worker, the autosave and the
// window. There are no rules here.

import type { Command, Hud, Input, Update } from "../engine/types";
import { Session, type Settings, randomSeed } from "../engine/wasm";
import { saveResults } from "../site/results";
import { type IncomingGame, type Site, isTouchScreen } from "../site/site";
import { canSound, setTone } from "../sound/sound";
import { loadResults, watchResults } from "../store/results";
import { Autosave } from "./autosave";
import { Clock } from "./clock";
import { Requests } from "./requests";
import { Runner } from "./runner";

export class GameRunner extends Runner {
  readonly session: Session;
  readonly realTime: boolean;
  hud: Hud;
  private readonly autosave: Autosave;
  private readonly requests: Requests;
  private readonly clock = new Clock(
    (ticks) => this.session.tick(ticks),
    () => this.refresh(),
  );
  private fragment = location.hash;

  constructor(site: Site, game: string, incoming: IncomingGame | undefined) {
    super(site);
    const [past, currentSite] = [loadResults(), () => this.site];
    this.autosave = new Autosave(game, currentSite, () => this.save());
    this.session = new Session(site.engine, this.autosave.open(incoming, past), randomSeed());
    this.session.setResults(past);
    this.realTime = this.session.isRealTime();
    this.requests = new Requests(this.session, currentSite, (request, result) =>
      this.change(() => this.session.accept(request, result)),
    );
    if (incoming?.watch) this.input({ command: "solution" });
    // A session's first update holds everything.
    this.hud = (JSON.parse(this.session.update(site.engine)) as { hud: Hud }).hud;
    if (this.hud.phase === "ended" && !incoming) this.input({ command: "new-deal" });
  }

  /** Runs the game until `signal` aborts. */
  run(signal: AbortSignal): void {
    this.clock.start();
    const onVisibilityChange = () => {
      if (document.hidden) this.pause();
      this.save();
    };
    document.addEventListener("visibilitychange", onVisibilityChange, { signal });
    addEventListener("pagehide", () => this.leave(), { signal });
    addEventListener("resize", () => this.change(() => this.measureWindow()), { signal });
    watchResults(() => this.session.setResults(loadResults()), signal);
    this.autosave.slot.watch(() => this.save(), signal);
    signal.addEventListener("abort", () => {
      this.clock.stop();
      this.leave();
      this.requests.cancel();
      setTone(null);
    });
  }

  /** Redraws everything in the site's current language and theme. */
  configure(site: Site): void {
    this.site = site;
    const audible = canSound() && !site.preferences.muted && site.preferences.volume > 0;
    this.change(() => {
      this.measureWindow();
      this.session.configure(site.engine, site.reducedMotion, audible);
    });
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

  save(): void {
    const replaced = this.autosave.sync(this.session);
    if (!this.clock.running) return;
    if (replaced) this.refresh();
    this.autosave.markSaved();
    this.updateAddress();
  }

  private input(input: Input): void {
    this.session.input(JSON.stringify(input));
  }

  private measureWindow(): void {
    // In Safari, pinching to zoom shrinks the inner size, but not the layout.
    const { clientWidth, clientHeight } = document.documentElement;
    const [width, height] = [
      Math.max(innerWidth, clientWidth),
      Math.max(innerHeight, clientHeight),
    ];
    this.session.setSurface(width, height, isTouchScreen());
  }

  private refresh(): void {
    const update = JSON.parse(this.session.update(this.site.engine)) as Update;
    this.saveResults();
    this.autosave.schedule(update.revision, this.realTime && update.animating);
    this.requests.update(update.request);
    this.clock.schedule(update.animating);
    this.publish(update);
  }

  private saveResults(): void {
    saveResults(this.site, this.session.takeResults(Date.now() / 1000));
  }

  private leave(): void {
    this.session.skipToEnding();
    this.saveResults();
    this.save();
  }

  /** The address always holds the deal, so that it can be copied or reloaded. */
  private updateAddress(): void {
    const fragment = `#${this.session.code()}`;
    // The player may have just left, before the `hashchange` event has arrived.
    if (location.hash !== this.fragment || fragment === this.fragment) return;
    history.replaceState(null, "", fragment);
    this.fragment = location.hash;
  }
}
