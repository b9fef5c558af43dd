import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { useSite } from "../site/site";
import { Segments, Select } from "./fields";

const MAX_SEGMENTS = 7;
/** The option that opens the text field. No listed value is empty. */
const OWN = "";

interface Props {
  name: string;
  /** Values and their names. */
  values: [string, string][];
  takesOwn: boolean;
  value: string;
  onChange: (value: string) => void;
}

/** A setting with listed values, and perhaps a field for one of the player's own. */
export function ChoiceField({ name, values, takesOwn, value, onChange }: Props) {
  const { say } = useSite();
  const isListed = values.some(([listed]) => listed === value);
  // What was typed is kept while another option is tried, and may itself spell a listed value.
  const [typed, setTyped] = useState(isListed ? "" : value);
  const isOwn = takesOwn && (!isListed || value === typed);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (value === "") field.current?.focus();
  }, [isOwn]);
  const choose = (option: string) => {
    if (option === typed) setTyped("");
    onChange(option === OWN ? typed : option);
  };
  const ownName = say("web-own-value");
  const options: [string, string][] = takesOwn ? [...values, [OWN, ownName]] : values;
  const Options = options.length > MAX_SEGMENTS ? Select : Segments;
  return (
    <>
      <Options name={name} values={options} value={isOwn ? OWN : value} onChange={choose} />
      {isOwn && (
        <textarea
          ref={field}
          class="own-value"
          rows={3}
          aria-label={`${name}: ${ownName}`}
          spellcheck={false}
          value={value}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            onChange(currentTarget.value);
          }}
        />
      )}
    </>
  );
}
