// Messages about the site rather than a move. They are kept outside the pages' state, so that
// showing one redraws nothing else.

import { useState } from "preact/hooks";

import { noteNewScreen } from "./stray-input";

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
  noteNewScreen();
  update([...toasts.filter(({ text }) => text !== toast.text), toast]);
  if (!toast.isError) setTimeout(() => update(toasts.filter((it) => it !== toast)), SHOWN_MS);
}

export const showToast = (text: string, action?: Toast["action"]) => add({ text, action });

/** An error stays until it is dismissed. */
export const showError = (text: string, action?: Toast["action"]) =>
  add({ text, isError: true, action });

/** Dismisses the one with this text, or all. */
export const dismissToast = (text?: string) =>
  update(toasts.filter((toast) => text !== undefined && toast.text !== text));

/** For the one component that draws them. */
export function useToasts(): Toast[] {
  const [shown, setShown] = useState(toasts);
  redraw = setShown;
  return shown;
}
