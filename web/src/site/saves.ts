// Starts the saved games up, and tells the player when they cannot be stored or opened.

import { downloadRecord } from "../store/files";
import { isAllStored, onTrouble, records } from "../store/records";
import { downloadBackup } from "./backup";
import type { Site } from "./site";
import { showError } from "../shell/toasts";

export function setUpSaves(site: () => Site): void {
  let hasWarned = false;
  onTrouble((trouble) => {
    const { say } = site();
    if (trouble.kind === "unusable") {
      const run = () => downloadRecord(trouble.game, trouble.record);
      const text = say("web-save-set-aside", { text: trouble.cause });
      showError(text, { label: say("web-download"), run });
    } else if (!hasWarned) {
      hasWarned = true;
      const run = () => downloadBackup(site());
      showError(say("web-not-saved"), { label: say("web-back-up"), run });
    }
  });
  // The first release kept one record for each game, under the game's id.
  for (const { id } of site().catalogue.games)
    if (site().saves.migrate(id, Date.now()) && isAllStored()) records.remove(id);
}
