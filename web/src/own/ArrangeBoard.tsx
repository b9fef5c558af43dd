import { useRef, useState } from "preact/hooks";

import type { Area, ArrangeInfo, Point } from "../engine/types";
import { useSite } from "../site/site";
import { distanceTo } from "../stage/svg";
import { Picture } from "../ui/Picture";

/** In CSS pixels: how far a tap may wander. */
const TAP_SLOP = 8;

interface Props {
  info: ArrangeInfo;
  svg: string;
  onMove: (piece: number, target: number) => void;
}

interface Press {
  from: Point;
  piece: number;
  /** The piece's drawing, which follows the pointer. */
  element: SVGGElement | undefined;
  hasMoved: boolean;
}

const indexAt = (areas: Area[], at: Point) => areas.findIndex((it) => distanceTo(it, at) === 0);

/** The topmost of the picture's nodes whose centre is in `area`. */
function nodeIn(canvas: Element, area: Area): SVGGElement | undefined {
  return [...canvas.querySelectorAll<SVGGElement>(".art > svg > g > g[transform]")].findLast(
    (node) => {
      const { e: x, f: y } = node.transform.baseVal.getItem(0).matrix;
      return distanceTo(area, { x, y }) === 0;
    },
  );
}

/** The game's own board, on which a piece is dragged or tapped to another place. */
export function ArrangeBoard({ info, svg, onMove }: Props) {
  const { say } = useSite();
  const { view, pieces, targets } = info;
  const [picked, setPicked] = useState(-1);
  const [hovered, setHovered] = useState(-1);
  const overlay = useRef<SVGSVGElement>(null);
  const press = useRef<Press | undefined>(undefined);
  const pointAt = ({ clientX, clientY }: PointerEvent) =>
    new DOMPoint(clientX, clientY).matrixTransform(overlay.current?.getScreenCTM()?.inverse());

  const start = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const [canvas, from] = [event.currentTarget, pointAt(event)];
    const piece = indexAt(pieces, from);
    const area = pieces[piece];
    canvas.setPointerCapture(event.pointerId);
    press.current = { from, piece, element: area && nodeIn(canvas, area), hasMoved: false };
  };
  const follow = (event: PointerEvent) => {
    if (!press.current || press.current.piece < 0) return;
    const [{ from, element }, at] = [press.current, pointAt(event)];
    const [x, y] = [at.x - from.x, at.y - from.y];
    const zoom = overlay.current?.getScreenCTM()?.a ?? 1;
    press.current.hasMoved ||= Math.hypot(x, y) * zoom > TAP_SLOP;
    if (!press.current.hasMoved) return;
    element?.parentElement?.append(element);
    element?.style.setProperty("translate", `${x}px ${y}px`);
    setHovered(indexAt(targets, at));
  };
  const cancel = () => {
    press.current?.element?.style.removeProperty("translate");
    press.current = undefined;
    setHovered(-1);
  };
  const end = (event: PointerEvent) => {
    if (!press.current) return;
    const [{ piece, hasMoved }, at] = [press.current, pointAt(event)];
    const [moved, target] = [hasMoved ? piece : picked, indexAt(targets, at)];
    const isBackHome = hasMoved && indexAt(pieces, at) === piece;
    cancel();
    setPicked(moved < 0 ? piece : -1);
    if (moved >= 0 && target >= 0 && !isBackHome) onMove(moved, target);
  };
  return (
    <>
      <div
        class="canvas arranged"
        onPointerDown={start}
        onPointerMove={follow}
        onPointerUp={end}
        onPointerCancel={cancel}
      >
        <Picture svg={svg} />
        <svg
          ref={overlay}
          class="marks"
          aria-hidden="true"
          viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
        >
          {[pieces[picked], targets[hovered]].map((area) => area && <rect {...area} rx={16} />)}
        </svg>
      </div>
      <p class="quiet">{`${say("web-arrange")} ${info.recolours ? say("web-recolour") : ""}`}</p>
    </>
  );
}
