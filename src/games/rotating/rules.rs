use std::fmt;

use super::square::{BLOCKS, CELLS, Square, name_of};
use super::{solver, view};
use crate::engine::grid::read_pair;
use crate::engine::view_prelude::*;

/// Stands before the letters of a position that has no swap left.
const NO_SWAP: &str = "no-swap";

pub struct Rotating {
    /// How many turns a deal is from the goal at most, or `None` for any order at all.
    shuffle: Option<u32>,
    swap: bool,
}

#[derive(Clone, Debug)]
pub struct Tray {
    pub square: Square,
    pub has_swap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The block's top-left cell, from 1.
    Turn(usize),
    /// Two letters, the earlier first.
    Swap(usize, usize),
}

impl Step {
    pub fn swap(one: usize, other: usize) -> Self {
        Self::Swap(one.min(other), one.max(other))
    }

    pub fn read(text: &str) -> Option<Self> {
        let letter = |name: char| Some(name.to_digit(26)?.checked_sub(10)? as usize);
        match read_pair(text) {
            Some((one, other)) => Some(Self::swap(letter(one)?, letter(other)?)),
            None => text.parse().ok().map(Self::Turn),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Turn(cell) => write!(f, "{cell}"),
            Self::Swap(one, other) => write!(f, "{}:{}", name_of(one), name_of(other)),
        }
    }
}

impl Rotating {
    pub fn new(settings: &Settings) -> Self {
        let shuffle = settings.pick("shuffle", [Some(4), Some(8), None]);
        Self { shuffle, swap: settings.is_on("swap") }
    }

    fn shuffled(&self, rng: &mut Rng) -> Square {
        let Some(turns) = self.shuffle else {
            let mut letters: Vec<u8> = (0..CELLS as u8).collect();
            rng.shuffle(&mut letters);
            return Square::of(&letters);
        };
        (0..turns).fold(Square::SOLVED, |square, _| {
            // Three turns on are one turn back.
            let corner = BLOCKS[rng.index(BLOCKS.len())];
            square.turned(corner).turned(corner).turned(corner)
        })
    }
}

impl Game for Rotating {
    type State = Tray;
    type Move = Step;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> Tray {
        loop {
            let square = self.shuffled(rng);
            if square.misplaced() > 4 {
                return Tray { square, has_swap: self.swap };
            }
        }
    }

    fn legal_moves(&self, tray: &Tray) -> Vec<Step> {
        let swaps = (0..CELLS).flat_map(|one| (one + 1..CELLS).map(move |it| Step::Swap(one, it)));
        let turns = BLOCKS.iter().map(|corner| Step::Turn(corner + 1));
        turns.chain(swaps.filter(|_| tray.has_swap)).collect()
    }

    fn apply(&self, tray: &mut Tray, step: &Step, events: &mut Events) -> Result<(), Message> {
        let square = tray.square;
        match *step {
            Step::Turn(cell) => {
                let corner = cell.checked_sub(1).filter(|corner| BLOCKS.contains(corner));
                let corner = corner.ok_or_else(|| msg!("rotating-no-such-block", cell = cell))?;
                tray.square = square.turned(corner);
                events.cue(Cue::Turn);
                events.remark(msg!("rotating-turned", block = view::block_name(square, corner)));
            }
            Step::Swap(..) if !tray.has_swap => return Err(msg!("rotating-no-swap-left")),
            Step::Swap(one, other) if one == other => return Err(msg!("rotating-same-letter")),
            Step::Swap(one, other) => {
                tray.square = square.swapped(square.cell_of(one), square.cell_of(other));
                tray.has_swap = false;
                events.cue(Cue::Hop);
                events.remark(msg!("rotating-swapped", one = name_of(one), other = name_of(other)));
            }
        }
        Ok(())
    }

    fn status(&self, tray: &Tray) -> Status {
        if tray.square == Square::SOLVED { Status::Won } else { Status::Playing }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }
}

impl TextFormat for Rotating {
    fn form(&self) -> Form {
        Form::letter_square("ABCDEFGHIJKLMNOP", 4).headed_by(&[NO_SWAP])
    }

    fn notations(&self) -> Notations<Self, Tray, Step> {
        Notations::standard("BFCDAEGHIJKLMNOP")
    }

    fn read_position(&self, block: Block) -> Result<Tray, Error> {
        let letters: Vec<u8> = block.letters().iter().map(|name| name - b'A').collect();
        if letters.len() != CELLS {
            return Err(block.error(msg!("rotating-wrong-size", count = letters.len())));
        }
        if let Some(cell) = (0..CELLS).find(|cell| letters[..*cell].contains(&letters[*cell])) {
            let missing = (0..CELLS).find(|letter| !letters.contains(&(*letter as u8)));
            let (twice, missing) = (letters[cell].into(), missing.unwrap_or_default());
            let cause = msg!("rotating-twice", letter = name_of(twice), missing = name_of(missing));
            return Err(block.error_at(cell, cause));
        }
        Ok(Tray { square: Square::of(&letters), has_swap: self.swap && block.heading().is_none() })
    }

    fn write_position(&self, tray: &Tray) -> String {
        let letters: String = (0..CELLS).map(|cell| name_of(tray.square.letter(cell))).collect();
        if tray.has_swap { letters } else { format!("{NO_SWAP}\n{letters}") }
    }

    fn read_move(&self, text: &str) -> Result<Step, Message> {
        Step::read(text).ok_or_else(|| msg!("rotating-not-a-move", text = excerpt(text)))
    }
}

impl Advisor for Rotating {
    fn hint(&self, tray: &Tray, effort: &Effort) -> Hint<Step> {
        solver::hint(tray, effort)
    }
}

impl Presenter for Rotating {
    fn scene(&self, tray: &Tray, view: &View) -> Scene {
        view::scene(tray, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}
