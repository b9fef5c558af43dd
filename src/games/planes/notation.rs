//! A position as text.

use super::rules::{
    JAM_TICKS, MAX_WAVES, Move, Planes, RELOAD_TICKS, State, TRACK, Tally, WAVE_PAUSE, wave_size,
};
use super::sky::{Kind, LANES, LAUNCH_Y, Plane, Rocket, WIDTH};
use crate::engine::facts::{FactSheet, Facts, is_title, read_named_move};
use crate::engine::prelude::*;

const NAMES: &[&str] = &[
    "seed", "wait", "wave", "sent", "escaped", "lives", "score", "hits", "shots", "streak",
    "launcher", "reload", "plane", "rocket",
];
const MAX_SPEED: i32 = 100;

impl TextFormat for Planes {
    fn form(&self) -> Form {
        Form::FREE.titled_by(|line| is_title(line, NAMES))
    }

    fn read_position(&self, block: Block) -> Result<State, Error> {
        let facts = Facts::read(block.text(), NAMES)?;
        let mut state = self.start(facts.seed()?);
        state.wait = Some(facts.number("wait", 0..=3 * WAVE_PAUSE, WAVE_PAUSE)?);
        state.wave = facts.number("wave", 1..=MAX_WAVES + 1, 1)?;
        state.sent = facts.number("sent", 0..=wave_size(state.wave), 0)?;
        state.lives = facts.number("lives", 0..=self.max_lives, self.max_lives)?;
        state.launcher = facts.number("launcher", TRACK.0..=TRACK.1, state.launcher)?;
        let longest = if self.jams { JAM_TICKS } else { RELOAD_TICKS };
        state.reload = facts.number("reload", 0..=longest, 0)?;
        let shots = facts.count("shots")?;
        state.tally = Tally {
            score: facts.count("score")?,
            hits: facts.number("hits", 0..=shots, 0)?,
            shots,
            streak: facts.count("streak")?,
            escaped: facts.count("escaped")?,
        };
        for (mut fact, id) in facts.all("plane", LANES as usize)?.into_iter().zip(0..) {
            let kind = Kind::ALL[fact.one_of(&Kind::NAMES)?];
            let x = fact.number(-kind.half_width()..=WIDTH + kind.half_width())?;
            let (lane, speed) = (fact.number(0..=LANES - 1)?, fact.number(-MAX_SPEED..=MAX_SPEED)?);
            if speed == 0 {
                return Err(fact.error(msg!("planes-no-speed")));
            }
            let armour = fact.number(1..=kind.armour())?;
            fact.end()?;
            state.sky.planes.push(Plane { id, kind, x, lane, speed, armour });
        }
        for (mut fact, id) in facts.all("rocket", 5)?.into_iter().zip(0..) {
            let (x, y) = (fact.number(TRACK.0..=TRACK.1)?, fact.number(0..=LAUNCH_Y)?);
            fact.end()?;
            state.sky.rockets.push(Rocket { id, x, y });
        }
        Ok(state)
    }

    fn write_position(&self, state: &State) -> String {
        let mut sheet = FactSheet::new(state.seed);
        if let Some(wait) = state.wait {
            sheet.add("wait", &[&wait]);
        }
        let Tally { score, hits, shots, streak, escaped } = state.tally;
        let State { wave, sent, lives, launcher, reload, .. } = *state;
        let values = [wave, sent, escaped, lives, score, hits, shots, streak, launcher, reload];
        for (name, value) in NAMES[2..].iter().zip(values) {
            sheet.add(name, &[&value]);
        }
        for plane in &state.sky.planes {
            sheet.add(
                "plane",
                &[&plane.kind.name(), &plane.x, &plane.lane, &plane.speed, &plane.armour],
            );
        }
        for rocket in &state.sky.rockets {
            sheet.add("rocket", &[&rocket.x, &rocket.y]);
        }
        sheet.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        read_named_move(text, &Move::NAMES).map(|index| Move::ALL[index])
    }
}
