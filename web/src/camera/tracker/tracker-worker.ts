// Runs the tracker off the page's thread. It replies once when ready, then once to each frame.

import { loadLiteRt } from "@litertjs/core";

import { loadJoints } from "./joints";
import { loadPalms } from "./palms";
import { Tracker } from "./tracker";

export interface TrackerRequest {
  frame: ImageData;
  /** This frame does not follow from the one before. */
  fresh?: boolean;
}

export type TrackerReply = { joints: number[] | null } | { failure: string };

function reply(work: Promise<number[] | null>): void {
  work.then(
    (joints) => postMessage({ joints } satisfies TrackerReply),
    (error: unknown) => {
      const failure = error instanceof Error ? error.message : String(error);
      postMessage({ failure } satisfies TrackerReply);
    },
  );
}

async function start(): Promise<null> {
  await loadLiteRt(new URL(".", location.href).href);
  const tracker = new Tracker(...(await Promise.all([loadPalms(), loadJoints()])));
  onmessage = ({ data: { frame, fresh } }: MessageEvent<TrackerRequest>) => {
    if (fresh) tracker.reset();
    reply(tracker.observe(frame));
  };
  return null;
}

reply(start());
