// The context that every page is given once the engine has loaded.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { GameInfo, MessageId, SolveResult } from "../engine/types";
import type { Engine, Game, SavedGames } from "../engine/wasm";
import type { Shell } from "../shell/shell";

/** A game to show in place of the ordinary one. */
export interface IncomingGame {
  game: Game;
  /** The player picked it, so it becomes the latest save even before a move. */
  chosen?: boolean;
  /** A solution that plays at once. */
  watch?: SolveResult;
}

export interface Site extends Shell {
  engine: Engine;
  saves: SavedGames;
  reducedMotion: boolean;
  say: (id: MessageId, args?: { count?: number; text?: string }) => string;
  /** Goes to the page of a game from a file, an editor or the saved games. */
  openGame: (incoming: IncomingGame) => void;
}

export const SiteContext = createContext<Site | undefined>(undefined);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error("a page is outside the site");
  return site;
}

const infos = new WeakMap<Engine, Map<string, GameInfo>>();

/** Call it only once the game's files are loaded. */
export function gameInfo({ engine }: Site, game: string): GameInfo {
  const known = infos.get(engine) ?? new Map<string, GameInfo>();
  const info = known.get(game) ?? (JSON.parse(engine.game(game)) as GameInfo);
  infos.set(engine, known.set(game, info));
  return info;
}

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** Says that a search failed, and why. */
export const failureText = ({ say }: Site, cause: string) =>
  say("web-thinking-failed", { text: cause || say("web-worker-stopped") });
