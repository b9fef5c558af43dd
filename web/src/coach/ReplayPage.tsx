import type { ReplayInput } from "../engine/types";
import type { Game } from "../engine/wasm";
import { Counters, Legend, Notes } from "../play/Readouts";
import { Stage } from "../play/Stage";
import { useSite } from "../site/site";
import { IconButton } from "../ui/Icon";
import { PlaybackLayout } from "./PlaybackLayout";
import { useReplay } from "./hooks";

const FRACTIONS: Record<number, string> = { 0.25: "¼", 0.5: "½" };

export function ReplayPage({ played }: { played: Game }) {
  const { say } = useSite();
  const runner = useReplay(played);
  const { hud, place } = runner;
  const sends = (input: ReplayInput) => () => runner.send(input);
  const where = say("web-seek-value", { count: place.made, text: `${place.moves}` });
  const keys = {
    Space: sends("toggle"),
    ArrowLeft: sends("back"),
    ArrowRight: sends("forward"),
    ArrowDown: sends("slower"),
    ArrowUp: sends("faster"),
    Home: sends({ seek: 0 }),
    End: sends({ seek: 1 }),
  };
  return (
    <PlaybackLayout title={say("coach-replay")} played={played} hud={hud} keys={keys}>
      <div class="play-area">
        <Stage runner={runner} hud={hud} />
        <div class="message">
          <p>{hud.caption}</p>
        </div>
        <div class="replay-controls">
          <input
            type="range"
            aria-label={say("web-seek")}
            aria-valuetext={where}
            max={1}
            step="any"
            value={place.share}
            onInput={(event) => runner.send({ seek: event.currentTarget.valueAsNumber })}
          />
          <p class="quiet">{where}</p>
          <div class="row">
            <IconButton icon="previous" label={say("web-previous")} onClick={keys.ArrowLeft} />
            <span class="toggle">
              <IconButton
                icon={place.playing ? "pause" : "play"}
                label={say(place.playing ? "command-pause" : "web-replay-play")}
                onClick={keys.Space}
              />
            </span>
            <IconButton icon="next" label={say("web-next")} onClick={keys.ArrowRight} />
          </div>
          <div class="row" role="group" aria-label={say("web-speed")}>
            <IconButton icon="less" label={say("web-slower")} onClick={keys.ArrowDown} />
            <output>{`×${FRACTIONS[place.speed] ?? place.speed}`}</output>
            <IconButton icon="more" label={say("web-faster")} onClick={keys.ArrowUp} />
          </div>
        </div>
      </div>
      <div class="side">
        <Counters hud={hud} />
        <Notes hud={hud} />
        <Legend hud={hud} />
      </div>
    </PlaybackLayout>
  );
}
