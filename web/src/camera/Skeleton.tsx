import type { Observation } from "./webcam";

/** Runs of joints: the five digits, and the knuckles' line. */
const BONES = [
  [0, 1, 2, 3, 4],
  [0, 5, 6, 7, 8],
  [9, 10, 11, 12],
  [13, 14, 15, 16],
  [0, 17, 18, 19, 20],
  [5, 9, 13, 17],
];

/** The hand's bones, to be laid over its frame. */
export function Skeleton({ observation: { joints, shape, frame } }: { observation: Observation }) {
  if (!joints) return null;
  const place = (joint: number) => joints.slice(3 * joint, 3 * joint + 2).join(" ");
  const bones = BONES.map((run) => `M${run.map(place).join("L")}`).join("");
  const dots = BONES.flat().map((joint) => `M${place(joint)}h0`);
  return (
    <svg
      class={`skeleton ${shape ? "clear" : ""}`}
      viewBox={`0 0 ${frame.width} ${frame.height}`}
      aria-hidden="true"
    >
      <path class="outline" d={bones} />
      <path class="bones" d={bones} />
      <path class="joints" d={dots.join("")} />
    </svg>
  );
}
