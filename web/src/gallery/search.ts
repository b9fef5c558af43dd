import type { ListedGame } from "../shell/catalogue";

/** People type an apostrophe or a hyphen in many ways, or leave it out. */
const simplify = (text: string) =>
  text
    .toLowerCase()
    .replace(/[’'ʼ`]/g, "")
    .replace(/[-—,]/g, " ");

/** The games that have every word of the query in their names, or else in their descriptions. */
export function search(games: ListedGame[], query: string): ListedGame[] {
  const words = simplify(query).split(/\s+/);
  const within = (textOf: (game: ListedGame) => string) =>
    games.filter((game) => words.every((word) => simplify(textOf(game)).includes(word)));
  const named = within((game) => `${game.id} ${game.words}`);
  return named.length > 0 ? named : within((game) => game.about);
}
