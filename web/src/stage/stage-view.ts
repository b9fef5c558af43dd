// The stage on the page. It is drawn directly, since it may change sixty times a second.

import type { Area, Drawing, Hud, Point, Sparks, Target } from "../engine/types";
import { Camera } from "./camera";
import { Layer, type Manner, type Shown } from "./layer";
import { burst } from "./sparks";
import { add, centreOf, distanceTo, scaled } from "./svg";

export class StageView {
  readonly camera: Camera;
  readonly pieces: Layer;
  manner: Manner = { moving: false, flourishes: false };
  /** The picture's units in one of the stage's. */
  scale = 1;
  private readonly cells: Layer;
  private readonly groups;
  private spots: Area[] = [];
  private spotsDrawn = "";
  private picked: Shown | undefined;

  constructor(svg: SVGSVGElement, onFit: (large: boolean) => void) {
    const hidden = { "aria-hidden": "true" };
    const [ground, clipped] = [add(svg, "g", hidden), add(svg, "g", hidden)];
    this.groups = {
      ground,
      clipped,
      floor: add(clipped, "g"),
      cells: add(clipped, "g"),
      lines: add(clipped, "g"),
      pieces: add(clipped, "g", { class: "pieces" }),
      spots: add(svg, "g", { class: "spots" }),
      marks: add(svg, "g", { ...hidden, class: "marks" }),
      sparks: add(svg, "g", { ...hidden, class: "sparks" }),
    };
    this.camera = new Camera(svg, onFit);
    this.cells = new Layer(this.groups.cells);
    this.pieces = new Layer(this.groups.pieces);
  }

  draw(drawing: Drawing, manner: Manner): void {
    // A new ground is a new board, language or theme, to which nothing travels.
    this.manner = manner;
    const now = { ...manner, moving: manner.moving && drawing.ground === null };
    this.scale = drawing.scale;
    for (const name of ["ground", "floor", "lines"] as const) {
      const svg = drawing[name];
      if (svg !== null) this.groups[name].innerHTML = svg;
    }
    this.groups.clipped.style.clipPath = drawing.clip === null ? "" : `url("#${drawing.clip}")`;
    if (drawing.cells) this.cells.draw(drawing.cells, now);
    this.pieces.draw(drawing.pieces, now);
    this.camera.follow(drawing, now.moving);
  }

  /** Shows the spots, and the cursor, pick, hint and reviewed move on them. */
  mark({ spots, marks, played, phase }: Hud): void {
    const offered = phase === "ended" ? [] : spots;
    const wanted = JSON.stringify([this.scale, offered, marks, played]);
    if (wanted === this.spotsDrawn) return;
    this.spotsDrawn = wanted;
    this.spots = offered.map(({ area }) => scaled(area, this.scale));
    this.groups.spots.replaceChildren();
    offered.forEach(({ label }, spot) => {
      this.outline(this.groups.spots, spot, {
        role: "button",
        "aria-label": label,
        "data-spot": spot,
      });
    });
    this.groups.marks.replaceChildren();
    const ring = (target: Target | null, kind: string) => {
      if (!target || !("spot" in target)) return;
      // A ring of the page's colour lies under each, so that it shows on any ink.
      for (const part of ["under", "over"])
        this.outline(this.groups.marks, target.spot, { class: `${kind} ${part}` });
    };
    ring(marks.cursor, offered.some(({ kind }) => kind === "select") ? "selected" : "cursor");
    for (const target of played) ring(target, "played");
    for (const target of marks.hinted) ring(target, "hinted");
    ring(marks.picked === null ? null : { spot: marks.picked }, "selected");
    this.picked?.element.classList.remove("picked");
    this.picked = marks.picked === null ? undefined : this.pieceOn(marks.picked);
    this.picked?.element.classList.add("picked");
  }

  sparkle(sparks: Sparks): void {
    const area = scaled(sparks.area, this.scale);
    burst(this.groups.sparks, sparks, area, 1 / this.camera.zoom, this.manner.moving);
  }

  /** The topmost spot under `point`, or else the nearest within `reach` CSS pixels. */
  spotAt(point: Point, reach: number): number | undefined {
    const distances = this.spots.map((area) => distanceTo(area, point) * this.camera.zoom);
    const nearest = Math.min(...distances);
    return nearest <= reach ? distances.lastIndexOf(nearest) : undefined;
  }

  /** The piece that a hand would take from a spot: the highest that can move. */
  pieceOn(spot: number): Shown | undefined {
    const area = this.spots[spot];
    const on = ({ figure }: Shown) =>
      area && figure.motion !== "instant" && distanceTo(area, centreOf(figure.area)) === 0;
    return this.pieces
      .all()
      .filter(on)
      .sort((one, other) => other.figure.area.y - one.figure.area.y)
      .pop();
  }

  private outline(
    parent: SVGGElement,
    spot: number,
    attributes: Record<string, string | number>,
  ): void {
    const area = this.spots[spot];
    if (area)
      add(parent, "rect", { ...area, rx: Math.min(area.width, area.height) * 0.18, ...attributes });
  }
}
