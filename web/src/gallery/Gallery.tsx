import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Engine } from "../engine/wasm";
import { ContinueList } from "../saves/ContinueList";
import { useSite } from "../site/site";
import { LANGUAGES } from "../store/preferences";
import { IconButton, IconLink } from "../ui/Icon";
import { Menu } from "../ui/Menu";
import { Picture } from "../ui/Picture";
import { useResults } from "../ui/hooks";
import { DailyCard } from "./DailyCard";

const thumbnails = new WeakMap<Engine, Map<string, string>>();
/** Where the gallery was left, so that coming back from a game lands on its card. */
let lastVisit = { scroll: 0, game: "" };

/** Paints one thumbnail at a time, so that the page stays responsive. */
function useThumbnails(): Map<string, string> {
  const { engine, games } = useSite();
  const [, repaint] = useState({});
  const painted = thumbnails.get(engine) ?? new Map<string, string>();
  thumbnails.set(engine, painted);
  const next = games.find(({ id }) => !painted.has(id));
  useLayoutEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => repaint([painted.set(next.id, engine.thumbnail(next.id))]));
    return () => clearTimeout(timer);
  }, [next]);
  return painted;
}

export function Gallery() {
  const { say, engine, groups, games, preferences, changePreferences } = useSite();
  const [menu, setMenu] = useState(false);
  const painted = useThumbnails();
  const [results] = useResults();
  const bests = useMemo(
    () => new Map(games.map(({ id }) => [id, results.best(engine, id)])),
    [results, engine],
  );
  useEffect(() => {
    scrollTo(0, lastVisit.scroll);
    document
      .querySelector<HTMLElement>(`[href="#${lastVisit.game}"]`)
      ?.focus({ preventScroll: true });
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
              onClick={() => changePreferences({ language })}
            >
              {name.slice(0, 3)}
            </button>
          ))}
          <IconLink icon="chart" href="#statistics" label={say("coach-statistics")} />
          <IconButton icon="menu" label={say("web-menu")} onClick={() => setMenu(true)} />
        </div>
      </header>
      <main>
        <ContinueList />
        <DailyCard results={results} />
        {groups.map((group) => (
          <section key={group.id} class={`group ${group.id}`}>
            <h2>{group.name}</h2>
            <ul>
              {group.games.map(({ id, name, about }) => (
                <li key={id}>
                  <a
                    class="card"
                    href={`#${id}`}
                    onClick={() => (lastVisit = { scroll: scrollY, game: id })}
                  >
                    <Picture svg={painted.get(id) ?? ""} />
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
