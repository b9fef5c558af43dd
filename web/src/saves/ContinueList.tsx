import { useMemo, useState } from "preact/hooks";

import { LessonCard } from "../course/LessonCard";
import type { LessonInfo } from "../engine/types";
import { Results } from "../engine/wasm";
import { useListeners } from "../shell/hooks";
import { downloadBackup } from "../site/backup";
import { hasGames, loadGames, savedGames } from "../site/game-data";
import { useSite } from "../site/site";
import { useResults } from "../site/use-results";
import { Icon } from "../ui/Icon";
import { DailyCard, useToday } from "./DailyCard";
import { SaveCard } from "./SaveList";
import { useIsPersistent, useSaves } from "./hooks";

const MAX_SHOWN = 3;

/** Whether these games' files are there. They are fetched if not. */
function useGames(ids: string[]): boolean {
  const site = useSite();
  const [, redraw] = useState({});
  useListeners(() => {
    // The row is only a short cut, so a failure needs no message.
    loadGames(site, ids).then(
      () => redraw({}),
      () => undefined,
    );
  }, [ids.join(), site.engine]);
  return hasGames(site, ids);
}

/** The latest unfinished games, the next lessons and the daily puzzle, at the top of the gallery. */
export function ContinueList() {
  const { say, engine, catalogue } = useSite();
  const [{ unfinished }] = useSaves();
  const [results] = useResults();
  const day = useToday();
  const courses = useMemo(() => results.suggestedCourses(), [results]);
  const isLoaded = useGames([...savedGames(catalogue), ...courses, Results.dailyGame(day) ?? ""]);
  const lessons = useMemo(
    () => (isLoaded ? (JSON.parse(results.suggestedLessons(engine)) as LessonInfo[]) : []),
    [results, engine, isLoaded],
  );
  if (!isLoaded) return <span class="thinking" role="img" aria-label={say("web-loading")} />;
  const [latest, ...earlier] = unfinished
    .slice(0, MAX_SHOWN)
    .map((name) => <SaveCard key={name} name={name} heading={say("web-resume")} />);
  return (
    <ul class="save-list">
      {latest}
      {lessons.map((lesson) => (
        <li key={lesson.id}>
          <LessonCard lesson={lesson} />
        </li>
      ))}
      <li key="daily">
        <DailyCard results={results} day={day} />
      </li>
      {earlier}
      {latest && (
        <li class="all-saves">
          <a class="button" href="#saves">
            <Icon name="saves" />
            {say("saves-title")}
          </a>
        </li>
      )}
    </ul>
  );
}

/** Shown to a player who has games to lose. */
export function StorageWarning() {
  const site = useSite();
  const [{ unfinished }] = useSaves();
  if (useIsPersistent() || unfinished.length === 0) return null;
  return (
    <p class="warning">
      {site.say("web-not-persistent")}{" "}
      <button class="link" onClick={() => downloadBackup(site)}>
        {site.say("web-back-up")}
      </button>
    </p>
  );
}
