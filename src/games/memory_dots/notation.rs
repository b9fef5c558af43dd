//! A position as text: what is on the screen now, so that a bot too has to remember.

use std::fmt::Display;

use super::rules::{CELLS, LIVES, MemoryDots, Phase, Spark, State, by_place};
use crate::engine::facts::{FactSheet, Facts, is_title};
use crate::engine::prelude::*;

const NAMES: &[&str] = &["seed", "length", "lives", "score", "phase", "dots", "lit", "done"];
pub const FORM: Form = Form::FREE.titled_by(|line| is_title(line, NAMES));

pub fn write(game: &MemoryDots, state: &State) -> String {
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
    let mut list = |name, sparks: &[Spark]| {
        let cells: Vec<_> = sparks.iter().map(|spark| spark.name()).collect();
        if !cells.is_empty() {
            sheet.add(name, &cells.iter().map(|cell| cell as &dyn Display).collect::<Vec<_>>());
        }
    };
    list("dots", &by_place(game.visible(state)));
    list("lit", state.shown.last().filter(|_| state.phase == Phase::Showing).copied().as_slice());
    list("done", &state.shown[..state.answered]);
    sheet.to_string()
}

/// The dots come from the seed, so a round that is read starts from its beginning, whatever was
/// showing.
pub fn read(game: &MemoryDots, text: &str) -> Result<State, Error> {
    let facts = Facts::read(text, NAMES)?;
    Ok(State {
        length: facts.number("length", 1..=CELLS as i32, game.first_dots as i32)? as usize,
        lives: facts.number("lives", 0..=LIVES, LIVES)?,
        score: facts.count("score")?,
        ..game.ready(facts.seed()?)
    })
}
