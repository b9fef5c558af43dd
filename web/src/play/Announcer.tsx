import { useState } from "preact/hooks";

import type { Hud, Target } from "../engine/types";
import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { useListeners } from "../shell/hooks";

/** The most characters of a position that a screen reader is given. */
const MAX_DESCRIPTION = 1200;

function nameOf(hud: Hud, target: Target | null): string | undefined {
  if (target && "spot" in target) return hud.spots[target.spot]?.label;
  return target && "choice" in target ? hud.choices[target.choice]?.label : undefined;
}

/** For screen readers: what each move did, where the cursor has gone, and the whole position. */
export function Announcer({ runner, hud }: { runner: GameRunner; hud: Hud }) {
  const { say } = useSite();
  const [spoken, setSpoken] = useState({ text: "", turn: 0 });
  const [position, setPosition] = useState("");
  useListeners(
    (signal) => {
      let [before, revision] = [runner.hud, -1];
      runner.subscribe((update) => {
        const now = runner.hud;
        const words = [...update.remarks];
        const cursor = nameOf(now, now.marks.cursor);
        if (!runner.realTime && update.revision !== revision) {
          setPosition(runner.session.position().slice(0, MAX_DESCRIPTION));
          if (words.length === 0 && revision >= 0)
            words.push(`${say("label-moves")}: ${now.moves}.`);
        } else if (cursor && cursor !== nameOf(before, before.marks.cursor)) words.push(cursor);
        if (now.ending && !before.ending) words.push(now.ending.title, ...now.ending.lines);
        [before, revision] = [now, update.revision];
        if (words.length > 0) setSpoken(({ turn }) => ({ text: words.join(" "), turn: turn + 1 }));
      }, signal);
    },
    [say],
  );
  return (
    <div class="visually-hidden">
      <p id="description">{hud.description || position}</p>
      <div id="announcer" aria-live="polite">
        {/* A new element, so that the same words are spoken again. */}
        <p key={spoken.turn}>{spoken.text}</p>
      </div>
    </div>
  );
}
