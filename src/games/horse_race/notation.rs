//! A position as text.

use std::fmt::Display;

use super::card::{Card, GROUNDS, MAX_BONUS, MAX_STRENGTH};
use super::race::{LENGTH, MAX_SPEED, MIN_SPEED};
use super::rules::{COUNTDOWN_TICKS, HorseRace, MOVE_NAMES, Move, Phase, State};
use crate::engine::facts::{FactSheet, Facts, is_title, read_named_move};
use crate::engine::prelude::*;

const NAMES: &[&str] = &["seed", "race", "points", "pick", "tick", "horses", "track", "strengths"];

impl TextFormat for HorseRace {
    fn form(&self) -> Form {
        Form::FREE.titled_by(|line| is_title(line, NAMES))
    }

    fn read_position(&self, block: Block) -> Result<State, Error> {
        let facts = Facts::read(block.text(), NAMES)?;
        let three = |name: &str, max: i32| -> Result<[i32; 3], Error> {
            let Some(mut fact) = facts.get(name)? else { return Ok([0; 3]) };
            let numbers = [fact.number(0..=max)?, fact.number(0..=max)?, fact.number(0..=max)?];
            fact.end().map(|()| numbers)
        };
        let mut state =
            self.before_race(facts.seed()?, facts.number("race", 1..=self.races + 1, 1)?);
        if let Some(card) = &mut state.race.card {
            read_card(&facts, card)?;
        } else if let Some(fact) = facts.get("track")?.or(facts.get("strengths")?) {
            return Err(fact.error(msg!("horse-race-not-varied")));
        }
        let bonus = if self.is_varied { MAX_BONUS } else { 0 };
        state.points = three("points", 100)?;
        let tick = facts.number(
            "tick",
            -3 * COUNTDOWN_TICKS..=LENGTH / (MIN_SPEED - bonus) + 1,
            -3 * COUNTDOWN_TICKS,
        )?;
        let noses = three("horses", LENGTH + MAX_SPEED + bonus)?;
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

    fn write_position(&self, state: &State) -> String {
        let mut sheet = FactSheet::new(state.seed);
        sheet.add("race", &[&state.number]);
        sheet.add("points", &[&state.points[0], &state.points[1], &state.points[2]]);
        let race = &state.race;
        if let Some(card) = &race.card {
            sheet.add("track", &card.track.map(|ground| &GROUNDS[ground] as &dyn Display));
            for [flat, hill, mud] in &card.strengths {
                sheet.add("strengths", &[flat, hill, mud]);
            }
        }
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

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        read_named_move(text, &MOVE_NAMES)
            .map(|index| if index < 3 { Move::Pick(index) } else { Move::Cheer })
    }
}

/// What is left out stays as the seed drew it.
fn read_card(facts: &Facts, card: &mut Card) -> Result<(), Error> {
    if let Some(mut fact) = facts.get("track")? {
        for ground in &mut card.track {
            *ground = fact.one_of(&GROUNDS)?;
        }
        fact.end()?;
    }
    for (mut fact, strengths) in facts.all("strengths", 3)?.into_iter().zip(&mut card.strengths) {
        for strength in strengths {
            *strength = fact.number(1..=MAX_STRENGTH)?;
        }
        fact.end()?;
    }
    Ok(())
}
