// One autosave for each game.

import { hold, read, watch, write } from "./storage";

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

  /** Says whether it will outlast the tab. */
  save(record: string): boolean {
    this.seen = record;
    if (this.guarded) hold(this.key, record);
    return !this.guarded && write(this.key, record);
  }

  /** Keeps a record that did not open, which a later release or a person may yet mend. */
  setAside(record: string): void {
    let copy = 1;
    while (![null, record].includes(read(`aside:${this.game}:${copy}`))) copy += 1;
    this.guarded = !write(`aside:${this.game}:${copy}`, record);
  }

  watch(changed: () => void, signal: AbortSignal): void {
    watch(this.key, changed, signal);
  }
}
