import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { ReviewInfo } from "../engine/types";
import { type Game, newResults } from "../engine/wasm";
import { cancelWorkerJob, runInWorker } from "../engine/worker-client";
import { ReplayRunner } from "../runner/replay-runner";
import { saveResults } from "../site/results";
import { storedResults } from "../store/results";
import { useSite } from "../site/site";
import { useListeners } from "../shell/hooks";

/** Runs a replay for as long as the page is shown, and redraws the page with each frame. */
export function useReplay(game: Game): ReplayRunner {
  const site = useSite();
  const [runner] = useState(() => new ReplayRunner(site, game));
  const [, redraw] = useState({});
  useListeners((signal) => {
    runner.subscribe(() => redraw({}), signal);
    signal.addEventListener("abort", () => runner.stop());
    scrollTo(0, 0);
  }, []);
  useLayoutEffect(() => runner.configure(site), [site]);
  return runner;
}

/** Has the worker review a game: quickly, or for as long as proofs take. */
export function useReview(played: Game, thorough: boolean) {
  const site = useSite();
  const { language } = site.preferences;
  const [reviewInfo, setReviewInfo] = useState<ReviewInfo>();
  const [percent, setPercent] = useState<number | undefined>(0);
  const [failure, setFailure] = useState<string>();
  const reviewedIn = useRef("");
  useListeners(
    (signal) => {
      // Cancelling the search for proofs leaves the quick review as it was.
      const isKnown = !thorough && reviewInfo !== undefined && reviewedIn.current === language;
      reviewedIn.current = language;
      setPercent(isKnown ? undefined : 0);
      if (isKnown) return;
      runInWorker({
        task: { review: played.record(), thorough },
        language,
        graceMs: 0,
        progress: (done) => {
          if (!signal.aborted) setPercent(done);
        },
        done(outcome) {
          if (signal.aborted) return;
          setPercent(undefined);
          if ("failure" in outcome) {
            setFailure(outcome.failure);
            return;
          }
          const info = JSON.parse(outcome.json) as ReviewInfo;
          setReviewInfo(info);
          if (info.mistakes !== "")
            saveResults(site, newResults(site.engine, storedResults(), info.mistakes));
        },
      });
      signal.addEventListener("abort", cancelWorkerJob);
    },
    [language, thorough],
  );
  return { reviewInfo, percent, failure };
}
