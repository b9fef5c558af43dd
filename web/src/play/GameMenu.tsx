import type { GameInfo } from "../engine/types";
import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { showToast } from "../shell/toasts";
import { downloadRecord } from "../store/files";
import { Icon } from "../ui/Icon";
import { Menu } from "../ui/Menu";
import { CommandButton, HintSwitchButton, commandsInMenu } from "./Commands";
import { areButtonsOptional } from "./Controls";
import { Progress } from "./Readouts";

interface Props {
  info: GameInfo;
  runner: GameRunner;
  onOpen: (dialog: "help" | "settings") => void;
  onClose: () => void;
}

export function GameMenu({ info, runner, onOpen, onClose }: Props) {
  const { say, preferences, changePreferences } = useSite();
  const [game, { hud }] = [info.id, runner];
  const { wayBack, moves } = hud;
  // Opening the menu has paused the game, which is not the player's own pause.
  const unpaused = { ...hud, phase: hud.ending ? "ended" : "playing" } as const;
  const goBack = () => {
    onClose();
    runner.send("go-back");
  };
  const share = async () => {
    try {
      await navigator.clipboard.writeText(
        new URL(`#${runner.session.address()}`, location.href).href,
      );
      showToast(say("web-link-copied"));
    } catch {
      showToast(say("web-link-in-address"));
    }
    onClose();
  };
  return (
    <Menu onClose={onClose}>
      <Progress hud={hud} omitted />
      <div class="commands" role="group" aria-label={say("web-commands")}>
        {commandsInMenu(runner, unpaused).map((command) => (
          <CommandButton
            key={command}
            runner={runner}
            hud={unpaused}
            command={command}
            onPress={onClose}
          />
        ))}
        {info.settings.length > 0 && (
          <button class="command" onClick={() => onOpen("settings")}>
            <Icon name="settings" />
            {say("web-settings")}
          </button>
        )}
        <button class="command" onClick={() => onOpen("help")}>
          <Icon name="help" />
          {say("web-rules")}
        </button>
      </div>
      {info.course !== null && (
        <a class="button" href={`#learn/${game}`}>
          <Icon name="lessons" />
          {say("course-title")}
        </a>
      )}
      <HintSwitchButton runner={runner} hud={hud} onPress={onClose} />
      {areButtonsOptional(hud) && (
        <label class="button switch">
          <Icon name="up" />
          {say("web-buttons")}
          <input
            type="checkbox"
            checked={preferences.buttons}
            onChange={() => changePreferences({ buttons: !preferences.buttons })}
          />
        </label>
      )}
      {wayBack !== null && (
        <button class="button" onClick={goBack}>
          <Icon name="back" />
          {wayBack}
        </button>
      )}
      {moves > 0 && (
        <a class="button" href={`#replay/${game}`}>
          <Icon name="replay" />
          {say("coach-replay")}
        </a>
      )}
      <a class="button" href={`#own/${game}`}>
        <Icon name="pencil" />
        {say("web-own")}
      </a>
      <button class="button" onClick={() => void share()}>
        <Icon name="link" />
        {say("web-share")}
      </button>
      <button class="button" onClick={() => downloadRecord(game, runner.session.record())}>
        <Icon name="download" />
        {say("web-download")}
      </button>
    </Menu>
  );
}
