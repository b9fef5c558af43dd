import { downloadBackup } from "../site/backup";
import { useSite } from "../site/site";
import { SaveList } from "./SaveList";
import { useIsPersistent, useSaves } from "./hooks";

const MAX_SHOWN = 3;

/** The latest unfinished games, for the top of the gallery. */
export function ContinueList() {
  const site = useSite();
  const { say } = site;
  const [{ unfinished }] = useSaves();
  const isPersistent = useIsPersistent();
  if (unfinished.length === 0) return null;
  return (
    <section class="continue">
      <div class="row">
        <h2>{say("web-resume")}</h2>
        <a class="link" href="#saves">
          {say("saves-title")}
        </a>
      </div>
      <SaveList names={unfinished.slice(0, MAX_SHOWN)} />
      {!isPersistent && (
        <p class="quiet">
          {say("web-not-persistent")}{" "}
          <button class="link" onClick={() => downloadBackup(site)}>
            {say("web-back-up")}
          </button>
        </p>
      )}
    </section>
  );
}
