// Offers the camera in any game whose choices have hand shapes.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Hud } from "../engine/types";
import type { GameRunner } from "../runner/game-runner";
import { useSite } from "../site/site";
import { Icon, IconButton } from "../ui/Icon";
import { useListeners } from "../shell/hooks";
import { Skeleton } from "./Skeleton";
import { RoundLoop, type RoundState } from "./round-loop";
import { CameraError, type Observation, openCamera, startTracking } from "./webcam";

interface Props {
  runner: GameRunner;
  hud: Hud;
}

export function CameraPanel({ runner, hud }: Props) {
  const { say } = useSite();
  const [on, setOn] = useState(false);
  const [error, setError] = useState<CameraError>();
  const turn = (on: boolean, why?: CameraError) => {
    setOn(on);
    setError(why);
  };
  if (!hud.choices.some(({ gesture }) => gesture)) return null;
  if (on) return <CameraView runner={runner} hud={hud} onStop={(why) => turn(false, why)} />;
  if (hud.ending) return null;
  return (
    <div class="camera-start">
      <p class="error" role="alert">
        {error && say(error.id, { text: error.message })}
      </p>
      <button class="button" onClick={() => turn(true)}>
        <Icon name="camera" />
        <span>{say("web-camera-start")}</span>
      </button>
    </div>
  );
}

/** The camera is on for exactly as long as this is shown. */
function CameraView({ runner, hud, onStop }: Props & { onStop: (why?: CameraError) => void }) {
  const { say } = useSite();
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<RoundState>({ step: "asking" });
  const [observation, setObservation] = useState<Observation>();

  useListeners((signal) => {
    const play = async (video: HTMLVideoElement) => {
      await openCamera(video, () => onStop(new CameraError("web-camera-lost")), signal);
      setState({ step: "loading" });
      const observe = await startTracking(video, signal);
      setState({ step: "waiting" });
      const observeAndShow = async () => {
        const seen = await observe();
        setObservation(seen);
        return seen;
      };
      await new RoundLoop(runner, observeAndShow, setState, signal).run();
    };
    const fail = (error: unknown) => {
      if (signal.aborted) return;
      onStop(
        error instanceof CameraError
          ? error
          : new CameraError("web-camera-no-model", String(error)),
      );
    };
    if (video.current) play(video.current).catch(fail);
    const stopIfHidden = () => {
      if (document.hidden) onStop();
    };
    document.addEventListener("visibilitychange", stopIfHidden, { signal });
  }, []);

  // A result is stale once the game has gone on by a button, an undo or a new deal.
  const movesAtState = useRef(hud.moves);
  useLayoutEffect(() => void (movesAtState.current = runner.hud.moves), [state]);
  useLayoutEffect(() => {
    if (state.step === "thrown" && hud.moves !== movesAtState.current)
      setState({ step: "waiting" });
  }, [hud.moves]);

  const nameOf = ({ shape }: Observation) =>
    hud.choices.find(({ gesture }) => shape && gesture === shape)?.label ??
    say("web-camera-no-shape");
  const words = () => {
    switch (state.step) {
      case "count":
        if (state.count === 3) return say("web-camera-now");
        return say(hud.peeking ? "web-camera-counting" : "web-camera-chosen");
      case "thrown": {
        const args = { text: nameOf(state.observation), count: state.ms };
        return say(hud.peeking ? "web-camera-trick" : "web-camera-thrown", args);
      }
      case "waiting":
        return say(hud.phase === "playing" ? "web-camera-waiting" : "web-camera-idle");
      default:
        return say(`web-camera-${state.step}`);
    }
  };
  return (
    <section class="camera" data-step={state.step} aria-label={say("web-camera")}>
      <div class="camera-view">
        <video ref={video} muted playsInline aria-hidden="true" />
        {observation && <Skeleton observation={observation} />}
        {observation?.joints && <span class="camera-tag">{nameOf(observation)}</span>}
        <IconButton icon="close" label={say("web-camera-stop")} onClick={() => onStop()} />
      </div>
      {state.step === "thrown" ? (
        <ThrowFrame
          observation={state.observation}
          tag={hud.peeking ? say("web-camera-ms", { count: state.ms }) : nameOf(state.observation)}
        />
      ) : (
        <Countdown state={state} />
      )}
      <p role="status">{words()}</p>
    </section>
  );
}

/** The count of three, or a sign of why there is none. */
function Countdown({ state }: { state: RoundState }) {
  const { say } = useSite();
  if (state.step === "asking" || state.step === "loading") {
    return (
      <div class="camera-card">
        <span class="thinking" />
        <small>{say("web-camera-private")}</small>
      </div>
    );
  }
  const count = state.step === "count" ? state.count : 0;
  return (
    <div class="camera-card camera-beats" aria-hidden="true">
      {state.step === "not-sure" ? (
        <b class="current">?</b>
      ) : (
        [1, 2, 3].map((beat) => (
          <b key={beat} class={beat === count ? "current" : ""}>
            {beat}
          </b>
        ))
      )}
    </div>
  );
}

/** The frame in which the throw was read. */
function ThrowFrame({ observation, tag }: { observation: Observation; tag: string }) {
  const { say } = useSite();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { frame } = observation;
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(frame, 0, 0), [frame]);
  return (
    <div class="camera-view camera-still" role="img" aria-label={say("web-camera-frame")}>
      <canvas ref={canvas} width={frame.width} height={frame.height} />
      <Skeleton observation={observation} />
      <span class="camera-tag">{tag}</span>
    </div>
  );
}
