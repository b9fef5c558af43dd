// The parts of the gallery that need the engine, since they show the player's own games.

import type { ComponentChildren } from "preact";

import type { PersonalParts } from "../gallery/Gallery";
import { ContinueList, StorageWarning } from "../saves/ContinueList";
import { type Site, SiteContext } from "../site/site";
import { loadResults } from "../store/results";
import { Menu } from "../ui/Menu";

export function personalParts(site: Site): PersonalParts {
  const inSite = (part: ComponentChildren) => (
    <SiteContext.Provider value={site}>{part}</SiteContext.Provider>
  );
  const results = loadResults();
  return {
    continueList: inSite(<ContinueList />),
    warning: inSite(<StorageWarning />),
    menu: (onClose) => inSite(<Menu onClose={onClose} />),
    bests: new Map(site.catalogue.games.map(({ id }) => [id, results.best(site.engine, id)])),
  };
}
