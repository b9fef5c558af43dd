// A position of the player's own: pasted, opened or painted, then played, solved or answered.

import { useEffect, useMemo, useState } from "preact/hooks";

import { infoOf, useSite } from "../app/site";
import type { EaselInfo, Offer, Pasted, Sketch } from "../engine/types";
import { Easel, Game, type Settings, type Studio, freshSeed, refusal } from "../engine/wasm";
import { SaveSlot } from "../store/saves";
import { Art } from "../ui/Art";
import { ChoiceField } from "../ui/ChoiceField";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { Select, Stepper } from "../ui/fields";
import { Checking } from "./Checking";
import { PaintBoard } from "./PaintBoard";
import { Remarks } from "./Remarks";
import { Solving } from "./Solving";
import {
  type Choices,
  MAX_TEXT,
  storeChoices,
  storeText,
  storedChoices,
  storedText,
} from "./draft";

/** The settings that the game was last played with. */
function latestSettings(studio: Studio, game: string): Settings {
  try {
    const saved = Game.fromRecord(studio, new SaveSlot(game).fresh() ?? "");
    return JSON.parse(saved.settings()) as Settings;
  } catch {
    return [];
  }
}

function refused(text: string): Sketch {
  const nothing = { svg: null, rows: null, position: null, unplayable: null };
  return { ...nothing, count: 1, notes: [], error: { text, offers: [] } };
}

export function OwnPage({ game }: { game: string }) {
  const site = useSite();
  const { say, studio, tell } = site;
  const info = infoOf(site, game);
  const [latest] = useState(() => latestSettings(studio, game));
  const offer = useMemo(() => {
    const easel = new Easel(studio, game, JSON.stringify(latest));
    return JSON.parse(easel.info(studio)) as EaselInfo;
  }, [studio]);
  const [text, setText] = useState(() => storedText(game) ?? offer.example);
  const [choices, setChoices] = useState(() => storedChoices(game));
  const [number, setNumber] = useState(1);
  const values = { ...Object.fromEntries(latest), ...choices.settings };
  const settings = JSON.stringify(Object.entries(values));
  const pasted = useMemo(
    (): Pasted => ({ text, formats: choices.format ? [choices.format] : [], number }),
    [text, choices.format, number],
  );
  // A goal of the player's own is refused while it is half typed.
  const easel = useMemo(() => {
    try {
      return new Easel(studio, game, settings);
    } catch (thrown) {
      return refusal(thrown);
    }
  }, [studio, settings]);
  const sketch = useMemo((): Sketch => {
    if (typeof easel === "string") return refused(easel);
    if (text.length > MAX_TEXT)
      return refused(say("web-file-too-large", { count: MAX_TEXT >> 10 }));
    return JSON.parse(easel.sketch(studio, JSON.stringify(pasted))) as Sketch;
  }, [easel, pasted]);
  const { position, unplayable } = sketch;
  const isPlayable = position !== null && unplayable === null;
  useEffect(() => scrollTo(0, 0), []);

  const edit = (edited: string) => {
    setText(edited);
    storeText(game, edited);
  };
  const choose = (changes: Partial<Choices>) => {
    setChoices({ ...choices, ...changes });
    storeChoices(game, { ...choices, ...changes });
  };
  const set = (key: string, value: string) =>
    choose({ settings: { ...choices.settings, [key]: value } });
  const take = ({ key, value }: Offer) =>
    key === null ? choose({ format: value }) : set(key, value);
  const replace = (other: string) => {
    edit(other);
    setNumber(1);
    choose({ format: "" });
  };
  const play = (watch: boolean) => {
    try {
      site.launch({
        game: Game.fromPosition(studio, game, settings, position ?? "", freshSeed()),
        linked: false,
        watch,
      });
    } catch (thrown) {
      tell({ text: refusal(thrown), trouble: true });
    }
  };
  return (
    <div class="own">
      <header class="bar">
        <a class="round" href={`#${game}`} aria-label={info.name} title={info.name}>
          <Icon name="back" />
        </a>
        <h1>
          {say("web-own")} <small>{info.name}</small>
        </h1>
      </header>
      <main>
        <div class="easel">
          {sketch.svg !== null && sketch.rows ? (
            <PaintBoard
              offer={offer}
              rows={sketch.rows}
              svg={sketch.svg}
              onChange={(rows) => edit(rows.join("\n"))}
            />
          ) : (
            <Art svg={sketch.svg ?? ""} />
          )}
        </div>
        <div class="desk">
          <div class="row wrapping">
            <button class="button primary" disabled={!isPlayable} onClick={() => play(false)}>
              <Icon name="play" />
              {say("web-play")}
            </button>
            {offer.solvable && (
              <Solving
                key={`${settings}${position}`}
                task={{ game, settings, position: position ?? "" }}
                disabled={position === null}
                onWatch={isPlayable ? () => play(true) : undefined}
              />
            )}
          </div>
          {sketch.count > 1 && (
            <Stepper
              name={say("web-number")}
              least={1}
              most={sketch.count}
              value={Math.min(number, sketch.count)}
              onChange={setNumber}
            />
          )}
          <div class="field">
            <label for="position">{say("web-position")}</label>
            <textarea
              id="position"
              rows={7}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              aria-describedby="notation"
              aria-invalid={sketch.error !== null}
              value={text}
              onInput={(event) => edit(event.currentTarget.value)}
            />
          </div>
          <Remarks
            error={unplayable === null ? sketch.error : { text: unplayable, offers: [] }}
            notes={sketch.notes}
            onOffer={take}
          />
          <p id="notation" class="quiet">
            {info.notation}
          </p>
          <div class="row wrapping">
            <FileButton
              label={say("web-open-file")}
              largest={MAX_TEXT}
              onText={replace}
              onRefusal={(why) => tell({ text: why, trouble: true })}
            />
            <button class="button" onClick={() => replace(offer.example)}>
              {say("web-example")}
            </button>
          </div>
          {info.settings.map(
            ({ key, name, usual, goal, range }) =>
              goal &&
              range.kind === "choice" && (
                <div key={key}>
                  <ChoiceField
                    name={name}
                    values={range.values}
                    takesOwn={range.own}
                    value={values[key] ?? usual}
                    onChange={(value) => set(key, value)}
                  />
                </div>
              ),
          )}
          {offer.formats.length > 1 && (
            <Select
              name={say("web-format")}
              values={[
                ["", say("web-format-detected")],
                ...offer.formats.map(([name, about]): [string, string] => [
                  name,
                  `${name}: ${about}`,
                ]),
              ]}
              value={choices.format}
              onChange={(format) => choose({ format })}
            />
          )}
          {offer.solvable && (
            <Checking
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
