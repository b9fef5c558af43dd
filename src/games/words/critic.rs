//! Judges a letter by the listed words that fitted before it, so that bad luck is never a mistake.

use super::fitting::{fitting, having};
use super::lists::ANY_THEME;
use super::rules::{Puzzle, WordGuess};
use crate::engine::prelude::*;

/// While more words than this fit across all themes, a player cannot be asked to think of them.
const MANY_WORDS: usize = 10;

impl Critic<Self> for WordGuess {
    fn judge(
        &self,
        seen: &Puzzle,
        &letter: &char,
        next: &Puzzle,
        effort: &Effort,
    ) -> Option<Judgement<char>> {
        let (words, all) = (fitting(self, seen, seen.theme), fitting(self, seen, ANY_THEME));
        if words.is_empty() {
            return Some(Judgement::new(Verdict::Moot, msg!("words-review-unlisted")));
        }
        let hint = self.hint(seen, effort);
        let advised = *hint.next_move()?;
        let (own, best) = (having(&words, letter), having(&words, advised));
        let is_common = |letter| all.len() > MANY_WORDS && 4 * having(&all, letter) >= all.len();
        let is_poor = |letter| 4 * having(&words, letter) <= best && !is_common(letter);
        let say =
            |verdict, id| Judgement::new(verdict, msg!(id, having = own, fitting = words.len()));
        Some(if 4 * own >= 3 * best {
            say(Verdict::Best, "words-review-likely")
        } else if next.word.contains(&letter) {
            say(Verdict::Moot, "words-review-found")
        } else if is_poor(letter) {
            Judgement {
                loss: (100 * (best - own) / words.len()) as u32,
                better: Some((advised, hint.why().clone())),
                good: self.legal_moves(seen).into_iter().filter(|it| !is_poor(*it)).collect(),
                ..say(Verdict::Wasteful, "words-review-unlikely")
            }
        } else {
            say(Verdict::Moot, "words-review-fair")
        })
    }

    fn height(&self, seen: &Puzzle, _seat: Seat) -> Option<i32> {
        Some(fitting(self, seen, seen.theme).len() as i32)
    }
}
