// Messages that are about the site, not about a move.

import { useMemo, useState } from "preact/hooks";

import { IconButton } from "../ui/Icon";
import { type News, useSite } from "./site";

const SHOWN_MS = 6000;

let all: News[] = [];
let redraw: ((news: News[]) => void) | undefined;

function post(news: News[]): void {
  all = news;
  redraw?.(all);
}

/** News is kept outside the pages' state, so that telling it redraws nothing else. */
export const noticeboard = {
  /** Dismisses one, or all. */
  dismiss: (old?: News) => post(all.filter((one) => old && one !== old)),
  tell: (fresh: News) => {
    post([...all.filter(({ text }) => text !== fresh.text), fresh]);
    if (!fresh.trouble) setTimeout(() => noticeboard.dismiss(fresh), SHOWN_MS);
  },
};

export function NewsList() {
  const { dismiss } = noticeboard;
  const [news, setNews] = useState(all);
  redraw = setNews;
  const { say, studio } = useSite();
  // Worded once, since news of a crash must be shown without the engine.
  const close = useMemo(() => say("web-close"), [studio]);
  return (
    <div class="news" role="alert">
      {news.map((one) => (
        <div key={one.text} class={one.trouble ? "trouble" : undefined}>
          <p>{one.text}</p>
          <IconButton icon="close" label={close} onClick={() => dismiss(one)} />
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
