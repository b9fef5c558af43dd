// Finds palms. The anchors, and the step from a palm to its hand's region, are those of MediaPipe Hands.

import { loadModel } from "./model";
import { type GammaFrame, type Point, type Region, angleAlong, distance, placeIn } from "./region";

const SIZE = 192;
/** For each anchor the model gives a box's centre and size, and seven points of the palm. */
const NUMBERS = 18;
const AT = { centre: 0, side: 2, wrist: 4, middleKnuckle: 8 };
/** Low, since the landmark model decides whether it is a hand. */
const MIN_SCORE = 0.1;
const MAX_PALMS = 2;
const HAND_TO_PALM_RATIO = 2.6;

function grid(cells: number, anchorsInEach: number): Point[] {
  return Array.from({ length: cells * cells * anchorsInEach }, (_, anchor) => {
    const cell = Math.floor(anchor / anchorsInEach);
    return [((cell % cells) + 0.5) / cells, (Math.floor(cell / cells) + 0.5) / cells];
  });
}

const ANCHORS = [...grid(24, 2), ...grid(12, 6)];

/** In the frame's pixels. */
interface Palm {
  score: number;
  side: number;
  centre: Point;
  wrist: Point;
  middleKnuckle: Point;
}

/** The regions of the likeliest hands in a view, best first. */
export type FindPalms = (image: GammaFrame, view: Region) => Promise<Region[]>;

export async function loadPalms(): Promise<FindPalms> {
  const model = await loadModel("palm_detection_full.tflite", SIZE);
  return async (image, view) => {
    const [boxes, logits] = await model(image, view);
    const palms = ANCHORS.flatMap(([x, y], anchor): Palm[] => {
      const score = 1 / (1 + Math.exp(-(logits[anchor] ?? -Infinity)));
      if (score < MIN_SCORE) return [];
      const number = (at: number) => (boxes[anchor * NUMBERS + at] ?? 0) / SIZE;
      const point = (at: number) => placeIn(view, [x + number(at), y + number(at + 1)]);
      return [
        {
          score,
          side: number(AT.side) * view.side,
          centre: point(AT.centre),
          wrist: point(AT.wrist),
          middleKnuckle: point(AT.middleKnuckle),
        },
      ];
    });
    return cluster(palms).map(handAround);
  };
}

/** Neighbouring anchors find the same palm; each group keeps those that score near its best. */
function cluster(palms: Palm[]): Palm[][] {
  const groups: Palm[][] = [];
  let left = palms.toSorted((one, other) => other.score - one.score);
  for (let best = left[0]; best && groups.length < MAX_PALMS; best = left[0]) {
    const { centre, side, score } = best;
    const near = (palm: Palm) => distance(palm.centre, centre) <= Math.abs(side) / 2;
    groups.push(left.filter((palm) => near(palm) && palm.score > score / 2));
    left = left.filter((palm) => !near(palm));
  }
  return groups;
}

function handAround(group: Palm[]): Region {
  const sum = (of: (palm: Palm) => number) =>
    group.reduce((total, palm) => total + palm.score * of(palm), 0);
  const mean = (of: (palm: Palm) => number) => sum(of) / sum(() => 1);
  const point = (name: "centre" | "wrist" | "middleKnuckle"): Point => [
    mean((palm) => palm[name][0]),
    mean((palm) => palm[name][1]),
  ];
  const angle = angleAlong(point("wrist"), point("middleKnuckle"));
  const palm = { centre: point("centre"), side: mean(({ side }) => side), angle };
  return { centre: placeIn(palm, [0.5, 0]), side: palm.side * HAND_TO_PALM_RATIO, angle };
}
