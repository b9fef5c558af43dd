//! A fox that can be deduced comes first, and otherwise a search that is likely or telling.

use super::clues::{LINES, SIDE, cells_of, contains, name};
use super::deduction::deduce;
use super::odds::percent;
use super::rules::{FoxHunt, Hunt, Step};
use crate::engine::prelude::*;

const MIDDLE: [usize; 4] = [44, 45, 54, 55];
/// More cells than this are too many to compare.
const MAX_COMPARED: usize = 12;

fn technique(id: &str, cells: Vec<usize>) -> Technique {
    Technique::new(Message::new(format!("fox-hunt-technique-{id}"))).marking(cells)
}

impl Teacher<Self> for FoxHunt {
    fn teach(&self, seen: &Hunt, _part: Option<&str>, effort: &Effort) -> Hint<Step> {
        let clues = &seen.clues;
        if clues.bearings.is_empty() {
            let cell = name(MIDDLE[0]);
            let why = msg!("fox-hunt-hint-opening", cell = cell.to_string());
            return Hint::guess(Step::Search(cell), why)
                .teaching(technique("middle", MIDDLE.into()));
        }
        if let Some(found) = deduce(clues) {
            let why = Message::new(format!("fox-hunt-technique-{}", found.name)).attribute("why");
            let cell = name(found.cell);
            return Hint::exact(Step::Search(cell), why.with("cell", cell.to_string()))
                .teaching(technique(found.name, found.bearings));
        }
        let plain = self.hint(seen, effort);
        let Some(&Step::Search(named)) = plain.next_move() else { return plain };
        let (cell, chances) = (named.index(SIDE, SIDE).unwrap_or_default(), &seen.odds().chances);
        let is_live = |bearing: &&_| clues.unexplained(**bearing) > 0;
        let live = clues.bearings.iter().filter(is_live).map(|bearing| bearing.cell);
        let pointing: Vec<_> = live.filter(|from| contains(LINES[*from], cell)).collect();
        let best = chances.iter().copied().max().unwrap_or_default();
        let mut likely: Vec<_> = cells_of(!0).filter(|it| chances[*it] >= chances[cell]).collect();
        let technique = if plain.is_exact() {
            technique("only-fit", pointing)
        } else if clues.missing > 1 && percent(chances[cell]) == percent(best) && pointing.len() > 1
        {
            technique("busy-lines", pointing)
        } else {
            if likely.len() > MAX_COMPARED {
                likely.retain(|other| contains(LINES[cell], *other));
            }
            let why = msg!("fox-hunt-teach-telling", cell = named.to_string())
                .with("chance", percent(chances[cell]));
            return Hint::guess(Step::Search(named), why).teaching(technique("telling", likely));
        };
        plain.teaching(technique)
    }

    /// The only part is `shaded`: the whole hunt, with Shading on and not counted as help.
    fn part_status(&self, hunt: &Hunt, _part: &str) -> Status {
        self.status(hunt)
    }
}
