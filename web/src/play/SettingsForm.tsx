import { useState } from "preact/hooks";

import type { GameInfo, SettingInfo } from "../engine/types";
import { type Settings, errorText } from "../engine/wasm";
import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { ChoiceField } from "../ui/ChoiceField";
import { Dialog } from "../ui/Dialog";
import { Stepper } from "../ui/fields";
import { TextField } from "./TextField";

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
  const [error, setError] = useState("");
  const start = () => {
    try {
      runner.deal(Object.entries(values));
      onClose();
    } catch (thrown) {
      setError(errorText(thrown));
    }
  };
  const change = (changes: Settings) => {
    setValues((old) => ({ ...old, ...Object.fromEntries(changes) }));
    setError("");
  };
  const reset = () => change(info.settings.map(({ key, defaultValue }) => [key, defaultValue]));
  return (
    <Dialog title={say("web-settings")} onClose={onClose}>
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
          <button class="button primary" onClick={start}>
            {say("web-settings-start")}
          </button>
          <button class="button" onClick={reset}>
            {say("web-settings-usual")}
          </button>
        </div>
      </div>
      <p class="quiet">{say("web-settings-note")}</p>
    </Dialog>
  );
}

interface FieldProps {
  game: string;
  setting: SettingInfo;
  value: string;
  onChange: (value: string) => void;
  onError: (why: string) => void;
}

function SettingField({
  game,
  setting: { key, name, range },
  value,
  onChange,
  onError,
}: FieldProps) {
  switch (range.kind) {
    case "number":
      return (
        <Stepper
          name={name}
          min={range.min}
          max={range.max}
          value={Number(value)}
          onChange={(number) => onChange(`${number}`)}
        />
      );
    case "choice":
      return (
        <ChoiceField
          name={name}
          values={range.values}
          takesOwn={range.own}
          value={value}
          onChange={onChange}
        />
      );
    case "text":
      return (
        <TextField
          game={game}
          settingKey={key}
          name={name}
          limits={range}
          value={value}
          onChange={onChange}
          onError={onError}
        />
      );
  }
}
