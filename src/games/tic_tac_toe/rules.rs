use super::{strategy, view};
use crate::engine::grid::rows_of_letters;
use crate::engine::prelude::*;

pub const SIDE: usize = 5;
pub const CELLS: usize = SIDE * SIDE;

/// A set of cells, a bit each, numbered by rows.
pub type Cells = u32;

pub const BOARD: Cells = (1 << CELLS) - 1;

pub fn cells_of(mut set: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

pub fn name(cell: usize) -> CellName {
    CellName::of(cell, SIDE)
}

pub fn letter(seat: Seat) -> char {
    ['X', 'O'][seat as usize]
}

pub struct TicTacToe {
    /// How many in a row win.
    pub length: u32,
    pub lines: Vec<Cells>,
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// The cells of X, who starts, and of O.
    pub marks: [Cells; 2],
    pub latest: Option<usize>,
}

impl Grid {
    pub fn empty(&self) -> Cells {
        BOARD & !(self.marks[0] | self.marks[1])
    }

    pub fn to_move(&self) -> Seat {
        Seat::BOTH[(self.marks[0] | self.marks[1]).count_ones() as usize % 2]
    }

    /// The mover's cells, then the opponent's.
    pub fn sides(&self) -> (Cells, Cells) {
        let mover = self.to_move();
        (self.marks[mover as usize], self.marks[mover.other() as usize])
    }

    pub fn owner(&self, cell: usize) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.marks[*seat as usize] >> cell & 1 == 1)
    }
}

impl TicTacToe {
    pub fn new(length: u32) -> Self {
        let (side, reach) = (SIDE as i32, length as i32 - 1);
        let mut lines = Vec::new();
        for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            for start in 0..side * side {
                let (column, row) = (start % side + right * reach, start / side + down * reach);
                if (0..side).contains(&column) && row < side {
                    lines.push(
                        (0..=reach).map(|at| 1 << (start + at * (down * side + right))).sum(),
                    );
                }
            }
        }
        Self { length, lines }
    }

    pub fn lines_within(&self, marks: Cells) -> impl Iterator<Item = Cells> {
        self.lines.iter().copied().filter(move |line| line & !marks == 0)
    }

    fn has_line(&self, marks: Cells) -> bool {
        self.lines_within(marks).next().is_some()
    }

    /// The lines that `blocker` has left open.
    pub fn open_lines(&self, blocker: Cells) -> impl Iterator<Item = Cells> {
        self.lines_within(!blocker)
    }

    /// The empty cells of the lines that `own` needs just `missing` more marks to fill.
    #[inline]
    pub fn gaps(&self, own: Cells, other: Cells, missing: u32) -> Cells {
        // With no branches this becomes vector code, and the prover spends most of its time here.
        self.lines.iter().fold(0, |all, line| {
            let gap = line & !own;
            let last = (1..missing).fold(gap, |rest, _| rest & rest.wrapping_sub(1));
            let fits = (last != 0) & (line & other | last & last.wrapping_sub(1) == 0);
            all | (gap * Cells::from(fits))
        })
    }

    /// The empty cells where `own` would complete a line.
    pub fn threats(&self, own: Cells, other: Cells) -> Cells {
        self.gaps(own, other, 1)
    }
}

impl Game for TicTacToe {
    type State = Grid;
    type Move = CellName;

    fn form(&self) -> Form {
        Form::letter_square("XO.", SIDE)
    }

    fn deal(&self, _rng: &mut Rng) -> Grid {
        Grid::default()
    }

    fn read_position(&self, block: Block) -> Result<Grid, Error> {
        if block.width() != SIDE {
            return Err(block.error(msg!("tic-tac-toe-bad-size", side = block.width())));
        }
        let marks = Seat::BOTH.map(|seat| {
            let holds = |cell: &usize| char::from(block.letters()[*cell]) == letter(seat);
            (0..CELLS).filter(holds).map(|cell| 1 << cell).sum()
        });
        let [crosses, noughts] = marks.map(Cells::count_ones);
        if crosses != noughts && crosses != noughts + 1 {
            let cause = msg!("tic-tac-toe-bad-count", crosses = crosses, noughts = noughts);
            return Err(block.error(cause));
        }
        let grid = Grid { marks, latest: None };
        if self.has_line(grid.sides().0) {
            let mark = letter(grid.to_move());
            return Err(block.error(msg!(
                "tic-tac-toe-played-on",
                mark = mark,
                line = self.length
            )));
        }
        Ok(grid)
    }

    fn write_position(&self, grid: &Grid) -> String {
        let letters: Vec<u8> =
            (0..CELLS).map(|cell| grid.owner(cell).map_or('.', letter) as u8).collect();
        rows_of_letters(&letters, SIDE)
    }

    fn read_move(&self, text: &str) -> Result<CellName, Message> {
        CellName::read(text)
    }

    fn legal_moves(&self, grid: &Grid) -> Vec<CellName> {
        cells_of(grid.empty()).map(name).collect()
    }

    fn apply(&self, grid: &mut Grid, step: &CellName, events: &mut Events) -> Result<(), Message> {
        let cell = step.index(SIDE, SIDE)?;
        if let Some(owner) = grid.owner(cell) {
            return Err(msg!("tic-tac-toe-taken", cell = step.to_string(), mark = letter(owner)));
        }
        let mover = grid.to_move();
        grid.marks[mover as usize] |= 1 << cell;
        grid.latest = Some(cell);
        events.cue(Cue::Place);
        events.remark(msg!("tic-tac-toe-remark", mark = letter(mover), cell = step.to_string()));
        let won = self.lines_within(grid.marks[mover as usize]).fold(0, |all, line| all | line);
        for cell in cells_of(won) {
            events.burst(Area::cell(cell, SIDE), view::ink(mover), "");
        }
        Ok(())
    }

    fn status(&self, grid: &Grid) -> Status {
        if self.has_line(grid.sides().1) {
            Status::won_by(grid.to_move().other())
        } else if grid.empty() == 0 {
            Status::Drawn
        } else {
            Status::Playing
        }
    }

    fn hint(&self, grid: &Grid, effort: &Effort) -> Hint<CellName> {
        strategy::hint(self, grid, effort)
    }

    fn scene(&self, grid: &Grid, view: &View) -> Scene {
        view::scene(self, grid, view)
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }

    fn duel(&self) -> Option<&dyn Duel<Self>> {
        Some(self)
    }
}
