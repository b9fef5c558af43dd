import { LessonCard, useSuggestedLessons } from "../course/LessonCard";
import { downloadBackup } from "../site/backup";
import { useSite } from "../site/site";
import { useResults } from "../site/use-results";
import { Icon } from "../ui/Icon";
import { DailyCard } from "./DailyCard";
import { SaveCard } from "./SaveList";
import { useIsPersistent, useSaves } from "./hooks";

const MAX_SHOWN = 3;

/** The latest unfinished games, the next lessons and the daily puzzle, in a row at the top of the gallery. */
export function ContinueList() {
  const { say } = useSite();
  const [{ unfinished }] = useSaves();
  const [results] = useResults();
  const lessons = useSuggestedLessons(results);
  if (!lessons) return <span class="thinking" role="img" aria-label={say("web-loading")} />;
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
        <DailyCard results={results} />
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
