// The context that every page is given.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { GameInfo, GroupInfo, MessageId } from "../engine/types";
import type { Engine, Game } from "../engine/wasm";
import type { Preferences } from "../store/preferences";

/** A game that comes from a link, a file or an editor, and not from the autosave. */
export interface IncomingGame {
  game: Game;
  /** A link only names a deal, so an autosave of that deal is continued. */
  fromLink?: boolean;
  /** Its solution plays at once. */
  watch?: boolean;
}

export interface Site {
  engine: Engine;
  groups: GroupInfo[];
  games: GameInfo[];
  preferences: Preferences;
  reducedMotion: boolean;
  say: (id: MessageId, args?: { count?: number; text?: string }) => string;
  changePreferences: (changes: Partial<Preferences>) => void;
  /** Goes to the page of a game from a file or an editor. */
  openGame: (incoming: IncomingGame) => void;
}

export const SiteContext = createContext<Site | undefined>(undefined);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error("a page is outside the site");
  return site;
}

export function gameInfo(site: Site, game: string): GameInfo {
  const info = site.games.find(({ id }) => id === game);
  if (!info) throw new Error(`${game} is in no group`);
  return info;
}

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;
