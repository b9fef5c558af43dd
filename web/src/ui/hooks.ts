import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Results } from "../engine/wasm";
import { useSite } from "../site/site";
import { loadResults, watchResults } from "../store/results";

/** Runs `listen` with a signal that aborts when `inputs` change or the component goes. */
export function useListeners(listen: (signal: AbortSignal) => void, inputs: unknown[]): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    listen(controller.signal);
    return () => controller.abort();
  }, inputs);
}

export function useMedia(query: string): boolean {
  const [media] = useState(() => matchMedia(query));
  const [matches, setMatches] = useState(media.matches);
  useListeners((signal) => {
    media.addEventListener("change", () => setMatches(media.matches), { signal });
  }, []);
  return matches;
}

/** The stored results, kept in step with other tabs, and a function that reloads them. */
export function useResults(): [Results, () => void] {
  const [reloads, setReloads] = useState({});
  // Restoring a backup changes the results along with the preferences.
  const results = useMemo(loadResults, [reloads, useSite().preferences]);
  const reload = () => setReloads({});
  useListeners((signal) => watchResults(reload, signal), []);
  return [results, reload];
}
