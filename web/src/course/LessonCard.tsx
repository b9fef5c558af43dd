import { useMemo, useState } from "preact/hooks";

import type { LessonInfo } from "../engine/types";
import { type Results, hasFiles } from "../engine/wasm";
import { useListeners } from "../shell/hooks";
import { allFiles, loadAllData } from "../site/game-data";
import { gameInfo, useSite } from "../site/site";
import { Picture } from "../ui/Picture";

/** The next level and a mistake to retry, once the courses have been fetched or have failed to be. */
export function useSuggestedLessons(results: Results): LessonInfo[] | undefined {
  const { engine, catalogue } = useSite();
  const [isSettled, setIsSettled] = useState(() => hasFiles(allFiles(catalogue)));
  useListeners(() => {
    const settle = () => setIsSettled(true);
    loadAllData(catalogue).then(settle, settle);
  }, []);
  return useMemo(
    () => (isSettled ? (JSON.parse(results.suggestedLessons(engine)) as LessonInfo[]) : undefined),
    [results, engine, isSettled],
  );
}

export function LessonCard({ lesson: { game, id, title, svg, stars } }: { lesson: LessonInfo }) {
  const site = useSite();
  const isRetry = stars === null;
  return (
    <a class="card next-lesson" href={`#learn/${game}/${id}`}>
      <Picture svg={svg} />
      <span>
        <b>{isRetry ? title : site.say("course-next")}</b>
        <small>{gameInfo(site, game).name}</small>
        <small>{isRetry ? site.say("course-retry-text") : title}</small>
      </span>
    </a>
  );
}
