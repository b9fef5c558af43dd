import { useEffect, useState } from "preact/hooks";

import { useSite } from "../site/site";
import { watchRecords } from "../store/records";
import { useListeners } from "../shell/hooks";

/** The names of the saved games, kept in step with other tabs, and a function that reloads them. */
export function useSaves(): [{ unfinished: string[]; ended: string[] }, () => void] {
  const { saves } = useSite();
  const [, redraw] = useState({});
  const reload = () => redraw({});
  useListeners((signal) => watchRecords(reload, signal), []);
  return [{ unfinished: saves.listed(false), ended: saves.listed(true) }, reload];
}

/** Whether the browser has promised not to erase the site's storage. True until it is known. */
export function useIsPersistent(): boolean {
  const [isPersistent, setIsPersistent] = useState(true);
  useEffect(() => {
    const ask = async () => navigator.storage.persisted();
    ask().then(setIsPersistent, () => setIsPersistent(false));
  }, []);
  return isPersistent;
}
