// One autosave for each game.

import { hold, read, watch, write } from "./storage";
import { hasLongText, loadLongTexts, removeLongTextsExcept, storeLongText } from "./texts";

/** A game's autosave, which remembers what this tab last saw there. */
export class SaveSlot {
  private readonly key: string;
  private seen: string | null = null;
  /** What is stored could be neither opened nor set aside, so it must not be written over. */
  private guarded = false;

  constructor(readonly game: string) {
    this.key = `save:${game}`;
  }

  /** The record, if it is not the one that this tab last read or wrote. */
  fresh(): string | null {
    const [before, now] = [this.seen, read(this.key)];
    this.seen = now;
    return now === before ? null : now;
  }

  /**
   * Says whether it will outlast the tab. It is written at once, unless it `names` a new long
   * text: that is stored first, so that no stored record lacks one.
   */
  async save(record: string, names: string[], textOf: (name: string) => string): Promise<boolean> {
    this.seen = record;
    hold(this.key, record);
    const missing = names.filter((name) => !hasLongText(this.game, name));
    if (missing.length > 0) {
      const writes = missing.map((name) => storeLongText(this.game, name, () => textOf(name)));
      if ((await Promise.all(writes)).includes(false)) return false;
      // A later record has taken its place meanwhile.
      if (read(this.key) !== record) return true;
    }
    if (this.guarded || !write(this.key, record)) return false;
    removeLongTextsExcept(this.game, names);
    return true;
  }

  /** Keeps a record that did not open, which a later release or a person may yet mend. */
  setAside(record: string): void {
    let copy = 1;
    while (![null, record].includes(read(`aside:${this.game}:${copy}`))) copy += 1;
    this.guarded = !write(`aside:${this.game}:${copy}`, record);
  }

  watch(changed: () => void, signal: AbortSignal): void {
    watch(this.key, () => void loadLongTexts().then(changed), signal);
  }
}
