//! Judges a throw by the rounds before it and never by its result, so luck is no mistake.

use super::habits::Habits;
use super::opponent::Opponent;
use super::players::recent_rounds;
use super::reading::Reading;
use super::rules::{Match, Rps};
use super::summary::habit_sentence;
use super::teacher::answer_to;
use super::throw::Throw;
use crate::engine::prelude::*;

/// The standard deviations at which a habit of the player's is blamed. Chance seldom gets so far.
const READABLE: f64 = 3.5;

impl Critic<Self> for Rps {
    /// It lists no good throws: a position is only the score, so a puzzle would have no clues.
    fn judge(
        &self,
        seen: &Match,
        &throw: &Throw,
        _next: &Match,
        _effort: &Effort,
    ) -> Option<Judgement<Throw>> {
        let rounds = recent_rounds(seen);
        let mistake = |comment, better| Judgement {
            loss: 1,
            better: Some(better),
            ..Judgement::new(Verdict::Wasteful, comment)
        };
        // A run that only looks like a habit is luck too.
        if let Some(reading) = Reading::among(&rounds, &|it| it == self.opponent) {
            let habit = reading.like.habit();
            if throw == reading.answer() {
                return Some(Judgement::new(Verdict::Best, msg!("rps-review-used", habit = habit)));
            }
            if reading.is_plain {
                let better = (reading.answer(), answer_to(&reading, seen).why().clone());
                return Some(mistake(msg!("rps-review-missed", habit = habit), better));
            }
        }
        let mut habits = Habits::default();
        for round in &rounds {
            habits.observe(*round);
        }
        // Beating `frequency` takes a pattern, and a habit that still wins has not been read.
        let reads_patterns = self.opponent.learns() && self.opponent != Opponent::Frequency;
        let last = rounds.last().filter(|last| reads_patterns && last.result().is_le());
        let shown = habits.notable().into_iter().find(|count| {
            count.strength() >= READABLE && last.is_some_and(|last| count.habit.fits(*last, throw))
        });
        if let (Some(count), Some(last)) = (shown, last) {
            // This beats the throw that an opponent who has read the habit would make.
            let others = [throw.turned(2), throw.counter()];
            let better = others.into_iter().find(|it| !count.habit.fits(*last, *it))?;
            let why = msg!("rps-review-break", habit = habit_sentence(&count));
            return Some(mistake(msg!("rps-review-readable"), (better, why)));
        }
        let is_robot = self.opponent == Opponent::Robot;
        let id = if is_robot { "rps-review-robot" } else { "rps-review-guess" };
        Some(Judgement::new(Verdict::Moot, msg!(id)))
    }

    fn height(&self, seen: &Match, seat: Seat) -> Option<i32> {
        Some(seen.wins[seat as usize] as i32 - seen.wins[seat.other() as usize] as i32)
    }
}
