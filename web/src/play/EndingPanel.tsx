import type { Ending, Hud, Input, MessageId } from "../engine/types";
import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { Icon, type IconName } from "../ui/Icon";
import { Stars } from "../ui/Stars";
import { DailyLine } from "./DailyLine";

interface Props {
  game: string;
  runner: GameRunner;
  hud: Hud;
  ending: Ending;
}

type Action = [IconName, MessageId, Input];

/** The ways on from an ending, the likeliest first. */
function actionsOf({ runner, hud, ending: { stars, status } }: Props): Action[] {
  const again: Action = ["restart", "course-try-again", { command: "restart" }];
  const undo: Action[] =
    status === "lost" && runner.session.isPuzzle() && !hud.lesson
      ? [["undo", "command-undo", { command: "undo" }]]
      : [];
  if (stars === null) return [["play", "web-play-again", { command: "new-deal" }], ...undo];
  if (stars === 0) return [again];
  const next: Action =
    hud.nextLesson === null
      ? ["play", "command-new-deal", { command: "new-deal" }]
      : ["play", "course-next", "next-lesson"];
  return stars < 3 ? [next, again] : [next];
}

/** The result, beside the final board and never over it. */
export function EndingPanel(props: Props) {
  const { game, runner, hud, ending } = props;
  const { say } = useSite();
  const isLastLesson = hud.lesson && ending.status === "won" && hud.nextLesson === null;
  const lessonButton = (label: string | null) =>
    !hud.lesson &&
    hud.nextLesson !== null && (
      <button class="button to-lesson" onClick={() => runner.send("next-lesson")}>
        <Icon name="lessons" />
        {label}
      </button>
    );
  return (
    <section class={`ending ${ending.status} ${ending.ready ? "" : "ignores-clicks"}`}>
      <h2>
        {ending.title} {Boolean(ending.stars) && <Stars won={ending.stars ?? 0} />}
      </h2>
      {ending.lines.length > 0 && <p>{ending.lines.join(" ")}</p>}
      <DailyLine runner={runner} />
      <div class="row">
        {actionsOf(props).map(([icon, label, input], place) => (
          <button
            key={label}
            class={place === 0 ? "button primary" : "button"}
            onClick={() => runner.send(input)}
          >
            <Icon name={icon} />
            {say(label)}
          </button>
        ))}
        {runner.session.isReviewable() && ending.stars !== 3 && (
          <a class="button" href={`#review/${game}`}>
            <Icon name="review" />
            {say("coach-review")}
          </a>
        )}
        {!hud.lesson && (
          <a class="button" href={`#replay/${game}`}>
            <Icon name="replay" />
            {say("coach-replay")}
          </a>
        )}
        {isLastLesson && (
          <a class="button" href="#learn">
            <Icon name="lessons" />
            {say("web-all-courses")}
          </a>
        )}
        {lessonButton(say("course-title"))}
      </div>
      {lessonButton(hud.nextLesson)}
    </section>
  );
}
