import { useEffect, useRef, useState } from "preact/hooks";

import { useSite } from "../app/site";
import { DailyLine } from "../coach/DailyLine";
import type { Ending as Result } from "../engine/types";
import { Icon } from "../ui/Icon";
import { useListeners } from "../ui/hooks";
import type { Table } from "./table";

/** Keys and taps that were meant for the last move must not start another game. */
const SETTLE_MS = 700;
const CONFETTI = 44;

/** The result, beside the final board and never over it. */
export function Ending({ game, table, ending }: { game: string; table: Table; ending: Result }) {
  const { say } = useSite();
  const again = useRef<HTMLButtonElement>(null);
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => {
      setSettled(true);
      if (document.activeElement?.matches("body, .stage"))
        again.current?.focus({ preventScroll: true });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class={`ending ${ending.status}`}>
      <h2>{ending.title}</h2>
      <p>{ending.lines.join(" ")}</p>
      <DailyLine table={table} />
      <div class={settled ? "row" : "row untouchable"}>
        <button ref={again} class="button primary" onClick={() => table.command("new-deal")}>
          <Icon name="play" />
          {say("web-play-again")}
        </button>
        {ending.status === "lost" && table.session.isPuzzle() && (
          <button class="button" onClick={() => table.command("undo")}>
            <Icon name="undo" />
            {say("command-undo")}
          </button>
        )}
        {table.session.hasSolver() && (
          <a class="button" href={`#review/${game}`} onClick={() => table.save()}>
            <Icon name="review" />
            {say("coach-review")}
          </a>
        )}
        <a class="button" href={`#replay/${game}`} onClick={() => table.save()}>
          <Icon name="replay" />
          {say("coach-replay")}
        </a>
      </div>
      {ending.harder !== null && (
        <button
          class={settled ? "button" : "button untouchable"}
          onClick={() => table.send("harder")}
        >
          {say("command-harder")} <small>{ending.harder}</small>
        </button>
      )}
    </section>
  );
}

/** Falls once for each win. */
export function Confetti({ table }: { table: Table }) {
  const { reducedMotion } = useSite();
  const [flakes, setFlakes] = useState<Record<string, number>[]>([]);
  useListeners((signal) => {
    const flake = () => ({
      "--x": Math.random(),
      "--drift": Math.random(),
      "--late": Math.random(),
    });
    table.subscribe(({ cues, hud }) => {
      if (cues.includes("win")) setFlakes(Array.from({ length: CONFETTI }, flake));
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
