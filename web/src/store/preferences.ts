import type { Language } from "../engine/types";
import { readJson, write } from "./storage";

export const LANGUAGES: [Language, string][] = [
  ["en", "English"],
  ["uk", "Українська"],
];
export const THEMES = ["auto", "light", "dark"] as const;
export const PREFERENCES_KEY = "preferences";

export interface Preferences {
  language: Language;
  theme: (typeof THEMES)[number];
  muted: boolean;
  /** From 0 to 1. */
  volume: number;
  /** A touch screen shows buttons for the keys even where the stage can be touched. */
  buttons: boolean;
}

function languageOf(locale: unknown): Language | undefined {
  return LANGUAGES.find(([code]) => String(locale).split("-")[0] === code)?.[0];
}

/** What is missing or damaged takes its default. */
export function loadPreferences(): Preferences {
  const stored: Record<string, unknown> = { ...(readJson(PREFERENCES_KEY) as object | null) };
  return {
    language: [stored.language, ...navigator.languages].map(languageOf).find(Boolean) ?? "en",
    theme: THEMES.find((theme) => theme === stored.theme) ?? "auto",
    muted: stored.muted === true,
    buttons: stored.buttons === true,
    volume: typeof stored.volume === "number" ? Math.min(Math.max(stored.volume, 0), 1) : 0.6,
  };
}

/** Writes only what has changed, since another tab may have changed the rest. */
export function savePreferences(changes: object): void {
  write(PREFERENCES_KEY, JSON.stringify({ ...(readJson(PREFERENCES_KEY) as object), ...changes }));
}
