use super::row::{Movement, Row};
use super::search::{PackedRow, shortest_path};
use crate::engine::prelude::*;
use crate::games::balls::{Ball, Colour};

/// Of each colour.
pub const MAX_IN_PLAY: u32 = 7;

/// Shuffles to try for a start that can be solved one way. Only rows too long to play run out.
const MAX_SHUFFLES: usize = 2000;

#[derive(Clone, Copy)]
enum Scattering {
    Off,
    On,
    Fully,
}

pub struct Holes {
    pub movement: Movement,
    pub black: usize,
    pub white: usize,
    scattering: Scattering,
}

impl Holes {
    pub fn new(movement: Movement, settings: &Settings) -> Self {
        Self {
            movement,
            black: settings.number("black") as usize,
            white: settings.number("white") as usize,
            scattering: match settings.word("scattered") {
                "off" => Scattering::Off,
                "on" => Scattering::On,
                _ => Scattering::Fully,
            },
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

    /// A position from the first half of a solution of the classic start.
    fn partly_solved(&self, mut row: Row, rng: &mut Rng) -> Row {
        if rng.chance(1, 2) {
            // The other of the two solutions begins with a white ball.
            row.shift(row.empty + 1);
        }
        let path = self.solution(&row).unwrap_or_default();
        for number in &path[..rng.index(path.len() / 2 + 1).min(path.len().saturating_sub(1))] {
            row.shift(number - 1);
        }
        row
    }

    /// A shuffle that can be solved, with half of the passes or more still to make, and which
    /// neither solution of the classic start goes through.
    fn shuffled(&self, classic: &Row, rng: &mut Rng) -> Option<Row> {
        let mut known = vec![PackedRow::of(classic)];
        for opening in [classic.empty, classic.empty + 2] {
            let mut row = classic.clone();
            row.shift(opening - 1);
            known.push(PackedRow::of(&row));
            for number in self.solution(&row)? {
                row.shift(number - 1);
                known.push(PackedRow::of(&row));
            }
        }
        let mut row = classic.clone();
        for _ in 0..MAX_SHUFFLES {
            row.shuffle(rng);
            let is_new = 2 * row.passes_left() >= self.black * self.white
                && !known.contains(&PackedRow::of(&row));
            if is_new && self.solution(&row).is_some() {
                return Some(row);
            }
        }
        None
    }

    pub fn solution(&self, row: &Row) -> Option<Vec<usize>> {
        shortest_path(self.movement, row, &Effort::thorough()).ok().flatten()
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
        match (self.movement, self.scattering) {
            (_, Scattering::Off) => row,
            (Movement::OneWay, Scattering::On) => self.partly_solved(row, rng),
            (Movement::OneWay, Scattering::Fully) => {
                self.shuffled(&row, rng).unwrap_or_else(|| self.partly_solved(row, rng))
            }
            (Movement::TwoWay, _) => loop {
                row.shuffle(rng);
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

    fn all_moves(&self, _deal: &Row) -> Vec<usize> {
        (1..=self.black + self.white + 1).collect()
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

    fn on_paper(&self) -> Option<&dyn OnPaper<Self>> {
        Some(self)
    }

    fn test_maker(&self) -> Option<&dyn TestMaker> {
        Some(self)
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }
}
