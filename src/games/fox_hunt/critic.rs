//! Judges a search by what could be known before it, so that bad luck is never a mistake.

use super::clues::{LINES, MAX_FOXES, SIDE, cells_of, contains, name};
use super::odds::{CERTAIN, Odds, percent};
use super::rules::{FoxHunt, Hunt, Step};
use crate::engine::prelude::*;

/// How many pairs of sampled placements give `cell` the same bearing. The fewer, the more it tells.
fn sameness(odds: &Odds, cell: usize) -> usize {
    let mut answers = [0; MAX_FOXES + 1];
    for foxes in &odds.samples {
        answers[foxes.iter().filter(|fox| contains(LINES[cell], usize::from(**fox))).count()] += 1;
    }
    answers.iter().map(|count| count * count).sum()
}

impl Critic<Self> for FoxHunt {
    fn judge(
        &self,
        seen: &Hunt,
        step: &Step,
        next: &Hunt,
        effort: &Effort,
    ) -> Option<Judgement<Step>> {
        let Step::Search(named) = step else { return None };
        let (cell, odds) = (named.index(SIDE, SIDE).ok()?, seen.odds());
        let (chance, best) = (odds.chances[cell], *odds.chances.iter().max()?);
        let say = |verdict, id| Judgement::new(verdict, msg!(id, chance = percent(chance)));
        let has_sure_fox = odds.exact && best == CERTAIN;
        if has_sure_fox && chance == CERTAIN {
            return Some(Judgement { exact: true, ..say(Verdict::Best, "fox-hunt-review-sure") });
        }
        let is_empty =
            |cell| odds.chances[cell] == 0 && (odds.exact || !contains(seen.clues.open(), cell));
        let is_doubtful =
            |cell| if has_sure_fox { odds.chances[cell] < CERTAIN / 2 } else { is_empty(cell) };
        if !is_doubtful(cell) || next.clues.found_at(cell) > 0 {
            let is_likely = !has_sure_fox && 4 * chance >= 3 * best;
            return Some(if is_likely {
                say(Verdict::Best, "fox-hunt-review-likely")
            } else {
                say(Verdict::Moot, "fox-hunt-review-chance")
            });
        }
        let taught = self.teach(seen, None, effort);
        let better @ Step::Search(advised) = *taught.next_move()? else { return None };
        let bar = sameness(odds, advised.index(SIDE, SIDE).ok()?);
        let is_mistake = |cell| is_doubtful(cell) && (has_sure_fox || sameness(odds, cell) >= bar);
        if !is_mistake(cell) {
            return Some(say(Verdict::Moot, "fox-hunt-review-telling"));
        }
        let good = cells_of(!seen.clues.searched()).filter(|cell| !is_mistake(*cell));
        let id = if has_sure_fox { "fox-hunt-review-passed-over" } else { "fox-hunt-review-empty" };
        Some(Judgement {
            loss: percent(best - chance),
            better: Some((better, taught.why().clone())),
            good: good.map(|cell| Step::Search(name(cell))).collect(),
            ..say(Verdict::Wasteful, id)
        })
    }

    fn height(&self, seen: &Hunt, _seat: Seat) -> Option<i32> {
        let possible = || seen.odds().chances.iter().filter(|chance| **chance > 0).count();
        Some(if seen.clues.missing == 0 { 0 } else { possible() as i32 })
    }
}
