//! The method's next move, in words.

mod method;
#[cfg(test)]
mod tests;

use super::board::{Board, GAP};
use super::part;
use super::rules::{Order, Sliding};
use super::solver::why_unsolvable;
use crate::engine::prelude::*;
use method::{Aim, Step};

impl Teacher<Self> for Sliding {
    fn teach(&self, board: &Board, part: Option<&str>, _effort: &Effort) -> Hint<u8> {
        let step = method::next_step(board).filter(|_| part.is_some() || board.is_solvable());
        let Some(step) = step else { return Hint::dead_end(why_unsolvable(board)) };
        let (slid, [tile, other]) = (board.tiles()[step.from], step.tiles);
        let line = if step.in_row == (self.order == Order::Rows) { "row" } else { "column" };
        let (name, why) = message_ids(&step, slid);
        let name = msg!(name, tile = tile, other = other, line = line);
        let way = self.direction_of(board, slid).word();
        let why = msg!(why, slid = slid, way = way, tile = tile, other = other);

        let mut marks = step.targets;
        let in_hand = board.cell_of(tile).filter(|cell| tile != GAP && !marks.contains(cell));
        marks.extend(in_hand);
        let technique = Technique::new(name.clone()).marking(marks);
        Hint::guess(slid, why).teaching(technique.in_stage(name, step.moves_left))
    }

    fn part_status(&self, board: &Board, part: &str) -> Status {
        if part::is_done(part, board) { Status::Won } else { Status::Playing }
    }
}

/// The technique, and the reason for sliding this tile.
fn message_ids(step: &Step, slid: u8) -> (&'static str, &'static str) {
    let (technique, why) = match step.aim {
        Aim::Carry => ("sliding-technique-carry", "sliding-teach-carry"),
        Aim::LeadAway => ("sliding-technique-lead-away", "sliding-teach-lead-away"),
        Aim::Park => ("sliding-technique-park", "sliding-teach-park"),
        Aim::LineUp => ("sliding-technique-line-up", "sliding-teach-line-up"),
        Aim::TurnIn => ("sliding-technique-turn-in", "sliding-teach-turn-in"),
        Aim::LastSquare => ("sliding-technique-last-square", "sliding-teach-last-square"),
    };
    let why = match step.aim {
        Aim::LastSquare => why,
        Aim::TurnIn if slid == step.tiles[1] => "sliding-teach-follow",
        _ if slid == step.tiles[0] => why,
        Aim::TurnIn => "sliding-teach-gap-home",
        _ => "sliding-teach-gap",
    };
    (technique, why)
}
