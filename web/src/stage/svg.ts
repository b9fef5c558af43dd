import type { Area, Point } from "../engine/types";

export function add<K extends keyof SVGElementTagNameMap>(
  parent: Element,
  tag: K,
  attributes: Record<string, string | number> = {},
): SVGElementTagNameMap[K] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return parent.appendChild(element);
}

export function scaled({ x, y, width, height }: Area, scale: number): Area {
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** How far `point` is outside `area`: 0 if it is inside. */
export function distanceTo(area: Area, { x, y }: Point): number {
  const outside = (at: number, from: number, size: number) =>
    Math.max(from - at, at - from - size, 0);
  return Math.hypot(outside(x, area.x, area.width), outside(y, area.y, area.height));
}

export function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}
