use std::fmt;

use super::deals::{self, Givens};
use super::spec::{EMPTY, Kind, Spec};
use crate::engine::prelude::*;

pub struct FillIn {
    /// For new deals. A position that is read has its own size.
    pub spec: Spec,
    givens: Givens,
}

/// Writes a value in a cell, or empties it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fill {
    pub cell: CellName,
    pub value: u8,
    /// Decides whether the value is written as a letter or a number.
    pub spec: Spec,
}

impl Fill {
    pub fn new(spec: Spec, cell: usize, value: u8) -> Self {
        Self { cell: CellName::of(cell, spec.side), value, spec }
    }
}

impl fmt::Display for Fill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.spec.spell(self.value))
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub spec: Spec,
    /// By rows. They may break the rules: conflicts are shown, not refused.
    pub values: Vec<u8>,
    /// The cells that the player has filled, the latest last. Other filled cells are given.
    pub entered: Vec<usize>,
}

impl Grid {
    pub fn new(spec: Spec, values: Vec<u8>) -> Self {
        Self { spec, values, entered: Vec::new() }
    }

    pub fn is_given(&self, cell: usize) -> bool {
        self.values[cell] != EMPTY && !self.entered.contains(&cell)
    }

    pub fn givens(&self) -> Vec<u8> {
        let mut values = self.values.clone();
        self.entered.iter().for_each(|cell| values[*cell] = EMPTY);
        values
    }
}

pub fn out_of_range(spec: Spec) -> Message {
    msg!("squares-out-of-range", least = spec.spell(1), most = spec.spell(spec.max_value()))
}

impl FillIn {
    pub fn new(kind: Kind, side: u32, settings: &Settings) -> Self {
        let givens = settings.pick("givens", [Givens::None, Givens::Many, Givens::Few]);
        Self { spec: Spec { kind, side: side as usize }, givens }
    }
}

pub enum Event {
    Filled { cell: usize },
    Emptied { cell: usize },
}

impl Game for FillIn {
    type State = Grid;
    type Move = Fill;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> Grid {
        Grid::new(self.spec, deals::deal(self.spec, self.givens, rng))
    }

    fn legal_moves(&self, grid: &Grid) -> Vec<Fill> {
        let spec = grid.spec;
        let changes = |cell| {
            let others =
                (EMPTY..=spec.max_value()).filter(move |value| *value != grid.values[cell]);
            others.map(move |value| Fill::new(spec, cell, value))
        };
        (0..spec.cells()).filter(|cell| !grid.is_given(*cell)).flat_map(changes).collect()
    }

    fn all_moves(&self, grid: &Grid) -> Vec<Fill> {
        let spec = grid.spec;
        let fills = |cell| (EMPTY..=spec.max_value()).map(move |it| Fill::new(spec, cell, it));
        (0..spec.cells()).flat_map(fills).collect()
    }

    fn apply(&self, grid: &mut Grid, fill: &Fill, events: &mut Vec<Event>) -> Result<(), Message> {
        let (spec, value) = (grid.spec, fill.value);
        let cell = fill.cell.index(spec.side, spec.side)?;
        let about = |id| msg!(id, cell = spec.name_of(cell), value = spec.symbol(value));
        match value {
            _ if grid.is_given(cell) => return Err(about("squares-is-given")),
            _ if value > spec.max_value() => return Err(out_of_range(spec)),
            EMPTY if grid.values[cell] == EMPTY => return Err(about("squares-already-empty")),
            _ if grid.values[cell] == value => return Err(about("squares-already-there")),
            _ => grid.values[cell] = value,
        }
        grid.entered.retain(|other| *other != cell);
        if value == EMPTY {
            events.push(Event::Emptied { cell });
        } else {
            grid.entered.push(cell);
            events.push(Event::Filled { cell });
        }
        Ok(())
    }

    fn status(&self, grid: &Grid) -> Status {
        if grid.spec.is_solved(&grid.values) {
            Status::Won
        } else if grid.entered.is_empty() && !grid.values.contains(&EMPTY) {
            // Every cell is given, so nothing can be corrected.
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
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
}
