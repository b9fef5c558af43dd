// Messages that are about the site, not about a move.

import { useCallback, useState } from "preact/hooks";

import { IconButton } from "../ui/Icon";
import { type News, useSite } from "./site";

const SHOWN_MS = 6000;

export function useNews() {
  const [news, setNews] = useState<News[]>([]);
  /** Dismisses one, or all. */
  const dismiss = useCallback((old?: News) => {
    setNews((all) => all.filter((one) => old && one !== old));
  }, []);
  const tell = useCallback((fresh: News) => {
    setNews((all) => [...all.filter(({ text }) => text !== fresh.text), fresh]);
    if (!fresh.trouble) setTimeout(() => dismiss(fresh), SHOWN_MS);
  }, []);
  return { news, tell, dismiss };
}

export function NewsList({ news, dismiss }: { news: News[]; dismiss: (old: News) => void }) {
  const { say } = useSite();
  return (
    <div class="news" role="alert">
      {news.map((one) => (
        <div key={one.text} class={one.trouble ? "trouble" : undefined}>
          <p>{one.text}</p>
          <IconButton icon="close" label={say("web-close")} onClick={() => dismiss(one)} />
          {one.action && (
            <button
              class="button"
              onClick={() => {
                dismiss(one);
                one.action?.run();
              }}
            >
              {one.action.label}
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
