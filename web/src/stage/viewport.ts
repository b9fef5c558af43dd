// Fits the picture to the screen or, when its cells would be too small, follows its focus.

import type { Drawing, Point } from "../engine/types";
import { centreOf } from "./svg";

/** A cell's side in CSS pixels: the largest, the smallest that is shown whole, and close up. */
const [MAX_CELL, MIN_CELL, CLOSE_CELL] = [132, 12, 26];
/** The focus may stray this share of the screen from the middle before the viewport moves. */
const DEAD_ZONE = 0.15;

type Layout = Pick<Drawing, "view" | "scale" | "board" | "focus">;

export class Viewport {
  /** CSS pixels in one of the picture's units. */
  zoom = 1;
  private layout: Layout | undefined;
  private size = { width: 0, height: 0 };
  centre: Point = { x: 0, y: 0 };
  private target: Point = { x: 0, y: 0 };
  private whole = false;
  private frame = 0;

  constructor(
    private readonly svg: SVGSVGElement,
    /** Called with whether the board is too large to be shown whole. */
    private readonly onFit: (large: boolean) => void,
  ) {}

  resize(width: number, height: number): void {
    this.size = { width, height };
    this.retarget(false);
  }

  follow(layout: Layout, smooth: boolean): void {
    const same = (one?: Layout) => JSON.stringify([one?.view, one?.focus]);
    const before = this.layout;
    this.layout = layout;
    if (same(before) !== same(layout))
      this.retarget(smooth && before?.view.width === layout.view.width);
  }

  showWhole(whole: boolean): void {
    this.whole = whole;
    this.retarget(false);
  }

  /** A pointer's position in the picture's units. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }

  private retarget(smooth: boolean): void {
    const { width, height } = this.size;
    if (!this.layout || width === 0 || height === 0) return;
    const { view, scale, board, focus } = this.layout;
    const fit = Math.min(
      width / view.width,
      height / view.height,
      board ? MAX_CELL / scale : Infinity,
    );
    const large = focus !== null && fit * scale < MIN_CELL;
    const close = large && !this.whole;
    this.onFit(large);
    this.svg.classList.toggle("close", close);
    this.zoom = close ? CLOSE_CELL / scale : fit;
    const middle = centreOf(view);
    const along = (axis: "x" | "y", seen: number, extent: number) => {
      const deadZone = smooth ? (seen / this.zoom) * DEAD_ZONE : 0;
      const wanted = clamp(this.target[axis], (focus ?? middle)[axis], deadZone);
      return clamp(wanted, middle[axis], Math.max(extent - seen / this.zoom, 0) / 2);
    };
    this.target = { x: along("x", width, view.width), y: along("y", height, view.height) };
    if (!smooth) this.centre = this.target;
    this.step();
  }

  private step(): void {
    const [dx, dy] = [this.target.x - this.centre.x, this.target.y - this.centre.y];
    const arrived = Math.hypot(dx, dy) * this.zoom < 0.5;
    this.centre = arrived
      ? this.target
      : { x: this.centre.x + dx * 0.2, y: this.centre.y + dy * 0.2 };
    const [width, height] = [this.size.width / this.zoom, this.size.height / this.zoom];
    const box = [this.centre.x - width / 2, this.centre.y - height / 2, width, height];
    this.svg.setAttribute("viewBox", box.join(" "));
    cancelAnimationFrame(this.frame);
    if (!arrived) this.frame = requestAnimationFrame(() => this.step());
  }
}

function clamp(value: number, middle: number, reach: number): number {
  return Math.min(Math.max(value, middle - reach), middle + reach);
}
