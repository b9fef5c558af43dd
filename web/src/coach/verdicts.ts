import type { ReviewedMove, Verdict } from "../engine/types";

/** As in chess, so that colour is never the only sign of a verdict. */
export const SIGNS: Record<Verdict, string> = { best: "✓", wasteful: "?", losing: "??", moot: "–" };

export function isMistake({ verdict }: ReviewedMove): boolean {
  return verdict === "wasteful" || verdict === "losing";
}
