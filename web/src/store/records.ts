// The records of saved games, as the engine's `RecordStore` needs them.

import { hasLongText, loadLongTexts, storeLongText } from "./long-texts";
import { keepInMemory, keysWithPrefix, read, remove, watch, write } from "./storage";

const KEY_PREFIX = "save:";

export type Trouble =
  { kind: "not-stored" } | { kind: "unusable"; game: string; record: string; cause: string };

/** For each record that is only in memory so far, the stored ones that it is to replace. */
const waiting = new Map<string, string[]>();
/** The writes of the long texts that the next record names. */
let textWrites: Promise<boolean>[] = [];
let listener: ((trouble: Trouble) => void) | undefined;
let hasAskedToPersist = false;

export function onTrouble(report: (trouble: Trouble) => void): void {
  listener = report;
}

/** The engine is in the middle of a call, so the listener must wait. */
const report = (trouble: Trouble) => setTimeout(() => listener?.(trouble));

/** Drops a record that never reached the storage, and gives the stored ones that stand for it. */
function takeStored(name: string): string[] {
  const stored = waiting.get(name);
  if (waiting.delete(name)) remove(KEY_PREFIX + name);
  return stored ?? [name];
}

function commit(name: string, record: string, hasTexts: boolean): void {
  // A later record has taken its place meanwhile.
  if (!waiting.has(name)) return;
  if (!hasTexts || !write(KEY_PREFIX + name, record)) {
    report({ kind: "not-stored" });
    return;
  }
  for (const old of waiting.get(name) ?? []) remove(KEY_PREFIX + old);
  waiting.delete(name);
  // Some browsers ask the player, so this waits until there is a game to lose.
  if (hasAskedToPersist || !name.includes(".begun.")) return;
  hasAskedToPersist = true;
  if ("storage" in navigator) navigator.storage.persist().catch(() => false);
}

export const records = {
  names(): string {
    const replaced = new Set([...waiting.values()].flat());
    const names = keysWithPrefix(KEY_PREFIX).map((key) => key.slice(KEY_PREFIX.length));
    return names.filter((name) => !replaced.has(name)).join("\n");
  },

  read: (name: string) => read(KEY_PREFIX + name) ?? undefined,

  hasText: hasLongText,

  addText(game: string, name: string, text: string): void {
    textWrites.push(storeLongText(game, name, text));
  },

  /** It is stored at once, unless it names a new long text: no stored record may lack one. */
  write(name: string, record: string, replaced: string): void {
    waiting.set(name, replaced.split("\n").filter(Boolean).flatMap(takeStored));
    keepInMemory(KEY_PREFIX + name, record);
    if (textWrites.length === 0) commit(name, record, true);
    else void Promise.all(textWrites).then((all) => commit(name, record, !all.includes(false)));
    textWrites = [];
  },

  remove(name: string): void {
    for (const stored of takeStored(name)) remove(KEY_PREFIX + stored);
  },

  settingsLanguage: (game: string) => read(`language:${game}`) ?? undefined,

  setSettingsLanguage(game: string, language: string): void {
    if (read(`language:${game}`) !== language) write(`language:${game}`, language);
  },

  /** A person may yet repair a damaged record. One from a newer release is left for that release. */
  setAside(name: string, cause: string, isDamaged: boolean): void {
    const [game = "", record] = [name.split(".")[0], read(KEY_PREFIX + name) ?? ""];
    let copy = 1;
    while (![null, record].includes(read(`aside:${game}:${copy}`))) copy += 1;
    if (isDamaged && write(`aside:${game}:${copy}`, record)) remove(KEY_PREFIX + name);
    report({ kind: "unusable", game, record, cause });
  },
};

/** Whether every record has reached the storage. */
export const isAllStored = () => waiting.size === 0;

/** Calls `changed` when another tab has saved or deleted a game. */
export function watchRecords(changed: () => void, signal: AbortSignal): void {
  const load = () => loadLongTexts().then(() => signal.aborted || changed());
  watch(KEY_PREFIX, () => void load(), signal);
}
