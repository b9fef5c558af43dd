import { useMemo } from "preact/hooks";

import type { GameRunner } from "../runner/game-runner";
import { isTouchScreen, useSite } from "../site/site";
import { showToast } from "../shell/toasts";
import { Icon } from "../ui/Icon";

/** The line to share at the ending of a daily puzzle. */
export function DailyLine({ runner }: { runner: GameRunner }) {
  const { say, engine } = useSite();
  const line = useMemo(() => runner.session.dailyLine(engine), [engine, runner.hud]);
  if (line === undefined) return null;
  const share = async () => {
    const text = `${line}\n${new URL(`#${runner.session.code()}`, location.href).href}`;
    try {
      if ("share" in navigator && isTouchScreen()) {
        await navigator.share({ text });
      } else {
        await navigator.clipboard.writeText(text);
        showToast(say("web-result-copied"));
      }
    } catch (thrown) {
      const declined = thrown instanceof DOMException && thrown.name === "AbortError";
      if (!declined) showToast(say("web-copy-by-hand"));
    }
  };
  return (
    <div class="daily-line">
      <p>{line}</p>
      <button
        class="round"
        aria-label={say("web-share-result")}
        title={say("web-share-result")}
        onClick={() => void share()}
      >
        <Icon name="share" />
      </button>
    </div>
  );
}
