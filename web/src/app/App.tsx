import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { ReplayPage } from "../coach/ReplayPage";
import { ReviewPage } from "../coach/ReviewPage";
import { StatisticsPage } from "../coach/StatisticsPage";
import type { GroupInfo } from "../engine/types";
import { Engine, SavedGames, errorText, randomSeed } from "../engine/wasm";
import { Gallery } from "../gallery/Gallery";
import { OwnPage } from "../own/OwnPage";
import { GamePage } from "../play/GamePage";
import { stopGame } from "../runner/game-runner";
import { SavesPage } from "../saves/SavesPage";
import { setUpSaves } from "../site/saves";
import { type Site, SiteContext, gameInfo } from "../site/site";
import { ignoreStrayInput, noteNewScreen } from "../site/stray-input";
import { dismissToast, showError } from "../site/toasts";
import { setVolume } from "../sound/sound";
import { PREFERENCES_KEY, loadPreferences, savePreferences } from "../store/preferences";
import { records } from "../store/records";
import { watch } from "../store/storage";
import { useListeners, useMedia } from "../ui/hooks";
import { Toasts } from "./Toasts";
import { type Route, currentRoute } from "./route";

export function App() {
  const [preferences, setPreferences] = useState(loadPreferences);
  const { language, theme, muted, volume } = preferences;
  const systemDark = useMedia("(prefers-color-scheme: dark)");
  const reducedMotion = useMedia("(prefers-reduced-motion: reduce)");
  const dark = theme === "auto" ? systemDark : theme === "dark";
  const engine = useMemo(() => new Engine(language, dark), [language, dark]);
  engine.upright = useMedia("(orientation: portrait) and (width < 44rem)");
  const [saves] = useState(() => new SavedGames(records, engine, randomSeed()));
  useLayoutEffect(() => saves.setLanguage(engine), [engine]);
  const groups = useMemo(() => JSON.parse(engine.groups()) as GroupInfo[], [engine]);
  // Each visit is a new page, even to the same game.
  const [{ route, visit }, setShown] = useState<{ route?: Route; visit: number }>({ visit: 0 });

  const show = (next: Route) => {
    dismissToast();
    noteNewScreen();
    setShown((shown) => ({ route: next, visit: shown.visit + 1 }));
  };
  const site = useMemo<Site>(
    () => ({
      engine,
      saves,
      groups,
      games: groups.flatMap(({ games }) => games),
      preferences,
      reducedMotion,
      say: (id, args) => engine.say(id, args?.count, args?.text),
      changePreferences(changes) {
        savePreferences(changes);
        setPreferences({ ...preferences, ...changes });
      },
      openGame(incoming) {
        const game = incoming.game.id();
        stopGame();
        history.pushState(null, "", `#${game}`);
        show({ page: "game", game, incoming: { ...incoming, chosen: true } });
      },
    }),
    [engine, preferences, reducedMotion],
  );
  const latest = useRef(site);
  latest.current = site;

  useListeners((signal) => {
    const showAddress = (isFirst: boolean) => {
      try {
        show(currentRoute(latest.current, { isFirst, left: stopGame() }));
      } catch (thrown) {
        show({ page: "gallery" });
        showError(errorText(thrown));
      }
    };

    setUpSaves(() => latest.current);
    ignoreStrayInput(signal);
    addEventListener("hashchange", () => showAddress(false), { signal });
    watch(PREFERENCES_KEY, () => setPreferences(loadPreferences()), signal);
    showAddress(true);
  }, []);

  useListeners(
    (signal) => {
      // Translated in advance, since the engine cannot be called after a crash.
      const action = { label: site.say("web-reload"), run: () => location.reload() };
      const crash = site.say("web-crashed");
      addEventListener(
        "error",
        ({ error }) => {
          if (error) showError(crash, action);
        },
        { signal },
      );
    },
    [engine],
  );

  useLayoutEffect(() => setVolume(muted ? 0 : volume), [muted, volume]);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    const page = getComputedStyle(document.body).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
    const game = route && "game" in route ? `${gameInfo(site, route.game).name} · ` : "";
    document.title = game + site.say("web-name");
  }, [engine, route]);

  return (
    <SiteContext.Provider value={site}>
      {route?.page === "gallery" && <Gallery />}
      {route?.page === "own" && <OwnPage key={visit} game={route.game} />}
      {route?.page === "game" && (
        <GamePage key={visit} game={route.game} incoming={route.incoming} />
      )}
      {route?.page === "replay" && <ReplayPage key={visit} played={route.played} />}
      {route?.page === "review" && <ReviewPage key={visit} played={route.played} />}
      {route?.page === "statistics" && <StatisticsPage />}
      {route?.page === "saves" && <SavesPage />}
      <Toasts />
    </SiteContext.Provider>
  );
}
