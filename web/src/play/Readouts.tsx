// The counters and text around the stage.

import type { CounterInfo, Hud } from "../engine/types";
import { clockText } from "../engine/wasm";
import { useSite } from "../site/site";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";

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

/** The status line: a refusal or hint, else the caption, else the goal. */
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
