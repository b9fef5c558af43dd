// The browser's storage, which may be full or blocked. What it refuses is kept in memory, so
// that it lasts as long as the tab.

const PREFIX = "ihroteka:";
const unstored = new Map<string, string>();

export function read(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Returns whether it was stored, and not only kept in memory. */
export function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

export function remove(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** Keeps `text` for this tab alone, and leaves what is stored as it is. */
export function keepInMemory(key: string, text: string): void {
  unstored.set(key, text);
}

/** The keys that begin with `prefix`. */
export function keysWithPrefix(prefix: string): string[] {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Blocked storage holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

export function readJson(key: string): unknown {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

/** Calls `changed` when another tab writes `key`. A key that ends in a colon is a prefix. */
export function watch(key: string, changed: () => void, signal: AbortSignal): void {
  const filter = (event: StorageEvent) => {
    if (key.endsWith(":") ? event.key?.startsWith(PREFIX + key) : event.key === PREFIX + key)
      changed();
  };
  addEventListener("storage", filter, { signal });
}
