// A game being played: feeds the controller its time, input and findings, and passes on what it
// has to show. There are no rules here.

import type { Arrival } from "../app/route";
import type { Site } from "../app/site";
import { keepResults } from "../coach/keeping";
import { stopThinking, think } from "../engine/thinker";
import type { Command, Hud, Input, Request, Update } from "../engine/types";
import { Session, type Settings, freshSeed } from "../engine/wasm";
import { canSound, playCue, setTone } from "../sound/sound";
import { shareDefinitions } from "../stage/svg";
import { loadResults, watchResults } from "../store/results";
import { Autosave } from "./autosave";
import { Show, TICK_MS } from "./show";

/** How often the clock is looked at while nothing else moves. */
const IDLE_MS = 250;
const SAVE_MS = { turnBased: 150, realTime: 3000 };
/** A par's search builds the tables that a hint will need, so it is worth a longer wait. */
const GRACE_MS = { hint: 400, reply: 400, par: 1500 };

export class Table extends Show {
  readonly session: Session;
  readonly realTime: boolean;
  hud: Hud;
  private readonly autosave: Autosave;
  private open = false;
  private lively = false;
  /** The moment up to which ticks have been given. */
  private clock = 0;
  private frame = 0;
  private idle = 0;
  private saving: number | undefined;
  private revisions = { shown: -1, saved: -1 };
  /** The request that the worker has, as JSON. */
  private asked = "null";
  private fragment = location.hash;

  constructor(
    private site: Site,
    game: string,
    arrival: Arrival | undefined,
  ) {
    super();
    const past = loadResults();
    this.autosave = new Autosave(game, () => this.site);
    this.session = new Session(site.studio, this.autosave.open(arrival, past), freshSeed());
    this.session.setResults(past);
    this.realTime = this.session.isRealTime();
    if (arrival?.watch) this.session.input(JSON.stringify({ command: "solution" } satisfies Input));
    // A session's first update holds everything.
    this.hud = (JSON.parse(this.session.update(site.studio)) as { hud: Hud }).hud;
    if (this.hud.phase === "ended" && !arrival)
      this.session.input(JSON.stringify({ command: "new-deal" } satisfies Input));
  }

  /** Runs the game until `signal` aborts. */
  run(signal: AbortSignal): void {
    [this.open, this.clock] = [true, performance.now()];
    const hidden = () => {
      if (document.hidden) this.pause();
      this.save();
    };
    document.addEventListener("visibilitychange", hidden, { signal });
    addEventListener("pagehide", () => this.leave(), { signal });
    watchResults(() => this.session.setResults(loadResults()), signal);
    this.autosave.slot.watch(() => this.save(), signal);
    signal.addEventListener("abort", () => {
      this.open = false;
      this.leave();
      this.schedule();
      stopThinking();
      setTone(null);
    });
  }

  /** Shows everything anew, in the site's present language and theme. */
  restyle(site: Site): void {
    this.site = site;
    const audible = canSound() && !site.preferences.muted && site.preferences.volume > 0;
    const narrow = matchMedia("(width < 30rem)").matches;
    this.change(() => this.session.restyle(site.studio, site.reducedMotion, audible, narrow));
  }

  send(input: Input): void {
    this.change(() => this.session.input(JSON.stringify(input)));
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

  /** Throws the engine's refusal of settings that do not go together. */
  deal(settings: Settings): void {
    this.change(() => this.session.deal(this.site.studio, JSON.stringify(settings)));
  }

  /** Acts on the session, and shows what came of it. */
  change(act: () => void): void {
    if (!this.open) return;
    // Time that passed before a move must not count as time since it.
    if (!this.lively) this.passTime(performance.now());
    act();
    this.refresh();
  }

  private passTime(now: number): boolean {
    // Rounding, not flooring, keeps a 60 Hz screen at one tick a frame despite jitter.
    const ticks = Math.round((now - this.clock) / TICK_MS);
    if (ticks <= 0) return false;
    this.clock += ticks * TICK_MS;
    this.session.tick(ticks);
    return true;
  }

  private refresh(): void {
    const update = JSON.parse(this.session.update(this.site.studio)) as Update;
    shareDefinitions(this.site.studio);
    this.hud = update.hud ?? this.hud;
    this.lively = update.lively;
    for (const cue of new Set(update.cues)) playCue(cue);
    setTone(update.tone);
    this.keepResults();
    if (update.revision !== this.revisions.shown) {
      this.revisions.shown = update.revision;
      const busy = this.realTime && this.lively;
      this.saving ??= window.setTimeout(
        () => this.save(),
        busy ? SAVE_MS.realTime : SAVE_MS.turnBased,
      );
    }
    this.ask(update.wanted);
    this.schedule();
    this.publish(update);
  }

  private schedule(): void {
    clearTimeout(this.idle);
    if (!this.open) return;
    if (!this.lively) {
      this.idle = window.setTimeout(() => this.change(() => undefined), IDLE_MS);
      return;
    }
    this.frame ||= requestAnimationFrame((now) => {
      this.frame = 0;
      if (this.open && this.passTime(now)) this.refresh();
      else this.schedule();
    });
  }

  private ask(wanted: Request | null): void {
    const request = JSON.stringify(wanted);
    if (request === this.asked) return;
    this.asked = request;
    if (!wanted) {
      stopThinking();
      return;
    }
    think({
      task: { record: this.session.currentRecord(), request },
      language: this.site.preferences.language,
      grace: GRACE_MS[wanted.question],
      done: (outcome) => {
        if ("json" in outcome) this.change(() => this.session.accept(request, outcome.json));
        else if (this.open && request === this.asked) this.failed(outcome.failure);
      },
    });
  }

  private failed(text: string): void {
    const { say, tell } = this.site;
    const action = { label: say("web-try-again"), run: () => (this.asked = "null") };
    tell({ text: say("web-thinking-failed", { text }), trouble: true, action });
  }

  private keepResults(): void {
    keepResults(this.site, this.session.takeResults(Date.now() / 1000));
  }

  private leave(): void {
    this.session.conclude();
    this.keepResults();
    this.save();
  }

  save(): void {
    clearTimeout(this.saving);
    this.saving = undefined;
    const unsaved = this.revisions.saved !== this.revisions.shown;
    const adopted = this.autosave.reconcile(this.session, unsaved);
    if (!this.open) return;
    if (adopted) this.refresh();
    this.revisions.saved = this.revisions.shown;
    // The address always holds the deal, so that it can be copied or reloaded.
    const fragment = `#${this.session.code()}`;
    // The player may have just left, and the event that says so not have come yet.
    if (location.hash === this.fragment && fragment !== this.fragment) {
      history.replaceState(null, "", fragment);
      this.fragment = location.hash;
    }
  }
}
