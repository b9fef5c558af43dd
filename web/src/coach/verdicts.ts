import type { ReviewedMove, Verdict } from "../engine/types";

/** As in chess, so that no verdict is told by colour alone. */
export const SIGNS: Record<Verdict, string> = { best: "✓", wasteful: "?", losing: "??", moot: "–" };

export function isMistake({ verdict }: ReviewedMove): boolean {
  return verdict === "wasteful" || verdict === "losing";
}
