// What every page is given.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { GameInfo, MessageId, Shelf } from "../engine/types";
import type { Studio } from "../engine/wasm";
import type { Preferences } from "../store/preferences";
import type { Arrival } from "./route";

export interface News {
  text: string;
  /** Trouble stays until it is dismissed. */
  trouble?: boolean;
  action?: { label: string; run: () => void };
}

export interface Site {
  studio: Studio;
  shelves: Shelf[];
  preferences: Preferences;
  reducedMotion: boolean;
  say: (id: MessageId, given?: { count?: number; text?: string }) => string;
  prefer: (changes: Partial<Preferences>) => void;
  tell: (news: News) => void;
  /** Goes to the page of a game from a file or an editor. */
  launch: (arrival: Arrival) => void;
}

export const SiteContext = createContext<Site | undefined>(undefined);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error("a page is outside the site");
  return site;
}

export function infoOf(site: Site, game: string): GameInfo {
  const info = site.shelves.flatMap((shelf) => shelf.games).find(({ id }) => id === game);
  if (!info) throw new Error(`${game} is on no shelf`);
  return info;
}
