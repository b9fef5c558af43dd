use std::fmt;

use super::{notation, solver, view};
use crate::engine::grid::read_pair;
use crate::engine::view_prelude::*;
use crate::games::balls::{Ball, Colour};

pub const MAX_BALLS: u32 = 10_000_000;
pub const MAX_IN_PLAY: u32 = 30;

pub struct Sort {
    /// In the order that they must end in.
    colours: &'static [Colour],
    balls: usize,
}

/// Two places, from 1, the smaller first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap(pub usize, pub usize);

impl Swap {
    pub fn of(one: usize, other: usize) -> Self {
        Self(one.min(other), one.max(other))
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.0, self.1)
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub balls: Vec<Ball>,
    /// The colour that each place must end with.
    pub goal: Vec<Colour>,
    /// Kept up to date, so that a move costs the same in a row of any length.
    pub misplaced: usize,
}

impl Row {
    fn new(colours: impl Iterator<Item = Colour>) -> Self {
        let balls: Vec<_> = (0..).zip(colours).map(|(id, colour)| Ball { id, colour }).collect();
        let goal = [Colour::Red, Colour::White, Colour::Blue, Colour::Black]
            .into_iter()
            .flat_map(|colour| balls.iter().map(|it| it.colour).filter(move |it| *it == colour))
            .collect();
        let mut row = Self { balls, goal, misplaced: 0 };
        row.misplaced = (0..row.balls.len()).filter(|place| !row.is_home(*place)).count();
        row
    }

    pub fn is_home(&self, place: usize) -> bool {
        self.balls[place].colour == self.goal[place]
    }
}

impl Sort {
    pub fn new(colours: &'static [Colour], settings: &Settings) -> Self {
        Self { colours, balls: settings.number("balls") as usize }
    }
}

impl Game for Sort {
    type State = Row;
    type Move = Swap;
    type Event = Effect; // TRANSITIONAL

    /// Every colour is there, and the row is not nearly sorted already.
    fn deal(&self, rng: &mut Rng) -> Row {
        let kinds = self.colours.len();
        let least_misplaced = (self.balls * (kinds - 1) / kinds).clamp(2, 8);
        loop {
            let row = Row::new((0..self.balls).map(|_| self.colours[rng.index(kinds)]));
            let has_all = self.colours.iter().all(|colour| row.goal.contains(colour));
            if has_all && row.misplaced >= least_misplaced {
                return row;
            }
        }
    }

    fn legal_moves(&self, row: &Row) -> Vec<Swap> {
        let last = row.balls.len();
        (1..last).flat_map(|one| (one + 1..=last).map(move |other| Swap(one, other))).collect()
    }

    fn apply(&self, row: &mut Row, swap: &Swap, events: &mut Events) -> Result<(), Message> {
        if swap.0 == 0 || swap.1 > row.balls.len() {
            return Err(msg!("sorts-no-such-place", places = row.balls.len()));
        }
        if swap.0 == swap.1 {
            return Err(msg!("sorts-same-place"));
        }
        let (one, other) = (swap.0 - 1, swap.1 - 1);
        let at_home = |row: &Row| usize::from(row.is_home(one)) + usize::from(row.is_home(other));
        let before = at_home(row);
        row.balls.swap(one, other);
        let after = at_home(row);
        row.misplaced = row.misplaced + before - after;
        events.cue(if after == before + 2 { Cue::Good } else { Cue::Hop });
        events.remark(msg!("sorts-remark", one = swap.0, other = swap.1, left = row.misplaced));
        Ok(())
    }

    fn status(&self, row: &Row) -> Status {
        if row.misplaced == 0 { Status::Won } else { Status::Playing }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }
}

impl TextFormat for Sort {
    fn form(&self) -> Form {
        let alphabet = if self.colours.contains(&Colour::Red) { "RWB" } else { "WB" };
        Form::letter_line(alphabet, MAX_BALLS as usize).in_play_up_to(MAX_IN_PLAY as usize)
    }

    fn notations(&self) -> Notations<Self, Row, Swap> {
        if self.colours.contains(&Colour::Red) { notation::OF_THREE } else { notation::OF_TWO }
    }

    fn read_position(&self, block: Block) -> Result<Row, Error> {
        let colour_of = |letter: &u8| self.colours.iter().find(|it| it.letter() as u8 == *letter);
        Ok(Row::new(block.letters().iter().filter_map(colour_of).copied()))
    }

    fn write_position(&self, row: &Row) -> String {
        row.balls.iter().map(|ball| ball.colour.letter()).collect()
    }

    fn read_move(&self, text: &str) -> Result<Swap, Message> {
        let swap = read_pair(text).map(|(one, other)| Swap::of(one, other));
        swap.ok_or_else(|| msg!("sorts-not-a-move", text = excerpt(text)))
    }
}

impl Advisor for Sort {
    fn hint(&self, row: &Row, _effort: &Effort) -> Hint<Swap> {
        solver::hint(row)
    }
}

impl Presenter for Sort {
    fn scene(&self, row: &Row, view: &View) -> Scene {
        view::scene(row, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}
