// A burst: a flash, flying sparks and a rising label.

import type { Area, BurstInfo } from "../engine/types";
import { add, centreOf, translation } from "./svg";

/** `area` is in the picture's units, and so is `pixel`, the size of a CSS pixel. */
export function showBurst(
  parent: SVGGElement,
  { colour, label }: BurstInfo,
  area: Area,
  pixel: number,
  moving: boolean,
): void {
  const group = add(parent, "g", { fill: colour });
  setTimeout(() => group.remove(), 1000);
  if (moving) {
    const flash = add(group, "rect", {
      ...area,
      rx: Math.min(area.width, area.height) * 0.3,
      opacity: 0,
    });
    flash.animate({ opacity: [0.75, 0] }, { duration: 320, easing: "ease-out" });
    const count = Math.min(8 + (area.width + area.height) / pixel / 16, 26);
    for (let made = 0; made < count; made += 1) spark(group, area, pixel);
  }
  if (label === "") return;
  const text = add(group, "text", {
    ...centreOf(area),
    class: "burst-label",
    "font-size": 24 * pixel,
    "stroke-width": 5 * pixel,
  });
  text.textContent = label;
  const transform = ["none", translation({ x: 0, y: moving ? -44 * pixel : 0 })];
  text.animate(
    { transform, opacity: [1, 1, 1, 0] },
    { duration: 1000, easing: "ease-out", fill: "forwards" },
  );
}

function spark(group: SVGGElement, area: Area, pixel: number): void {
  const within = (start: number, size: number) => start + size * (0.15 + 0.7 * Math.random());
  const from = { x: within(area.x, area.width), y: within(area.y, area.height) };
  const [angle, reach] = [Math.random() * 2 * Math.PI, (24 + 44 * Math.random()) * pixel];
  const to = { x: from.x + Math.cos(angle) * reach, y: from.y + Math.sin(angle) * reach };
  add(group, "circle", { r: (2 + 3 * Math.random()) * pixel }).animate(
    { transform: [translation(from), `${translation(to)} scale(.3)`], opacity: [1, 1, 0] },
    {
      duration: 450 + 350 * Math.random(),
      easing: "cubic-bezier(.2, .7, .4, 1)",
      fill: "forwards",
    },
  );
}
