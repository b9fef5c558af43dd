import { useLayoutEffect, useState } from "preact/hooks";

import { MAX_BACKUP, downloadBackup, restoreBackup } from "../site/backup";
import { useSite } from "../site/site";
import { showError } from "../shell/toasts";
import { ConfirmDeletion } from "../ui/ConfirmDeletion";
import { FileButton } from "../ui/FileButton";
import { Icon, IconLink } from "../ui/Icon";
import { SaveList } from "./SaveList";
import { useIsPersistent, useSaves } from "./hooks";

/** A game is replayed to draw its picture, so they are shown so many at a time. */
const PAGE_SIZE = 12;

export function SavesPage() {
  const site = useSite();
  const { say, saves } = site;
  const [lists, reload] = useSaves();
  const [shown, setShown] = useState({ unfinished: PAGE_SIZE, ended: PAGE_SIZE / 2 });
  const [toDelete, setToDelete] = useState<{ name: string; detail: string }>();
  const isPersistent = useIsPersistent();
  useLayoutEffect(() => scrollTo(0, 0), []);
  const kinds = (["unfinished", "ended"] as const).filter((kind) => lists[kind].length > 0);
  return (
    <div class="saves">
      <header class="bar">
        <IconLink icon="back" href="#" label={say("web-all-games")} />
        <h1>{say("saves-title")}</h1>
      </header>
      <main>
        {kinds.length === 0 && <p class="lead">{say("saves-none")}</p>}
        {kinds.map((kind) => (
          <section key={kind}>
            <h2>{say(`web-${kind}`)}</h2>
            <SaveList names={lists[kind].slice(0, shown[kind])} onDelete={setToDelete} />
            {lists[kind].length > shown[kind] && (
              <button
                class="button"
                onClick={() => setShown({ ...shown, [kind]: shown[kind] + PAGE_SIZE })}
              >
                {say("web-show-more")}
              </button>
            )}
          </section>
        ))}
        {!isPersistent && <p class="warning">{say("web-not-persistent")}</p>}
        <div class="row wrapping">
          <button class="button" onClick={() => downloadBackup(site)}>
            <Icon name="download" />
            {say("web-back-up")}
          </button>
          <FileButton
            label={say("web-restore")}
            maxBytes={MAX_BACKUP}
            onText={(text) => restoreBackup(site, text)}
            onError={showError}
          />
        </div>
        <p class="quiet">{say("web-backup-note")}</p>
      </main>
      {toDelete && (
        <ConfirmDeletion
          question={say("saves-delete-game")}
          detail={toDelete.detail}
          onDelete={() => {
            saves.remove(toDelete.name);
            reload();
          }}
          onClose={() => setToDelete(undefined)}
        />
      )}
    </div>
  );
}
