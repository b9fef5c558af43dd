// Messages about the site rather than a move. They are kept outside the pages' state, so that
// showing one redraws nothing else.

import { useState } from "preact/hooks";

interface Toast {
  text: string;
  isError?: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 6000;

let toasts: Toast[] = [];
let redraw: ((toasts: Toast[]) => void) | undefined;

function update(next: Toast[]): void {
  toasts = next;
  redraw?.(toasts);
}

function add(toast: Toast): void {
  update([...toasts.filter(({ text }) => text !== toast.text), toast]);
  if (!toast.isError) setTimeout(() => dismissToast(toast), SHOWN_MS);
}

export const showToast = (text: string) => add({ text });

/** An error stays until it is dismissed. */
export const showError = (text: string, action?: Toast["action"]) =>
  add({ text, isError: true, action });

/** Dismisses one, or all. */
export const dismissToast = (toast?: Toast) =>
  update(toasts.filter((other) => toast && other !== toast));

/** For the one component that draws them. */
export function useToasts(): Toast[] {
  const [shown, setShown] = useState(toasts);
  redraw = setShown;
  return shown;
}
