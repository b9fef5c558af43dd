import { exportedResults } from "../engine/wasm";
import { download } from "../store/files";
import { storeResults, storedResults } from "../store/results";
import type { Site } from "./site";
import { showError } from "../shell/toasts";

export function exportResults(): void {
  download("ihroteka-results.jsonl", exportedResults(storedResults()));
}

/** Stores new results, and offers them as a file if the browser will not keep them. */
export function saveResults({ say }: Site, lines: string): void {
  if (storeResults(lines)) return;
  const action = { label: say("web-export"), run: exportResults };
  showError(say("web-results-not-saved"), action);
}
