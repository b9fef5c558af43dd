// Fits the picture to the screen or, when its cells would be too small, follows its focus.

import type { Drawing, Point } from "../engine/types";
import { centreOf } from "./svg";

/** A cell's side in CSS pixels: the largest, the smallest that is shown whole, and close up. */
const [MAX_CELL, MIN_CELL, CLOSE_CELL] = [132, 12, 26];
/** The focus may stray this share of the screen from the middle before the camera moves. */
const SLACK = 0.15;

type Subject = Pick<Drawing, "view" | "scale" | "board" | "focus">;

export class Camera {
  /** CSS pixels in one of the picture's units. */
  zoom = 1;
  private subject: Subject | undefined;
  private size = { width: 0, height: 0 };
  centre: Point = { x: 0, y: 0 };
  private goal: Point = { x: 0, y: 0 };
  private whole = false;
  private frame = 0;

  constructor(
    private readonly svg: SVGSVGElement,
    /** Is told whether the board is too large to be shown whole. */
    private readonly onFit: (large: boolean) => void,
  ) {}

  resize(width: number, height: number): void {
    this.size = { width, height };
    this.aim(false);
  }

  follow(subject: Subject, gliding: boolean): void {
    const same = (one?: Subject) => JSON.stringify([one?.view, one?.focus]);
    const before = this.subject;
    this.subject = subject;
    if (same(before) !== same(subject))
      this.aim(gliding && before?.view.width === subject.view.width);
  }

  showWhole(whole: boolean): void {
    this.whole = whole;
    this.aim(false);
  }

  /** The place in the picture of a place on the screen. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }

  private aim(gliding: boolean): void {
    const { width, height } = this.size;
    if (!this.subject || width === 0 || height === 0) return;
    const { view, scale, board, focus } = this.subject;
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
      const slack = gliding ? (seen / this.zoom) * SLACK : 0;
      const wanted = clamp(this.goal[axis], (focus ?? middle)[axis], slack);
      return clamp(wanted, middle[axis], Math.max(extent - seen / this.zoom, 0) / 2);
    };
    this.goal = { x: along("x", width, view.width), y: along("y", height, view.height) };
    if (!gliding) this.centre = this.goal;
    this.glide();
  }

  private glide(): void {
    const [across, down] = [this.goal.x - this.centre.x, this.goal.y - this.centre.y];
    const arrived = Math.hypot(across, down) * this.zoom < 0.5;
    this.centre = arrived
      ? this.goal
      : { x: this.centre.x + across * 0.2, y: this.centre.y + down * 0.2 };
    const [width, height] = [this.size.width / this.zoom, this.size.height / this.zoom];
    const box = [this.centre.x - width / 2, this.centre.y - height / 2, width, height];
    this.svg.setAttribute("viewBox", box.join(" "));
    cancelAnimationFrame(this.frame);
    if (!arrived) this.frame = requestAnimationFrame(() => this.glide());
  }
}

function clamp(value: number, middle: number, reach: number): number {
  return Math.min(Math.max(value, middle - reach), middle + reach);
}
