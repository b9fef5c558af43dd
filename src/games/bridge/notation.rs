//! A position as text.

use std::fmt::Display;

use super::course::{ARCH_WIDTHS, Arch, Ball, MAX_WIND, TRACK, UNIT, WIDTH};
use super::rules::{Bridge, Move, Phase, ROLL_TICKS, State};
use crate::engine::facts::{FactSheet, Facts, is_title, read_named_move};
use crate::engine::prelude::*;

const NAMES: &[&str] = &["seed", "scores", "arch", "wind", "ball", "phase"];
const MAX_SPEED: i32 = 150;

impl TextFormat for Bridge {
    fn form(&self) -> Form {
        Form::FREE.titled_by(|line| is_title(line, NAMES))
    }

    fn read_position(&self, block: Block) -> Result<State, Error> {
        let facts = Facts::read(block.text(), NAMES)?;
        let mut scores = Vec::new();
        if let Some(mut fact) = facts.get("scores")? {
            while !fact.is_spent() && (scores.len() as i32) < self.balls {
                scores.push(fact.number(0..=1000)?);
            }
            fact.end()?;
        }
        let mut state = self.ready(facts.seed()?, scores);
        let mut arches: Vec<Arch> = Vec::new();
        for mut fact in facts.all("arch", 8)? {
            let (narrowest, widest) = (ARCH_WIDTHS.start() * UNIT, ARCH_WIDTHS.end() * UNIT);
            let left =
                fact.number(arches.last().map_or(0, |arch| arch.right)..=WIDTH - narrowest)?;
            let right = fact.number(left + narrowest..=WIDTH.min(left + widest))?;
            fact.end()?;
            arches.push(Arch { left, right });
        }
        if !arches.is_empty() {
            state.course.arches = arches;
        }
        state.course.wind = facts.number("wind", -MAX_WIND..=MAX_WIND, state.course.wind)?;
        if let Some(mut fact) = facts.get("ball")? {
            let (x, speed) =
                (fact.number(TRACK.0..=TRACK.1)?, fact.number(-MAX_SPEED..=MAX_SPEED)?);
            if speed == 0 {
                return Err(fact.error(msg!("bridge-no-speed")));
            }
            fact.end()?;
            state.ball = Ball { x, speed };
        }
        if let Some(mut fact) = facts.get("phase")? {
            state.phase = match fact.one_of(&["ready", "aiming", "rolling"])? {
                0 => Phase::Ready,
                1 => Phase::Aiming,
                _ => Phase::Rolling(fact.number(0..=ROLL_TICKS)?),
            };
            fact.end()?;
        }
        Ok(state)
    }

    fn write_position(&self, state: &State) -> String {
        let mut sheet = FactSheet::new(state.seed);
        sheet.add("scores", &state.scores.iter().map(|it| it as &dyn Display).collect::<Vec<_>>());
        for arch in &state.course.arches {
            sheet.add("arch", &[&arch.left, &arch.right]);
        }
        sheet.add("wind", &[&state.course.wind]);
        sheet.add("ball", &[&state.ball.x, &state.ball.speed]);
        match state.phase {
            Phase::Ready => sheet.add("phase", &[&"ready"]),
            Phase::Aiming => sheet.add("phase", &[&"aiming"]),
            Phase::Rolling(ticks) => sheet.add("phase", &[&"rolling", &ticks]),
        }
        sheet.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        read_named_move(text, &Move::NAMES).map(|index| [Move::Start, Move::Roll][index])
    }
}
