// The address's fragment says what is shown: nothing for the gallery, `statistics`, `GAME` for its
// autosave, a share code for that deal, `replay/GAME` and `review/GAME` to look back on the
// autosave, and `own/GAME` for a puzzle of the player's own.

import { Game, type Studio } from "../engine/wasm";
import { SaveSlot } from "../store/saves";

export type Route =
  | { page: "gallery" | "statistics" }
  | { page: "replay" | "review"; game: string; played: Game }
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
  if (fragment === "statistics") return { page: fragment };
  const [page, name] = fragment.split("/", 2);
  if (name && page === "own") return { page, game: studio.find(name) };
  if (name && (page === "replay" || page === "review"))
    return lookBack(page, studio.find(name), studio);
  if (!fragment.includes(".")) return { page: "game", game: studio.find(fragment) };
  const game = Game.fromCode(studio, fragment);
  return { page: "game", game: game.id(), arrival: { game, linked: true } };
}

/** With nothing to look back on, it is the game itself. A review before the end would be a hint. */
function lookBack(page: "replay" | "review", game: string, studio: Studio): Route {
  const record = new SaveSlot(game).fresh();
  const played = record === null ? undefined : Game.fromRecord(studio, record);
  return played && (page === "replay" || played.isOver())
    ? { page, game, played }
    : { page: "game", game };
}
