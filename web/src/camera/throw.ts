// Which frame after the count holds the throw.

import type { HandShape } from "../engine/types";

/** Every throw starts as a fist, so a fist counts only once it has had time to open. */
const OPENING_MS = 400;
/** Both must pass, so that even a slow device tries each of the tracker's views. */
const TIMEOUT = { ms: 1500, frames: 8 };

/** The first frame from the moment `three` on whose shape is clear, or null for not sure. */
export async function readThrow<Seen extends { at: number; shape: HandShape | null }>(
  observe: () => Promise<Seen>,
  three: number,
): Promise<Seen | null> {
  for (let frames = 0; ;) {
    const seen = await observe();
    const since = seen.at - three;
    if (since < 0) continue;
    if (seen.shape !== null && (seen.shape !== "fist" || since >= OPENING_MS)) return seen;
    if (++frames >= TIMEOUT.frames && since >= TIMEOUT.ms) return null;
  }
}
