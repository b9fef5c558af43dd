import type { LessonInfo } from "../engine/types";
import { gameInfo, useSite } from "../site/site";
import { Picture } from "../ui/Picture";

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
