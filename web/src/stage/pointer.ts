// Taps, long presses, drags, strokes, swipes and steering on the stage, as the controller's inputs.

import type { Hud, Input, Key, Point, SpotInfo } from "../engine/types";
import type { StageView } from "./stage-view";
import { centreOf } from "./svg";

const LONG_PRESS_MS = 450;
/** In CSS pixels: how far a tap may wander, a finger may miss, and a swipe must go. */
const [TAP_SLOP, TOUCH_REACH, MIN_SWIPE] = [10, 18, 26];

interface InputTarget {
  hud: Hud;
  realTime: boolean;
  send: (input: Input) => void;
}

/** Handles a pointer from when it goes down. */
interface Gesture {
  move: (at: Point) => void;
  /** `at` is missing if the browser cancelled the pointer. */
  end: (at?: Point) => void;
}

export function listenToPointer(
  element: HTMLElement,
  view: StageView,
  game: InputTarget,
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
    const at = view.viewport.pointAt(event);
    const spot = view.spotAt(at, event.pointerType === "mouse" ? 0 : TOUCH_REACH);
    if (event.button === 2 && spot !== undefined) game.send({ "spot-second": spot });
    if (event.button !== 0 || game.hud.phase === "ended") return;
    // In a real-time game, a tap counts as the finger lands.
    if (game.realTime && spot !== undefined && isPlain(game.hud.spots[spot])) {
      game.send({ spot });
      return;
    }
    element.setPointerCapture(event.pointerId);
    const steers = spot === undefined && game.hud.steered;
    const gesture = steers ? steer(view, game, at) : press(view, game, at, spot);
    current = { pointer: event.pointerId, gesture };
  });
  on("pointermove", (event) => gestureOf(event)?.move(view.viewport.pointAt(event)));
  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, (event) => {
      const gesture = gestureOf(event);
      if (gesture) current = undefined;
      gesture?.end(type === "pointerup" ? view.viewport.pointAt(event) : undefined);
    });
  }
  // Otherwise Chromium takes a quick drag for a fling, and swallows the tap that follows it.
  const preventFling = (event: TouchEvent) => {
    if (current && event.cancelable) event.preventDefault();
  };
  element.addEventListener("touchmove", preventFling, { signal, passive: false });
  on("contextmenu", (event) => event.preventDefault());
  // A screen reader clicks a spot with no pointer.
  on("click", ({ detail, target }) => {
    const spot = target instanceof SVGElement ? target.dataset.spot : undefined;
    if (detail === 0 && spot !== undefined) game.send({ spot: Number(spot) });
  });
  signal.addEventListener("abort", () => current?.gesture.end());
}

function isPlain(spot: SpotInfo | undefined): boolean {
  return spot?.kind === "act" && !spot.second;
}

/** A point of the picture, in the stage's own units. */
function onStage({ scale }: StageView, { x, y }: Point): Point {
  return { x: x / scale, y: y / scale };
}

/** A drag that the game itself makes sense of. */
function stroke(view: StageView, game: InputTarget, start: Point): Gesture {
  game.send({ "stroke-start": onStage(view, start) });
  return {
    move: (at) => game.send({ "stroke-move": onStage(view, at) }),
    end: (at) => game.send(at ? { "stroke-end": onStage(view, at) } : "cancel"),
  };
}

function steer(view: StageView, game: InputTarget, start: Point): Gesture {
  const move = (at: Point) => game.send({ steer: onStage(view, at) });
  move(start);
  return { move, end: () => game.send({ steer: null }) };
}

function bindingOf({ bindings }: Hud, arrow: Key) {
  return bindings.find(({ key, others }) => key === arrow || others.includes(arrow));
}

/** A tap, until it is held or moved. */
function press(
  view: StageView,
  game: InputTarget,
  start: Point,
  spot: number | undefined,
): Gesture {
  const info = spot === undefined ? undefined : game.hud.spots[spot];
  let gesture: Gesture | undefined;
  const longPress = setTimeout(() => {
    if (spot === undefined || !info?.second) return;
    gesture = { move: () => undefined, end: () => undefined };
    game.send({ "spot-second": spot });
  }, LONG_PRESS_MS);

  const moved = (): Gesture | undefined => {
    if (spot !== undefined && info?.kind === "pick") return drag(view, game, start, spot, info);
    // A finger that only came near the spot may tap it, but not drag from it.
    if (spot !== undefined && info?.drag && view.spotAt(start, 0) === spot)
      return drag(view, game, start, spot, info);
    if (game.hud.takesStrokes) return stroke(view, game, start);
    const hasArrows = ARROWS.some((arrow) => bindingOf(game.hud, arrow));
    return hasArrows ? swipe(view, game, start) : undefined;
  };
  return {
    move(at) {
      if (!gesture && Math.hypot(at.x - start.x, at.y - start.y) * view.viewport.zoom > TAP_SLOP) {
        clearTimeout(longPress);
        gesture = moved();
      }
      gesture?.move(at);
    },
    end(at) {
      clearTimeout(longPress);
      if (gesture) gesture.end(at);
      else if (at && spot !== undefined && view.spotAt(at, TOUCH_REACH) === spot)
        game.send({ spot });
      else if (at && game.hud.takesStrokes) game.send({ tap: onStage(view, start) });
      // With nothing to steer, this input only starts the clock.
      else if (at && game.hud.phase !== "playing") steer(view, game, at).end();
    },
  };
}

function drag(
  view: StageView,
  game: InputTarget,
  start: Point,
  from: number,
  { drag }: SpotInfo,
): Gesture {
  const pieces = view.pieces.withKeys(drag?.pieces ?? []);
  const homes = pieces.map((piece) => [piece, centreOf(piece.node.area)] as const);
  view.showTargets(drag?.targets ?? []);
  return {
    move({ x, y }) {
      for (const [piece, home] of homes)
        view.pieces.drag(piece, { x: home.x + x - start.x, y: home.y + y - start.y });
    },
    end(at) {
      if (at) game.send({ drag: [from, view.spotAt(at, TOUCH_REACH) ?? null] });
      view.showTargets([]);
      view.pieces.drop(view.options);
    },
  };
}

const ARROWS = ["up", "down", "left", "right"] as const;

/** Presses an arrow. One that repeats is pressed again for each cell that the finger travels. */
function swipe(view: StageView, game: InputTarget, start: Point): Gesture {
  let from = start;
  let last: Key | undefined;
  // The viewport may move under the finger, so the distance is measured on the screen.
  let origin = view.viewport.centre;
  return {
    move(at) {
      const { centre, zoom } = view.viewport;
      const dx = (at.x - from.x - centre.x + origin.x) * zoom;
      const dy = (at.y - from.y - centre.y + origin.y) * zoom;
      const sideways = Math.abs(dx) > Math.abs(dy);
      const arrow = sideways ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
      const needed = arrow === last ? Math.max(MIN_SWIPE, view.scale * zoom * 1.1) : MIN_SWIPE;
      if (Math.abs(sideways ? dx : dy) < needed) return;
      const binding = bindingOf(game.hud, arrow);
      if (binding && (arrow !== last || binding.repeats)) game.send({ press: arrow });
      [from, origin, last] = [at, centre, arrow];
    },
    end: () => undefined,
  };
}
