import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Hud } from "../engine/types";
import { GameRunner } from "../runner/game-runner";
import type { Runner } from "../runner/runner";
import { useSite } from "../site/site";
import { listenToPointer } from "../stage/pointer";
import { StageView } from "../stage/stage-view";
import { Icon, IconButton } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { useListeners } from "../shell/hooks";

/** A smaller change of height, as by a long hint, only scales the picture, which would else jump. */
const SLACK = 0.15;

/** The stage with its panels. */
export function Stage({ runner, hud }: { runner: Runner; hud: Hud }) {
  const game = runner instanceof GameRunner ? runner : undefined;
  const { say, reducedMotion, preferences } = useSite();
  const [stage, svg] = [useRef<HTMLDivElement>(null), useRef<SVGSVGElement>(null)];
  const view = useRef<StageView | undefined>(undefined);
  const moving = useRef(false);
  moving.current = !reducedMotion;
  const container = useRef<HTMLDivElement>(null);
  // Width over height, of the picture and of the space for it.
  const [pictureRatio, setPictureRatio] = useState(1);
  const [containerRatio, setContainerRatio] = useState(1);
  const [large, setLarge] = useState(false);
  const [whole, setWhole] = useState(false);

  const room = useRef({ width: 0, height: 0 });
  const measure = () => {
    const { clientWidth: width = 0, clientHeight: height = 0 } = container.current ?? {};
    room.current = { width, height };
    if (width > 0 && height > 0) runner.setRoom(width, height);
  };

  useListeners((signal) => {
    if (!container.current || !stage.current || !svg.current) return;
    const shown = (view.current = new StageView(svg.current, setLarge));
    const sizes = new ResizeObserver((entries) => {
      for (const {
        target,
        contentRect: { width, height },
      } of entries) {
        if (target === container.current) {
          setContainerRatio(width / height);
          const growth = Math.abs(height / room.current.height - 1);
          if (Math.abs(width - room.current.width) > 1 || growth > SLACK) measure();
        } else shown.viewport.resize(width, height);
      }
    });
    sizes.observe(container.current);
    sizes.observe(stage.current);
    signal.addEventListener("abort", () => sizes.disconnect());
    if (game) listenToPointer(stage.current, shown, game, signal);
    runner.subscribe(({ drawing, hud, bursts }) => {
      if (drawing) {
        shown.draw(drawing, { moving: moving.current, fadeAll: !runner.realTime });
        setPictureRatio(drawing.view.width / drawing.view.height);
      }
      if (hud) shown.mark(hud);
      for (const burst of bursts) shown.addBurst(burst);
    }, signal);
    stage.current.focus({ preventScroll: true });
  }, []);

  useLayoutEffect(measure, [hud.choices.length, preferences]);

  const showWhole = () => {
    view.current?.viewport.showWhole(!whole);
    setWhole(!whole);
  };
  const panels =
    hud.panels.length === 0 ? "" : containerRatio > pictureRatio * 1.15 ? "beside" : "above";
  return (
    <div ref={container} class={`stage-area ${panels}`} style={{ "--shape": pictureRatio }}>
      <div
        ref={stage}
        class="stage"
        role={game ? "application" : "img"}
        tabIndex={game ? 0 : -1}
        aria-label={game ? say("web-board") : `${say("web-board")}. ${hud.description}`}
        aria-describedby={game && "description"}
      >
        <svg ref={svg} />
      </div>
      {hud.panels.length > 0 && (
        <div class="panels">
          {hud.panels.map(({ svg, caption }, index) => (
            <figure key={index}>
              <figcaption>{caption}</figcaption>
              <Picture svg={svg} />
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
        <button class="pause-overlay" onClick={() => game?.command("pause")}>
          <Icon name="play" />
          <b>{say("web-paused")}</b>
          {say("web-resume")}
        </button>
      )}
    </div>
  );
}
