// The engine, and which page it shows for the address.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Language } from "../engine/types";
import { Engine, SavedGames, errorText, loadEngine, randomSeed, watchFiles } from "../engine/wasm";
import { GamePage } from "../play/GamePage";
import { stopGame } from "../runner/game-runner";
import type { Catalogue } from "../shell/catalogue";
import { useListeners, useLoaded, useMedia } from "../shell/hooks";
import { useShell } from "../shell/shell";
import { noteNewScreen } from "../shell/stray-input";
import { dismissToast, showError } from "../shell/toasts";
import { gamesOfAddress, hasGames, loadGames } from "../site/game-data";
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
  const loadData = async (catalogue: Catalogue) =>
    loadGames({ catalogue, preferences: { language } }, gamesOfAddress(catalogue));
  await Promise.all([loadEngine([`messages/${language}/shared.txt`]), catalogue.then(loadData)]);
  await (longTexts ??= syncLongTexts());
  return { Pages, personalParts, language };
}

/** Fetches the rest of the site, for other games and for playing offline. */
function fetchTheRest(): void {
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
  useListeners(
    (signal) => {
      const reload = () => {
        engine.reloadMessages();
        saves.setLanguage(engine);
      };
      saves.setLanguage(engine);
      watchFiles(reload, signal);
    },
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
  const failToLoad = () => {
    const { say } = latest.current;
    showError(say("web-not-loaded"), { label: say("web-reload"), run: () => location.reload() });
  };
  const isOther = route !== undefined && route.page !== "game" && route.page !== "gallery";
  const others = useLoaded(isOther ? () => import("./OtherPages") : undefined, [], failToLoad);

  useListeners((signal) => {
    const showAddress = (isFirst: boolean) => {
      const games = gamesOfAddress(latest.current.catalogue);
      if (!hasGames(latest.current, games)) {
        loadGames(latest.current, games).then(() => showAddress(isFirst), failToLoad);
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
    setTimeout(fetchTheRest);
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
      {route?.page === "game" && (
        <GamePage key={visit} game={route.game} incoming={route.incoming} />
      )}
      {route && others && <others.OtherPage key={`other ${visit}`} route={route} />}
    </SiteContext.Provider>
  );
}
