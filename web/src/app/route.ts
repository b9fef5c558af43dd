// The address's fragment says what is shown: nothing for the gallery, `GAME` for its autosave,
// a share code for that deal, and `own/GAME` for a puzzle of the player's own.

import { Game, type Studio } from "../engine/wasm";

export type Route =
  | { page: "gallery" }
  | { page: "own"; game: string }
  | { page: "game"; game: string; arrival?: Arrival };

/** A game that comes from outside the autosave. */
export interface Arrival {
  game: Game;
  /** A link only names a deal, so an autosave of that deal goes on. */
  linked: boolean;
  watch?: boolean;
}

/** Throws the engine's refusal of a damaged link. */
export function routeOf(hash: string, studio: Studio): Route {
  const fragment = hash.replace(/^#\/?/, "");
  if (fragment === "") return { page: "gallery" };
  if (fragment.startsWith("own/")) return { page: "own", game: studio.find(fragment.slice(4)) };
  if (!fragment.includes(".")) return { page: "game", game: studio.find(fragment) };
  const game = Game.fromCode(studio, fragment);
  return { page: "game", game: game.id(), arrival: { game, linked: true } };
}
