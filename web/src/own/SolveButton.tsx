import { useEffect, useRef, useState } from "preact/hooks";

import type { SolveResult } from "../engine/types";
import { cancelWorkerJob, runInWorker } from "../engine/worker-client";
import { failureText, useSite } from "../site/site";
import { showError } from "../shell/toasts";
import { Icon } from "../ui/Icon";

const ARROWS: Record<string, string> = { up: "↑", down: "↓", left: "←", right: "→" };

interface Props {
  task: { game: string; settings: string; position: string };
  disabled: boolean;
  /** Missing if the position cannot be played. */
  onWatch: ((solution: SolveResult) => void) | undefined;
}

/** Solves one position: quickly at first, and then for as long as a proof takes, if asked. */
export function SolveButton({ task, disabled, onWatch }: Props) {
  const site = useSite();
  const { say, preferences } = site;
  const [busy, setBusy] = useState(false);
  const [found, setFound] = useState<SolveResult & { thorough: boolean }>();
  const wanted = useRef(false);
  const cancel = () => {
    if (wanted.current) cancelWorkerJob();
    setBusy((wanted.current = false));
  };
  useEffect(() => cancel, []);
  const solve = (thorough: boolean) => {
    setBusy((wanted.current = true));
    runInWorker({
      task: { ...task, thorough },
      language: preferences.language,
      graceMs: 0,
      done(outcome) {
        setBusy((wanted.current = false));
        if ("json" in outcome) setFound({ ...(JSON.parse(outcome.json) as SolveResult), thorough });
        else showError(failureText(site, outcome.failure));
      },
    });
  };
  const harder = found !== undefined && !found.conclusive && !found.thorough;
  const moves = found?.moves.map((move) => ARROWS[move] ?? move).join(" ") ?? "";
  return (
    <>
      <button class="button" disabled={disabled} onClick={busy ? cancel : () => solve(harder)}>
        {busy ? <span class="thinking" /> : <Icon name="solution" />}
        {say(busy ? "web-cancel" : harder ? "web-solve-harder" : "web-solve")}
      </button>
      <div class="verdict" role="status">
        {found && <p class="lead">{found.summary}</p>}
        {found?.goal && <p class="quiet">{found.goal}</p>}
        {moves !== "" && (
          <p class="moves" tabIndex={0}>
            {found?.solved ? moves : say("web-best-moves", { text: moves })}
          </p>
        )}
        {found && found.unlisted > 0 && (
          <p class="quiet">{say("web-unlisted", { count: found.unlisted })}</p>
        )}
        {found?.solved && onWatch && (
          <button class="button" onClick={() => onWatch(found)}>
            <Icon name="play" />
            {say("web-watch-solution")}
          </button>
        )}
      </div>
    </>
  );
}
