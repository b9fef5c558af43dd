import { useMemo } from "preact/hooks";

import { useSite } from "../app/site";
import type { Command, Hud, MessageId } from "../engine/types";
import { Icon, type IconName } from "../ui/Icon";
import { commandKeys } from "./keyboard";
import type { Table } from "./table";

export function Toolbar({ table, hud }: { table: Table; hud: Hud }) {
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
  const face = (command: Command): [IconName, MessageId] => {
    if (command === "pause" && hud.phase === "paused") return ["play", "command-pause"];
    if (command === "solution" && hud.phase === "watching") return ["stop", "web-stop"];
    if (command === "solution" && !table.session.isPuzzle()) return [command, "web-watch"];
    return [command, `command-${command}`];
  };
  return (
    <div class="toolbar" role="group" aria-label={say("web-commands")}>
      {commands.map(({ command, letter }) => {
        const [icon, name] = face(command);
        return (
          <button
            key={command}
            data-command={command}
            title={`${say(name)} (${letter.toUpperCase()})`}
            disabled={enabled[command] === false}
            onClick={() => table.command(command)}
          >
            <Icon name={icon} />
            {say(name)}
          </button>
        );
      })}
    </div>
  );
}
