import { useMemo } from "preact/hooks";

import { useSite } from "../app/site";
import type { Table } from "../play/table";
import { Icon } from "../ui/Icon";

/** The line to share at the ending of a daily puzzle. */
export function DailyLine({ table }: { table: Table }) {
  const { say, studio, tell } = useSite();
  const line = useMemo(() => table.session.dailyLine(studio), [studio, table.hud]);
  if (line === undefined) return null;
  const share = async () => {
    const text = `${line}\n${new URL(`#${table.session.code()}`, location.href).href}`;
    try {
      if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
        await navigator.share({ text });
      } else {
        await navigator.clipboard.writeText(text);
        tell({ text: say("web-result-copied") });
      }
    } catch (thrown) {
      const declined = thrown instanceof DOMException && thrown.name === "AbortError";
      if (!declined) tell({ text: say("web-copy-by-hand") });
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
