// Follows one hand from frame to frame, and searches for it when it is lost.

import { type FindJoints, type Hand, regionOf } from "./joints";
import type { FindPalms } from "./palms";
import { type GammaFrame, type Region, distance } from "./region";

/** The model's confidence that is needed to keep following a hand, and to report it. */
const PRESENCE = { followed: 0.5, trusted: 0.9 };

/**
 * The palm model misses hands that are very near, far, dark or oddly turned, so each frame without
 * a hand is searched in another way. `span` is in widths of the frame, and `angle` in quarter turns.
 */
const VIEWS = [
  { span: 1, angle: 0, gamma: 1 },
  { span: 1.5, angle: 1, gamma: 1 },
  { span: 0.65, angle: 0, gamma: 0.6 },
  { span: 1, angle: 2, gamma: 0.6 },
  { span: 1, angle: 0, gamma: 0.6 },
  { span: 0.65, angle: 3, gamma: 1 },
  { span: 1.2, angle: 3, gamma: 0.6 },
  { span: 2, angle: 0, gamma: 1 },
] as const;

interface TrackedHand extends Hand {
  gamma: number;
}

export class Tracker {
  private last: TrackedHand | undefined;
  private searches = 0;

  constructor(
    private readonly findPalms: FindPalms,
    private readonly findJoints: FindJoints,
  ) {}

  /** The joints of a hand that is surely there. */
  async observe(frame: ImageData): Promise<number[] | null> {
    const { last } = this;
    let best = last && (await this.refine({ frame, gamma: last.gamma }, regionOf(last)));
    if (!isTrusted(best)) {
      const { span, angle, gamma } = VIEWS[this.searches++ % VIEWS.length] ?? VIEWS[0];
      const view: Region = {
        centre: [frame.width / 2, frame.height / 2],
        side: span * Math.max(frame.width, frame.height),
        angle: (angle * Math.PI) / 2,
      };
      for (const region of await this.findPalms({ frame, gamma }, view)) {
        const found = await this.refine({ frame, gamma }, region);
        if (found && found.presence > (best?.presence ?? 0)) best = found;
        if (isTrusted(best)) break;
      }
    }
    this.last = best;
    if (!best || !isTrusted(best)) return null;
    this.searches = 0;
    return best.joints;
  }

  reset(): void {
    [this.last, this.searches] = [undefined, 0];
  }

  /** Runs the model again if the hand fitted its region badly, which may have cut off fingers. */
  private async refine(image: GammaFrame, region: Region): Promise<TrackedHand | undefined> {
    let hand = await this.findJoints(image, region);
    if (hand.presence >= PRESENCE.followed && !isNear(region, regionOf(hand))) {
      hand = await this.findJoints(image, regionOf(hand));
    }
    return hand.presence >= PRESENCE.followed ? { ...hand, gamma: image.gamma } : undefined;
  }
}

function isTrusted(hand: Hand | undefined): boolean {
  return hand !== undefined && hand.presence >= PRESENCE.trusted;
}

function isNear(one: Region, other: Region): boolean {
  return (
    distance(one.centre, other.centre) < 0.1 * other.side &&
    Math.abs(one.side - other.side) < 0.15 * other.side &&
    Math.cos(one.angle - other.angle) > Math.cos(Math.PI / 9)
  );
}
