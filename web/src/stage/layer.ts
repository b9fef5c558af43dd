// Cells or pieces, kept by key from drawing to drawing so that they can move, come and go.

import type { Figure, Point } from "../engine/types";
import { add, centreOf, translation } from "./svg";

/** When more than this many come or go at once, it is a new scene and not a move. */
const MAX_ANIMATED = 60;
const ARC_STEPS = 12;

export interface Manner {
  /** Whether pieces travel. */
  moving: boolean;
  /** Whether even what does not travel is shown to come and go. */
  flourishes: boolean;
}

export interface Shown {
  figure: Figure;
  /** Placed by its transform. */
  element: SVGGElement;
  /** Scaled and faded about the figure's centre. */
  body: SVGGElement;
  journey?: Animation;
}

export class Layer {
  private readonly shown = new Map<number, Shown>();
  private carried: Shown | undefined;

  constructor(private readonly group: SVGGElement) {}

  all(): Shown[] {
    return [...this.shown.values()];
  }

  draw(figures: Figure[], manner: Manner): void {
    const keys = new Set(figures.map(({ key }) => key));
    const gone = this.all().filter(({ figure }) => !keys.has(figure.key));
    const altered = figures.filter(({ key, svg }) => this.shown.get(key)?.figure.svg !== svg);
    const few = manner.moving && gone.length + altered.length <= MAX_ANIMATED;
    const animated = ({ motion }: Figure) => few && (manner.flourishes || motion !== "instant");
    for (const old of gone) this.remove(old, animated(old.figure));
    let next = this.group.firstElementChild;
    for (const figure of figures) {
      const shown = this.shown.get(figure.key) ?? this.create(figure, animated(figure));
      this.change(shown, figure, manner);
      while (next?.classList.contains("leaving")) next = next.nextElementSibling;
      if (next === shown.element) next = next.nextElementSibling;
      else this.group.insertBefore(shown.element, next);
    }
    if (this.carried?.element.isConnected) this.group.append(this.carried.element);
  }

  /** Holds a piece at `at`, over all the others, until it is dropped. */
  carry(shown: Shown, at: Point): void {
    if (this.carried !== shown) this.group.append(shown.element);
    this.carried = shown;
    shown.journey?.cancel();
    shown.element.classList.add("carried");
    shown.element.style.transform = translation(at);
  }

  /** Lets the carried piece go to wherever it now belongs. */
  drop({ moving }: Manner): void {
    const shown = this.carried;
    this.carried = undefined;
    shown?.element.classList.remove("carried");
    if (shown) travel(shown, moving ? "slide" : "instant");
  }

  private create(figure: Figure, animated: boolean): Shown {
    const element = add(this.group, "g");
    const body = add(element, "g");
    body.innerHTML = figure.svg;
    element.style.transform = translation(centreOf(figure.area));
    if (animated) {
      const from = { opacity: 0, transform: "scale(.6)", offset: 0 };
      body.animate([from], { duration: 200, easing: "cubic-bezier(.3, 1.4, .6, 1)" });
    }
    const shown = { figure, element, body };
    this.shown.set(figure.key, shown);
    return shown;
  }

  private change(shown: Shown, figure: Figure, manner: Manner): void {
    const [from, to] = [centreOf(shown.figure.area), centreOf(figure.area)];
    if (shown.figure.svg !== figure.svg) shown.body.innerHTML = figure.svg;
    shown.figure = figure;
    if (shown !== this.carried && (from.x !== to.x || from.y !== to.y)) {
      travel(shown, manner.moving ? figure.motion : "instant");
    }
  }

  private remove({ figure, element, body }: Shown, animated: boolean): void {
    this.shown.delete(figure.key);
    if (!animated) {
      element.remove();
      return;
    }
    element.classList.add("leaving");
    const leaving = body.animate(
      { opacity: 0, transform: "scale(.6)" },
      { duration: 200, fill: "forwards" },
    );
    leaving.onfinish = () => element.remove();
  }
}

/** Takes a piece to its place from where it is seen now, which may be midway on a journey. */
function travel(shown: Shown, motion: Figure["motion"]): void {
  const { element, figure } = shown;
  const to = centreOf(figure.area);
  const seen =
    motion === "instant" ? undefined : new DOMMatrix(getComputedStyle(element).transform);
  shown.journey?.cancel();
  element.style.transform = translation(to);
  if (!seen) return;
  const from = { x: seen.e, y: seen.f };
  const { width, height } = figure.area;
  const lengths = Math.hypot(to.x - from.x, to.y - from.y) / Math.max(width, height, 1);
  let [path, duration, easing] = [[from, to], Math.min(90 + 50 * lengths, 320), "ease-out"];
  if (motion === "hop") [path, duration, easing] = [arc(from, to, height), 320, "ease-in-out"];
  if (motion === "lift") {
    const top = Math.min(height * 0.6, from.y, to.y);
    [path, duration, easing] = [
      [from, { x: from.x, y: top }, { x: to.x, y: top }, to],
      380,
      "ease-in-out",
    ];
  }
  const frames = path.map((point) => ({ transform: translation(point) }));
  shown.journey = element.animate(frames, { duration, easing });
}

/** Pieces that change places pass on either side: the one that goes right flies higher. */
function arc(from: Point, to: Point, height: number): Point[] {
  const rise = height * (to.x > from.x ? 0.85 : 0.6);
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const part = step / ARC_STEPS;
    const y = from.y + (to.y - from.y) * part - 4 * rise * part * (1 - part);
    return { x: from.x + (to.x - from.x) * part, y };
  });
}
