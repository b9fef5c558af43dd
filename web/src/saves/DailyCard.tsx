import { useMemo, useState } from "preact/hooks";

import type { DailyInfo } from "../engine/types";
import type { Results } from "../engine/wasm";
import { gameInfo, useSite } from "../site/site";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { useListeners } from "../shell/hooks";

const DAY_SECONDS = 86_400;
const today = () => Math.floor(Date.now() / 1000 / DAY_SECONDS);

/** The Unix time in seconds at which today began. */
export function useToday(): number {
  const [day, setDay] = useState(today);
  // An installed site may stay open for days, and a timer stands still while the device sleeps.
  useListeners((signal) => {
    const update = () => setDay(today());
    const timer = setInterval(update, 1000);
    signal.addEventListener("abort", () => clearInterval(timer));
  }, []);
  return day * DAY_SECONDS;
}

export function DailyCard({ results, day }: { results: Results; day: number }) {
  const site = useSite();
  const { say, engine, preferences } = site;
  const { game, date, code, svg, solved } = useMemo(
    () => JSON.parse(results.daily(engine, day)) as DailyInfo,
    [results, engine, day],
  );
  const dayName = new Date(date).toLocaleDateString(preferences.language, {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  return (
    <a class="card daily" href={`#${code}`}>
      <Picture svg={svg} />
      <span>
        <b>{say("coach-daily")}</b>
        <small>{`${dayName} · ${gameInfo(site, game).name}`}</small>
        <small>{say(solved ? "web-daily-solved" : "web-daily-about")}</small>
      </span>
      {solved && <Icon name="tick" />}
    </a>
  );
}
