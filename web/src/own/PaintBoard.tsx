import { useRef, useState } from "preact/hooks";

import type { EditorInfo, Point } from "../engine/types";
import { useSite } from "../site/site";
import { Picture } from "../ui/Picture";
import { Stepper } from "../ui/fields";

/** The side of a cell in the painter's units. */
const CELL = 100;

interface Props {
  editorInfo: EditorInfo;
  rows: string[];
  svg: string;
  /** A stroke, a fill or a change of size is about to be made. */
  onBegin: () => void;
  onChange: (rows: string[]) => void;
}

/** Paints letters into the position's text, which is also the way to edit it by keyboard. */
export function PaintBoard({ editorInfo, rows, svg, onBegin, onChange }: Props) {
  const { say } = useSite();
  const [brush, setBrush] = useState(editorInfo.brushes[0]?.caption ?? "");
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  // Pointer events may come faster than renders.
  const stroke = useRef<{ rows: string[]; last?: Point } | undefined>(undefined);

  const paint = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const toPicture = event.currentTarget.querySelector("svg")?.getScreenCTM()?.inverse();
    if (!stroke.current || !toPicture) return;
    const to = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    const { rows: before, last: from = to } = stroke.current;
    const cells = before.map((row) => row.split(""));
    const steps = Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) * 2) / CELL) || 1;
    for (let step = 1; step <= steps; step += 1) {
      const along = (axis: "x" | "y") =>
        Math.floor((from[axis] + ((to[axis] - from[axis]) * step) / steps) / CELL);
      const row = cells[along("y")];
      if (row?.[along("x")] !== undefined) row[along("x")] = brush;
    }
    stroke.current = { rows: cells.map((row) => row.join("")), last: to };
    onChange(stroke.current.rows);
  };
  const replace = (next: string[]) => {
    onBegin();
    onChange(next);
  };
  const resize = (columns: number, count: number) =>
    replace(
      Array.from({ length: count }, (_, row) =>
        (rows[row] ?? "").slice(0, columns).padEnd(columns, brush),
      ),
    );
  const sides = { min: 2, max: editorInfo.maxSide };
  return (
    <>
      <div
        class="canvas"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          onBegin();
          stroke.current = { rows };
          paint(event);
        }}
        onPointerMove={paint}
        onLostPointerCapture={() => (stroke.current = undefined)}
      >
        <Picture svg={svg} />
      </div>
      <div class="brushes" role="group" aria-label={say("web-brushes")}>
        {editorInfo.brushes.map(({ svg, caption }) => (
          <button
            key={caption}
            class="key"
            aria-pressed={caption === brush}
            onClick={() => setBrush(caption)}
          >
            <Picture svg={svg} />
            {caption}
          </button>
        ))}
      </div>
      <div class="row wrapping">
        <Stepper
          name={say("setting-width")}
          {...sides}
          value={width}
          onChange={(columns) => resize(columns, editorInfo.square ? columns : height)}
        />
        {!editorInfo.square && (
          <Stepper
            name={say("setting-height")}
            {...sides}
            value={height}
            onChange={(count) => resize(width, count)}
          />
        )}
        <button class="button" onClick={() => replace(rows.map(() => brush.repeat(width)))}>
          {say("web-clear")}
        </button>
      </div>
    </>
  );
}
