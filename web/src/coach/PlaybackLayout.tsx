import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

import type { Hud } from "../engine/types";
import type { Game } from "../engine/wasm";
import { Progress } from "../play/Readouts";
import { gameInfo, useSite } from "../site/site";
import { IconLink } from "../ui/Icon";
import { SoundButton } from "../ui/Menu";
import { useListeners } from "../shell/hooks";

interface Props {
  title: string;
  played: Game;
  /** Its time and moves are shown under the title. */
  hud?: Hud;
  /** What each key does, by its `KeyboardEvent.code`. */
  keys: Record<string, (() => void) | undefined>;
  children: ComponentChildren;
}

export function addressOf(played: Game): string {
  return `#${played.address()}`;
}

/** The page around a replay or a review. */
export function PlaybackLayout({ title, played, hud, keys, children }: Props) {
  const site = useSite();
  const back = useRef<string>(undefined);
  back.current ??= addressOf(played);
  const actions = useRef(keys);
  actions.current = { Escape: () => (location.hash = back.current ?? ""), ...keys };
  useListeners((signal) => {
    const press = (event: KeyboardEvent) => {
      const act = actions.current[event.code];
      const onButton = event.target instanceof Element && event.target.matches("a, button");
      if (!act || event.ctrlKey || event.altKey || event.metaKey) return;
      if (event.code === "Space" && onButton) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", press, { signal });
  }, []);
  return (
    <div class="game playback">
      <header class="bar">
        <IconLink icon="back" href={back.current} label={site.say("web-back-to-game")} />
        <div class="title">
          <h1>
            {title} <small class="upright-only">{gameInfo(site, played.id()).name}</small>
          </h1>
          {hud && <Progress hud={hud} />}
        </div>
        <SoundButton />
      </header>
      <main>{children}</main>
    </div>
  );
}
