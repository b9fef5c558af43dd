// The address's fragment says what is shown: nothing for the gallery, `statistics`, `GAME` for its
// autosave, a share code for that deal, `replay/GAME` and `review/GAME` to replay or review
// the autosave, and `own/GAME` for a puzzle of the player's own.

import { type Engine, Game } from "../engine/wasm";
import type { IncomingGame } from "../site/site";
import { SaveSlot } from "../store/saves";

export type Route =
  | { page: "gallery" | "statistics" }
  | { page: "replay" | "review"; game: string; played: Game }
  | { page: "own"; game: string }
  | { page: "game"; game: string; incoming?: IncomingGame };

/** Throws the engine's error for a damaged link. */
export function parseRoute(hash: string, engine: Engine): Route {
  const fragment = hash.replace(/^#\/?/, "");
  if (fragment === "") return { page: "gallery" };
  if (fragment === "statistics") return { page: fragment };
  const [page, name] = fragment.split("/", 2);
  if (name && page === "own") return { page, game: engine.find(name) };
  if (name && (page === "replay" || page === "review"))
    return playbackRoute(page, engine.find(name), engine);
  if (!fragment.includes(".")) return { page: "game", game: engine.find(fragment) };
  const game = Game.fromCode(engine, fragment);
  return { page: "game", game: game.id(), incoming: { game, fromLink: true } };
}

/** Falls back on the game itself if it has no autosave, or if a review would give away moves. */
function playbackRoute(page: "replay" | "review", game: string, engine: Engine): Route {
  const played = new SaveSlot(game).open(engine);
  return played && (page === "replay" || played.isOver())
    ? { page, game, played }
    : { page: "game", game };
}
