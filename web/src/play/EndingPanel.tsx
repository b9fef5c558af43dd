import type { Ending } from "../engine/types";
import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { Icon } from "../ui/Icon";
import { DailyLine } from "./DailyLine";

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
  return (
    <section class={`ending ${ending.status} ${ending.ready ? "" : "ignores-clicks"}`}>
      <h2>{ending.title}</h2>
      <p>{ending.lines.join(" ")}</p>
      <DailyLine runner={runner} />
      <div class="row">
        <button class="button primary" onClick={() => runner.command("new-deal")}>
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
          <a class="button" href={`#review/${game}`}>
            <Icon name="review" />
            {say("coach-review")}
          </a>
        )}
        <a class="button" href={`#replay/${game}`}>
          <Icon name="replay" />
          {say("coach-replay")}
        </a>
      </div>
      {ending.harder !== null && (
        <button class="button" onClick={() => runner.send("harder")}>
          {say("command-harder")} <small>{ending.harder}</small>
        </button>
      )}
    </section>
  );
}
