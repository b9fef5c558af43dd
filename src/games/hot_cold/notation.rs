//! A position as text.

use super::beach::{COLUMNS, HOTTEST, Place, ROWS, Reading, fitting};
use super::rules::{HotCold, MEMORY, State};
use crate::engine::facts::{Fact, FactSheet, Facts, is_title};
use crate::engine::prelude::*;

const NAMES: &[&str] = &["seed", "circle", "round", "score", "start", "steps", "heard", "cursor"];
pub const FORM: Form = Form::FREE.titled_by(|line| is_title(line, NAMES));

pub fn write(state: &State) -> String {
    let mut sheet = FactSheet::new(state.seed);
    if let Some(circle) = state.circle {
        sheet.add("circle", &[&circle.centre.x, &circle.centre.y]);
    }
    sheet.add("round", &[&state.round]);
    sheet.add("score", &[&state.score]);
    sheet.add("start", &[&state.start.x, &state.start.y]);
    sheet.add("steps", &[&state.steps]);
    for (index, Reading { at, warmth }) in state.heard.iter().enumerate() {
        let name = if index + 1 == state.heard.len() { "cursor" } else { "heard" };
        sheet.add(name, &[&at.x, &at.y, warmth]);
    }
    sheet.to_string()
}

pub fn read(game: &HotCold, text: &str) -> Result<State, Error> {
    let facts = Facts::read(text, NAMES)?;
    let place = |name| -> Result<Option<Place>, Error> {
        let Some(mut fact) = facts.get(name)? else { return Ok(None) };
        let place = read_place(&mut fact)?;
        fact.end().map(|()| Some(place))
    };
    let round = facts.number("round", 1..=game.rounds + 1, 1)?;
    let mut state = game.begin(facts.seed()?, round, place("start")?.unwrap_or(Place::MIDDLE));
    (state.score, state.steps) = (facts.count("score")?, facts.count("steps")?);
    let mut heard = Vec::new();
    for mut fact in facts.all("heard", MEMORY - 1)?.into_iter().chain(facts.get("cursor")?) {
        heard.push(Reading { at: read_place(&mut fact)?, warmth: fact.number(0..=HOTTEST)? });
        fact.end()?;
    }
    // With no circle given, the seed's will do if it fits what was heard, or else any that does.
    let given = place("circle")?;
    let preferred = given.or(state.circle.map(|circle| circle.centre));
    let circle = fitting(game.radius(round), &heard)
        .max_by_key(|circle| Some(circle.centre) == preferred)
        .filter(|circle| given.is_none_or(|centre| centre == circle.centre))
        .ok_or_else(|| msg!("hot-cold-no-such-circle"))?;
    if heard.is_empty() {
        heard.push(Reading { at: state.start, warmth: circle.warmth(state.start) });
    }
    (state.circle, state.heard) = (Some(circle), heard);
    if round <= game.rounds && circle.holds(state.now().at) {
        return Err(msg!("hot-cold-already-inside").into());
    }
    Ok(state)
}

fn read_place(fact: &mut Fact) -> Result<Place, Error> {
    Ok(Place { x: fact.number(0..=COLUMNS - 1)?, y: fact.number(0..=ROWS - 1)? })
}
