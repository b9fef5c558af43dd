// Finds a hand's 21 joints. The step from them to the next region is that of MediaPipe Hands.

import { loadModel } from "./model";
import { type GammaFrame, type Point, type Region, angleAlong, placeIn, rotate } from "./region";

const SIZE = 224;
/** The model gives depth at this share of its scale for width. */
const DEPTH_SCALE = 0.4;
/** The palm and the fingers' first bones, which move little as a hand opens. */
const STEADY_JOINTS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18];
const [WRIST, MIDDLE_KNUCKLE] = [0, 9];

export interface Hand {
  /** The x, y and depth of each joint, in the frame's pixels. */
  joints: number[];
  /** The model's confidence that this is a hand, from 0 to 1. */
  presence: number;
}

export type FindJoints = (image: GammaFrame, region: Region) => Promise<Hand>;

export async function loadJoints(): Promise<FindJoints> {
  const model = await loadModel("hand_landmark_full.tflite", SIZE);
  return async (image, region) => {
    const [numbers, [presence = 0]] = await model(image, region);
    const joints: number[] = [];
    for (let at = 0; at < numbers.length; at += 3) {
      const [x = 0, y = 0, depth = 0] = numbers.subarray(at, at + 3).map((part) => part / SIZE);
      joints.push(...placeIn(region, [x, y]), (depth * region.side) / DEPTH_SCALE);
    }
    return { joints, presence };
  };
}

/** The region in which the model sees this hand best: upright, with room for the fingers. */
export function regionOf({ joints }: Hand): Region {
  const point = (joint: number): Point => [joints[3 * joint] ?? 0, joints[3 * joint + 1] ?? 0];
  const angle = angleAlong(point(WRIST), point(MIDDLE_KNUCKLE));
  const upright = STEADY_JOINTS.map((joint) => rotate(point(joint), -angle));
  const [xs, ys] = [upright.map(([x]) => x), upright.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const centre = rotate([left + width / 2, top + height * 0.4], angle);
  return { centre, side: 2 * Math.max(width, height), angle };
}
