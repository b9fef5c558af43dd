// Taps, long presses, drags, swipes and steering on the stage, as the controller's inputs.

import type { Hud, Input, Key, Point, SpotInfo } from "../engine/types";
import type { Shown } from "./layer";
import type { StageView } from "./stage-view";
import { centreOf, distanceTo } from "./svg";

const LONG_PRESS_MS = 450;
/** In CSS pixels: how far a tap may wander, a finger may miss, and a swipe must go. */
const [WOBBLE, MISS, SWIPE] = [10, 18, 26];

interface Player {
  hud: Hud;
  realTime: boolean;
  send: (input: Input) => void;
}

/** What follows a pointer going down. */
interface Gesture {
  move: (at: Point) => void;
  /** `at` is missing if the browser took the pointer away. */
  end: (at?: Point) => void;
}

export function listenToPointer(
  element: HTMLElement,
  view: StageView,
  player: Player,
  signal: AbortSignal,
): void {
  let current: { pointer: number; gesture: Gesture } | undefined;
  const gestureOf = (event: PointerEvent) =>
    current?.pointer === event.pointerId ? current.gesture : undefined;
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ) => element.addEventListener(type, listener, { signal });

  on("pointerdown", (event) => {
    if (current) return;
    const at = view.camera.pointAt(event);
    const spot = view.spotAt(at, event.pointerType === "mouse" ? 0 : MISS);
    if (event.button === 2 && spot !== undefined) player.send({ "spot-second": spot });
    if (event.button !== 0 || player.hud.phase === "ended") return;
    // Where timing is the game, a tap counts as the finger lands.
    if (player.realTime && spot !== undefined && isPlain(player.hud.spots[spot])) {
      player.send({ spot });
      return;
    }
    element.setPointerCapture(event.pointerId);
    const steers = spot === undefined && player.hud.steered;
    const gesture = steers ? steer(view, player, at) : press(view, player, at, spot);
    current = { pointer: event.pointerId, gesture };
  });
  on("pointermove", (event) => gestureOf(event)?.move(view.camera.pointAt(event)));
  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, (event) => {
      const gesture = gestureOf(event);
      if (gesture) current = undefined;
      gesture?.end(type === "pointerup" ? view.camera.pointAt(event) : undefined);
    });
  }
  // Otherwise Chromium takes a quick drag for a fling, and swallows the tap that follows it.
  const holdStill = (event: TouchEvent) => {
    if (current && event.cancelable) event.preventDefault();
  };
  element.addEventListener("touchmove", holdStill, { signal, passive: false });
  on("contextmenu", (event) => event.preventDefault());
  // A screen reader clicks a spot with no pointer.
  on("click", ({ detail, target }) => {
    const spot = target instanceof SVGElement ? target.dataset.spot : undefined;
    if (detail === 0 && spot !== undefined) player.send({ spot: Number(spot) });
  });
  signal.addEventListener("abort", () => current?.gesture.end());
}

function isPlain(spot: SpotInfo | undefined): boolean {
  return spot?.kind === "act" && !spot.second;
}

function steer(view: StageView, player: Player, start: Point): Gesture {
  const move = ({ x, y }: Point) =>
    player.send({ steer: { x: x / view.scale, y: y / view.scale } });
  move(start);
  return { move, end: () => player.send({ steer: null }) };
}

function bindingOf({ bindings }: Hud, arrow: Key) {
  return bindings.find(({ key, others }) => key === arrow || others.includes(arrow));
}

/** A tap, until it is held or moved. */
function press(view: StageView, player: Player, start: Point, spot: number | undefined): Gesture {
  const info = spot === undefined ? undefined : player.hud.spots[spot];
  let became: Gesture | undefined;
  const held = setTimeout(() => {
    if (spot === undefined || !info?.second) return;
    became = { move: () => undefined, end: () => undefined };
    player.send({ "spot-second": spot });
  }, LONG_PRESS_MS);

  const moved = (): Gesture | undefined => {
    const piece = spot === undefined ? undefined : view.pieceOn(spot);
    if (spot !== undefined && info?.kind === "pick") return drag(view, player, start, spot, piece);
    if (ARROWS.some((arrow) => bindingOf(player.hud, arrow))) return swipe(view, player, start);
    const grasped = piece && info?.kind === "act" && distanceTo(piece.figure.area, start) === 0;
    return spot !== undefined && grasped ? drag(view, player, start, spot, piece) : undefined;
  };
  return {
    move(at) {
      if (!became && Math.hypot(at.x - start.x, at.y - start.y) * view.camera.zoom > WOBBLE) {
        clearTimeout(held);
        became = moved();
      }
      became?.move(at);
    },
    end(at) {
      clearTimeout(held);
      if (became) became.end(at);
      else if (at && spot !== undefined && view.spotAt(at, MISS) === spot) player.send({ spot });
      // With nothing to steer, this only says that the player is there, which starts the clock.
      else if (at && player.hud.phase !== "playing") steer(view, player, at).end();
    },
  };
}

function drag(
  view: StageView,
  player: Player,
  start: Point,
  from: number,
  piece: Shown | undefined,
): Gesture {
  const home = piece ? centreOf(piece.figure.area) : start;
  return {
    move({ x, y }) {
      if (piece) view.pieces.carry(piece, { x: home.x + x - start.x, y: home.y + y - start.y });
    },
    end(at) {
      if (at) player.send({ drag: [from, view.spotAt(at, MISS) ?? null] });
      view.pieces.drop(view.manner);
    },
  };
}

const ARROWS = ["up", "down", "left", "right"] as const;

/** Each cell's length of the way is another press of an arrow that repeats. */
function swipe(view: StageView, player: Player, start: Point): Gesture {
  let from = start;
  let last: Key | undefined;
  // The camera may move under the finger, so the way is measured on the screen.
  let origin = view.camera.centre;
  return {
    move(at) {
      const { centre, zoom } = view.camera;
      const across = (at.x - from.x - centre.x + origin.x) * zoom;
      const down = (at.y - from.y - centre.y + origin.y) * zoom;
      const sideways = Math.abs(across) > Math.abs(down);
      const arrow = sideways ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
      const needed = arrow === last ? Math.max(SWIPE, view.scale * zoom * 1.1) : SWIPE;
      if (Math.abs(sideways ? across : down) < needed) return;
      const binding = bindingOf(player.hud, arrow);
      if (binding && (arrow !== last || binding.repeats)) player.send({ press: arrow });
      [from, origin, last] = [at, centre, arrow];
    },
    end: () => undefined,
  };
}
