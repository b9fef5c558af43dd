import { useState } from "preact/hooks";

import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { useListeners } from "../shell/hooks";

const FLAKES = 44;

/** Falls once for each win. */
export function Confetti({ runner }: { runner: GameRunner }) {
  const { reducedMotion } = useSite();
  const [flakes, setFlakes] = useState<Record<string, number>[]>([]);
  useListeners((signal) => {
    const flake = () => ({
      "--x": Math.random(),
      "--drift": Math.random(),
      "--late": Math.random(),
    });
    runner.subscribe(({ won, hud }) => {
      if (won) setFlakes(Array.from({ length: FLAKES }, flake));
      else if (hud && !hud.ending) setFlakes((old) => (old.length > 0 ? [] : old));
    }, signal);
  }, []);
  if (reducedMotion || flakes.length === 0) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {flakes.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
