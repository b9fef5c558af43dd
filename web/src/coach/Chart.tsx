import type { ReviewInfo } from "../engine/types";
import { SIGNS, isMistake } from "./verdicts";

interface Props {
  reviewInfo: ReviewInfo;
  /** The index of the position that is shown. */
  index: number;
  onPick: (index: number) => void;
}

/** With more mistakes than this, their signs would run together. */
const MAX_SIGNED = 12;

/** The distance or value over a game. A dead end has no height, and is shaded. */
export function Chart({ reviewInfo: { review }, index, onPick }: Props) {
  const { chart, measure, moves } = review;
  const heights = chart.map(Number);
  const [min, max] = [Math.min(measure === "value" ? -1 : 0, ...heights), Math.max(1, ...heights)];
  const last = Math.max(chart.length - 1, 1);
  const across = (place: number) => (100 * place) / last;
  const down = (height: number) => (100 * (max - height)) / (max - min);
  const [line, deadEnds] = [[] as string[], [] as string[]];
  chart.forEach((height, place) => {
    const joined = typeof chart[place - 1] === "number";
    if (height === null)
      deadEnds.push(`M${across(place)} 0v100H${across(Math.max(place - 1, 0))}V0`);
    else line.push(`${joined ? "L" : "M"}${across(place)} ${down(height)}h0`);
  });
  const mistakes = moves.filter(isMistake);
  const pick = ({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(Math.round(((clientX - left) / width) * last));
  };
  return (
    <figure class="chart">
      <figcaption class="quiet">{review.chart_title}</figcaption>
      <div class="scale" aria-hidden="true">
        <span>{measure === "value" ? "+1" : max}</span>
        <span>{`${min}`.replace("-", "−")}</span>
      </div>
      <div class="plot" aria-hidden="true" onClick={pick}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="dead-end" d={deadEnds.join("")} />
          <path class="grid" d={`M0 0h100M0 50h100M0 100h100`} />
          <path class="now" d={`M${across(index)} -6v112`} />
          <path class="height" d={line.join("")} />
        </svg>
        {mistakes.map(({ index, verdict }) => (
          <i
            key={index}
            class={`${verdict} ${mistakes.length > MAX_SIGNED ? "dot" : "sign"}`}
            style={{ left: `${across(index)}%`, top: `${down(chart[index] ?? max)}%` }}
          >
            {mistakes.length <= MAX_SIGNED && SIGNS[verdict]}
          </i>
        ))}
      </div>
    </figure>
  );
}
