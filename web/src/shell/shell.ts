// The context that is there from the start, before the engine has loaded.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Preferences } from "../store/preferences";
import type { Catalogue } from "./catalogue";

export interface Shell {
  catalogue: Catalogue;
  preferences: Preferences;
  dark: boolean;
  changePreferences: (changes: Partial<Preferences>) => void;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("a page is outside the shell");
  return shell;
}
