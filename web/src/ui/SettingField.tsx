import type { SettingInfo } from "../engine/types";
import { ChoiceField } from "./ChoiceField";
import { TextField } from "./TextField";
import { Stepper } from "./fields";

interface FieldProps {
  game: string;
  setting: SettingInfo;
  value: string;
  onChange: (value: string) => void;
  onError: (why: string) => void;
}

export function SettingField({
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
