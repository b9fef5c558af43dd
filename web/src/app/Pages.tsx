// Every page but the gallery, and the engine that they need.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { ReplayPage } from "../coach/ReplayPage";
import { ReviewPage } from "../coach/ReviewPage";
import { StatisticsPage } from "../coach/StatisticsPage";
import { CoursePage } from "../course/CoursePage";
import { CoursesPage } from "../course/CoursesPage";
import type { GroupInfo, Language } from "../engine/types";
import { Engine, SavedGames, errorText, hasFiles, loadEngine, randomSeed } from "../engine/wasm";
import { OwnPage } from "../own/OwnPage";
import { GamePage } from "../play/GamePage";
import { stopGame } from "../runner/game-runner";
import { SavesPage } from "../saves/SavesPage";
import type { Catalogue } from "../shell/catalogue";
import { useListeners, useMedia } from "../shell/hooks";
import { useShell } from "../shell/shell";
import { noteNewScreen } from "../shell/stray-input";
import { dismissToast, showError } from "../shell/toasts";
import { loadGameData, neededData } from "../site/game-data";
import { setUpSaves } from "../site/saves";
import { type Site, SiteContext, gameInfo } from "../site/site";
import { setVolume } from "../sound/sound";
import { syncLongTexts } from "../store/long-texts";
import { records } from "../store/records";
import "../styles/pages.css";
import { personalParts } from "./personal-parts";
import { type Route, currentRoute } from "./route";

let longTexts: Promise<void> | undefined;

/** Loads the engine with all that the present address needs in this language. */
export async function load(language: Language, catalogue: Promise<Catalogue>) {
  const loadData = async () => loadEngine(neededData(await catalogue));
  await Promise.all([loadEngine([`messages/${language}.txt`]), loadData()]);
  await (longTexts ??= syncLongTexts());
  return { Pages, personalParts, language };
}

/** Fetches the rest of the site, for other games and for playing offline. */
function fetchTheRest(catalogue: Catalogue): void {
  loadGameData(catalogue).catch(() => undefined);
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("sw.js").catch(() => null);
}

interface Props {
  /** That of the loaded messages. The preferred language's may be on their way. */
  language: Language;
  onSite: (site: Site) => void;
  onGallery: (isShown: boolean) => void;
}

function Pages({ language, onSite, onGallery }: Props) {
  const shell = useShell();
  const { dark, preferences } = shell;
  const reducedMotion = useMedia("(prefers-reduced-motion: reduce)");
  const engine = useMemo(() => new Engine(language, dark), [language, dark]);
  engine.upright = useMedia("(orientation: portrait) and (width < 44rem)");
  const [saves] = useState(() => new SavedGames(records, engine, randomSeed()));
  useLayoutEffect(() => saves.setLanguage(engine), [engine]);
  const games = useMemo(
    () => (JSON.parse(engine.groups()) as GroupInfo[]).flatMap((group) => group.games),
    [engine],
  );
  // Each visit is a new page, even to the same game.
  const [{ route, visit }, setShown] = useState<{ route?: Route; visit: number }>({ visit: 0 });

  const show = (next: Route) => {
    dismissToast();
    noteNewScreen();
    onGallery(next.page === "gallery");
    setShown((shown) => ({ route: next, visit: shown.visit + 1 }));
  };
  const site = useMemo<Site>(
    () => ({
      ...shell,
      preferences: { ...preferences, language },
      engine,
      saves,
      games,
      reducedMotion,
      say: (id, args) => engine.say(id, args?.count, args?.text),
      openGame(incoming) {
        const game = incoming.game.id();
        stopGame();
        history.pushState(null, "", `#${game}`);
        show({ page: "game", game, incoming: { ...incoming, chosen: true } });
      },
    }),
    [shell, engine, reducedMotion],
  );
  const latest = useRef(site);
  latest.current = site;

  useListeners((signal) => {
    const showAddress = (isFirst: boolean) => {
      const { catalogue, say } = latest.current;
      const data = neededData(catalogue);
      if (!hasFiles(data)) {
        const fail = () => showError(say("web-not-loaded"));
        loadEngine(data).then(() => showAddress(isFirst), fail);
        return;
      }
      try {
        show(currentRoute(latest.current, { isFirst, left: stopGame() }));
      } catch (thrown) {
        show({ page: "gallery" });
        showError(errorText(thrown));
      }
    };

    setUpSaves(() => latest.current);
    addEventListener("hashchange", () => showAddress(false), { signal });
    showAddress(true);
    setTimeout(() => fetchTheRest(shell.catalogue));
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

  useLayoutEffect(() => onSite(site), [site]);
  useLayoutEffect(() => setVolume(preferences.muted ? 0 : preferences.volume), [preferences]);
  useLayoutEffect(() => {
    const game = route && "game" in route ? `${gameInfo(site, route.game).name} · ` : "";
    document.title = game + site.say("web-name");
  }, [engine, route]);

  return (
    <SiteContext.Provider value={site}>
      {route?.page === "own" && <OwnPage key={visit} game={route.game} />}
      {route?.page === "game" && (
        <GamePage key={visit} game={route.game} incoming={route.incoming} />
      )}
      {route?.page === "courses" && <CoursesPage />}
      {route?.page === "course" && <CoursePage key={visit} game={route.game} />}
      {route?.page === "replay" && <ReplayPage key={visit} played={route.played} />}
      {route?.page === "review" && <ReviewPage key={visit} played={route.played} />}
      {route?.page === "statistics" && <StatisticsPage />}
      {route?.page === "saves" && <SavesPage />}
    </SiteContext.Provider>
  );
}
