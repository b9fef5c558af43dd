import { useId } from "preact/hooks";

import { useSite } from "../site/site";
import { IconButton } from "./Icon";

interface SegmentsProps<T> {
  name: string;
  /** Values and their names. */
  values: [T, string][];
  value: T;
  onChange: (value: T) => void;
}

export function Segments<T extends string>({ name, values, value, onChange }: SegmentsProps<T>) {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{name}</span>
      <div class="segments">
        {values.map(([one, label]) => (
          <label key={one}>
            <input
              type="radio"
              class="visually-hidden"
              name={id}
              value={one}
              checked={one === value}
              onChange={() => onChange(one)}
            />
            {label}
          </label>
        ))}
      </div>
    </div>
  );
}

export function Select({ name, values, value, onChange }: SegmentsProps<string>) {
  return (
    <label class="field">
      <span>{name}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {values.map(([one, label]) => (
          <option key={one} value={one}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface StepperProps {
  name: string;
  min: number;
  max: number;
  value: number;
  onChange: (value: number) => void;
}

export function Stepper({ name, min, max, value, onChange }: StepperProps) {
  const { say } = useSite();
  const id = useId();
  const set = (wanted: number) => {
    const allowed = Number.isNaN(wanted) ? value : Math.min(Math.max(Math.round(wanted), min), max);
    onChange(allowed);
    return allowed;
  };
  return (
    <div class="field stepper">
      <label for={id}>
        {name} <small>{`${min}–${max}`}</small>
      </label>
      <div class="row">
        <IconButton
          icon="less"
          label={say("web-less", { text: name })}
          disabled={value <= min}
          onClick={() => set(value - 1)}
        />
        <input
          id={id}
          type="number"
          inputMode="numeric"
          min={min}
          max={max}
          value={value}
          onChange={({ currentTarget: field }) => (field.valueAsNumber = set(field.valueAsNumber))}
        />
        <IconButton
          icon="more"
          label={say("web-more", { text: name })}
          disabled={value >= max}
          onClick={() => set(value + 1)}
        />
      </div>
    </div>
  );
}
