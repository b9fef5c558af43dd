import { useRef, useState } from "preact/hooks";

import type { EditorInfo, PaintInfo, Point } from "../engine/types";
import { useSite } from "../site/site";
import { Picture } from "../ui/Picture";
import { Stepper } from "../ui/fields";

/** The side of a cell in the painter's units. */
const CELL = 100;

interface Props {
  editorInfo: EditorInfo;
  info: PaintInfo;
  svg: string;
  /** A stroke, a fill or a change of size is about to be made. */
  onBegin: () => void;
  onChange: (text: string) => void;
}

/** Paints cells into the position's text, which is also the way to edit it by keyboard. */
export function PaintBoard({ editorInfo, info, svg, onBegin, onChange }: Props) {
  const { say } = useSite();
  const { rows, separator, brushes } = info;
  const [chosen, setBrush] = useState("");
  // A smaller square has fewer numbers.
  const brush = (brushes.find(({ caption }) => caption === chosen) ?? brushes[0])?.caption ?? "";
  const blank = editorInfo.square ? "." : brush;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  // Pointer events may come faster than renders.
  const stroke = useRef<{ rows: string[][]; last?: Point } | undefined>(undefined);
  const write = (cells: string[][]) => onChange(cells.map((row) => row.join(separator)).join("\n"));

  const paint = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const toPicture = event.currentTarget.querySelector("svg")?.getScreenCTM()?.inverse();
    if (!stroke.current || !toPicture) return;
    const to = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    const { rows: before, last: from = to } = stroke.current;
    const cells = before.map((row) => [...row]);
    const steps = Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) * 2) / CELL) || 1;
    for (let step = 1; step <= steps; step += 1) {
      const along = (axis: "x" | "y") =>
        Math.floor((from[axis] + ((to[axis] - from[axis]) * step) / steps) / CELL);
      const row = cells[along("y")];
      if (row?.[along("x")] !== undefined) row[along("x")] = brush;
    }
    stroke.current = { rows: cells, last: to };
    write(cells);
  };
  const redraw = (
    columns: number,
    count: number,
    cell: (row: number, column: number) => string,
  ) => {
    onBegin();
    write(
      Array.from({ length: count }, (_, row) =>
        Array.from({ length: columns }, (_, column) => cell(row, column)),
      ),
    );
  };
  const resize = (columns: number, count: number) =>
    redraw(columns, count, (row, column) => rows[row]?.[column] ?? blank);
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
        {brushes.map(({ svg, caption }) => (
          <button
            key={caption}
            class="key"
            aria-label={caption}
            aria-pressed={caption === brush}
            onClick={() => setBrush(caption)}
          >
            <Picture svg={svg} />
            {caption !== "." && !svg.includes(`>${caption.toUpperCase()}</text>`) && caption}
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
        <button class="button" onClick={() => redraw(width, height, () => brush)}>
          {say("web-clear")}
        </button>
      </div>
    </>
  );
}
