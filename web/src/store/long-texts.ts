// Long texts, such as large word lists, which autosaves only name. They would not fit in
// localStorage, so each is in IndexedDB, and localStorage has an empty key `text:GAME:NAME` for it.

import { addLongText } from "../engine/wasm";
import { keysWithPrefix, read, remove, watch, write } from "./storage";

const KEY_PREFIX = "text:";
const STORE = "texts";

/** The keys of the texts that the engine has, or is being given. */
const loads = new Map<string, Promise<void>>();
/** Writes that are under way or have failed. */
const writes = new Map<string, Promise<boolean>>();

const keyOf = (game: string, name: string) => `${KEY_PREFIX}${game}:${name}`;

function transact<T>(
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("ihroteka");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  }).then(
    (database) =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction(STORE, mode);
        const request = act(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
        database.close();
      }),
  );
}

async function load(key: string): Promise<void> {
  // A missing text is reported when the autosave that names it is opened.
  const text: unknown = await transact("readonly", (store) => store.get(key)).catch(() => null);
  if (typeof text === "string") addLongText(key.slice(key.lastIndexOf(":") + 1), text);
  else remove(key);
}

/** Gives the engine every stored text that it lacks. */
export async function loadLongTexts(): Promise<void> {
  for (const key of keysWithPrefix(KEY_PREFIX)) if (!loads.has(key)) loads.set(key, load(key));
  await Promise.all(loads.values());
}

/** Loads the texts now, and whenever another tab stores one. */
export function syncLongTexts(): Promise<void> {
  removeUnused();
  watch(KEY_PREFIX, () => void loadLongTexts(), new AbortController().signal);
  return loadLongTexts();
}

export function hasLongText(game: string, name: string): boolean {
  return read(keyOf(game, name)) !== null;
}

/** Returns whether it was stored. */
export function storeLongText(game: string, name: string, text: string): Promise<boolean> {
  const key = keyOf(game, name);
  const store = async (whole: string) => {
    addLongText(name, whole);
    loads.set(key, Promise.resolve());
    await transact("readwrite", (store) => store.put(whole, key));
    writes.delete(key);
    return write(key, "");
  };
  const writing = writes.get(key) ?? store(text).catch(() => false);
  writes.set(key, writing);
  return writing;
}

/** Removes the texts that no record names, be it a saved one or one that was set aside. */
function removeUnused(): void {
  for (const key of keysWithPrefix(KEY_PREFIX)) {
    const [, game = "", name = ""] = key.split(":");
    const referrers = [...keysWithPrefix(`save:${game}`), ...keysWithPrefix(`aside:${game}`)];
    if (referrers.some((referrer) => read(referrer)?.includes(name))) continue;
    remove(key);
    transact("readwrite", (store) => store.delete(key)).catch(() => null);
  }
}
