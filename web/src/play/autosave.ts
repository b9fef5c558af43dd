// Keeps a game in the browser's storage, where another tab may be keeping it too.

import type { Arrival } from "../app/route";
import type { Site } from "../app/site";
import { Game, type Results, type Session, freshSeed, refusal } from "../engine/wasm";
import { downloadRecord } from "../store/files";
import { SaveSlot } from "../store/saves";

export class Autosave {
  readonly slot: SaveSlot;
  /** The record as it was last read or written. */
  private saved = "";
  private warned = false;

  constructor(
    private readonly game: string,
    private readonly site: () => Site,
  ) {
    this.slot = new SaveSlot(game);
  }

  /** The game to begin with. Whatever it replaces stays behind undo. */
  open(arrival: Arrival | undefined, past: Results): Game {
    const { studio, say, tell } = this.site();
    const stored = this.takeStored();
    const dealt = () => Game.dealtAfter(studio, this.game, past, freshSeed());
    if (!stored) return arrival?.game ?? dealt();
    if (arrival && !(arrival.linked && arrival.game.code() === stored.code())) {
      if (stored.isUnderWay()) tell({ text: say("web-earlier-kept") });
      stored.continueWith(arrival.game);
    }
    return stored;
  }

  /**
   * Saves the session, or takes up what another tab has saved, which it then says. If this one
   * has `unsaved` moves as well, both games are kept.
   */
  reconcile(session: Session, unsaved: boolean): boolean {
    const { say, tell } = this.site();
    const theirs = this.takeStored();
    if (theirs && unsaved)
      theirs.continueWith(Game.fromRecord(this.site().studio, session.record()));
    if (theirs) {
      session.adopt(theirs);
      session.pause();
      tell({ text: say(unsaved ? "web-both-tabs" : "web-other-tab") });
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

  private takeStored(): Game | undefined {
    const record = this.slot.fresh();
    if (record === null) return undefined;
    try {
      const game = Game.fromRecord(this.site().studio, record);
      this.saved = record;
      return game;
    } catch (thrown) {
      this.slot.setAside(record);
      this.saved = "";
      this.warn(this.site().say("web-save-set-aside", { text: refusal(thrown) }), () => record);
      return undefined;
    }
  }

  private warn(text: string, record: () => string): void {
    const { say, tell } = this.site();
    const run = () => downloadRecord(this.game, record());
    tell({ text, trouble: true, action: { label: say("web-download"), run } });
  }
}
