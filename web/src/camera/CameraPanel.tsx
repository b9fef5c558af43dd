// Offers the camera wherever a game's choices can be made by hand.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { useSite } from "../app/site";
import type { Hud } from "../engine/types";
import type { Table } from "../play/table";
import { Icon, IconButton } from "../ui/Icon";
import { useListeners } from "../ui/hooks";
import { Skeleton } from "./Skeleton";
import { type Call, Referee } from "./referee";
import { type Sight, Trouble, openCamera, watch } from "./webcam";

interface Props {
  table: Table;
  hud: Hud;
}

export function CameraPanel({ table, hud }: Props) {
  const { say } = useSite();
  const [on, setOn] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();
  const turn = (on: boolean, why?: Trouble) => {
    setOn(on);
    setTrouble(why);
  };
  if (!hud.choices.some(({ gesture }) => gesture)) return null;
  if (on) return <Booth table={table} hud={hud} onStop={(why) => turn(false, why)} />;
  if (hud.ending) return null;
  return (
    <div class="camera-offer">
      <p class="error" role="alert">
        {trouble && say(trouble.id, { text: trouble.message })}
      </p>
      <button class="button" onClick={() => turn(true)}>
        <Icon name="camera" />
        {say("web-camera-start")}
      </button>
    </div>
  );
}

/** The camera is on for exactly as long as this is shown. */
function Booth({ table, hud, onStop }: Props & { onStop: (why?: Trouble) => void }) {
  const { say } = useSite();
  const video = useRef<HTMLVideoElement>(null);
  const [call, setCall] = useState<Call>({ step: "asking" });
  const [sight, setSight] = useState<Sight>();

  useListeners((signal) => {
    const play = async (video: HTMLVideoElement) => {
      await openCamera(video, () => onStop(new Trouble("web-camera-lost")), signal);
      setCall({ step: "loading" });
      const look = await watch(video, signal);
      setCall({ step: "waiting" });
      const lookAndShow = async () => {
        const seen = await look();
        setSight(seen);
        return seen;
      };
      await new Referee(table, lookAndShow, setCall, signal).run();
    };
    const fail = (error: unknown) => {
      if (signal.aborted) return;
      onStop(error instanceof Trouble ? error : new Trouble("web-camera-no-model", String(error)));
    };
    if (video.current) play(video.current).catch(fail);
    const stopIfHidden = () => {
      if (document.hidden) onStop();
    };
    document.addEventListener("visibilitychange", stopIfHidden, { signal });
  }, []);

  // A result is stale once the game has gone on by a button, an undo or a new deal.
  const movesAtCall = useRef(hud.moves);
  useLayoutEffect(() => void (movesAtCall.current = table.hud.moves), [call]);
  useLayoutEffect(() => {
    if (call.step === "thrown" && hud.moves !== movesAtCall.current) setCall({ step: "waiting" });
  }, [hud.moves]);

  const nameOf = ({ shape }: Sight) =>
    hud.choices.find(({ gesture }) => shape && gesture === shape)?.label ??
    say("web-camera-no-shape");
  const words = () => {
    switch (call.step) {
      case "count":
        if (call.count === 3) return say("web-camera-now");
        return say(hud.peeking ? "web-camera-counting" : "web-camera-chosen");
      case "thrown": {
        const given = { text: nameOf(call.sight), count: call.ms };
        return say(hud.peeking ? "web-camera-trick" : "web-camera-thrown", given);
      }
      case "waiting":
        return say(hud.phase === "playing" ? "web-camera-waiting" : "web-camera-idle");
      default:
        return say(`web-camera-${call.step}`);
    }
  };
  return (
    <section class="camera" data-step={call.step} aria-label={say("web-camera")}>
      <div class="camera-view">
        <video ref={video} muted playsInline aria-hidden="true" />
        {sight && <Skeleton sight={sight} />}
        {sight?.joints && <span class="camera-tag">{nameOf(sight)}</span>}
        <IconButton icon="close" label={say("web-camera-stop")} onClick={() => onStop()} />
      </div>
      {call.step === "thrown" ? (
        <Still
          sight={call.sight}
          tag={hud.peeking ? say("web-camera-ms", { count: call.ms }) : nameOf(call.sight)}
        />
      ) : (
        <Beats call={call} />
      )}
      <p role="status">{words()}</p>
    </section>
  );
}

/** The count of three, or a sign of why there is none. */
function Beats({ call }: { call: Call }) {
  const { say } = useSite();
  if (call.step === "asking" || call.step === "loading") {
    return (
      <div class="camera-card">
        <span class="thinking" />
        <small>{say("web-camera-private")}</small>
      </div>
    );
  }
  const count = call.step === "count" ? call.count : 0;
  return (
    <div class="camera-card camera-beats" aria-hidden="true">
      {call.step === "not-sure" ? (
        <b class="struck">?</b>
      ) : (
        [1, 2, 3].map((beat) => (
          <b key={beat} class={beat === count ? "struck" : ""}>
            {beat}
          </b>
        ))
      )}
    </div>
  );
}

/** The frame in which the throw was read. */
function Still({ sight, tag }: { sight: Sight; tag: string }) {
  const { say } = useSite();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { frame } = sight;
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(frame, 0, 0), [frame]);
  return (
    <div class="camera-view camera-still" role="img" aria-label={say("web-camera-frame")}>
      <canvas ref={canvas} width={frame.width} height={frame.height} />
      <Skeleton sight={sight} />
      <span class="camera-tag">{tag}</span>
    </div>
  );
}
