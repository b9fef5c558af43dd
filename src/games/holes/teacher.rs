//! The rules of thumb: jump when you can, and slide so that the colours keep alternating. The
//! search checks each before it is named, so every move is on a shortest way.

use super::row::{Movement, Row};
use super::rules::Holes;
use super::search::{PackedRow, shortest_path};
use crate::engine::prelude::*;
use crate::games::balls::Colour;

/// Holes are numbered from 1 here, as in moves.
fn after(row: &Row, number: usize) -> Row {
    let mut row = row.clone();
    row.shift(number - 1);
    row
}

fn is_slide(row: &Row, number: usize) -> bool {
    number.abs_diff(row.empty + 1) == 1
}

impl Holes {
    /// The jumps that take a ball forwards over the other colour.
    fn passes(&self, row: &Row) -> Vec<usize> {
        let mut moves = self.legal_moves(row);
        moves.retain(|number| after(row, *number).passes_left() < row.passes_left());
        moves
    }

    /// The colour of the wall that a move builds, at once or by the jumps that follow it.
    fn wall_after(&self, row: &Row, number: usize) -> Option<Colour> {
        let next = after(row, number);
        (PackedRow::of(&next).jammed_by())
            .or_else(|| self.wall_after(&next, *self.passes(&next).first()?))
    }

    /// The holes of the two balls that pass each other first along `path`.
    fn next_pair(&self, row: &Row, path: &[usize]) -> Option<Vec<usize>> {
        let mut later = row.clone();
        for number in path {
            if self.passes(&later).contains(number) {
                let pair = [
                    later.ball_in(number - 1)?,
                    later.ball_in((number - 1).midpoint(later.empty))?,
                ];
                let is_in_pair = |hole: &usize| {
                    row.ball_in(hole - 1).is_some_and(|ball| pair.iter().any(|it| it.id == ball.id))
                };
                return Some((1..=row.holes()).filter(is_in_pair).collect());
            }
            later.shift(number - 1);
        }
        None
    }
}

impl Teacher<Self> for Holes {
    fn teach(&self, row: &Row, _part: Option<&str>, effort: &Effort) -> Hint<usize> {
        let hint = self.hint(row, effort);
        let (path, Some(&first)) = (&hint.plan, hint.next_move()) else { return hint };
        let is_good = |number: &usize| {
            let rest = || shortest_path(self.movement, &after(row, *number), effort).ok().flatten();
            *number == first || rest().is_some_and(|rest| rest.len() < path.len())
        };
        let taught = |id: &str, holes: &[usize], number: usize, why: Message| {
            let technique = Technique::new(Message::new(format!("holes-technique-{id}")));
            let cells = holes.iter().map(|hole| hole - 1).collect();
            Hint::exact(number, why.with("hole", number)).teaching(technique.marking(cells))
        };

        let (legal, passes) = (self.legal_moves(row), self.passes(row));
        if let Some(jump) = passes.iter().copied().find(is_good) {
            let why = msg!("holes-hint-pass", passes = row.passes_left());
            return taught("jump", &[jump, jump.midpoint(row.empty + 1)], jump, why);
        }
        let Some(pair) = self.next_pair(row, path) else {
            let middle = row.goal().empty;
            return taught("finish", &[middle + 1], first, msg!("holes-hint-finish"));
        };

        // A slide that looks as good as the right move, but is not.
        let opens = |number: usize| !self.passes(&after(row, number)).is_empty();
        let jams = |number: usize| {
            self.movement == Movement::OneWay && self.wall_after(row, number).is_some()
        };
        let is_tempting =
            |number: &usize| is_slide(row, *number) && (opens(*number) || jams(*number));
        let rival = legal.iter().copied().filter(is_tempting).find(|number| !is_good(number));
        let wall = rival.and_then(|rival| Some((rival, self.wall_after(row, rival)?)));
        let is_plain = passes.is_empty() && after(row, first).passes_left() == row.passes_left();
        match (is_plain, rival, wall) {
            (true, _, Some((other, colour))) if self.wall_after(row, first).is_none() => {
                let why = msg!("holes-teach-keep-apart", other = other, colour = colour.name());
                taught("keep-apart", &[first, other], first, why)
            }
            (true, None, _) if !is_slide(row, first) => {
                taught("travel", &pair, first, msg!("holes-hint-own-colour"))
            }
            (true, None, _) if opens(first) => {
                taught("make-room", &pair, first, msg!("holes-hint-prepare"))
            }
            (true, None, _) => taught("travel", &pair, first, msg!("holes-hint-travel")),
            _ => {
                let why = msg!("holes-teach-look-ahead", count = path.len() - 1);
                taught("look-ahead", &legal, first, why)
            }
        }
    }
}
