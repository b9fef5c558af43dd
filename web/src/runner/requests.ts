// Has the worker answer the controller's requests for hints, replies and pars.

import type { Request } from "../engine/types";
import type { Session } from "../engine/wasm";
import { cancelWorkerJob, runInWorker } from "../engine/worker-client";
import { type Site, failureText } from "../site/site";
import { showError } from "../shell/toasts";

/** A par's search builds the tables that a hint will need, so it is worth a longer wait. */
const GRACE_MS = { hint: 400, teach: 400, reply: 400, par: 1500 };
const NONE = "null";

export class Requests {
  /** The request that the worker has, as JSON. */
  private current = NONE;

  constructor(
    private readonly session: Session,
    private readonly site: () => Site,
    private readonly onResult: (request: string, result: string) => void,
  ) {}

  /** Starts `wanted` in place of any other request, unless it is running already. */
  update(wanted: Request | null): void {
    const request = JSON.stringify(wanted);
    if (request === this.current) return;
    if (!wanted) {
      this.cancel();
      return;
    }
    this.current = request;
    runInWorker({
      task: { record: this.session.currentRecord(), request },
      language: this.site().preferences.language,
      graceMs: GRACE_MS[wanted.question],
      done: (outcome) => {
        if ("json" in outcome) this.onResult(request, outcome.json);
        else if (request === this.current) this.offerRetry(this.site(), outcome.failure);
      },
    });
  }

  cancel(): void {
    this.current = NONE;
    cancelWorkerJob();
  }

  private offerRetry(site: Site, cause: string): void {
    const action = { label: site.say("web-try-again"), run: () => (this.current = NONE) };
    showError(failureText(site, cause), action);
  }
}
