// A second tap, or a key that was already down, never acts on a screen that has just appeared.

const DOUBLE_TAP_MS = 350;
/** In CSS pixels. */
const DOUBLE_TAP_REACH = 40;

let screen = 0;

/** Says that something else may now be under the player's finger. */
export function noteNewScreen(): void {
  screen += 1;
}

export function ignoreStrayInput(signal: AbortSignal): void {
  const options = { capture: true, signal };
  let first = { x: 0, y: 0, time: -Infinity, screen };
  let isStray = false;
  const ignore = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onDown = (event: PointerEvent) => {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    isStray =
      first.screen !== screen &&
      time - first.time < DOUBLE_TAP_MS &&
      Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_REACH;
    if (isStray) ignore(event);
    else first = { x, y, time, screen };
  };
  const onUp = (event: PointerEvent) => {
    if (!isStray) first.time = event.timeStamp;
  };
  // A click with no detail comes from the keyboard or a screen reader.
  const onClick = (event: MouseEvent) => {
    if (isStray && event.detail > 0) ignore(event);
  };
  const onKey = (event: KeyboardEvent) => {
    const isOnButton = event.target instanceof Element && event.target.matches("a, button");
    if (event.repeat && (event.key === "Enter" || (event.key === " " && isOnButton))) ignore(event);
  };
  addEventListener("pointerdown", onDown, options);
  addEventListener("pointerup", onUp, options);
  addEventListener("click", onClick, options);
  addEventListener("keydown", onKey, options);
}
