// A position of the player's own: pasted, painted or arranged, then played, solved or answered.

import { useEffect, useMemo, useState } from "preact/hooks";

import type {
  EditorInfo,
  PastedText,
  PositionPreview,
  SolveResult,
  SuggestionInfo,
} from "../engine/types";
import { Editor, Game, type Settings, errorText, randomSeed } from "../engine/wasm";
import { gameInfo, useSite } from "../site/site";
import { showError } from "../shell/toasts";
import { FileButton } from "../ui/FileButton";
import { Icon, IconButton, IconLink } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { Select, Stepper } from "../ui/fields";
import { AnswerForm } from "./AnswerForm";
import { ArrangeBoard } from "./ArrangeBoard";
import { Diagnostics } from "./Diagnostics";
import { OwnSettings } from "./OwnSettings";
import { PaintBoard } from "./PaintBoard";
import { SolveButton } from "./SolveButton";
import { type Choices, MAX_TEXT, storeChoices, storedChoices, useDraft } from "./draft";

/** A painted board has its own controls for these settings. */
const SIZES = ["width", "height", "size"];

function errorPreview(text: string): PositionPreview {
  const nothing = { svg: null, paint: null, arrange: null, position: null, unplayable: null };
  return { ...nothing, count: 1, notes: [], error: { text, suggestions: [] } };
}

export function OwnPage({ game }: { game: string }) {
  const site = useSite();
  const { say, engine } = site;
  const info = gameInfo(site, game);
  const [latest] = useState(() => JSON.parse(site.saves.usualSettings(engine, game)) as Settings);
  const [editorInfo, example] = useMemo(() => {
    const editor = new Editor(engine, game, JSON.stringify(latest));
    return [JSON.parse(editor.info(engine)) as EditorInfo, editor.example()] as const;
  }, [engine]);
  const { text, edit, remember, undo, redo } = useDraft(game, example);
  const [choices, setChoices] = useState(() => storedChoices(game));
  const [number, setNumber] = useState(1);
  const values = { ...Object.fromEntries(latest), ...choices.settings };
  const settings = JSON.stringify(Object.entries(values));
  const pasted = useMemo(
    (): PastedText => ({ text, formats: choices.format ? [choices.format] : [], number }),
    [text, choices.format, number],
  );
  // A goal of the player's own is invalid while it is half typed.
  const editor = useMemo(() => {
    try {
      return new Editor(engine, game, settings);
    } catch (thrown) {
      return errorText(thrown);
    }
  }, [engine, settings]);
  const preview = useMemo((): PositionPreview => {
    if (typeof editor === "string") return errorPreview(editor);
    if (text.length > MAX_TEXT)
      return errorPreview(say("web-file-too-large", { count: MAX_TEXT >> 10 }));
    return JSON.parse(editor.preview(engine, JSON.stringify(pasted))) as PositionPreview;
  }, [editor, pasted]);
  const { position, unplayable } = preview;
  const isPlayable = position !== null && unplayable === null;
  useEffect(() => scrollTo(0, 0), []);

  const choose = (changes: Partial<Choices>) => {
    setChoices({ ...choices, ...changes });
    storeChoices(game, { ...choices, ...changes });
  };
  const set = (key: string, value: string) =>
    choose({ settings: { ...choices.settings, [key]: value } });
  const applySuggestion = ({ key, value }: SuggestionInfo) =>
    key === null ? choose({ format: value }) : set(key, value);
  const replace = (other: string) => {
    remember();
    edit(other);
    setNumber(1);
    choose({ format: "" });
  };
  const dealWith = (key: string, value: string) => {
    try {
      const changed = JSON.stringify(Object.entries({ ...values, [key]: value }));
      replace(new Editor(engine, game, changed).example());
      choose({ format: "", settings: { ...choices.settings, [key]: value } });
    } catch (thrown) {
      showError(errorText(thrown));
    }
  };
  const arrange = (piece: number, target: number) => {
    if (typeof editor === "string") return;
    const arranged = editor.arrange(engine, position ?? "", piece, target);
    if (arranged !== undefined) replace(arranged);
  };
  const settingsThat = (shapeDeal: boolean) =>
    info.settings.filter(({ key }) => editorInfo.dealKeys.includes(key) === shapeDeal);
  const play = (watch?: SolveResult) => {
    try {
      site.openGame({
        game: Game.fromPosition(engine, game, settings, position ?? "", randomSeed()),
        watch,
      });
    } catch (thrown) {
      showError(errorText(thrown));
    }
  };
  return (
    <div class="own">
      <header class="bar">
        <IconLink icon="back" href={`#${game}`} label={info.name} />
        <h1>
          {say("web-own")} <small>{info.name}</small>
        </h1>
        <IconButton
          icon="undo"
          label={say("command-undo")}
          disabled={!undo}
          onClick={() => undo?.()}
        />
        <IconButton
          icon="redo"
          label={say("command-redo")}
          disabled={!redo}
          onClick={() => redo?.()}
        />
      </header>
      <main>
        <div class="editor-board">
          {preview.paint ? (
            <PaintBoard
              editorInfo={editorInfo}
              info={preview.paint}
              svg={preview.svg ?? ""}
              onBegin={remember}
              onChange={edit}
            />
          ) : preview.arrange ? (
            <ArrangeBoard info={preview.arrange} svg={preview.svg ?? ""} onMove={arrange} />
          ) : (
            <Picture svg={preview.svg ?? ""} />
          )}
        </div>
        <div class="editor-form">
          <div class="row wrapping">
            <button class="button primary" disabled={!isPlayable} onClick={() => play()}>
              <Icon name="play" />
              {say("web-play")}
            </button>
            {editorInfo.solvable && (
              <SolveButton
                key={`${settings}${position}`}
                task={{ game, settings, position: position ?? "" }}
                disabled={position === null}
                onWatch={isPlayable ? play : undefined}
              />
            )}
          </div>
          {preview.count > 1 && (
            <Stepper
              name={say("web-number")}
              min={1}
              max={preview.count}
              value={Math.min(number, preview.count)}
              onChange={setNumber}
            />
          )}
          <OwnSettings
            title={say("web-solved-under")}
            info={info}
            settings={settingsThat(false)}
            values={values}
            onChange={set}
          />
          <div class="field">
            <label for="position">{say("web-position")}</label>
            <textarea
              id="position"
              rows={7}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              aria-describedby="notation"
              aria-invalid={preview.error !== null}
              value={text}
              onInput={(event) => edit(event.currentTarget.value)}
            />
          </div>
          <Diagnostics
            error={unplayable === null ? preview.error : { text: unplayable, suggestions: [] }}
            notes={preview.notes}
            onSuggestion={applySuggestion}
          />
          <p id="notation" class="quiet">
            {info.notation}
          </p>
          <div class="row wrapping">
            <FileButton
              label={say("web-open-file")}
              maxBytes={MAX_TEXT}
              onText={replace}
              onError={showError}
            />
            <button
              class="button"
              onClick={() => replace(typeof editor === "string" ? example : editor.example())}
            >
              {say("web-example")}
            </button>
          </div>
          <OwnSettings
            title={say("web-other-board")}
            info={info}
            settings={settingsThat(true).filter(
              ({ key }) => !preview.paint || !SIZES.includes(key),
            )}
            values={values}
            onChange={dealWith}
          />
          {editorInfo.formats.length > 1 && (
            <Select
              name={say("web-format")}
              values={[
                ["", say("web-format-detected")],
                ...editorInfo.formats.map(([name, about]): [string, string] => [
                  name,
                  `${name}: ${about}`,
                ]),
              ]}
              value={choices.format}
              onChange={(format) => choose({ format })}
            />
          )}
          {editorInfo.solvable && (
            <AnswerForm
              game={game}
              settings={settings}
              pasted={pasted}
              disabled={position === null}
              onSetting={set}
            />
          )}
        </div>
      </main>
    </div>
  );
}
