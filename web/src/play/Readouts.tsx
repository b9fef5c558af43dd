// The counters and text around the stage.

import type { CounterInfo, Hud, Standard } from "../engine/types";
import { clockText } from "../engine/wasm";
import { useSite } from "../site/site";
import { Picture } from "../ui/Picture";

function CounterList({ kind, counters }: { kind: string; counters: CounterInfo[] }) {
  if (counters.length === 0) return null;
  return (
    <dl class={`counters ${kind}`}>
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

const plain = (label: string, value: string | number): CounterInfo => ({
  label,
  value: `${value}`,
  gauge: null,
});

/** The time, the moves and the par: those that the game shows, or else those that it omits. */
export function Progress({ hud, omitted = false }: { hud: Hud; omitted?: boolean }) {
  const { say } = useSite();
  const { par } = hud;
  const all: [Standard, CounterInfo | null][] = [
    ["time", plain(say("label-time"), clockText(hud.seconds))],
    ["moves", plain(say("label-moves"), hud.moves)],
    [
      "moves",
      par &&
        plain(
          say(hud.lesson ? "course-par" : "label-par"),
          `${par.proven ? "" : "≤ "}${par.moves}`,
        ),
    ],
  ];
  const wanted = all.filter(([kind]) => hud.omitted.includes(kind) === omitted);
  return <CounterList kind="progress" counters={wanted.flatMap(([, counter]) => counter ?? [])} />;
}

/** The score and the game's own counters. */
export function Counters({ hud }: { hud: Hud }) {
  const { say } = useSite();
  const { score, omitted, counters } = hud;
  const scores =
    score === null || omitted.includes("score") ? [] : [plain(say("label-score"), score)];
  return <CounterList kind="figures" counters={[...scores, ...counters]} />;
}

/** The status line: a refusal or hint, else the caption, else the goal. */
export function Message({ hud, goal }: { hud: Hud; goal: string }) {
  const { say } = useSite();
  const { notice, caption, marks, thinking, phase } = hud;
  const text = notice?.text ?? (caption || (phase === "ended" ? "" : goal));
  return (
    <div class={`message ${notice?.kind ?? ""}`}>
      <p role="status">{text}</p>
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
          <Picture svg={svg} />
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
