// Runs the tracker off the page's thread. It says when it is ready, then answers each order.

import { loadLiteRt } from "@litertjs/core";

import { loadJoints } from "./joints";
import { loadPalms } from "./palms";
import { Tracker } from "./tracker";

export interface Order {
  frame: ImageData;
  /** This frame does not follow from the one before. */
  fresh?: boolean;
}

export type Report = { joints: number[] | null } | { failure: string };

function report(work: Promise<number[] | null>): void {
  work.then(
    (joints) => postMessage({ joints } satisfies Report),
    (error: unknown) => {
      const failure = error instanceof Error ? error.message : String(error);
      postMessage({ failure } satisfies Report);
    },
  );
}

async function start(): Promise<null> {
  await loadLiteRt(new URL(".", location.href).href);
  const tracker = new Tracker(...(await Promise.all([loadPalms(), loadJoints()])));
  onmessage = ({ data: { frame, fresh } }: MessageEvent<Order>) => {
    if (fresh) tracker.forget();
    report(tracker.look(frame));
  };
  return null;
}

report(start());
