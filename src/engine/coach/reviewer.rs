//! Makes a review: each move is weighed by the solver or, where that proves nothing, by the game.

use super::evaluated_move::EvaluatedMove;
use super::evaluation::Evaluation;
use super::result::GameResult;
use super::review::{Measure, Review, ReviewedMove};
use super::{method, mistakes};
use crate::engine::effects::Effects;
use crate::engine::effort::Effort;
use crate::engine::error::Error;
use crate::engine::game::Status;
use crate::engine::hint::Hint;
use crate::engine::judgement::{Judgement, Verdict};
use crate::engine::order::Sorting;
use crate::engine::play::{Attempt, Playthrough};
use crate::engine::position::Position;
use crate::engine::technique::Technique;
use crate::engine::text::{Message, Translator};
use crate::{msg, say};

/// The most moves of a game that is reviewed.
const MAX_REVIEWED: usize = 10_000;
/// How many of a game's mistakes come back as puzzles.
const MAX_RETRIED: usize = 3;

/// It works a move at a time, so that a front end can show progress and stop.
pub struct Reviewer {
    attempt: Attempt,
    measure: Measure,
    /// After the moves that are done, at the tick of the next one.
    position: Position,
    evaluation: Option<Evaluation>,
    chart: Vec<Option<i32>>,
    moves: Vec<ReviewedMove>,
    /// For each of `moves`: its loss, and the good moves if the game has listed them.
    losses: Vec<(u32, Vec<String>)>,
    /// For each of `moves` of a solved puzzle: what the method would have done.
    taught: Vec<Hint>,
    /// The first step since the latest judged one.
    unjudged: usize,
}

impl Reviewer {
    /// Refuses a game that cannot be reviewed.
    pub fn new(playthrough: &Playthrough) -> Result<Self, Error> {
        let (attempt, capabilities) = (playthrough.attempt(), playthrough.variant().capabilities());
        if !capabilities.reviewable {
            return Err(msg!("coach-no-review", game = playthrough.variant().entry().name()).into());
        }
        if !playthrough.is_reviewable() {
            return Err(msg!("coach-no-review-of-part").into());
        }
        if attempt.steps().len() > MAX_REVIEWED {
            return Err(msg!("coach-too-long", most = MAX_REVIEWED).into());
        }
        let measure = match (capabilities.solvable, capabilities.two_players) {
            (true, true) => Measure::Value,
            (true, false) => Measure::Distance,
            (false, _) => Measure::Own,
        };
        let mut position = attempt.deal().clone();
        position.tick(attempt.steps().first().map_or(0, |it| it.tick), &mut Effects::ignored());
        Ok(Self {
            attempt: attempt.clone(),
            measure,
            position,
            evaluation: None,
            chart: Vec::new(),
            moves: Vec::new(),
            losses: Vec::new(),
            taught: Vec::new(),
            unjudged: 0,
        })
    }

    /// Positions evaluated so far, and in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.chart.len(), self.attempt.steps().len() + 1)
    }

    /// Evaluates one more position, and says whether any is left. Puzzles are searched with the
    /// given effort; a game for two always quickly, as a proof may be out of all reach there.
    pub fn advance(&mut self, effort: &Effort, translator: &Translator) -> bool {
        let (done, all) = self.progress();
        if done == all {
            return false;
        }
        let next = match self.evaluation.take() {
            None => self.evaluate(effort),
            Some(before) => self.review_step(done - 1, &before, effort, translator),
        };
        let seat = self.attempt.seat();
        let is_own = self.measure == Measure::Own;
        self.chart.push(if is_own { self.position.height(seat) } else { next.height(seat) });
        self.evaluation = Some(next);
        done + 1 < all
    }

    fn evaluate(&self, effort: &Effort) -> Evaluation {
        match self.measure {
            Measure::Distance => Evaluation::of(&self.position, false, effort),
            Measure::Value => Evaluation::of(&self.position, true, &effort.to_quick()),
            Measure::Own => Evaluation::Unknown,
        }
    }

    /// Makes a step and waits for the next. Says whether the step is a person's, and counts.
    fn make_step(attempt: &Attempt, position: &mut Position, index: usize) -> bool {
        let (step, effects) = (&attempt.steps()[index], &mut Effects::ignored());
        let played = position.play_with_effects(&step.text, effects);
        let until = attempt.steps().get(index + 1).map_or(attempt.tick(), |next| next.tick);
        position.tick(until - step.tick, effects);
        !step.computer && played.is_ok_and(|played| played.counts)
    }

    fn review_step(
        &mut self,
        index: usize,
        before: &Evaluation,
        effort: &Effort,
        translator: &Translator,
    ) -> Evaluation {
        let (from, step) = (self.position.clone(), self.attempt.steps()[index].text.clone());
        let counts = Self::make_step(&self.attempt, &mut self.position, index);
        let after = before.after(&step).unwrap_or_else(|| self.evaluate(effort));
        if !counts {
            return after;
        }
        let (evaluated, quick) =
            (EvaluatedMove { from: &from, step: &step, before, after: &after }, effort.to_quick());
        let own =
            (!evaluated.is_exact()).then(|| from.judge(&step, &self.after_replies(index), &quick));
        let by_solver = || (self.measure != Measure::Own).then(|| evaluated.judgement(&quick));
        let Some(judgement) = own.flatten().or_else(by_solver) else { return after };
        let Judgement { verdict, comment, exact, loss, better, good } = judgement;
        let (better, why) = better.unzip();
        // In real time a decision takes several steps, and a second try begins with the first.
        let first = std::mem::replace(&mut self.unjudged, index + 1);
        let is_real_time = self.attempt.variant().capabilities().real_time();
        self.moves.push(ReviewedMove {
            number: self.moves.len() as u32 + 1,
            index: if is_real_time { first } else { index } as u32,
            wasted: evaluated.wasted(),
            step,
            verdict,
            exact,
            better,
            comment: translator.say(&comment),
            why: why.map(|why| translator.say(&why)),
        });
        self.losses.push((loss, good));
        if self.measure == Measure::Distance && self.attempt.position().status() == Status::Won {
            self.taught.push(from.teach(&quick));
        }
        after
    }

    /// The position once the computer has answered the step at `index`, which has just been made.
    fn after_replies(&self, index: usize) -> Position {
        let mut position = self.position.clone();
        let replies = self.attempt.steps()[index + 1..].iter().take_while(|step| step.computer);
        for reply in index + 1..index + 1 + replies.count() {
            Self::make_step(&self.attempt, &mut position, reply);
        }
        position
    }

    /// The review of the moves evaluated so far.
    pub fn review(&self, translator: &Translator) -> Review {
        let (entry, mut moves) = (self.attempt.variant().entry(), self.moves.clone());
        let exact = moves.iter().all(|it| it.exact);
        let is_taught = |hint: &Hint| hint.technique().is_some_and(Technique::is_taught);
        let by_method = (self.taught.iter().any(is_taught))
            .then(|| method::excuse(&mut moves, &self.taught, translator));
        let mut summary =
            translator.say(&by_method.flatten().unwrap_or_else(|| summary(&moves, exact)));
        if !exact {
            summary = format!("{summary} {}", say!(translator, "coach-summary-guesses"));
        }
        let chart_title = translator.say(&match self.measure {
            Measure::Distance => msg!("coach-chart-distance"),
            Measure::Value => msg!("coach-chart-value", exact = u8::from(exact)),
            Measure::Own => Message::new(format!("{}-chart", entry.texts().prefix)),
        });
        let (game, chart) = (entry.id().to_owned(), self.chart.clone());
        Review { game, exact, summary, measure: self.measure, chart_title, chart, moves }
    }

    /// The worst mistakes of `review` as puzzles, to be stored with the player's results.
    pub fn mistakes(&self, review: &Review, effort: &Effort) -> Vec<GameResult> {
        let attempt = &self.attempt;
        if attempt.variant().capabilities().real_time() || attempt.viewer().is_none() {
            return Vec::new();
        }
        // A detour from a method is no mistake against the shortest way, which the puzzle asks for.
        let is_plain = |index: &usize| review.moves[*index] == self.moves[*index];
        let mut worst: Vec<_> = (0..self.moves.len()).filter(is_plain).collect();
        worst.retain(|index| self.moves[*index].is_mistake());
        worst.order_by_key(|index| {
            (self.moves[*index].verdict != Verdict::Losing, u32::MAX - self.losses[*index].0)
        });
        let puzzle = |index: &usize| {
            let mut from = attempt.deal().clone();
            for step in 0..self.moves[*index].index as usize {
                Self::make_step(attempt, &mut from, step);
            }
            let mut good = self.losses[*index].1.clone();
            if good.is_empty() && self.moves[*index].exact && self.measure != Measure::Own {
                good =
                    mistakes::good_moves(&from, self.measure == Measure::Value, &effort.to_quick());
            }
            mistakes::result_of(attempt, &from, good)
        };
        worst.iter().take(MAX_RETRIED).filter_map(puzzle).collect()
    }
}

fn summary(moves: &[ReviewedMove], exact: bool) -> Message {
    let count = |verdict| moves.iter().filter(|it| it.verdict == verdict).count();
    let (best, wasteful, losing) =
        (count(Verdict::Best), count(Verdict::Wasteful), count(Verdict::Losing));
    match wasteful + losing {
        0 if !exact => msg!("coach-summary-none-found"),
        0 if best == 0 => msg!("coach-summary-nothing"),
        0 => msg!("coach-summary-flawless"),
        _ => msg!("coach-summary", best = best, wasteful = wasteful, losing = losing),
    }
}
