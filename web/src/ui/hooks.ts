import { useLayoutEffect, useState } from "preact/hooks";

/** Runs `listen` with a signal that aborts when `inputs` change or the component goes. */
export function useListeners(listen: (signal: AbortSignal) => void, inputs: unknown[]): void {
  useLayoutEffect(() => {
    const life = new AbortController();
    listen(life.signal);
    return () => life.abort();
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
