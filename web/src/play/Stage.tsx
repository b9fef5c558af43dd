import { useRef, useState } from "preact/hooks";

import { useSite } from "../app/site";
import type { Hud } from "../engine/types";
import { listenToPointer } from "../stage/pointer";
import { StageView } from "../stage/stage-view";
import { Art } from "../ui/Art";
import { Icon, IconButton } from "../ui/Icon";
import { useListeners } from "../ui/hooks";
import type { Show } from "./show";
import { Table } from "./table";

/** The stage with its panels. */
export function Stage({ show, hud }: { show: Show; hud: Hud }) {
  const table = show instanceof Table ? show : undefined;
  const { say, reducedMotion } = useSite();
  const [stage, svg] = [useRef<HTMLDivElement>(null), useRef<SVGSVGElement>(null)];
  const view = useRef<StageView | undefined>(undefined);
  const moving = useRef(false);
  moving.current = !reducedMotion;
  const arena = useRef<HTMLDivElement>(null);
  // Width over height, of the picture and of the room for it.
  const [shape, setShape] = useState(1);
  const [room, setRoom] = useState(1);
  const [large, setLarge] = useState(false);
  const [whole, setWhole] = useState(false);

  useListeners((signal) => {
    if (!arena.current || !stage.current || !svg.current) return;
    const shown = (view.current = new StageView(svg.current, setLarge));
    const sizes = new ResizeObserver((entries) => {
      for (const {
        target,
        contentRect: { width, height },
      } of entries) {
        if (target === arena.current) setRoom(width / height);
        else shown.camera.resize(width, height);
      }
    });
    sizes.observe(arena.current);
    sizes.observe(stage.current);
    signal.addEventListener("abort", () => sizes.disconnect());
    if (table) listenToPointer(stage.current, shown, table, signal);
    show.subscribe(({ drawing, hud, sparks }) => {
      if (drawing) {
        shown.draw(drawing, { moving: moving.current, flourishes: !show.realTime });
        setShape(drawing.view.width / drawing.view.height);
      }
      if (hud) shown.mark(hud);
      for (const one of sparks) shown.sparkle(one);
    }, signal);
    stage.current.focus({ preventScroll: true });
  }, []);

  const showWhole = () => {
    view.current?.camera.showWhole(!whole);
    setWhole(!whole);
  };
  const panels = hud.panels.length === 0 ? "" : room > shape * 1.15 ? "beside" : "above";
  return (
    <div ref={arena} class={`arena ${panels}`} style={{ "--shape": shape }}>
      <div
        ref={stage}
        class="stage"
        role={table ? "application" : "img"}
        tabIndex={table ? 0 : -1}
        aria-label={table ? say("web-board") : `${say("web-board")}. ${hud.description}`}
        aria-describedby={table && "description"}
      >
        <svg ref={svg} />
      </div>
      {hud.panels.length > 0 && (
        <div class="panels">
          {hud.panels.map(({ svg, caption }, index) => (
            <figure key={index}>
              <figcaption>{caption}</figcaption>
              <Art svg={svg} />
            </figure>
          ))}
        </div>
      )}
      {large && (
        <IconButton
          icon="whole"
          label={say("web-whole-board")}
          pressed={whole}
          onClick={showWhole}
        />
      )}
      {hud.phase === "paused" && (
        <button class="curtain" onClick={() => table?.resume()}>
          <Icon name="play" />
          <b>{say("web-paused")}</b>
          {say("web-resume")}
        </button>
      )}
    </div>
  );
}
