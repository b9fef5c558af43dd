import { useState } from "preact/hooks";

import type { Site } from "../app/site";
import type { Results } from "../engine/wasm";
import { download } from "../store/files";
import { loadResults, storeResults, watchResults } from "../store/results";
import { useListeners } from "../ui/hooks";

export function exportResults(): void {
  download("ihroteka-results.jsonl", loadResults().export());
}

/** Stores new results, and offers them as a file if the browser will not keep them. */
export function keepResults({ say, tell }: Site, lines: string): void {
  if (storeResults(lines)) return;
  const action = { label: say("web-export"), run: exportResults };
  tell({ text: say("web-results-not-saved"), trouble: true, action });
}

/** The stored results, which follow other tabs, and a way to read them again. */
export function useResults(): [Results, () => void] {
  const [results, setResults] = useState(loadResults);
  const reload = () => setResults(loadResults());
  useListeners((signal) => {
    watchResults(reload, signal);
    // The page that was left stores its last result only as it closes.
    reload();
  }, []);
  return [results, reload];
}
