// The address of a game in play holds its deal or its lesson, so that it can be copied. Its entry
// in the browser's history also says which attempt it is, for a reload and for Back.

import type { Session } from "../engine/wasm";

export interface AddressState {
  attempt: string;
  ordinary: boolean;
}

export class Address {
  state: AddressState | undefined;
  private fragment = location.hash;

  update(session: Session): void {
    if (session.attempt() === this.state?.attempt) return;
    this.state = { attempt: session.attempt(), ordinary: session.isOrdinary() };
    // The player may have just left, before the `hashchange` event has arrived.
    if (location.hash !== this.fragment) return;
    history.replaceState(this.state, "", `#${session.address()}`);
    this.fragment = location.hash;
  }
}
