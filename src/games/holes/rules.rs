use super::row::{Movement, Row};
use super::search::{PackedRow, shortest_path};
use crate::engine::prelude::*;
use crate::games::balls::{Ball, Colour};

/// Of each colour.
pub const MAX_IN_PLAY: u32 = 7;

pub struct Holes {
    pub movement: Movement,
    black: usize,
    white: usize,
    scattered: bool,
}

impl Holes {
    pub fn new(movement: Movement, settings: &Settings) -> Self {
        Self {
            movement,
            black: settings.number("black") as usize,
            white: settings.number("white") as usize,
            scattered: settings.is_on("scattered"),
        }
    }

    /// The ball in the hole of this `number`, from 1, if it may move.
    fn movable(&self, row: &Row, number: usize) -> Result<Ball, Message> {
        if !(1..=row.holes()).contains(&number) {
            return Err(msg!("holes-no-such-hole", holes = row.holes()));
        }
        let hole = number - 1;
        let ball = row.ball_in(hole).ok_or_else(|| msg!("holes-is-empty", hole = number))?;
        if self.movement == Movement::OneWay && (ball.colour == Colour::Black) != (hole < row.empty)
        {
            return Err(msg!("holes-wrong-way", colour = ball.colour.name()));
        }
        if hole.abs_diff(row.empty) > 2 {
            return Err(msg!("holes-too-far"));
        }
        Ok(ball)
    }

    /// With one-way moves almost no arrangement can be solved, so a scattered start is taken from
    /// the first half of a solution of the classic start.
    fn partly_solved(&self, mut row: Row, rng: &mut Rng) -> Row {
        if rng.chance(1, 2) {
            // The other of the two solutions begins with a white ball.
            row.shift(row.empty + 1);
        }
        let path = shortest_path(self.movement, &row, &Effort::thorough())
            .ok()
            .flatten()
            .unwrap_or_default();
        for number in &path[..rng.index(path.len() / 2 + 1).min(path.len().saturating_sub(1))] {
            row.shift(number - 1);
        }
        row
    }
}

pub enum Event {
    /// The holes are numbered from 1.
    Moved { colour: Colour, from: usize, to: usize },
}

impl Game for Holes {
    type State = Row;
    /// The ball's hole, from 1.
    type Move = usize;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> Row {
        let colours = [vec![Colour::Black; self.black], vec![Colour::White; self.white]].concat();
        let mut row = Row::new(colours, self.black);
        match self.movement {
            _ if !self.scattered => row,
            Movement::OneWay => self.partly_solved(row, rng),
            Movement::TwoWay => loop {
                rng.shuffle(&mut row.balls);
                row.empty = rng.index(row.holes());
                if 3 * row.passes_left() >= self.black * self.white {
                    break row;
                }
            },
        }
    }

    fn legal_moves(&self, row: &Row) -> Vec<usize> {
        let near = row.empty.saturating_sub(1)..=row.empty + 3;
        near.filter(|number| self.movable(row, *number).is_ok()).collect()
    }

    fn apply(&self, row: &mut Row, &from: &usize, events: &mut Vec<Event>) -> Result<(), Message> {
        let (ball, to) = (self.movable(row, from)?, row.empty + 1);
        row.shift(from - 1);
        events.push(Event::Moved { colour: ball.colour, from, to });
        Ok(())
    }

    fn status(&self, row: &Row) -> Status {
        if PackedRow::of(row).is_goal() {
            Status::Won
        } else if self.legal_moves(row).is_empty() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }
}
