import { useEffect, useRef, useState } from "preact/hooks";

import type { Ending } from "../engine/types";
import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { Icon } from "../ui/Icon";
import { DailyLine } from "./DailyLine";

/** Keys and taps that were meant for the last move must not start another game. */
const INPUT_DELAY_MS = 700;

/** The result, beside the final board and never over it. */
export function EndingPanel({
  game,
  runner,
  ending,
}: {
  game: string;
  runner: GameRunner;
  ending: Ending;
}) {
  const { say } = useSite();
  const again = useRef<HTMLButtonElement>(null);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => {
      setReady(true);
      if (document.activeElement?.matches("body, .stage"))
        again.current?.focus({ preventScroll: true });
    }, INPUT_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class={`ending ${ending.status}`}>
      <h2>{ending.title}</h2>
      <p>{ending.lines.join(" ")}</p>
      <DailyLine runner={runner} />
      <div class={ready ? "row" : "row ignores-clicks"}>
        <button ref={again} class="button primary" onClick={() => runner.command("new-deal")}>
          <Icon name="play" />
          {say("web-play-again")}
        </button>
        {ending.status === "lost" && runner.session.isPuzzle() && (
          <button class="button" onClick={() => runner.command("undo")}>
            <Icon name="undo" />
            {say("command-undo")}
          </button>
        )}
        {runner.session.hasSolver() && (
          <a class="button" href={`#review/${game}`} onClick={() => runner.save()}>
            <Icon name="review" />
            {say("coach-review")}
          </a>
        )}
        <a class="button" href={`#replay/${game}`} onClick={() => runner.save()}>
          <Icon name="replay" />
          {say("coach-replay")}
        </a>
      </div>
      {ending.harder !== null && (
        <button
          class={ready ? "button" : "button ignores-clicks"}
          onClick={() => runner.send("harder")}
        >
          {say("command-harder")} <small>{ending.harder}</small>
        </button>
      )}
    </section>
  );
}
