use std::fmt;
use std::sync::{Arc, OnceLock};

use super::clues::{Bearing, CELLS, Cells, Clues, LINES, SIDE, cells_of, count_within, name};
use super::odds::Odds;
use crate::engine::prelude::*;

#[derive(Clone, Debug, Default)]
pub struct Hunt {
    /// A cell for each fox not yet found. Concealing empties it.
    pub hidden: Vec<usize>,
    pub clues: Clues,
    pub marks: Cells,
    /// Worked out once for each set of clues, however often the heat map is drawn.
    odds: Arc<OnceLock<Odds>>,
}

impl Hunt {
    pub fn new(hidden: Vec<usize>) -> Self {
        Self {
            clues: Clues { missing: hidden.len(), ..Clues::default() },
            hidden,
            ..Self::default()
        }
    }

    pub fn odds(&self) -> &Odds {
        self.odds.get_or_init(|| Odds::from(&self.clues))
    }

    /// `cell` must not have been searched before.
    pub fn search(&mut self, cell: usize) -> Bearing {
        self.clues.found.extend(self.hidden.extract_if(.., |fox| *fox == cell));
        self.clues.missing = self.hidden.len();
        let on_lines = |foxes| count_within(foxes, LINES[cell]);
        let bearing = Bearing { cell, foxes: on_lines(&self.hidden) + on_lines(&self.clues.found) };
        self.clues.bearings.push(bearing);
        self.marks &= !(1 << cell);
        self.odds = Arc::default();
        bearing
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Search(CellName),
    /// Puts a mark on a cell, or takes it off.
    Mark(CellName),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(cell) => write!(f, "{cell}"),
            Self::Mark(cell) => write!(f, "mark:{cell}"),
        }
    }
}

pub struct FoxHunt {
    pub foxes: usize,
}

pub enum Event {
    Searched(Bearing),
    MarkToggled(usize),
}

impl Game for FoxHunt {
    type State = Hunt;
    type Move = Step;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> Hunt {
        Hunt::new((0..self.foxes).map(|_| rng.index(CELLS)).collect())
    }

    fn legal_moves(&self, hunt: &Hunt) -> Vec<Step> {
        let unsearched = || cells_of(!hunt.clues.searched()).map(name);
        unsearched().map(Step::Search).chain(unsearched().map(Step::Mark)).collect()
    }

    fn apply(&self, hunt: &mut Hunt, step: &Step, events: &mut Vec<Event>) -> Result<(), Message> {
        let (Step::Search(named) | Step::Mark(named)) = step;
        let cell = named.index(SIDE, SIDE)?;
        if let Some(known) = hunt.clues.bearings.iter().find(|bearing| bearing.cell == cell) {
            return Err(msg!("fox-hunt-searched", cell = named.to_string(), foxes = known.foxes));
        }
        if let Step::Mark(_) = step {
            hunt.marks ^= 1 << cell;
            events.push(Event::MarkToggled(cell));
        } else {
            events.push(Event::Searched(hunt.search(cell)));
        }
        Ok(())
    }

    fn status(&self, hunt: &Hunt) -> Status {
        if hunt.clues.missing == 0 { Status::Won } else { Status::Playing }
    }

    fn counts(&self, step: &Step) -> bool {
        matches!(step, Step::Search(_))
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }

    fn critic(&self) -> Option<&dyn Critic<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl Secrets<Self> for FoxHunt {
    fn conceal(&self, hunt: &Hunt, _seat: Seat) -> Hunt {
        Hunt { hidden: Vec::new(), ..hunt.clone() }
    }
}
