import { useMemo } from "preact/hooks";

import type { Command, Hud, MessageId } from "../engine/types";
import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { Icon, type IconName } from "../ui/Icon";
import { commandKeys } from "./keyboard";

export function Toolbar({ runner, hud }: { runner: GameRunner; hud: Hud }) {
  const { say } = useSite();
  const commands = useMemo(commandKeys, []);
  const playing = hud.phase !== "ended";
  const enabled: Partial<Record<Command, boolean>> = {
    hint: playing,
    undo: hud.canUndo,
    redo: hud.canRedo,
    pause: playing,
    solution: playing,
  };
  const iconAndLabel = (command: Command): [IconName, MessageId] => {
    if (command === "pause" && hud.phase === "paused") return ["play", "command-pause"];
    if (command === "solution" && hud.phase === "watching") return ["stop", "web-stop"];
    if (command === "solution" && !runner.session.isPuzzle()) return [command, "web-watch"];
    return [command, `command-${command}`];
  };
  return (
    <div
      class={hud.ending?.ready === false ? "toolbar ignores-clicks" : "toolbar"}
      role="group"
      aria-label={say("web-commands")}
    >
      {commands.map(({ command, letter }) => {
        const [icon, name] = iconAndLabel(command);
        return (
          <button
            key={command}
            data-command={command}
            title={`${say(name)} (${letter.toUpperCase()})`}
            disabled={enabled[command] === false}
            onClick={() => runner.command(command)}
          >
            <Icon name={icon} />
            {say(name)}
          </button>
        );
      })}
    </div>
  );
}
