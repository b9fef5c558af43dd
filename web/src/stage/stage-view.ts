// The stage on the page. It is drawn without Preact, since it may change sixty times a second.

import type { Area, BurstInfo, Drawing, Hud, Point, Target } from "../engine/types";
import { showBurst } from "./burst";
import { type AnimationOptions, Layer, type PlacedNode } from "./layer";
import { add, distanceTo, scaled } from "./svg";
import { Viewport } from "./viewport";

export class StageView {
  readonly viewport: Viewport;
  readonly pieces: Layer;
  options: AnimationOptions = { moving: false, fadeAll: false };
  /** The picture's units in one of the stage's. */
  scale = 1;
  private readonly cells: Layer;
  private readonly groups;
  private spots: Area[] = [];
  private spotsDrawn = "";
  private picked: PlacedNode[] = [];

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
      targets: add(svg, "g", { ...hidden, class: "marks targets" }),
      bursts: add(svg, "g", { ...hidden, class: "bursts" }),
    };
    this.viewport = new Viewport(svg, onFit);
    this.cells = new Layer(this.groups.cells);
    this.pieces = new Layer(this.groups.pieces);
  }

  draw(drawing: Drawing, options: AnimationOptions): void {
    // A new ground is a new board, language or theme, so nothing is animated.
    this.options = options;
    const now = { ...options, moving: options.moving && drawing.ground === null };
    this.scale = drawing.scale;
    for (const name of ["ground", "floor", "lines"] as const) {
      const svg = drawing[name];
      if (svg !== null) this.groups[name].innerHTML = svg;
    }
    this.groups.clipped.style.clipPath = drawing.clip === null ? "" : `url("#${drawing.clip}")`;
    if (drawing.cells) this.cells.draw(drawing.cells, now);
    this.pieces.draw(drawing.pieces, now);
    this.viewport.follow(drawing, now.moving);
  }

  /** Shows the spots, and the cursor, pick, hint and reviewed move on them. */
  mark({ spots, marks, played, phase }: Hud): void {
    const active = phase === "ended" ? [] : spots;
    const wanted = JSON.stringify([this.scale, active, marks, played]);
    if (wanted === this.spotsDrawn) return;
    this.spotsDrawn = wanted;
    this.spots = active.map(({ area }) => scaled(area, this.scale));
    this.groups.spots.replaceChildren();
    active.forEach(({ label }, spot) => {
      outline(this.groups.spots, this.spots[spot], {
        role: "button",
        "aria-label": label,
        "data-spot": spot,
      });
    });
    this.groups.marks.replaceChildren();
    const addRing = (target: Target | null, kind: string) => {
      if (!target || !("spot" in target)) return;
      // A ring of the page's colour lies under each, so that it shows on any ink.
      for (const part of ["under", "over"])
        outline(this.groups.marks, this.spots[target.spot], { class: `${kind} ${part}` });
    };
    for (const part of ["under", "over"])
      for (const area of marks.taught)
        outline(this.groups.marks, scaled(area, this.scale), { class: `taught ${part}` });
    addRing(marks.cursor, active.some(({ kind }) => kind === "select") ? "selected" : "cursor");
    for (const target of played) addRing(target, "played");
    for (const target of marks.hinted) addRing(target, "hinted");
    addRing(marks.picked === null ? null : { spot: marks.picked }, "selected");
    this.showTargets(active[marks.picked ?? -1]?.drag?.targets ?? []);
    for (const { element } of this.picked) element.classList.remove("picked");
    this.picked = this.pieces.withKeys(active[marks.picked ?? -1]?.drag?.pieces ?? []);
    for (const { element } of this.picked) element.classList.add("picked");
  }

  addBurst(burst: BurstInfo): void {
    const area = scaled(burst.area, this.scale);
    showBurst(this.groups.bursts, burst, area, 1 / this.viewport.zoom, this.options.moving);
  }

  /** The topmost spot under `point`, or else the nearest within `reach` CSS pixels. */
  spotAt(point: Point, reach: number): number | undefined {
    const distances = this.spots.map((area) => distanceTo(area, point) * this.viewport.zoom);
    const nearest = Math.min(...distances);
    return nearest <= reach ? distances.lastIndexOf(nearest) : undefined;
  }

  /** Outlines the areas, in the stage's units, on which a dragged piece can be dropped. */
  showTargets(targets: Area[]): void {
    this.groups.targets.replaceChildren();
    for (const area of targets) outline(this.groups.targets, scaled(area, this.scale));
  }
}

function outline(
  parent: SVGGElement,
  area?: Area,
  attributes?: Record<string, string | number>,
): void {
  if (area)
    add(parent, "rect", { ...area, rx: Math.min(area.width, area.height) * 0.18, ...attributes });
}
