// What lies under the stage: a text field, choices, and buttons for the game's keys.

import { useState } from "preact/hooks";

import type { BindingInfo, Hud, Key, Target } from "../engine/types";
import type { GameRunner } from "../runner/game-runner";
import { isTouchScreen, useSite } from "../site/site";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { shortcutOf } from "./keyboard";

interface Props {
  runner: GameRunner;
  hud: Hud;
}

const ARROWS = ["left", "up", "down", "right"] as const;
const arrowOf = (key: Key) => ARROWS.find((arrow) => arrow === key);

/** Whether a finger can do on the stage all that the keys do, so that their buttons are optional. */
export function areButtonsOptional({ bindings, spots, steered, takesStrokes }: Hud): boolean {
  return isTouchScreen() && bindings.length > 0 && (spots.length > 0 || steered || takesStrokes);
}

export function Controls(props: Props) {
  const { prompt, choices, bindings } = props.hud;
  const hasPad = useSite().preferences.buttons || !areButtonsOptional(props.hud);
  return (
    <div class="controls">
      {prompt !== null && <Field runner={props.runner} prompt={prompt} />}
      {choices.length > 0 && <Choices {...props} />}
      {bindings.length > 0 && hasPad && <Pad {...props} />}
    </div>
  );
}

/** The classes that the cursor and a hint give to a control. */
function marksOn({ marks }: Hud, target: Target): string {
  const same = (other: Target | null) => JSON.stringify(other) === JSON.stringify(target);
  return `${same(marks.cursor) ? "cursor" : ""} ${marks.hinted.some(same) ? "hinted" : ""}`;
}

function Field({ runner, prompt }: { runner: GameRunner; prompt: string }) {
  const { say } = useSite();
  const [line, setLine] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    // As in the terminal, Enter on an empty line presses the choice that the arrows are on.
    runner.send(line.trim() === "" ? { press: "enter" } : { move: line });
    if (runner.hud.notice?.kind !== "refusal") setLine("");
  };
  return (
    <form class="line" onSubmit={submit}>
      <input
        type="text"
        aria-label={prompt}
        placeholder={prompt}
        maxLength={60}
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        value={line}
        onInput={(event) => setLine(event.currentTarget.value)}
      />
      <button class="button primary">{say("web-answer")}</button>
    </form>
  );
}

/** How many of `count` buttons go in a row so that the rows are even, with at most `max` in each. */
const perRow = (count: number, max: number) => Math.ceil(count / Math.ceil(count / max));

function Choices({ runner, hud }: Props) {
  const { choices } = hud;
  const short = (label: string) => label.length <= 2;
  const keys = choices.filter(({ label }) => short(label)).length;
  const words = choices.length - keys;
  const style = {
    "--narrow": perRow(choices.length, keys > 20 ? 11 : 7),
    "--wide": perRow(choices.length, 13),
    "--words": words === 4 ? 2 : perRow(words, 3) || 1,
    "--wide-words": perRow(words, 5) || 1,
  };
  const areSwatches = choices.length > 4 && choices.every(({ svg }) => svg !== null);
  return (
    <div
      class={`choices ${keys > 14 ? "many" : ""} ${areSwatches ? "swatches" : ""}`}
      style={style}
    >
      {choices.map(({ label, svg, keys, enabled, active }, choice) => (
        <button
          key={choice}
          class={`key ${short(label) ? "short" : "long"} ${enabled ? "" : "disabled"} ${marksOn(hud, { choice })}`}
          aria-disabled={!enabled}
          aria-pressed={active || undefined}
          aria-label={label || keys}
          aria-keyshortcuts={keys.length === 1 ? keys : undefined}
          onClick={() => runner.send({ choice })}
        >
          {svg !== null && <Picture svg={svg} />}
          {!svg?.includes(`>${label}</text>`) && <span>{label}</span>}
          {keys !== "" && keys !== label.toLowerCase() && <kbd>{keys}</kbd>}
        </button>
      ))}
    </div>
  );
}

/** How many buttons fit across the narrowest phone. */
const MAX_IN_ROW = 7;

function Pad({ runner, hud }: Props) {
  const all = hud.bindings.map((binding, index) => ({ binding, index }));
  const place = ({ key, symbol }: BindingInfo) =>
    symbol === null ? ARROWS.findIndex((arrow) => arrow === key) : -1;
  const arrows = all
    .filter(({ binding }) => place(binding) >= 0)
    .sort((one, other) => place(one.binding) - place(other.binding));
  const others = all.filter((one) => !arrows.includes(one));
  const buttons = (some: typeof all) =>
    some.map(({ binding, index }) => (
      <PadButton
        key={index}
        runner={runner}
        binding={binding}
        marks={marksOn(hud, { binding: index })}
      />
    ));
  // Where the stage itself can be tapped, the arrows matter less and take one row.
  const cross = arrows.length === 4 && hud.spots.length === 0;
  return (
    <div class={`pad ${!cross && all.length <= MAX_IN_ROW ? "few" : ""}`}>
      {arrows.length > 0 && <div class={cross ? "arrows cross" : "arrows"}>{buttons(arrows)}</div>}
      {others.length > 0 && <div class="actions">{buttons(others)}</div>}
    </div>
  );
}

const KEY_SIGNS = { up: "↑", down: "↓", left: "←", right: "→", enter: "Enter", backspace: "⌫" };

function PadButton({
  runner,
  binding,
  marks,
}: {
  runner: GameRunner;
  binding: BindingInfo;
  marks: string;
}) {
  const { say } = useSite();
  const { key, label, symbol } = binding;
  const arrow = symbol === null ? arrowOf(key) : undefined;
  const keyName =
    typeof key === "object" ? key.char : key === "space" ? say("web-key-space") : KEY_SIGNS[key];
  return (
    <button
      class={`key ${arrow ?? ""} ${marks}`}
      aria-label={label}
      aria-keyshortcuts={shortcutOf(key)}
      title={label}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        runner.send({ hold: key });
      }}
      onLostPointerCapture={() => runner.send({ release: key })}
      onContextMenu={(event) => event.preventDefault()}
      // A click with no pointer comes from the keyboard or a screen reader.
      onClick={({ detail }) => {
        if (detail === 0) runner.send({ press: key });
      }}
    >
      {arrow ? <Icon name={arrow} /> : symbol !== null && <span class="symbol">{symbol}</span>}
      {!arrow && <span class="name">{label}</span>}
      {!arrow && <kbd>{keyName}</kbd>}
    </button>
  );
}
