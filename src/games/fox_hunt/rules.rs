use std::fmt;
use std::sync::{Arc, OnceLock};

use super::odds::Odds;
use super::{advice, text, view};
use crate::engine::view_prelude::*;

pub const SIDE: usize = 10;
pub const CELLS: usize = SIDE * SIDE;
pub const MAX_FOXES: usize = 8;

/// A set of cells, a bit each, numbered by rows.
pub type Cells = u128;

pub const FOREST: Cells = (1 << CELLS) - 1;

/// For each cell, the cells of its row, column and diagonals, itself among them.
pub static LINES: [Cells; CELLS] = {
    let (mut lines, mut pair) = ([0; CELLS], 0);
    while pair < CELLS * CELLS {
        let (from, to) = (pair / CELLS, pair % CELLS);
        let (across, down) = ((from % SIDE).abs_diff(to % SIDE), (from / SIDE).abs_diff(to / SIDE));
        if across == 0 || down == 0 || across == down {
            lines[from] |= 1 << to;
        }
        pair += 1;
    }
    lines
};

pub fn holds(set: Cells, cell: usize) -> bool {
    set >> cell & 1 == 1
}

pub fn cells_of(set: Cells) -> impl Iterator<Item = usize> {
    let mut left = set & FOREST;
    std::iter::from_fn(move || {
        let cell = (left != 0).then_some(left.trailing_zeros() as usize);
        left &= left.wrapping_sub(1);
        cell
    })
}

pub fn name(cell: usize) -> CellName {
    CellName::of(cell, SIDE)
}

fn count_within(foxes: &[usize], set: Cells) -> usize {
    foxes.iter().filter(|fox| holds(set, **fox)).count()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bearing {
    pub cell: usize,
    /// The foxes on the cell's lines, found or not.
    pub foxes: usize,
}

/// All that the hunter has learnt. Hints and assists are worked out from this alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    /// In the order taken.
    pub bearings: Vec<Bearing>,
    /// A cell for each fox found.
    pub found: Vec<usize>,
    /// How many are still hidden.
    pub missing: usize,
}

impl Clues {
    pub fn searched(&self) -> Cells {
        self.bearings.iter().fold(0, |set, bearing| set | 1 << bearing.cell)
    }

    pub fn found_at(&self, cell: usize) -> usize {
        count_within(&self.found, 1 << cell)
    }

    /// How many of a bearing's foxes are still hidden.
    pub fn unexplained(&self, bearing: Bearing) -> usize {
        bearing.foxes - count_within(&self.found, LINES[bearing.cell])
    }

    /// The cells that no single bearing rules out. One does so for its own lines when all its
    /// foxes are found, and for every other cell when it counts all that are hidden.
    pub fn open(&self) -> Cells {
        self.bearings.iter().fold(FOREST & !self.searched(), |open, bearing| {
            match self.unexplained(*bearing) {
                0 => open & !LINES[bearing.cell],
                hidden if hidden == self.missing => open & LINES[bearing.cell],
                _ => open,
            }
        })
    }
}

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

    /// Names a cell that has not been named before.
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

impl Game for FoxHunt {
    type State = Hunt;
    type Move = Step;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> Hunt {
        Hunt::new((0..self.foxes).map(|_| rng.index(CELLS)).collect())
    }

    fn legal_moves(&self, hunt: &Hunt) -> Vec<Step> {
        let unsearched = || cells_of(!hunt.clues.searched()).map(name);
        unsearched().map(Step::Search).chain(unsearched().map(Step::Mark)).collect()
    }

    fn apply(&self, hunt: &mut Hunt, step: &Step, events: &mut Events) -> Result<(), Message> {
        let (Step::Search(named) | Step::Mark(named)) = step;
        let cell = named.index(SIDE, SIDE)?;
        if let Some(known) = hunt.clues.bearings.iter().find(|bearing| bearing.cell == cell) {
            return Err(msg!("fox-hunt-searched", cell = named.to_string(), foxes = known.foxes));
        }
        if let Step::Mark(_) = step {
            hunt.marks ^= 1 << cell;
            events.cue(Cue::Select);
            let id = if holds(hunt.marks, cell) { "fox-hunt-marked" } else { "fox-hunt-unmarked" };
            events.remark(msg!(id, cell = named.to_string()));
            return Ok(());
        }
        let bearing = hunt.search(cell);
        match hunt.clues.found_at(cell) {
            0 => events.cue(Cue::Note(bearing.foxes as u8)),
            caught => {
                events.cue(Cue::Good);
                events.burst(Area::cell(cell, SIDE), Ink::Orange, format!("+{caught}"));
            }
        }
        events.remark(view::news(&hunt.clues, bearing));
        Ok(())
    }

    fn status(&self, hunt: &Hunt) -> Status {
        if hunt.clues.missing == 0 { Status::Won } else { Status::Playing }
    }

    fn counts(&self, step: &Step) -> bool {
        matches!(step, Step::Search(_))
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl TextFormat for FoxHunt {
    fn form(&self) -> Form {
        text::FORM
    }

    fn read_position(&self, block: Block) -> Result<Hunt, Error> {
        text::read(block.text())
    }

    fn write_position(&self, hunt: &Hunt) -> String {
        text::write(hunt)
    }

    fn read_move(&self, text: &str) -> Result<Step, Message> {
        match text.strip_prefix("mark") {
            Some(cell) => CellName::read(cell.trim_start_matches([':', ' '])).map(Step::Mark),
            None => CellName::read(text).map(Step::Search),
        }
    }
}

impl Advisor for FoxHunt {
    fn hint(&self, seen: &Hunt, _effort: &Effort) -> Hint<Step> {
        advice::hint(&seen.clues, seen.odds())
    }
}

impl Presenter for FoxHunt {
    fn scene(&self, hunt: &Hunt, view: &View) -> Scene {
        view::scene(hunt, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}

impl Secrets<Self> for FoxHunt {
    fn conceal(&self, hunt: &Hunt, _seat: Seat) -> Hunt {
        Hunt { hidden: Vec::new(), ..hunt.clone() }
    }
}
