import { useState } from "preact/hooks";

import { useSite } from "../app/site";
import type { GameInfo, SettingInfo } from "../engine/types";
import { type Settings, refusal } from "../engine/wasm";
import { ChoiceField } from "../ui/ChoiceField";
import { Dialog } from "../ui/Dialog";
import { Stepper } from "../ui/fields";
import { TextField } from "./TextField";
import type { Table } from "./table";

export function SettingsForm({
  info,
  table,
  onClose,
}: {
  info: GameInfo;
  table: Table;
  onClose: () => void;
}) {
  const { say } = useSite();
  const [values, setValues] = useState(() =>
    Object.fromEntries(JSON.parse(table.session.settings()) as Settings),
  );
  const [error, setError] = useState("");
  const start = () => {
    try {
      table.deal(Object.entries(values));
      onClose();
    } catch (thrown) {
      setError(refusal(thrown));
    }
  };
  const change = (changes: Settings) => {
    setValues((old) => ({ ...old, ...Object.fromEntries(changes) }));
    setError("");
  };
  const usual = () => change(info.settings.map(({ key, usual }) => [key, usual]));
  return (
    <Dialog title={say("web-settings")} onClose={onClose}>
      {info.settings.map((setting) => (
        <div key={setting.key} data-setting={setting.key}>
          <SettingField
            game={info.id}
            setting={setting}
            value={values[setting.key] ?? setting.usual}
            onChange={(value) => change([[setting.key, value]])}
            onRefusal={setError}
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
          <button class="button" onClick={usual}>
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
  onRefusal: (why: string) => void;
}

function SettingField({
  game,
  setting: { key, name, range },
  value,
  onChange,
  onRefusal,
}: FieldProps) {
  switch (range.kind) {
    case "number":
      return (
        <Stepper
          name={name}
          least={range.least}
          most={range.most}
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
          onRefusal={onRefusal}
        />
      );
  }
}
