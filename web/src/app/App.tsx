import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { ReplayPage } from "../coach/ReplayPage";
import { ReviewPage } from "../coach/ReviewPage";
import { StatisticsPage } from "../coach/StatisticsPage";
import type { Shelf } from "../engine/types";
import { Studio, refusal } from "../engine/wasm";
import { Gallery } from "../gallery/Gallery";
import { OwnPage } from "../own/OwnPage";
import { GamePage } from "../play/GamePage";
import { setLoudness } from "../sound/sound";
import { PREFERENCES_KEY, loadPreferences, savePreferences } from "../store/preferences";
import { watch } from "../store/storage";
import { useListeners, useMedia } from "../ui/hooks";
import { NewsList, noticeboard } from "./News";
import { type Route, routeOf } from "./route";
import { type Site, SiteContext, infoOf } from "./site";

export function App() {
  const [preferences, setPreferences] = useState(loadPreferences);
  const { language, theme, muted, volume } = preferences;
  const systemDark = useMedia("(prefers-color-scheme: dark)");
  const reducedMotion = useMedia("(prefers-reduced-motion: reduce)");
  const dark = theme === "auto" ? systemDark : theme === "dark";
  const studio = useMemo(() => new Studio(language, dark), [language, dark]);
  const { tell, dismiss } = noticeboard;
  // Each visit is a new page, even to the same game.
  const [{ route, visit }, setShown] = useState<{ route?: Route; visit: number }>({ visit: 0 });

  const show = (next: Route) => {
    dismiss();
    setShown((shown) => ({ route: next, visit: shown.visit + 1 }));
  };
  const site = useMemo<Site>(
    () => ({
      studio,
      shelves: JSON.parse(studio.shelves()) as Shelf[],
      preferences,
      reducedMotion,
      say: (id, given) => studio.say(id, given?.count, given?.text),
      tell,
      prefer(changes) {
        savePreferences({ ...preferences, ...changes });
        setPreferences({ ...preferences, ...changes });
      },
      launch(arrival) {
        const game = arrival.game.id();
        history.pushState(null, "", `#${game}`);
        show({ page: "game", game, arrival });
      },
    }),
    [studio, preferences, reducedMotion],
  );
  const latest = useRef(site);
  latest.current = site;

  useListeners((signal) => {
    const follow = () => {
      try {
        show(routeOf(location.hash, latest.current.studio));
      } catch (thrown) {
        show({ page: "gallery" });
        tell({ text: refusal(thrown), trouble: true });
      }
    };

    addEventListener("hashchange", follow, { signal });
    watch(PREFERENCES_KEY, () => setPreferences(loadPreferences()), signal);
    follow();
  }, []);

  useListeners(
    (signal) => {
      // Worded now, since an engine that has crashed cannot speak.
      const action = { label: site.say("web-reload"), run: () => location.reload() };
      const crash = { text: site.say("web-crashed"), trouble: true, action };
      addEventListener(
        "error",
        ({ error }) => {
          if (error) tell(crash);
        },
        { signal },
      );
    },
    [studio],
  );

  useEffect(() => setLoudness(muted ? 0 : volume), [muted, volume]);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    const page = getComputedStyle(document.body).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
    const game = route && "game" in route ? `${infoOf(site, route.game).name} · ` : "";
    document.title = game + site.say("web-name");
  }, [studio, route]);

  return (
    <SiteContext.Provider value={site}>
      {route?.page === "gallery" && <Gallery />}
      {route?.page === "own" && <OwnPage key={visit} game={route.game} />}
      {route?.page === "game" && <GamePage key={visit} game={route.game} arrival={route.arrival} />}
      {route?.page === "replay" && <ReplayPage key={visit} played={route.played} />}
      {route?.page === "review" && <ReviewPage key={visit} played={route.played} />}
      {route?.page === "statistics" && <StatisticsPage />}
      <NewsList />
    </SiteContext.Provider>
  );
}
