// Every course, with how far the player has got in it.

import { useLayoutEffect, useMemo } from "preact/hooks";

import { useSite } from "../site/site";
import { useResults } from "../site/use-results";
import { IconLink } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { StarCount } from "./StarCount";

export function CoursesPage() {
  const { say, engine, catalogue } = useSite();
  const [results] = useResults();
  const games = catalogue.games.filter(({ course }) => course !== null);
  const pictures = useMemo(() => games.map(({ id }) => engine.thumbnail(id)), [engine]);
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <div class="course">
      <header class="bar">
        <IconLink icon="back" href="#" label={say("web-all-games")} />
        <h1>{say("course-title")}</h1>
      </header>
      <main>
        <ul class="save-list">
          {games.map(({ id, name }, place) => {
            const stars = results.stars(id);
            const text = `${stars.filter(Boolean).length}/${stars.length}`;
            return (
              <li key={id}>
                <a class="card" href={`#learn/${id}`}>
                  <Picture svg={pictures[place] ?? ""} />
                  <span>
                    <b>{name}</b>
                    <small>{say("web-levels-won", { text })}</small>
                  </span>
                  <StarCount stars={stars} />
                </a>
              </li>
            );
          })}
        </ul>
      </main>
    </div>
  );
}
