// The menu of every page: its own items, then saves and preferences.

import type { ComponentChildren } from "preact";

import { Game, refusal } from "../engine/wasm";
import { playCue } from "../sound/sound";
import { LANGUAGES, THEMES } from "../store/preferences";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Icon, IconButton } from "../ui/Icon";
import { Segments } from "../ui/fields";
import { useSite } from "./site";

/** As the engine's limit for a record. */
const MAX_SAVE = 96 << 20;

export function Menu({ onClose, children }: { onClose: () => void; children?: ComponentChildren }) {
  const { say, studio, preferences, prefer, launch, tell } = useSite();
  const open = (record: string) => {
    onClose();
    try {
      launch({ game: Game.fromRecord(studio, record), linked: false });
    } catch (thrown) {
      tell({ text: refusal(thrown), trouble: true });
    }
  };
  const refuse = (text: string) => {
    onClose();
    tell({ text, trouble: true });
  };
  return (
    <Dialog title={say("web-menu")} onClose={onClose}>
      <div class="menu">
        {children}
        <FileButton
          label={say("web-open-save")}
          largest={MAX_SAVE}
          onText={open}
          onRefusal={refuse}
        />
        <a class="button" href="#statistics">
          <Icon name="chart" />
          {say("coach-statistics")}
        </a>
      </div>
      <Segments
        name={say("web-language")}
        values={LANGUAGES}
        value={preferences.language}
        onChange={(language) => prefer({ language })}
      />
      <Segments
        name={say("web-theme")}
        values={THEMES.map((theme) => [theme, say(`web-theme-${theme}`)])}
        value={preferences.theme}
        onChange={(theme) => prefer({ theme })}
      />
      <div class="field">
        <label for="volume">{say("web-volume")}</label>
        <div class="row">
          <SoundButton />
          <input
            id="volume"
            type="range"
            max={1}
            step={0.05}
            value={preferences.volume}
            onInput={(event) => prefer({ volume: event.currentTarget.valueAsNumber, muted: false })}
            onChange={() => playCue("good")}
          />
        </div>
      </div>
    </Dialog>
  );
}

export function SoundButton() {
  const { say, preferences, prefer } = useSite();
  return (
    <IconButton
      icon={preferences.muted ? "muted" : "sound"}
      label={say("web-sound")}
      pressed={!preferences.muted}
      onClick={() => prefer({ muted: !preferences.muted })}
    />
  );
}
