// Follows one hand from frame to frame, and searches for it when it is lost.

import { type FindJoints, type Hand, regionOf } from "./joints";
import type { FindPalms } from "./palms";
import { type Exposure, type Region, distance } from "./region";

/** A hand is followed from the first presence, but is trusted only from the second. */
const PRESENCE = { followed: 0.5, trusted: 0.9 };

/**
 * The palm model misses hands that are very near, far, dark or oddly turned, so each frame without
 * a hand is searched in another way. `span` is in widths of the frame, and `turn` in quarters.
 */
const VIEWS = [
  { span: 1, turn: 0, gamma: 1 },
  { span: 1.5, turn: 1, gamma: 1 },
  { span: 0.65, turn: 0, gamma: 0.6 },
  { span: 1, turn: 2, gamma: 0.6 },
  { span: 1, turn: 0, gamma: 0.6 },
  { span: 0.65, turn: 3, gamma: 1 },
  { span: 1.2, turn: 3, gamma: 0.6 },
  { span: 2, turn: 0, gamma: 1 },
] as const;

interface Find extends Hand {
  gamma: number;
}

export class Tracker {
  private last: Find | undefined;
  private searches = 0;

  constructor(
    private readonly findPalms: FindPalms,
    private readonly findJoints: FindJoints,
  ) {}

  /** The joints of a hand that is surely there. */
  async look(frame: ImageData): Promise<number[] | null> {
    const { last } = this;
    let best = last && (await this.closeIn({ frame, gamma: last.gamma }, regionOf(last)));
    if (!isTrusted(best)) {
      const { span, turn, gamma } = VIEWS[this.searches++ % VIEWS.length] ?? VIEWS[0];
      const view: Region = {
        centre: [frame.width / 2, frame.height / 2],
        side: span * Math.max(frame.width, frame.height),
        turn: (turn * Math.PI) / 2,
      };
      for (const region of await this.findPalms({ frame, gamma }, view)) {
        const found = await this.closeIn({ frame, gamma }, region);
        if (found && found.presence > (best?.presence ?? 0)) best = found;
        if (isTrusted(best)) break;
      }
    }
    this.last = best;
    if (!best || !isTrusted(best)) return null;
    this.searches = 0;
    return best.joints;
  }

  forget(): void {
    [this.last, this.searches] = [undefined, 0];
  }

  /** Looks again if the hand sat badly in its region, where fingers may have been cut off. */
  private async closeIn(exposure: Exposure, region: Region): Promise<Find | undefined> {
    let hand = await this.findJoints(exposure, region);
    if (hand.presence >= PRESENCE.followed && !isNear(region, regionOf(hand))) {
      hand = await this.findJoints(exposure, regionOf(hand));
    }
    return hand.presence >= PRESENCE.followed ? { ...hand, gamma: exposure.gamma } : undefined;
  }
}

function isTrusted(hand: Hand | undefined): boolean {
  return hand !== undefined && hand.presence >= PRESENCE.trusted;
}

function isNear(one: Region, other: Region): boolean {
  return (
    distance(one.centre, other.centre) < 0.1 * other.side &&
    Math.abs(one.side - other.side) < 0.15 * other.side &&
    Math.cos(one.turn - other.turn) > Math.cos(Math.PI / 9)
  );
}
