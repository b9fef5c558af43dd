//! A position as text: what is on the screen now, so that a bot too has to remember.

use std::fmt::Display;

use super::rules::{CELLS, Dot, LIVES, MemoryDots, Move, Phase, State, in_reading_order};
use crate::engine::facts::{FactSheet, Facts, is_title};
use crate::engine::prelude::*;

const NAMES: &[&str] = &["seed", "length", "lives", "score", "phase", "dots", "lit", "done"];

impl TextFormat for MemoryDots {
    fn form(&self) -> Form {
        Form::FREE.titled_by(|line| is_title(line, NAMES))
    }

    /// The dots come from the seed, so a round that is read starts from its beginning, whatever was
    /// showing.
    fn read_position(&self, block: Block) -> Result<State, Error> {
        let facts = Facts::read(block.text(), NAMES)?;
        Ok(State {
            length: facts.number("length", 1..=CELLS as i32, self.first_dots as i32)? as usize,
            lives: facts.number("lives", 0..=LIVES, LIVES)?,
            score: facts.count("score")?,
            ..self.ready(facts.seed()?)
        })
    }

    fn write_position(&self, state: &State) -> String {
        let mut sheet = FactSheet::new(state.seed);
        sheet.add("length", &[&state.length]);
        sheet.add("lives", &[&state.lives]);
        sheet.add("score", &[&state.score]);
        let phase = match state.phase {
            Phase::Ready => "ready",
            Phase::Showing => "showing",
            Phase::Answering => "answering",
            Phase::Right => "right",
            Phase::Wrong(_) => "wrong",
        };
        sheet.add("phase", &[&phase]);
        let mut list = |name, dots: &[Dot]| {
            let cells: Vec<_> = dots.iter().map(|dot| dot.name()).collect();
            if !cells.is_empty() {
                sheet.add(name, &cells.iter().map(|cell| cell as &dyn Display).collect::<Vec<_>>());
            }
        };
        list("dots", &in_reading_order(self.visible(state)));
        list(
            "lit",
            state.shown.last().filter(|_| state.phase == Phase::Showing).copied().as_slice(),
        );
        list("done", &state.shown[..state.answered]);
        sheet.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        if text == "start" { Ok(Move::Start) } else { CellName::read(text).map(Move::Point) }
    }
}
