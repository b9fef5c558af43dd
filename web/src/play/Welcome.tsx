import { useMemo } from "preact/hooks";

import { useSite } from "../app/site";
import type { GameInfo } from "../engine/types";
import { read, write } from "../store/storage";
import { Art } from "../ui/Art";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

/** Says whether this is the player's first visit to a game, and notes it. */
export function meetFirst(game: string): boolean {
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
  const { say, studio } = useSite();
  const poster = useMemo(() => studio.poster(info.id), [studio]);
  return (
    <Dialog title={info.name} onClose={onClose}>
      <div class="welcome">
        <Art svg={poster} />
        <p class="lead">{info.goal}</p>
        <p>{matchMedia("(pointer: coarse)").matches ? info.touch : info.controls}</p>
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
