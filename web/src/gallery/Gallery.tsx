import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { Menu } from "../app/Menu";
import { useSite } from "../app/site";
import { DailyCard } from "../coach/DailyCard";
import { useResults } from "../coach/keeping";
import type { Studio } from "../engine/wasm";
import { LANGUAGES } from "../store/preferences";
import { Art } from "../ui/Art";
import { IconButton, IconLink } from "../ui/Icon";

const posters = new WeakMap<Studio, Map<string, string>>();
/** Where the gallery was left, so that coming back from a game lands on its card. */
let left = { scroll: 0, game: "" };

/** Paints one poster at a time, so that the page answers meanwhile. */
function usePosters(): Map<string, string> {
  const { studio, shelves } = useSite();
  const [, repaint] = useState({});
  const painted = posters.get(studio) ?? new Map<string, string>();
  posters.set(studio, painted);
  const next = shelves.flatMap(({ games }) => games).find(({ id }) => !painted.has(id));
  useLayoutEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => repaint([painted.set(next.id, studio.poster(next.id))]));
    return () => clearTimeout(timer);
  }, [next]);
  return painted;
}

export function Gallery() {
  const { say, studio, shelves, preferences, prefer } = useSite();
  const [menu, setMenu] = useState(false);
  const painted = usePosters();
  const [results] = useResults();
  const bests = useMemo(
    () =>
      new Map(
        shelves.flatMap(({ games }) => games).map(({ id }) => [id, results.best(studio, id)]),
      ),
    [results, studio],
  );
  useEffect(() => {
    scrollTo(0, left.scroll);
    document.querySelector<HTMLElement>(`[href="#${left.game}"]`)?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="gallery">
      <header>
        <img src="icon.svg" alt="" width={72} height={72} />
        <h1>{say("web-name")}</h1>
        <p>{say("web-tagline")}</p>
        <div class="row">
          {LANGUAGES.filter(([code]) => code !== preferences.language).map(([language, name]) => (
            <button
              key={language}
              class="round language"
              lang={language}
              title={name}
              onClick={() => prefer({ language })}
            >
              {name.slice(0, 3)}
            </button>
          ))}
          <IconLink icon="chart" href="#statistics" label={say("coach-statistics")} />
          <IconButton icon="menu" label={say("web-menu")} onClick={() => setMenu(true)} />
        </div>
      </header>
      <main>
        <DailyCard results={results} />
        {shelves.map((shelf) => (
          <section key={shelf.id} class={`shelf ${shelf.id}`}>
            <h2>{shelf.name}</h2>
            <ul>
              {shelf.games.map(({ id, name, about }) => (
                <li key={id}>
                  <a
                    class="card"
                    href={`#${id}`}
                    onClick={() => (left = { scroll: scrollY, game: id })}
                  >
                    <Art svg={painted.get(id) ?? ""} />
                    <h3>{name}</h3>
                    <p>{about}</p>
                    {bests.get(id) && <p class="record">{bests.get(id)}</p>}
                  </a>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </main>
      <footer>
        {say("web-footer")} <a href="licences.txt">{say("web-licences")}</a>
      </footer>
      {menu && <Menu onClose={() => setMenu(false)} />}
    </div>
  );
}
