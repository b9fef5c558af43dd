// The camera and the tracker's worker. Frames go from one to the other, and nowhere else.

import type { HandShape, MessageId } from "../engine/types";
import { handShape } from "../engine/wasm";
import type { TrackerReply, TrackerRequest } from "./tracker/tracker-worker";

/** The models take far fewer pixels, so a larger frame would only cost time. */
const MAX_SIDE = 640;

/** Why the camera cannot be played with. */
export class CameraError extends Error {
  constructor(
    readonly id: MessageId,
    cause = "",
  ) {
    super(cause);
  }
}

/** What was seen in one frame. */
export interface Observation {
  /** When the frame was taken, on the clock of `performance.now()`. */
  at: number;
  joints: number[] | null;
  shape: HandShape | null;
  frame: ImageData;
}

const ERROR_MESSAGES: Record<string, MessageId> = {
  NotAllowedError: "web-camera-refused",
  SecurityError: "web-camera-refused",
  NotFoundError: "web-camera-missing",
};

/** Shows the camera in `video` until `signal` aborts. Rejects with a `CameraError`. */
export async function openCamera(
  video: HTMLVideoElement,
  onLost: () => void,
  signal: AbortSignal,
): Promise<void> {
  if (!("mediaDevices" in navigator)) throw new CameraError("web-camera-insecure");
  try {
    const stream = await navigator.mediaDevices.getUserMedia({
      video: { facingMode: "user", width: 640, height: 480, frameRate: 60 },
    });
    const stop = () => stream.getTracks().forEach((track) => track.stop());
    // The player may have left while the browser was asking.
    if (signal.aborted) {
      stop();
      return;
    }
    signal.addEventListener("abort", stop);
    for (const track of stream.getTracks()) track.addEventListener("ended", onLost, { signal });
    video.srcObject = stream;
    await video.play();
  } catch (error) {
    throw new CameraError(
      ERROR_MESSAGES[error instanceof Error ? error.name : ""] ?? "web-camera-busy",
    );
  }
}

/**
 * Loads the models, and returns a function that tracks the next frame of `video`. Once `signal`
 * aborts, neither ever settles.
 */
export async function startTracking(
  video: HTMLVideoElement,
  signal: AbortSignal,
): Promise<() => Promise<Observation>> {
  signal.throwIfAborted();
  // Not a module, since the runtime loads itself with `importScripts`.
  const worker = new Worker(new URL("./tracker/tracker-worker.ts", import.meta.url));
  signal.addEventListener("abort", () => worker.terminate());
  await nextReply(worker);
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) throw new CameraError("web-camera-no-model", "OffscreenCanvas");
  return async () => {
    const at = await nextFrame(video);
    const scale = Math.min(1, MAX_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const width = (context.canvas.width = Math.round(video.videoWidth * scale));
    const height = (context.canvas.height = Math.round(video.videoHeight * scale));
    context.drawImage(video, 0, 0, width, height);
    const frame = context.getImageData(0, 0, width, height);
    worker.postMessage({ frame } satisfies TrackerRequest);
    const joints = await nextReply(worker);
    const shape = joints && (JSON.parse(handShape(Float32Array.from(joints))) as HandShape | null);
    return { at, joints, shape, frame };
  };
}

function nextReply(worker: Worker): Promise<number[] | null> {
  return new Promise((resolve, reject) => {
    const fail = (cause: string) => reject(new CameraError("web-camera-no-model", cause));
    worker.onmessage = ({ data }: MessageEvent<TrackerReply>) =>
      "failure" in data ? fail(data.failure) : resolve(data.joints);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message || "tracker-worker.js");
    };
  });
}

/** Waits for a frame, and gives the earliest time that the browser knows for it. */
function nextFrame(video: HTMLVideoElement): Promise<number> {
  return new Promise((resolve) => {
    // Firefox has had frame callbacks only since late 2024.
    if ("requestVideoFrameCallback" in HTMLVideoElement.prototype) {
      video.requestVideoFrameCallback((now, { captureTime }) => resolve(captureTime ?? now));
    } else requestAnimationFrame(resolve);
  });
}
