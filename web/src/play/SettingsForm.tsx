import { useRef, useState } from "preact/hooks";

import type { GameInfo } from "../engine/types";
import { type Settings, errorText } from "../engine/wasm";
import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { Dialog } from "../ui/Dialog";
import { SettingField } from "../ui/SettingField";

export function SettingsForm({
  info,
  runner,
  onClose,
}: {
  info: GameInfo;
  runner: GameRunner;
  onClose: () => void;
}) {
  const { say } = useSite();
  const [values, setValues] = useState(() =>
    Object.fromEntries(JSON.parse(runner.session.settings()) as Settings),
  );
  // Enter changes a number and submits the form with no render in between.
  const latest = useRef(values);
  const [error, setError] = useState("");
  const start = (event: Event) => {
    event.preventDefault();
    try {
      runner.deal(Object.entries(latest.current));
      onClose();
    } catch (thrown) {
      setError(errorText(thrown));
    }
  };
  const change = (changes: Settings) => {
    latest.current = { ...latest.current, ...Object.fromEntries(changes) };
    setValues(latest.current);
    setError("");
  };
  const reset = () => change(info.settings.map(({ key, defaultValue }) => [key, defaultValue]));
  return (
    <Dialog title={say("web-settings")} onClose={onClose}>
      <form class="settings" noValidate onSubmit={start} onInput={() => setError("")}>
        {info.settings.map((setting) => (
          <div key={setting.key} data-setting={setting.key}>
            <SettingField
              game={info.id}
              setting={setting}
              value={values[setting.key] ?? setting.defaultValue}
              onChange={(value) => change([[setting.key, value]])}
              onError={setError}
            />
          </div>
        ))}
        <div class="settings-actions">
          <p class="error" role="alert">
            {error}
          </p>
          <div class="row wrapping">
            <button class="button primary" autofocus>
              {say("web-settings-start")}
            </button>
            <button type="button" class="button" onClick={reset}>
              {say("web-settings-usual")}
            </button>
          </div>
        </div>
        <p class="quiet">{say("web-settings-note")}</p>
      </form>
    </Dialog>
  );
}
