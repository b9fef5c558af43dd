// The commands that every game has. Two are at hand beside the message, and the rest in the menu.

import type { Command, Hud, MessageId } from "../engine/types";
import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { Icon, type IconName } from "../ui/Icon";
import { commandKeys } from "./keyboard";

/** The commands to the left and to the right of the message. */
export function commandsAtHand(runner: GameRunner, hud: Hud): Command[] {
  if (hud.ending) return [];
  const left = runner.realTime || hud.omitted.includes("undo") ? "pause" : "undo";
  return [left, hud.phase === "watching" ? "solution" : "hint"];
}

/** The commands that mean something now, and are not at hand. */
export function commandsInMenu(runner: GameRunner, hud: Hud): Command[] {
  const left: Command[] = [
    ...commandsAtHand(runner, hud),
    ...(hud.omitted.includes("undo") ? (["undo", "redo"] as const) : []),
    ...(hud.ending ? (["hint", "pause", "solution"] as const) : []),
  ];
  return commandKeys().flatMap(({ command }) => (left.includes(command) ? [] : command));
}

interface Props {
  runner: GameRunner;
  hud: Hud;
  command: Command;
  /** Runs before the command. */
  onPress?: () => void;
}

export function CommandButton({ runner, hud, command, onPress }: Props) {
  const { say } = useSite();
  const iconAndLabel = (): [IconName, MessageId] => {
    if (command === "pause" && hud.phase === "paused") return ["play", "command-pause"];
    if (command === "hint" && hud.hintHasMore) return [command, "hint-more"];
    if (command === "solution" && hud.phase === "watching") return ["stop", "web-stop"];
    if (command === "solution" && !runner.session.isPuzzle()) return [command, "web-watch"];
    return [command, `command-${command}`];
  };
  const [icon, name] = iconAndLabel();
  const letter = commandKeys().find((key) => key.command === command)?.letter ?? "";
  return (
    <button
      class="command"
      data-command={command}
      title={`${say(name)} (${letter.toUpperCase()})`}
      disabled={(command === "undo" && !hud.canUndo) || (command === "redo" && !hud.canRedo)}
      onClick={() => {
        onPress?.();
        runner.command(command);
      }}
    >
      <Icon name={icon} />
      {say(name)}
    </button>
  );
}

/** Changes between the method's hints and the shortest way, in a game that has both. */
export function HintSwitchButton({ runner, hud, onPress }: Omit<Props, "command">) {
  if (!hud.hintSwitch) return null;
  const { name, word } = hud.hintSwitch;
  return (
    <button
      class={onPress ? "button" : "command hint-switch"}
      data-switch-hints
      title={name}
      onClick={() => {
        onPress?.();
        runner.send("switch-hints");
      }}
    >
      <Icon name="hint" />
      {onPress ? name : word}
    </button>
  );
}
