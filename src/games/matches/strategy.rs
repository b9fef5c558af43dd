//! Whatever one side takes, the other can make the pair of moves add up to `max_take + 1`. So the
//! piles that lose for the mover lie exactly that far apart.

use super::rules::{LastMatch, Matches, Pile};
use crate::engine::prelude::*;

impl Matches {
    pub fn stride(&self) -> u32 {
        self.max_take + 1
    }

    /// The one take that wins from a pile that is not empty, if there is one.
    pub fn winning_take(&self, left: u32) -> Option<u32> {
        Some((left - self.spare()) % self.stride()).filter(|take| *take > 0)
    }
}

impl Advisor for Matches {
    fn hint(&self, pile: &Pile, _effort: &Effort) -> Hint<u32> {
        let Some(take) = self.winning_take(pile.left) else {
            let id = if pile.left == 1 { "matches-hint-forced" } else { "matches-hint-losing" };
            let why = msg!(id, left = pile.left, stride = self.stride(), spare = self.spare());
            return Hint::exact(1, why.with("next", pile.left.saturating_sub(self.stride())));
        };
        let left = pile.left - take;
        let id = match left {
            0 => "matches-hint-take-all",
            1 => "matches-hint-leave-one",
            _ => "matches-hint-winning",
        };
        Hint::exact(take, msg!(id, take = take, left = left, stride = self.stride()))
    }
}

impl Solver<Self> for Matches {
    fn solve(&self, pile: &Pile, _effort: &Effort) -> Answer<u32> {
        let (value, best) = match pile.left {
            0 if self.last_match == LastMatch::Loses => (Value::Win, Vec::new()),
            0 => (Value::Loss, Vec::new()),
            left => match self.winning_take(left) {
                Some(take) => (Value::Win, vec![take]),
                None => (Value::Loss, self.legal_moves(pile)),
            },
        };
        Answer::Value { value, best, optimal: true }
    }
}

/// Plays perfectly once the end is within so many pairs of moves, and at random before that,
/// like a person who has not found the rule.
struct Lookahead(u32);

impl Player<Matches> for Lookahead {
    fn choose(&mut self, game: &Matches, pile: &Pile, rng: &mut Rng, _effort: &Effort) -> u32 {
        let sees_end = pile.left <= self.0.saturating_mul(game.stride());
        let winning = game.winning_take(pile.left).filter(|_| sees_end);
        winning.unwrap_or_else(|| 1 + rng.below(game.max_take_from(pile)))
    }
}

impl Duel<Self> for Matches {
    fn to_move(&self, pile: &Pile) -> Seat {
        pile.to_move
    }

    fn players(&self) -> &'static [&'static str] {
        &["easy", "medium", "hard"]
    }

    fn player(&self, name: &str) -> Box<dyn Player<Self>> {
        Box::new(Lookahead(match name {
            "easy" => 1,
            "medium" => 3,
            _ => u32::MAX,
        }))
    }
}
