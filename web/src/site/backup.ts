// One file with everything that the player has stored, which the terminal restores too.

import type { Restored } from "../engine/types";
import { errorText } from "../engine/wasm";
import { download } from "../store/files";
import { PREFERENCES_KEY, loadPreferences, savePreferences } from "../store/preferences";
import { storedResults } from "../store/results";
import { keysWithPrefix, read, write } from "../store/storage";
import { loadGames, savedGames } from "./game-data";
import { saveResults } from "./results";
import type { Site } from "./site";
import { showError, showToast } from "../shell/toasts";

/** The same as the engine's limit. */
export const MAX_BACKUP = 256 << 20;
/** What a backup holds of the storage, besides games and results. */
const KEY_PREFIXES = [PREFERENCES_KEY, "draft", "met:", "aside:"];

const nameInBackup = (key: string) => `site:${key}`;

/** Another tab may have saved a game whose files this one has not needed yet. */
export function downloadBackup(site: Site): void {
  loadGames(site, savedGames(site.catalogue)).then(
    () => downloadLoaded(site),
    () => showError(site.say("web-not-loaded")),
  );
}

function downloadLoaded({ saves, preferences }: Site): void {
  const stored = KEY_PREFIXES.flatMap(keysWithPrefix).map((key) => [nameInBackup(key), read(key)]);
  const all: unknown = Object.fromEntries([["language", preferences.language], ...stored]);
  const date = new Date().toISOString().slice(0, 10);
  download(`ihroteka-backup-${date}.json`, saves.backUp(storedResults(), JSON.stringify(all)));
}

export function restoreBackup(site: Site, text: string): void {
  try {
    const restored = JSON.parse(site.saves.restore(site.engine, text, storedResults())) as Restored;
    saveResults(site, restored.results);
    restorePreferences(restored.preferences);
    site.changePreferences(loadPreferences());
    showToast(restored.summary);
  } catch (thrown) {
    showError(errorText(thrown));
  }
}

/** A puzzle that has been painted here is not written over. */
function restorePreferences(preferences: Restored["preferences"]): void {
  for (const [name, value = ""] of Object.entries(preferences)) {
    const key = name.slice(nameInBackup("").length);
    const isKnown = name === nameInBackup(key) && KEY_PREFIXES.some((it) => key.startsWith(it));
    if (isKnown && (key === PREFERENCES_KEY || read(key) === null)) write(key, value);
  }
  if (preferences.language) savePreferences({ language: preferences.language });
}
