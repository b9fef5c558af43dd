//! A position as text.

use super::race::{FASTEST, LENGTH, SLOWEST};
use super::rules::{COUNT, HorseRace, Phase, State};
use crate::engine::facts::{FactSheet, Facts, is_title};
use crate::engine::prelude::*;

const NAMES: &[&str] = &["seed", "race", "points", "pick", "tick", "horses"];
pub const FORM: Form = Form::FREE.titled_by(|line| is_title(line, NAMES));

pub fn write(state: &State) -> String {
    let mut sheet = FactSheet::new(state.seed);
    sheet.add("race", &[&state.number]);
    sheet.add("points", &[&state.points[0], &state.points[1], &state.points[2]]);
    let race = &state.race;
    let (tick, noses) = match state.phase {
        Phase::Picking => return sheet.to_string(),
        Phase::Counting(left) => (-left, race.noses),
        Phase::Running | Phase::Finished(..) => (race.tick, race.noses),
    };
    sheet.add("pick", &[&(state.pick + 1)]);
    sheet.add("tick", &[&tick]);
    sheet.add("horses", &[&noses[0], &noses[1], &noses[2]]);
    sheet.to_string()
}

pub fn read(game: &HorseRace, text: &str) -> Result<State, Error> {
    let facts = Facts::read(text, NAMES)?;
    let three = |name: &str, most: i32| -> Result<[i32; 3], Error> {
        let Some(mut fact) = facts.get(name)? else { return Ok([0; 3]) };
        let numbers = [fact.number(0..=most)?, fact.number(0..=most)?, fact.number(0..=most)?];
        fact.end().map(|()| numbers)
    };
    let mut state = State::new(facts.seed()?);
    state.number = facts.number("race", 1..=game.races + 1, 1)?;
    state.points = three("points", 100)?;
    let tick = facts.number("tick", -3 * COUNT..=LENGTH / SLOWEST + 1, -3 * COUNT)?;
    let noses = three("horses", LENGTH + FASTEST)?;
    if let pick @ 1.. = facts.number("pick", 1..=3, 0)? {
        state.pick = pick as usize - 1;
        state.phase = if tick < 0 { Phase::Counting(-tick) } else { Phase::Running };
        (state.race.tick, state.race.noses) = (tick.max(0), noses);
        // The speeds of a stage that has not begun are still a secret.
        if tick > 0 {
            state.race.draw_speeds(state.seed, state.number);
        }
    }
    Ok(state)
}
