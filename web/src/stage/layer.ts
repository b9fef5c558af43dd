// Cells or pieces, kept by key from drawing to drawing so that they can be animated.

import type { NodeInfo, Point } from "../engine/types";
import { add, centreOf, translation } from "./svg";

/** When more than this many appear or vanish at once, it is a new scene and not a move. */
const MAX_ANIMATED = 60;
const ARC_STEPS = 12;

export interface AnimationOptions {
  /** Whether moves are animated. */
  moving: boolean;
  /** Whether nodes whose motion is `instant` fade in and out too. */
  fadeAll: boolean;
}

export interface PlacedNode {
  node: NodeInfo;
  /** Placed by its transform. */
  element: SVGGElement;
  /** Scaled and faded about the node's centre. */
  body: SVGGElement;
  animation?: Animation;
}

export class Layer {
  private readonly shown = new Map<number, PlacedNode>();
  private readonly dragged = new Set<PlacedNode>();

  constructor(private readonly group: SVGGElement) {}

  withKeys(keys: number[]): PlacedNode[] {
    return keys.flatMap((key) => this.shown.get(key) ?? []);
  }

  draw(nodes: NodeInfo[], options: AnimationOptions): void {
    const keys = new Set(nodes.map(({ key }) => key));
    const gone = [...this.shown.values()].filter(({ node }) => !keys.has(node.key));
    const altered = nodes.filter(({ key, svg }) => this.shown.get(key)?.node.svg !== svg);
    const few = options.moving && gone.length + altered.length <= MAX_ANIMATED;
    const animated = ({ motion }: NodeInfo) => few && (options.fadeAll || motion !== "instant");
    for (const old of gone) this.remove(old, animated(old.node));
    let next = this.group.firstElementChild;
    for (const node of nodes) {
      const shown = this.shown.get(node.key) ?? this.create(node, animated(node));
      this.change(shown, node, options);
      while (next?.classList.contains("leaving")) next = next.nextElementSibling;
      if (next === shown.element) next = next.nextElementSibling;
      else this.group.insertBefore(shown.element, next);
    }
    for (const { element } of this.dragged) if (element.isConnected) this.group.append(element);
  }

  /** Holds a piece at `at`, over all the others, until it is dropped. */
  drag(shown: PlacedNode, at: Point): void {
    if (!this.dragged.has(shown)) this.group.append(shown.element);
    this.dragged.add(shown);
    shown.animation?.cancel();
    shown.element.classList.add("dragged");
    shown.element.style.transform = translation(at);
  }

  /** Returns the dragged pieces to wherever they now belong. */
  drop({ moving }: AnimationOptions): void {
    for (const shown of this.dragged) {
      shown.element.classList.remove("dragged");
      moveToPlace(shown, moving ? "slide" : "instant");
    }
    this.dragged.clear();
  }

  private create(node: NodeInfo, animated: boolean): PlacedNode {
    const element = add(this.group, "g");
    const body = add(element, "g");
    body.innerHTML = node.svg;
    element.style.transform = translation(centreOf(node.area));
    if (animated) {
      const from = { opacity: 0, transform: "scale(.6)", offset: 0 };
      body.animate([from], { duration: 200, easing: "cubic-bezier(.3, 1.4, .6, 1)" });
    }
    const shown = { node, element, body };
    this.shown.set(node.key, shown);
    return shown;
  }

  private change(shown: PlacedNode, node: NodeInfo, options: AnimationOptions): void {
    const [from, to] = [centreOf(shown.node.area), centreOf(node.area)];
    if (shown.node.svg !== node.svg) shown.body.innerHTML = node.svg;
    shown.node = node;
    if (!this.dragged.has(shown) && (from.x !== to.x || from.y !== to.y)) {
      moveToPlace(shown, options.moving ? node.motion : "instant");
    }
  }

  private remove({ node, element, body }: PlacedNode, animated: boolean): void {
    this.shown.delete(node.key);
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

/** Moves a piece to its place from where it is seen now, which may be in mid-animation. */
function moveToPlace(shown: PlacedNode, motion: NodeInfo["motion"]): void {
  const { element, node } = shown;
  const to = centreOf(node.area);
  const seen =
    motion === "instant" ? undefined : new DOMMatrix(getComputedStyle(element).transform);
  shown.animation?.cancel();
  element.style.transform = translation(to);
  if (!seen) return;
  const from = { x: seen.e, y: seen.f };
  const { width, height } = node.area;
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
  shown.animation = element.animate(frames, { duration, easing });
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
