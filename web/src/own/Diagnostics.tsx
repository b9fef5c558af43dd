import type { Diagnostic, SuggestionInfo } from "../engine/types";

interface Props {
  error: Diagnostic | null;
  notes: Diagnostic[];
  onSuggestion: (suggestion: SuggestionInfo) => void;
}

/** The engine's error and notes for a text, with a button for each other way to read it. */
export function Diagnostics({ error, notes, onSuggestion }: Props) {
  const buttons = ({ suggestions }: Diagnostic) =>
    suggestions.length > 0 && (
      <div class="row wrapping">
        {suggestions.map((suggestion) => (
          <button key={suggestion.label} class="button" onClick={() => onSuggestion(suggestion)}>
            {suggestion.label}
          </button>
        ))}
      </div>
    );
  return (
    <>
      <p class="error" role="alert">
        {error?.text}
      </p>
      {error && buttons(error)}
      {notes.map((note) => (
        <div
          key={note.text}
          class={note.suggestions.length > 0 ? "diagnostic ambiguous" : "diagnostic quiet"}
        >
          <p>{note.text}</p>
          {buttons(note)}
        </div>
      ))}
    </>
  );
}
