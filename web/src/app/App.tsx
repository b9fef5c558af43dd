// The shell: preferences, the gallery and the toasts. The engine and the other pages load after it.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { fetchFile } from "../engine/files";
import { Gallery } from "../gallery/Gallery";
import type { Catalogue, Thumbnails } from "../shell/catalogue";
import { addDefinitions } from "../shell/definitions";
import { useListeners, useLoaded, useMedia } from "../shell/hooks";
import { type Shell, ShellContext } from "../shell/shell";
import { ignoreStrayInput } from "../shell/stray-input";
import { showError } from "../shell/toasts";
import type { Site } from "../site/site";
import { PREFERENCES_KEY, loadPreferences, savePreferences } from "../store/preferences";
import { watch } from "../store/storage";
import { Toasts } from "./Toasts";

const isAtGallery = () => /^#?\/?$/.test(location.hash);

async function loadThumbnails(name: string): Promise<Thumbnails["pictures"]> {
  const { pictures, definitions } = JSON.parse(await fetchFile(name)) as Thumbnails;
  addDefinitions(definitions);
  return pictures;
}

export function App() {
  const [preferences, setPreferences] = useState(loadPreferences);
  const { language, theme } = preferences;
  const systemDark = useMedia("(prefers-color-scheme: dark)");
  const dark = theme === "auto" ? systemDark : theme === "dark";
  const [showsGallery, setShowsGallery] = useState(isAtGallery);
  const [site, setSite] = useState<Site>();

  const fail = () => {
    document.getElementById("not-loaded")?.removeAttribute("hidden");
    if (!catalogue || !(thumbnails ?? site)) return;
    const { "web-not-loaded": text, "web-reload": label } = catalogue.messages;
    showError(text, { label, run: () => location.reload() });
  };
  const loadCatalogue = async () =>
    JSON.parse(await fetchFile(`catalogue-${language}.json`)) as Catalogue;
  const catalogue: Catalogue | undefined = useLoaded(loadCatalogue, [language], fail);
  const thumbnailFile = `thumbnails-${language}-${dark ? "dark" : "light"}.json`;
  const thumbnails: Thumbnails["pictures"] | undefined = useLoaded(
    showsGallery ? () => loadThumbnails(thumbnailFile) : undefined,
    [thumbnailFile],
    fail,
  );
  // On a slow line the engine would hold the gallery up, so it waits its turn.
  const loadPages = async () => (await import("./Pages")).load(language, loadCatalogue());
  const isEngineDue = !showsGallery || thumbnails !== undefined || site !== undefined;
  const pages = useLoaded(isEngineDue ? loadPages : undefined, [language], fail);

  const shell = useMemo<Shell | undefined>(
    () =>
      catalogue && {
        catalogue,
        preferences,
        dark,
        changePreferences(changes) {
          savePreferences(changes);
          setPreferences({ ...preferences, ...changes });
        },
      },
    [catalogue, preferences, dark],
  );

  useListeners((signal) => {
    ignoreStrayInput(signal);
    watch(PREFERENCES_KEY, () => setPreferences(loadPreferences()), signal);
  }, []);
  useListeners(
    (signal) => {
      if (!pages) addEventListener("hashchange", () => setShowsGallery(isAtGallery()), { signal });
    },
    [pages],
  );
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    const page = getComputedStyle(document.body).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
  }, [language, dark]);
  const isShown = shell !== undefined && (showsGallery ? thumbnails : site) !== undefined;
  useLayoutEffect(
    () => void document.getElementById("splash")?.toggleAttribute("hidden", isShown),
    [isShown],
  );

  if (!shell) return null;
  return (
    <ShellContext.Provider value={shell}>
      {showsGallery && thumbnails && (
        <Gallery thumbnails={thumbnails} personal={site && pages?.personalParts(site)} />
      )}
      {pages && (
        <pages.Pages language={pages.language} onSite={setSite} onGallery={setShowsGallery} />
      )}
      <Toasts />
    </ShellContext.Provider>
  );
}
