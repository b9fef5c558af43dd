import { useEffect, useRef, useState } from "preact/hooks";

import type { MarkInfo, PastedText, SuggestionInfo } from "../engine/types";
import { cancelWorkerJob, runInWorker } from "../engine/worker-client";
import { failureText, useSite } from "../site/site";
import { showError } from "../shell/toasts";
import { FileButton } from "../ui/FileButton";
import { Diagnostics } from "./Diagnostics";
import { MAX_TEXT } from "./draft";

interface Props {
  game: string;
  settings: string;
  pasted: PastedText;
  disabled: boolean;
  onSetting: (key: string, value: string) => void;
}

/** Marks the player's answer. Once asked, it marks again whenever the position or goal changes. */
export function AnswerForm({ game, settings, pasted, disabled, onSetting }: Props) {
  const site = useSite();
  const { say, preferences } = site;
  const [answer, setAnswer] = useState("");
  const [asked, setAsked] = useState<{ formats: string[] }>();
  const [marked, setMarked] = useState<MarkInfo>();
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    setMarked(undefined);
    if (!asked || disabled) return;
    let [isWanted, isRunning] = [true, true];
    const formats = [...pasted.formats, ...asked.formats];
    runInWorker({
      task: { game, settings, pasted: JSON.stringify({ ...pasted, formats }), answer },
      language: preferences.language,
      graceMs: 1000,
      done(outcome) {
        isRunning = false;
        if (!isWanted) return;
        if ("json" in outcome) setMarked(JSON.parse(outcome.json) as MarkInfo);
        else showError(failureText(site, outcome.failure));
      },
    });
    return () => {
      isWanted = false;
      if (isRunning) cancelWorkerJob();
    };
  }, [asked, settings, pasted, disabled, preferences.language]);
  const hasScrolled = useRef(asked);
  useEffect(() => {
    if (!marked || hasScrolled.current === asked) return;
    hasScrolled.current = asked;
    result.current?.scrollIntoView({ block: "nearest" });
  }, [marked]);

  const edit = (text: string) => {
    setAnswer(text);
    setAsked(undefined);
  };
  const applySuggestion = ({ key, value }: SuggestionInfo) => {
    if (key === null) setAsked({ formats: [value] });
    else onSetting(key, value);
  };
  const check = () => {
    if (answer.length <= MAX_TEXT) setAsked({ formats: [] });
    else showError(say("web-file-too-large", { count: MAX_TEXT >> 10 }));
  };
  return (
    <section class="checking">
      <div class="field">
        <label for="answer">{say("web-your-answer")}</label>
        <textarea
          id="answer"
          rows={3}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={say("web-answer-about")}
          value={answer}
          onInput={(event) => edit(event.currentTarget.value)}
        />
      </div>
      <div class="row wrapping">
        <button class="button" disabled={disabled || answer.trim() === ""} onClick={check}>
          {asked && !marked && !disabled && <span class="thinking" />}
          {say("web-check")}
        </button>
        <FileButton
          label={say("web-open-answer")}
          maxBytes={MAX_TEXT}
          onText={(text) => {
            setAnswer(text);
            setAsked({ formats: [] });
          }}
          onError={showError}
        />
      </div>
      <div ref={result} class="marking">
        <div class="verdict" role="status">
          {marked?.sentences.map((sentence, index) => (
            <p key={sentence} class={index === 0 ? "lead" : undefined}>
              {index === 0 && <span aria-hidden="true">{marked.right ? "✓ " : "✗ "}</span>}
              {sentence}
            </p>
          ))}
        </div>
        {marked && (
          <Diagnostics error={marked.error} notes={marked.notes} onSuggestion={applySuggestion} />
        )}
      </div>
    </section>
  );
}
