import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { useSite } from "../app/site";
import { stopThinking, think } from "../engine/thinker";
import type { Findings, ReviewedMove } from "../engine/types";
import type { Game } from "../engine/wasm";
import { Stage } from "../play/Stage";
import { Icon, IconButton } from "../ui/Icon";
import { useListeners } from "../ui/hooks";
import { Chart } from "./Chart";
import { LookingBack, addressOf } from "./LookingBack";
import { type Projector, useProjector } from "./projector";
import { SIGNS, isMistake } from "./verdicts";

/** The list holds so many moves to either side of the one on show. */
const LISTED = 100;

/** Has the worker review a game: quickly, or for as long as proofs take. */
function useReview(played: Game, thorough: boolean) {
  const { language } = useSite().preferences;
  const [findings, setFindings] = useState<Findings>();
  const [percent, setPercent] = useState<number | undefined>(0);
  const [failure, setFailure] = useState<string>();
  const asked = useRef("");
  useListeners(
    (signal) => {
      // Giving up the search for proofs leaves the quick review as it was.
      const isKnown = !thorough && findings !== undefined && asked.current === language;
      asked.current = language;
      setPercent(isKnown ? undefined : 0);
      if (isKnown) return;
      think({
        task: { review: played.record(), thorough },
        language,
        grace: 0,
        progress: (done) => {
          if (!signal.aborted) setPercent(done);
        },
        done(outcome) {
          if (signal.aborted) return;
          setPercent(undefined);
          if ("json" in outcome) setFindings(JSON.parse(outcome.json) as Findings);
          else setFailure(outcome.failure);
        },
      });
      signal.addEventListener("abort", stopThinking);
    },
    [language, thorough],
  );
  return { findings, percent, failure };
}

export function ReviewPage({ played }: { played: Game }) {
  const { say, studio, launch } = useSite();
  const projector = useProjector(played);
  const [thorough, setThorough] = useState(false);
  const { findings, percent, failure } = useReview(played, thorough);
  const moves = findings?.review.moves ?? [];
  const [chosen, choose] = useState<number>();
  const at = chosen ?? Math.max(moves.findIndex(isMistake), 0);
  const move = moves[at];
  useLayoutEffect(() => projector.examine(move), [move]);

  const goTo = (wanted: number) => choose(Math.max(Math.min(wanted, moves.length - 1), 0));
  const nextMistake = [...moves.slice(at + 1), ...moves.slice(0, at)].find(isMistake);
  const keys = {
    ArrowLeft: () => goTo(at - 1),
    ArrowRight: () => goTo(at + 1),
    Home: () => goTo(0),
    End: () => goTo(moves.length),
    Space: () => goTo(nextMistake ? nextMistake.number - 1 : at),
  };
  const canProve = findings?.review.exact === false && findings.review.measure === "distance";
  return (
    <LookingBack title={say("coach-review")} played={played} keys={keys}>
      <div class="table">
        <Stage show={projector} hud={projector.hud} />
        {move && <Judgement move={move} projector={projector} />}
        {move && (
          <div class="row stepping">
            <IconButton icon="previous" label={say("web-previous")} onClick={keys.ArrowLeft} />
            <MoveList moves={moves} at={at} onPick={goTo} />
            <IconButton icon="next" label={say("web-next")} onClick={keys.ArrowRight} />
          </div>
        )}
      </div>
      <div class="side">
        {failure !== undefined && (
          <p class="error" role="alert">
            {failure}
          </p>
        )}
        {findings && <p class="summary">{findings.review.summary}</p>}
        {findings && move && (
          <Chart
            findings={findings}
            index={move.index}
            onPick={(place) => goTo(moves.filter(({ index }) => index <= place).length - 1)}
          />
        )}
        {percent !== undefined && (
          <div class="row reviewing">
            <label>
              {say("web-reviewing")}
              <progress max={100} value={percent} />
            </label>
            <button
              class="button"
              onClick={() => (thorough ? setThorough(false) : (location.hash = addressOf(played)))}
            >
              {say("web-cancel")}
            </button>
          </div>
        )}
        {move && (
          <div class="row wrapping remedies">
            <button
              class="button primary"
              onClick={() => launch({ game: played.triedAgain(studio, move.index), linked: false })}
            >
              <Icon name="play" />
              {say("coach-try-again")}
            </button>
            {moves.filter(isMistake).length > 0 && (
              <button class="button" disabled={!nextMistake} onClick={keys.Space}>
                {say("web-next-mistake")}
              </button>
            )}
            {canProve && !thorough && (
              <button class="button" onClick={() => setThorough(true)}>
                {say("web-solve-harder")}
              </button>
            )}
          </div>
        )}
      </div>
    </LookingBack>
  );
}

function Judgement({ move, projector }: { move: ReviewedMove; projector: Projector }) {
  const { say } = useSite();
  const { number, verdict, comment, better, why } = move;
  return (
    <div class={`judgement ${verdict}`} role="status">
      <p>
        <i class="sign" aria-hidden="true">
          {SIGNS[verdict]}
        </i>
        <span>
          <b>{say("web-your-move", { count: number, text: projector.nameOf(move.move) })}</b>
          {` — ${comment}`}
        </span>
      </p>
      {better !== null && (
        <p class="better">
          <Icon name="hint" />
          <span>
            <b>{say("web-better", { text: projector.nameOf(better) })}</b> {why}
          </span>
        </p>
      )}
    </div>
  );
}

interface ListProps {
  moves: ReviewedMove[];
  at: number;
  onPick: (at: number) => void;
}

function MoveList({ moves, at, onPick }: ListProps) {
  const { say } = useSite();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector("[aria-current=true]");
    current?.scrollIntoView({ inline: "center", block: "nearest" });
  }, [at]);
  return (
    <div ref={list} class="move-list" role="group" aria-label={say("web-moves")}>
      {moves.slice(Math.max(at - LISTED, 0), at + LISTED).map(({ number, verdict, comment }) => (
        <button
          key={number}
          class={verdict}
          aria-current={number === at + 1}
          aria-label={say("web-move-verdict", { count: number, text: comment })}
          tabIndex={number === at + 1 ? 0 : -1}
          onClick={() => onPick(number - 1)}
        >
          {number}
          <i class="sign">{SIGNS[verdict]}</i>
        </button>
      ))}
    </div>
  );
}
