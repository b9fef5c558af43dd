// The figures and words around the stage.

import { useState } from "preact/hooks";

import { useSite } from "../app/site";
import type { CounterInfo, Hud, Target } from "../engine/types";
import { clockText } from "../engine/wasm";
import { Art } from "../ui/Art";
import { Icon } from "../ui/Icon";
import { useListeners } from "../ui/hooks";
import type { Table } from "./table";

/** A listener is not read more of a position than this. */
const MAX_DESCRIPTION = 1200;

export function Counters({ hud }: { hud: Hud }) {
  const { say } = useSite();
  const plain = (label: string, value: string | number): CounterInfo => ({
    label,
    value: `${value}`,
    gauge: null,
  });
  const { par, score } = hud;
  const counters = [
    plain(say("label-time"), clockText(hud.seconds)),
    plain(say("label-moves"), hud.moves),
    ...(par ? [plain(say("label-par"), `${par.proven ? "" : "≤ "}${par.moves}`)] : []),
    ...(score === null ? [] : [plain(say("label-score"), score)]),
    ...hud.counters,
  ];
  return (
    <dl
      class={`counters ${counters.length > 5 ? "crowded" : ""} ${score === null ? "" : "scored"}`}
    >
      {counters.map(({ label, value, gauge }, index) => (
        <div
          key={index}
          class={gauge ? "gauged" : undefined}
          style={gauge ? { "--filled": gauge[0], "--ink": gauge[1] } : undefined}
        >
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The one line that speaks to the player: a refusal or hint, else the caption, else the goal. */
export function Message({ hud, goal }: { hud: Hud; goal: string }) {
  const { say } = useSite();
  const { notice, caption, marks, thinking, phase } = hud;
  const text = notice?.text ?? (caption || (phase === "ended" ? "" : goal));
  return (
    <div class={`message ${notice?.kind ?? ""}`}>
      <p role="status">
        {notice?.kind === "hint" && <Icon name="hint" />}
        {text}
      </p>
      {marks.typed !== "" && <kbd>{marks.typed}</kbd>}
      {thinking && <span class="thinking" role="img" aria-label={say("web-thinking")} />}
    </div>
  );
}

export function Legend({ hud }: { hud: Hud }) {
  const { say } = useSite();
  if (hud.legend.length === 0) return null;
  return (
    <ul class="legend" aria-label={say("web-legend")}>
      {hud.legend.map(({ svg, caption }, index) => (
        <li key={index}>
          <Art svg={svg} />
          {caption}
        </li>
      ))}
    </ul>
  );
}

export function Notes({ hud }: { hud: Hud }) {
  return (
    <div class="notes" aria-live="polite">
      {hud.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}

function nameOf(hud: Hud, target: Target | null): string | undefined {
  if (target && "spot" in target) return hud.spots[target.spot]?.label;
  return target && "choice" in target ? hud.choices[target.choice]?.label : undefined;
}

/** For screen readers: what each move did, where the cursor has gone, and the whole position. */
export function Announcer({ table, hud }: { table: Table; hud: Hud }) {
  const { say } = useSite();
  const [spoken, setSpoken] = useState({ text: "", turn: 0 });
  const [position, setPosition] = useState("");
  useListeners(
    (signal) => {
      let [before, revision] = [table.hud, -1];
      table.subscribe((update) => {
        const now = table.hud;
        const words = [...update.remarks];
        const cursor = nameOf(now, now.marks.cursor);
        if (!table.realTime && update.revision !== revision) {
          setPosition(table.session.position().slice(0, MAX_DESCRIPTION));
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
    <div class="unseen">
      <p id="description">{hud.description || position}</p>
      <div id="announcer" aria-live="polite">
        {/* A new element, so that the same words are spoken again. */}
        <p key={spoken.turn}>{spoken.text}</p>
      </div>
    </div>
  );
}
