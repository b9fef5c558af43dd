//! Judges a move by what the solver says of the positions before and after it.

use super::evaluation::Evaluation;
use crate::engine::answer::Value;
use crate::engine::effort::Effort;
use crate::engine::judgement::{Judgement, Verdict};
use crate::engine::position::Position;
use crate::engine::text::Message;
use crate::msg;

pub(super) struct EvaluatedMove<'a> {
    pub from: &'a Position,
    pub step: &'a str,
    pub before: &'a Evaluation,
    pub after: &'a Evaluation,
}

impl EvaluatedMove<'_> {
    pub fn is_exact(&self) -> bool {
        self.before.is_exact() && self.after.is_exact()
    }

    /// The moves that it adds to the solution.
    pub fn wasted(&self) -> u32 {
        let (Evaluation::Distance { moves: before, .. }, Evaluation::Distance { moves: after, .. }) =
            (self.before, self.after)
        else {
            return 0;
        };
        u32::try_from(after.saturating_add(1).saturating_sub(*before)).unwrap_or(u32::MAX)
    }

    /// With the id of its comment.
    pub fn verdict(&self) -> (Verdict, &'static str) {
        use Evaluation::{DeadEnd, Distance};
        let mover = self.from.to_move();
        match (self.before, self.after) {
            (Distance { .. }, Distance { .. }) if self.wasted() == 0 => {
                (Verdict::Best, "coach-best")
            }
            (Distance { .. }, Distance { .. }) => (Verdict::Wasteful, "coach-wasteful"),
            (Distance { .. }, DeadEnd) => (Verdict::Losing, "coach-dead-end"),
            (DeadEnd, DeadEnd) => (Verdict::Moot, "coach-still-dead-end"),
            (DeadEnd, Distance { .. }) => (Verdict::Best, "coach-mended"),
            _ => match (self.before.value_for(mover), self.after.value_for(mover)) {
                (Some(Value::Loss), _) => (Verdict::Moot, "coach-already-lost"),
                _ if self.before.best().iter().any(|best| best == self.step) => {
                    (Verdict::Best, "coach-best")
                }
                (Some(Value::Win), Some(Value::Draw)) => (Verdict::Losing, "coach-win-to-draw"),
                (Some(Value::Win), Some(Value::Loss)) => (Verdict::Losing, "coach-win-to-loss"),
                (Some(Value::Draw), Some(Value::Loss)) => (Verdict::Losing, "coach-draw-to-loss"),
                (Some(_), Some(_)) => (Verdict::Best, "coach-best"),
                _ => (Verdict::Moot, "coach-unknown"),
            },
        }
    }

    /// The game's own words explain best, so they are taken wherever their move is as good as
    /// the solver's.
    fn better(&self, effort: &Effort) -> Option<(String, Message)> {
        let (hint, best) = (self.from.hint(effort), self.before.best());
        match hint.next_move() {
            Some(step) if step != self.step && (hint.is_exact() || best.contains(step)) => {
                Some((step.clone(), hint.why().clone()))
            }
            _ => Some((best.first()?.clone(), msg!("coach-solver-says"))),
        }
    }

    pub fn judgement(&self, effort: &Effort) -> Judgement {
        let ((verdict, id), exact, loss) = (self.verdict(), self.is_exact(), self.wasted());
        let comment = msg!(id, wasted = loss, exact = u8::from(exact));
        let better = verdict.is_mistake().then(|| self.better(effort)).flatten();
        Judgement { exact, loss, better, ..Judgement::new(verdict, comment) }
    }
}
