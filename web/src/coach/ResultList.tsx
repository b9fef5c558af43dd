import { useMemo, useState } from "preact/hooks";

import type { GameInfo, ListedResult } from "../engine/types";
import type { Results } from "../engine/wasm";
import { useSite } from "../site/site";
import { deleteResults } from "../store/results";
import { ConfirmDeletion } from "../ui/ConfirmDeletion";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";

const PAGE_SIZE = 50;

interface Props {
  game: GameInfo;
  results: Results;
  onChange: () => void;
  onClose: () => void;
}

/** A game's results, of which one or all can be deleted. */
export function ResultList({ game, results, onChange, onClose }: Props) {
  const { say, engine } = useSite();
  const [count, setCount] = useState(PAGE_SIZE);
  // With no id, it stands for all of the game's.
  const [toDelete, setToDelete] = useState<{ id?: string; detail: string }>();
  const listed = useMemo(
    () => JSON.parse(results.list(engine, game.id, count + 1)) as ListedResult[],
    [results, engine, count],
  );
  return (
    <>
      <Dialog title={`${game.name} · ${say("coach-results")}`} onClose={onClose}>
        {listed.length === 0 ? (
          <p>{say("coach-no-results")}</p>
        ) : (
          <button class="button" onClick={() => setToDelete({ detail: game.name })}>
            {say("coach-delete-all")}
          </button>
        )}
        <ul class="result-list">
          {listed.slice(0, count).map(({ id, date, outcome, heading }, index) => (
            <li key={index} class="row">
              <p>
                <b>{outcome}</b>
                <span class="quiet">{`${date} · ${heading}`}</span>
              </p>
              <IconButton
                icon="bin"
                label={say("web-delete-save", { text: `${date} · ${outcome}` })}
                onClick={() => setToDelete({ id, detail: `${date} · ${outcome}` })}
              />
            </li>
          ))}
        </ul>
        {listed.length > count && (
          <button class="button" onClick={() => setCount(count + PAGE_SIZE)}>
            {say("web-show-more")}
          </button>
        )}
      </Dialog>
      {toDelete && (
        <ConfirmDeletion
          question={say(toDelete.id ? "coach-delete-result" : "coach-delete-results")}
          detail={toDelete.detail}
          onDelete={() => {
            deleteResults(game.id, toDelete.id);
            onChange();
          }}
          onClose={() => setToDelete(undefined)}
        />
      )}
    </>
  );
}
