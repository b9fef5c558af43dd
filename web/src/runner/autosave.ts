// Saves a game in the browser's storage, where another tab may be saving it too.

import { Game, type Results, type Session, errorText, randomSeed } from "../engine/wasm";
import type { IncomingGame, Site } from "../site/site";
import { showError, showToast } from "../site/toasts";
import { downloadRecord } from "../store/files";
import { SaveSlot } from "../store/saves";

const DELAY_MS = { turnBased: 150, realTime: 3000 };

export class Autosave {
  readonly slot: SaveSlot;
  /** The record as it was last read or written. */
  private saved: string | null = null;
  private warned = false;
  private timer: number | undefined;
  private readonly revisions = { latest: -1, saved: -1 };

  constructor(
    private readonly game: string,
    private readonly site: () => Site,
    private readonly onDue: () => void,
  ) {
    this.slot = new SaveSlot(game);
  }

  /** The game to begin with. Undo returns to any that it replaces. */
  open(incoming: IncomingGame | undefined, past: Results): Game {
    const { engine, say } = this.site();
    const stored = this.openStored();
    const dealt = () => Game.dealtAfter(engine, this.game, past, randomSeed());
    if (!stored) return incoming?.game ?? dealt();
    if (incoming && !(incoming.fromLink && incoming.game.code() === stored.code())) {
      if (stored.isUnderWay()) showToast(say("web-earlier-kept"));
      stored.continueWith(incoming.game);
    }
    return stored;
  }

  /** Calls `onDue` soon if `revision` is new, and less often while a real-time game runs. */
  schedule(revision: number, realTime: boolean): void {
    if (revision === this.revisions.latest) return;
    this.revisions.latest = revision;
    this.timer ??= window.setTimeout(this.onDue, DELAY_MS[realTime ? "realTime" : "turnBased"]);
  }

  markSaved(): void {
    this.revisions.saved = this.revisions.latest;
  }

  /**
   * Saves the session. If another tab has saved meanwhile, it switches to that game and returns
   * true; if this tab has unsaved moves as well, both games are kept.
   */
  sync(session: Session): boolean {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { engine, say } = this.site();
    const unsaved = this.revisions.saved !== this.revisions.latest;
    const theirs = this.openStored();
    if (theirs && unsaved) theirs.continueWith(Game.fromRecord(engine, session.record()));
    if (theirs) {
      session.replaceGame(theirs);
      session.pause();
      showToast(say(unsaved ? "web-both-tabs" : "web-other-tab"));
    }
    const record = session.autosave();
    if (theirs && !unsaved) this.saved = record;
    if (record !== this.saved) void this.write(record, session);
    return theirs !== undefined;
  }

  private async write(record: string, session: Session): Promise<void> {
    this.saved = record;
    const textOf = (name: string) => session.longText(name);
    if ((await this.slot.save(record, session.longTextNames(), textOf)) || this.warned) return;
    this.warned = true;
    this.warn(this.site().say("web-not-saved"), () => session.record());
  }

  private openStored(): Game | undefined {
    try {
      const game = this.slot.open(this.site().engine);
      if (game) this.saved = this.slot.record;
      return game;
    } catch (thrown) {
      const record = this.slot.record ?? "";
      this.slot.setAside(record);
      this.saved = null;
      this.warn(this.site().say("web-save-set-aside", { text: errorText(thrown) }), () => record);
      return undefined;
    }
  }

  private warn(text: string, record: () => string): void {
    const run = () => downloadRecord(this.game, record());
    showError(text, { label: this.site().say("web-download"), run });
  }
}
