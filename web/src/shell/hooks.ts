import { useLayoutEffect, useState } from "preact/hooks";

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

/** The latest value that has loaded. An earlier one stays until then, and for good on a failure. */
export function useLoaded<T>(
  load: (() => Promise<T>) | undefined,
  inputs: unknown[],
  onFailure: () => void,
): T | undefined {
  const [loaded, setLoaded] = useState<T>();
  useListeners(
    (signal) => {
      load?.().then((value) => signal.aborted || setLoaded(value), onFailure);
    },
    [load === undefined, ...inputs],
  );
  return loaded;
}
