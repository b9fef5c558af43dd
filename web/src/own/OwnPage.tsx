// A position of the player's own: pasted, opened or painted, then played or solved.

import { useEffect, useMemo, useState } from "preact/hooks";

import { infoOf, useSite } from "../app/site";
import type { EaselInfo, Sketch } from "../engine/types";
import { Easel, Game, type Studio, freshSeed, refusal } from "../engine/wasm";
import { SaveSlot } from "../store/saves";
import { read, write } from "../store/storage";
import { Art } from "../ui/Art";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { PaintBoard } from "./PaintBoard";
import { Solving } from "./Solving";

/** The text is read at every keystroke, so larger positions are for the command line. */
const LARGEST_POSITION = 1 << 20;

/** The settings that the game was last played with, as JSON. */
function latestSettings(studio: Studio, game: string): string {
  try {
    return Game.fromRecord(studio, new SaveSlot(game).fresh() ?? "").settings();
  } catch {
    return "[]";
  }
}

export function OwnPage({ game }: { game: string }) {
  const site = useSite();
  const { say, studio, tell } = site;
  const info = infoOf(site, game);
  const [settings] = useState(() => latestSettings(studio, game));
  const easel = useMemo(() => new Easel(studio, game, settings), [studio]);
  const offer = useMemo(() => JSON.parse(easel.info(studio)) as EaselInfo, [easel]);
  const [text, setText] = useState(() => read(`draft:${game}`) ?? offer.example);
  const sketch = useMemo((): Sketch => {
    if (text.length <= LARGEST_POSITION) return JSON.parse(easel.sketch(studio, text)) as Sketch;
    const error = say("web-file-too-large", { count: LARGEST_POSITION >> 10 });
    return { svg: null, rows: null, unplayable: null, error };
  }, [easel, text]);
  const fault = sketch.error ?? sketch.unplayable;
  useEffect(() => scrollTo(0, 0), []);

  const edit = (edited: string) => {
    setText(edited);
    if (edited.length <= LARGEST_POSITION) write(`draft:${game}`, edited);
  };
  const play = (watch: boolean) => {
    try {
      site.launch({
        game: Game.fromPosition(studio, game, settings, text, freshSeed()),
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
            <button class="button primary" disabled={fault !== null} onClick={() => play(false)}>
              <Icon name="play" />
              {say("web-play")}
            </button>
            {offer.solvable && (
              <Solving
                key={text}
                task={{ game, settings, position: text }}
                disabled={sketch.error !== null}
                onWatch={fault === null ? () => play(true) : undefined}
              />
            )}
          </div>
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
          <p class="error" role="alert">
            {fault}
          </p>
          <p id="notation" class="quiet">
            {info.notation}
          </p>
          <div class="row wrapping">
            <FileButton
              label={say("web-open-file")}
              largest={LARGEST_POSITION}
              onText={edit}
              onRefusal={(why) => tell({ text: why, trouble: true })}
            />
            <button class="button" onClick={() => edit(offer.example)}>
              {say("web-example")}
            </button>
          </div>
        </div>
      </main>
    </div>
  );
}
