// The map of one game's course.

import { useLayoutEffect, useMemo } from "preact/hooks";

import type { CourseInfo, LessonInfo } from "../engine/types";
import { gameInfo, useSite } from "../site/site";
import { useResults } from "../site/use-results";
import { Icon, IconLink } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { Stars } from "../ui/Stars";
import { StarCount } from "./StarCount";

function LessonList({ lessons, next }: { lessons: LessonInfo[]; next?: LessonInfo }) {
  return (
    <ul class="lessons">
      {lessons.map(({ game, id, title, svg, stars }) => (
        <li key={id}>
          <a class="card" href={`#learn/${game}/${id}`} aria-current={id === next?.id && "step"}>
            <Picture svg={svg} />
            <b>{title}</b>
            {stars !== null && <Stars won={stars} />}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function CoursePage({ game }: { game: string }) {
  const site = useSite();
  const { say, engine } = site;
  const [results] = useResults();
  const { levels, retries } = useMemo(
    () => JSON.parse(results.course(engine, game)) as CourseInfo,
    [results, engine],
  );
  const next = levels.find(({ stars }) => stars === 0);
  const numbered = retries.map((it, at) => ({ ...it, title: say("web-retry", { count: at + 1 }) }));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.querySelector("[aria-current=step]")?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <div class="course">
      <header class="bar">
        <IconLink icon="back" href="#learn" label={say("web-all-courses")} />
        <h1>{gameInfo(site, game).name}</h1>
        {levels.length > 0 && <StarCount stars={results.stars(game)} />}
      </header>
      <main>
        {levels.length === 0 && <p class="lead">{say("web-no-course")}</p>}
        {levels.length > 0 && !next && <p class="lead">{say("course-finished")}</p>}
        <LessonList lessons={levels} next={next} />
        {retries.length > 0 && <h2>{say("web-retries")}</h2>}
        {retries.length > 0 && <LessonList lessons={numbered} />}
        <a class="button" href={`#${game}`}>
          <Icon name="play" />
          {say("web-whole-game")}
        </a>
      </main>
    </div>
  );
}
