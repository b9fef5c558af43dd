import { useMemo } from "preact/hooks";

import type { GameInfo } from "../engine/types";
import { isTouchScreen, useSite } from "../site/site";
import { read, write } from "../store/storage";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";

/** Records a visit to a game, and returns whether it was the first. */
export function recordVisit(game: string): boolean {
  const isFirst = read(`met:${game}`) === null;
  if (isFirst) write(`met:${game}`, "");
  return isFirst;
}

interface Props {
  info: GameInfo;
  onRules: () => void;
  onClose: () => void;
  /** Present where the player has yet to begin the game's course. */
  onLesson: (() => void) | undefined;
}

/** A game's goal and first lesson, where the screen has no room to keep them beside it. */
export function Welcome({ info, onRules, onClose, onLesson }: Props) {
  const { say, engine } = useSite();
  const thumbnail = useMemo(() => engine.thumbnail(info.id), [engine]);
  return (
    <Dialog title={info.name} onClose={onClose}>
      <div class="welcome">
        <Picture svg={thumbnail} />
        <p class="lead">{info.goal}</p>
        <p>{isTouchScreen() ? info.touch : info.controls}</p>
        {onLesson && (
          <button class="button primary" autofocus onClick={onLesson}>
            <Icon name="lessons" />
            {say("course-first")}
          </button>
        )}
        <div class="row">
          <button
            class={onLesson ? "button" : "button primary"}
            autofocus={!onLesson}
            onClick={onClose}
          >
            <Icon name="play" />
            {say(onLesson ? "web-just-play" : "web-play")}
          </button>
          <button class="button" onClick={onRules}>
            {say("web-rules")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
