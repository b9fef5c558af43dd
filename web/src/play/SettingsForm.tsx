import { useState } from "preact/hooks";

import { useSite } from "../app/site";
import type { GameInfo, SettingInfo } from "../engine/types";
import { type Settings, refusal } from "../engine/wasm";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Segments, Select, Stepper } from "../ui/fields";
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
  const usual = () =>
    setValues(Object.fromEntries(info.settings.map(({ key, usual }) => [key, usual])));
  return (
    <Dialog title={say("web-settings")} onClose={onClose}>
      {info.settings.map((setting) => (
        <div key={setting.key} data-setting={setting.key}>
          <SettingField
            setting={setting}
            value={values[setting.key] ?? setting.usual}
            onChange={(value) => setValues((old) => ({ ...old, [setting.key]: value }))}
            onRefusal={setError}
          />
        </div>
      ))}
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
      <p class="quiet">{say("web-settings-note")}</p>
    </Dialog>
  );
}

const MOST_SEGMENTS = 7;

interface FieldProps {
  setting: SettingInfo;
  value: string;
  onChange: (value: string) => void;
  onRefusal: (why: string) => void;
}

function SettingField({ setting: { name, range }, value, onChange, onRefusal }: FieldProps) {
  const { say } = useSite();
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
    case "choice": {
      const Field = range.values.length > MOST_SEGMENTS ? Select : Segments;
      return <Field name={name} values={range.values} value={value} onChange={onChange} />;
    }
    case "text":
      return (
        <div class="field">
          <span>{name}</span>
          <textarea
            rows={3}
            aria-label={name}
            placeholder={say("web-paste-list")}
            spellcheck={false}
            value={value}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          {/* UTF-16 takes up to twice the room of the text that the engine measures. */}
          <FileButton
            label={say("web-open-file")}
            largest={range.bytes * 2}
            onText={onChange}
            onRefusal={onRefusal}
          />
        </div>
      );
  }
}
