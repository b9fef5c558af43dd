//! A position as text.

use super::beach::{Beach, MAX_WARMTH, Place, Reading};
use super::rules::{HotCold, MAX_READINGS, State};
use crate::engine::facts::{Fact, FactSheet, Facts, is_title};
use crate::engine::prelude::*;

const NAMES: &[&str] = &["seed", "circle", "round", "score", "start", "steps", "heard", "cursor"];

impl TextFormat for HotCold {
    fn form(&self) -> Form {
        Form::FREE.titled_by(|line| is_title(line, NAMES))
    }

    fn read_position(&self, block: Block) -> Result<State, Error> {
        let facts = Facts::read(block.text(), NAMES)?;
        let place = |name| -> Result<Option<Place>, Error> {
            let Some(mut fact) = facts.get(name)? else { return Ok(None) };
            let place = read_place(&mut fact, self.beach)?;
            fact.end().map(|()| Some(place))
        };
        let round = facts.number("round", 1..=self.rounds + 1, 1)?;
        let mut state =
            self.begin(facts.seed()?, round, place("start")?.unwrap_or(self.beach.middle()));
        (state.score, state.steps) = (facts.count("score")?, facts.count("steps")?);
        let mut readings = Vec::new();
        for mut fact in
            facts.all("heard", MAX_READINGS - 1)?.into_iter().chain(facts.get("cursor")?)
        {
            readings.push(Reading {
                at: read_place(&mut fact, self.beach)?,
                warmth: fact.number(0..=MAX_WARMTH)?,
            });
            fact.end()?;
        }
        // With no circle given, take the seed's if it fits the readings, or else any that does.
        let given = place("circle")?;
        let preferred = given.or(state.circle.map(|circle| circle.centre));
        let circle = self
            .beach
            .fitting_circles(self.radius(round), &readings)
            .max_by_key(|circle| Some(circle.centre) == preferred)
            .filter(|circle| given.is_none_or(|centre| centre == circle.centre))
            .ok_or_else(|| msg!("hot-cold-no-such-circle"))?;
        if readings.is_empty() {
            readings.push(Reading { at: state.start, warmth: circle.warmth(state.start) });
        }
        (state.circle, state.readings) = (Some(circle), readings);
        if round <= self.rounds && circle.contains(state.now().at) {
            return Err(msg!("hot-cold-already-inside").into());
        }
        Ok(state)
    }

    fn write_position(&self, state: &State) -> String {
        let mut sheet = FactSheet::new(state.seed);
        if let Some(circle) = state.circle {
            sheet.add("circle", &[&circle.centre.x, &circle.centre.y]);
        }
        sheet.add("round", &[&state.round]);
        sheet.add("score", &[&state.score]);
        sheet.add("start", &[&state.start.x, &state.start.y]);
        sheet.add("steps", &[&state.steps]);
        for (index, Reading { at, warmth }) in state.readings.iter().enumerate() {
            let name = if index + 1 == state.readings.len() { "cursor" } else { "heard" };
            sheet.add(name, &[&at.x, &at.y, warmth]);
        }
        sheet.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Direction, Message> {
        Direction::read(text)
    }
}

fn read_place(fact: &mut Fact, beach: Beach) -> Result<Place, Error> {
    Ok(Place { x: fact.number(0..=beach.columns - 1)?, y: fact.number(0..=beach.rows - 1)? })
}
