import { useMemo, useState } from "preact/hooks";

import type { Results } from "../engine/wasm";
import { useListeners } from "../shell/hooks";
import { loadResults, watchResults } from "../store/results";
import { useSite } from "./site";

/** The stored results, kept in step with other tabs, and a function that reloads them. */
export function useResults(): [Results, () => void] {
  const [reloads, setReloads] = useState({});
  // Restoring a backup changes the results along with the preferences.
  const results = useMemo(loadResults, [reloads, useSite().preferences]);
  const reload = () => setReloads({});
  useListeners((signal) => watchResults(reload, signal), []);
  return [results, reload];
}
