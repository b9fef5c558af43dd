// One autosave for each game.

import { type Engine, Game } from "../engine/wasm";
import { hasLongText, loadLongTexts, removeLongTextsExcept, storeLongText } from "./long-texts";
import { keepInMemory, read, watch, write } from "./storage";

export class SaveSlot {
  private readonly key: string;
  /** What this tab last read or wrote. */
  record: string | null = null;
  /** What is stored could be neither opened nor set aside, so it must not be written over. */
  private readOnly = false;

  constructor(readonly game: string) {
    this.key = `save:${game}`;
  }

  /** The game, unless this tab last read or wrote that very record. Throws if it is damaged. */
  open(engine: Engine): Game | undefined {
    const [before, now] = [this.record, read(this.key)];
    this.record = now;
    return now === null || now === before ? undefined : Game.fromRecord(engine, now);
  }

  /**
   * Returns whether it was stored. It is written at once, unless `names` has a new long text:
   * that is stored first, so that no stored record lacks one.
   */
  async save(record: string, names: string[], textOf: (name: string) => string): Promise<boolean> {
    this.record = record;
    keepInMemory(this.key, record);
    const missing = names.filter((name) => !hasLongText(this.game, name));
    if (missing.length > 0) {
      const writes = missing.map((name) => storeLongText(this.game, name, () => textOf(name)));
      if ((await Promise.all(writes)).includes(false)) return false;
      // A later record has taken its place meanwhile.
      if (read(this.key) !== record) return true;
    }
    if (this.readOnly || !write(this.key, record)) return false;
    removeLongTextsExcept(this.game, names);
    return true;
  }

  /** Backs up a record that did not open, since a later release or a person may repair it. */
  setAside(record: string): void {
    let copy = 1;
    while (![null, record].includes(read(`aside:${this.game}:${copy}`))) copy += 1;
    this.readOnly = !write(`aside:${this.game}:${copy}`, record);
  }

  watch(changed: () => void, signal: AbortSignal): void {
    watch(this.key, () => void loadLongTexts().then(changed), signal);
  }
}
