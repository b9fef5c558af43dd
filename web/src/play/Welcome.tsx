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
  /** Present where the game has a version for beginners. */
  onEasier: (() => void) | undefined;
}

/** A game's goal and controls, where the screen has no room to keep them beside it. */
export function Welcome({ info, onRules, onClose, onEasier }: Props) {
  const { say, engine } = useSite();
  const thumbnail = useMemo(() => engine.thumbnail(info.id), [engine]);
  return (
    <Dialog title={info.name} onClose={onClose}>
      <div class="welcome">
        <Picture svg={thumbnail} />
        <p class="lead">{info.goal}</p>
        <p>{isTouchScreen() ? info.touch : info.controls}</p>
        <div class="row">
          <button class="button primary" autofocus onClick={onClose}>
            <Icon name="play" />
            {say("web-play")}
          </button>
          <button class="button" onClick={onRules}>
            {say("web-rules")}
          </button>
        </div>
        {onEasier && (
          <button class="button" onClick={onEasier}>
            {say("web-start-easier")}
          </button>
        )}
      </div>
    </Dialog>
  );
}
