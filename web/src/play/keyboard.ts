// The keyboard, on any layout.

import type { Command, Key } from "../engine/types";
import { commandOf, hotkeys } from "../engine/wasm";
import type { GameRunner } from "../runner/game-runner";

const NAMED: Record<string, Key | undefined> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  " ": "space",
  Enter: "enter",
  Backspace: "backspace",
  Delete: "backspace",
};

/** A key as `aria-keyshortcuts` names it. */
export function shortcutOf(key: Key): string | undefined {
  if (typeof key === "object") return key.char;
  return key === "space" ? "Space" : Object.keys(NAMED).find((name) => NAMED[name] === key);
}

/** Find, reload, the address bar and caret browsing. */
const BROWSER_FUNCTION_KEYS = [3, 5, 6, 7];

let knownHotkeys: [Command, string, number][] | undefined;

/** Every command with its letter and, unless the browser needs it, its function key. */
export function commandKeys(): { command: Command; letter: string; functionKey?: string }[] {
  knownHotkeys ??= JSON.parse(hotkeys()) as [Command, string, number][];
  return knownHotkeys.map(([command, letter, number]) => ({
    command,
    letter,
    functionKey: BROWSER_FUNCTION_KEYS.includes(number) ? undefined : `F${number}`,
  }));
}

/** The key's character in the US layout, if that is a letter or a digit. */
function keycap({ code }: KeyboardEvent): string | undefined {
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();
}

/** An empty field lets digits and the up and down arrows through, since they work the choices. */
function isForField({ target, key }: KeyboardEvent): boolean {
  return (
    target instanceof HTMLInputElement &&
    (target.value !== "" || !/^(\d|ArrowUp|ArrowDown)$/.test(key))
  );
}

interface Page {
  openHelp: () => void;
  /** Focuses the text field, and returns whether there is one. */
  focusField: () => boolean;
}

export function listenToKeyboard(runner: GameRunner, page: Page, signal: AbortSignal): void {
  /** By physical key, since Shift or the layout may change before the release. */
  const held = new Map<string, Key>();

  const sendKey = (event: KeyboardEvent, key: Key) => {
    const same = (other: Key) => JSON.stringify(other) === JSON.stringify(key);
    if (!event.repeat) {
      held.set(event.code, key);
      runner.send({ hold: key });
      return;
    }
    // The controller repeats bindings at their own rate; only the cursor uses the system's key repeat.
    const bound = runner.hud.bindings.some((binding) =>
      [binding.key, ...binding.others].some(same),
    );
    if (!bound && event.key.startsWith("Arrow")) runner.send({ press: key });
  };

  const character = (event: KeyboardEvent): boolean => {
    const typed = event.key.toLowerCase();
    if (/^\p{L}$/u.test(typed) && runner.hud.phase === "playing" && page.focusField()) return false;
    for (const char of [typed, keycap(event) ?? ""].filter((one) => /^.$/u.test(one))) {
      const command = JSON.parse(commandOf(char)) as Command | null;
      if (runner.session.claims(char)) sendKey(event, { char });
      else if (char === "?") page.openHelp();
      else if (command && (!event.repeat || command === "undo" || command === "redo"))
        runner.command(command);
      // A Latin letter means itself wherever it is, as on AZERTY or Dvorak.
      else if (/[a-z]/.test(char)) return false;
      else continue;
      return true;
    }
    return false;
  };

  const handle = (event: KeyboardEvent): boolean => {
    const within = (selector: string) =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    const byFunctionKey = commandKeys().find(({ functionKey }) => functionKey === event.key);
    const named = NAMED[event.key];
    if (event.altKey || document.querySelector("dialog[open]")) return false;
    if (event.ctrlKey || event.metaKey) {
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : keycap(event);
      if (within("input") || (letter !== "z" && letter !== "y")) return false;
      runner.command(letter === "y" || event.shiftKey ? "redo" : "undo");
    } else if (byFunctionKey) runner.command(byFunctionKey.command);
    else if (event.key === "F1") page.openHelp();
    else if (event.key === "Escape") runner.send("cancel");
    else if (isForField(event)) return false;
    else if ((named === "enter" || named === "space") && within("button, a")) return false;
    else if (named) sendKey(event, named);
    else return /^.$/u.test(event.key) && character(event);
    return true;
  };

  const release = (code: string) => {
    const key = held.get(code);
    if (held.delete(code) && key) runner.send({ release: key });
  };

  addEventListener(
    "keydown",
    (event) => {
      if (handle(event)) event.preventDefault();
    },
    { signal },
  );
  addEventListener("keyup", ({ code }) => release(code), { signal });
  addEventListener("blur", () => [...held.keys()].forEach(release), { signal });
}
