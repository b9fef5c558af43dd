//! Where a game went wrong: each move is compared with the solver's.

use serde::{Deserialize, Serialize};

use super::evaluation::Evaluation;
use crate::engine::answer::Value;
use crate::engine::effects::Effects;
use crate::engine::effort::Effort;
use crate::engine::error::Error;
use crate::engine::play::{Playthrough, Step};
use crate::engine::position::Position;
use crate::engine::seat::Seat;
use crate::engine::text::{Message, Translator};
use crate::{msg, say};

/// The most moves of a game that is reviewed.
const MAX_REVIEWED: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Best,
    /// It makes the solution longer.
    Wasteful,
    /// It leads to a dead end, or gives away a win or a draw.
    Losing,
    /// There was nothing to lose any more, or the solver could not tell.
    Moot,
}

impl Verdict {
    /// As in notes to a game of chess.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Wasteful => "?",
            Self::Losing => "??",
            Self::Best | Self::Moot => "",
        }
    }
}

/// What a review's chart shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// Moves to the goal.
    Distance,
    /// 1, 0 or −1: the player's win, draw or loss with best play.
    Value,
}

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Distance => "distance",
            Self::Value => "value",
        }
    }
}

/// One of a person's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewedMove {
    /// Among the person's moves, from 1.
    pub number: u32,
    /// How many moves of both sides came before it: its place on the chart, and where to try again.
    pub index: u32,
    #[serde(rename = "move")]
    pub step: String,
    pub verdict: Verdict,
    /// The moves that it added to the solution.
    pub wasted: u32,
    /// The verdict is proven, and not a good guess.
    pub exact: bool,
    pub better: Option<String>,
    /// The verdict in a few words.
    pub comment: String,
    /// Why the better move is better.
    pub why: Option<String>,
}

impl ReviewedMove {
    pub fn is_mistake(&self) -> bool {
        matches!(self.verdict, Verdict::Wasteful | Verdict::Losing)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    pub game: String,
    /// Every verdict is proven.
    pub exact: bool,
    pub summary: String,
    pub measure: Measure,
    /// The deal, then the position after each move of both sides. A dead end has no height.
    pub chart: Vec<Option<i32>>,
    pub moves: Vec<ReviewedMove>,
}

/// Makes a [`Review`] a move at a time, so that a front end can show progress and stop.
pub struct Reviewer {
    steps: Vec<Step>,
    seat: Seat,
    position: Position,
    evaluation: Option<Evaluation>,
    review: Review,
}

impl Reviewer {
    /// Refuses a game that has no solver.
    pub fn new(playthrough: &Playthrough) -> Result<Self, Error> {
        let (attempt, capabilities) = (playthrough.attempt(), playthrough.variant().capabilities());
        let entry = playthrough.variant().entry();
        if !capabilities.solvable {
            return Err(msg!("coach-no-solver", game = entry.name()).into());
        }
        if attempt.steps().len() > MAX_REVIEWED {
            return Err(msg!("coach-too-long", most = MAX_REVIEWED).into());
        }
        let review = Review {
            game: entry.id().to_owned(),
            exact: true,
            summary: String::new(),
            measure: if capabilities.two_players { Measure::Value } else { Measure::Distance },
            chart: Vec::new(),
            moves: Vec::new(),
        };
        Ok(Self {
            steps: attempt.steps().to_vec(),
            seat: attempt.seat(),
            position: attempt.deal().clone(),
            evaluation: None,
            review,
        })
    }

    /// Positions evaluated so far, and in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.review.chart.len(), self.steps.len() + 1)
    }

    /// Evaluates one more position, and says whether any is left. Puzzles are searched with the
    /// given effort; a game for two always quickly, as a proof may be out of all reach there.
    pub fn advance(&mut self, effort: &Effort, translator: &Translator) -> bool {
        let (done, all) = self.progress();
        if done == all {
            return false;
        }
        let two_players = self.review.measure == Measure::Value;
        let search = if two_players { effort.to_quick() } else { effort.clone() };
        let next = match self.evaluation.take() {
            None => Evaluation::of(&self.position, two_players, &search),
            Some(before) => {
                let (from, step) = (self.position.clone(), &self.steps[done - 1]);
                let played = self.position.play_with_effects(&step.text, &mut Effects::ignored());
                let after = before
                    .after(&step.text)
                    .unwrap_or_else(|| Evaluation::of(&self.position, two_players, &search));
                if !step.computer && played.is_ok_and(|played| played.counts) {
                    let evaluated = EvaluatedMove {
                        from: &from,
                        step: &step.text,
                        before: &before,
                        after: &after,
                    };
                    let number = self.review.moves.len() as u32 + 1;
                    self.review.moves.push(evaluated.mark(
                        number,
                        done as u32 - 1,
                        &effort.to_quick(),
                        translator,
                    ));
                }
                after
            }
        };
        self.review.chart.push(next.height(self.seat));
        self.evaluation = Some(next);
        done + 1 < all
    }

    /// The review of the moves evaluated so far.
    pub fn review(&self, translator: &Translator) -> Review {
        let moves = &self.review.moves;
        let count = |verdict| moves.iter().filter(|it| it.verdict == verdict).count();
        let exact = moves.iter().all(|it| it.exact);
        let mut summary = match moves.iter().filter(|it| it.is_mistake()).count() {
            0 if count(Verdict::Best) == 0 => say!(translator, "coach-summary-nothing"),
            0 => say!(translator, "coach-summary-flawless"),
            _ => say!(
                translator,
                "coach-summary",
                best = count(Verdict::Best),
                wasteful = count(Verdict::Wasteful),
                losing = count(Verdict::Losing)
            ),
        };
        if !exact {
            summary = format!("{summary} {}", say!(translator, "coach-summary-guesses"));
        }
        Review { exact, summary, ..self.review.clone() }
    }
}

/// A move with how things stood before and after it.
struct EvaluatedMove<'a> {
    from: &'a Position,
    step: &'a str,
    before: &'a Evaluation,
    after: &'a Evaluation,
}

impl EvaluatedMove<'_> {
    fn verdict(&self) -> (Verdict, u64, Message) {
        let mover = self.from.to_move();
        let plain = |verdict, id| (verdict, 0, msg!(id));
        match (self.before, self.after) {
            (
                Evaluation::Distance { moves: before, .. },
                Evaluation::Distance { moves: after, .. },
            ) => match after.saturating_add(1).saturating_sub(*before) {
                0 => plain(Verdict::Best, "coach-best"),
                wasted => (Verdict::Wasteful, wasted, msg!("coach-wasteful", wasted = wasted)),
            },
            (Evaluation::Distance { .. }, Evaluation::DeadEnd) => {
                plain(Verdict::Losing, "coach-dead-end")
            }
            (Evaluation::DeadEnd, Evaluation::DeadEnd) => {
                plain(Verdict::Moot, "coach-still-dead-end")
            }
            (Evaluation::DeadEnd, Evaluation::Distance { .. }) => {
                plain(Verdict::Best, "coach-mended")
            }
            _ => match (self.before.value_for(mover), self.after.value_for(mover)) {
                (Some(Value::Loss), _) => plain(Verdict::Moot, "coach-already-lost"),
                _ if self.before.best().iter().any(|best| best == self.step) => {
                    plain(Verdict::Best, "coach-best")
                }
                (Some(Value::Win), Some(Value::Draw)) => {
                    plain(Verdict::Losing, "coach-win-to-draw")
                }
                (Some(Value::Win), Some(Value::Loss)) => {
                    plain(Verdict::Losing, "coach-win-to-loss")
                }
                (Some(Value::Draw), Some(Value::Loss)) => {
                    plain(Verdict::Losing, "coach-draw-to-loss")
                }
                (Some(_), Some(_)) => plain(Verdict::Best, "coach-best"),
                _ => plain(Verdict::Moot, "coach-unknown"),
            },
        }
    }

    /// The game's own hint explains best, so it is taken wherever it is as good as the solver's move.
    fn better(&self, effort: &Effort) -> Option<(String, Message)> {
        let (hint, best) = (self.from.hint(effort), self.before.best());
        match hint.next_move() {
            Some(step) if step != self.step && (hint.is_exact() || best.contains(step)) => {
                Some((step.clone(), hint.why().clone()))
            }
            _ => Some((best.first()?.clone(), msg!("coach-solver-says"))),
        }
    }

    fn mark(
        &self,
        number: u32,
        index: u32,
        effort: &Effort,
        translator: &Translator,
    ) -> ReviewedMove {
        let (verdict, wasted, comment) = self.verdict();
        let exact = self.before.is_exact() && self.after.is_exact();
        let is_mistake = matches!(verdict, Verdict::Wasteful | Verdict::Losing);
        let (better, why) = is_mistake.then(|| self.better(effort)).flatten().unzip();
        ReviewedMove {
            number,
            index,
            step: self.step.to_owned(),
            verdict,
            wasted: u32::try_from(wasted).unwrap_or(u32::MAX),
            exact,
            better,
            comment: translator.say(&if exact {
                comment
            } else {
                msg!("coach-guess", comment = comment)
            }),
            why: why.map(|why| translator.say(&why)),
        }
    }
}
