import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { ReviewedMove } from "../engine/types";
import type { Game } from "../engine/wasm";
import { Stage } from "../play/Stage";
import type { ReplayRunner } from "../runner/replay-runner";
import { failureText, useSite } from "../site/site";
import { Icon, IconButton } from "../ui/Icon";
import { Chart } from "./Chart";
import { PlaybackLayout, addressOf } from "./PlaybackLayout";
import { useReplay, useReview } from "./hooks";
import { SIGNS, isMistake } from "./verdicts";

/** How many moves are listed on either side of the current one. */
const MAX_LISTED = 100;

export function ReviewPage({ played }: { played: Game }) {
  const site = useSite();
  const { say, engine, openGame } = site;
  const runner = useReplay(played);
  const [thorough, setThorough] = useState(false);
  const { reviewInfo, percent, failure } = useReview(played, thorough);
  const moves = reviewInfo?.review.moves ?? [];
  const [chosen, choose] = useState<number>();
  const at = chosen ?? Math.max(moves.findIndex(isMistake), 0);
  const move = moves[at];
  useLayoutEffect(() => runner.showMove(move), [move]);

  const goTo = (wanted: number) => choose(Math.max(Math.min(wanted, moves.length - 1), 0));
  const nextMistake = [...moves.slice(at + 1), ...moves.slice(0, at)].find(isMistake);
  const keys = {
    ArrowLeft: () => goTo(at - 1),
    ArrowRight: () => goTo(at + 1),
    Home: () => goTo(0),
    End: () => goTo(moves.length),
    Space: () => goTo(nextMistake ? nextMistake.number - 1 : at),
  };
  const canProve = reviewInfo?.review.exact === false && reviewInfo.review.measure === "distance";
  return (
    <PlaybackLayout title={say("coach-review")} played={played} keys={keys}>
      <div class="play-area">
        <Stage runner={runner} hud={runner.hud} />
        {move && <MoveVerdict move={move} runner={runner} />}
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
            {failureText(site, failure)}
          </p>
        )}
        {reviewInfo && <p class="summary">{reviewInfo.review.summary}</p>}
        {reviewInfo?.mistakes && <p class="quiet kept">{say("coach-mistakes-kept")}</p>}
        {reviewInfo && move && (
          <Chart
            reviewInfo={reviewInfo}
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
          <div class="row wrapping review-actions">
            <button
              class="button primary"
              onClick={() => openGame({ game: played.retryFrom(engine, move.index) })}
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
    </PlaybackLayout>
  );
}

function MoveVerdict({ move, runner }: { move: ReviewedMove; runner: ReplayRunner }) {
  const { say } = useSite();
  const { number, verdict, comment, better, why } = move;
  return (
    <div class={`move-verdict ${verdict}`} role="status">
      <p>
        <i class="sign" aria-hidden="true">
          {SIGNS[verdict]}
        </i>
        <span>
          <b>{say("web-your-move", { count: number, text: runner.nameOf(move.move) })}</b>
          {` — ${comment}`}
        </span>
      </p>
      {better !== null && (
        <p class="better">
          <Icon name="hint" />
          <span>
            <b>{say("web-better", { text: runner.nameOf(better) })}</b> {why}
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
      {moves
        .slice(Math.max(at - MAX_LISTED, 0), at + MAX_LISTED)
        .map(({ number, verdict, comment }) => (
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
