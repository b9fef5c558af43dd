use super::lines::{Cells, Lines, MAX_SIDE, MIN_SIDE, all_cells, cells_of};
use super::{strategy, view};
use crate::engine::grid::rows_of_letters;
use crate::engine::view_prelude::*;

pub fn letter(seat: Seat) -> char {
    ['X', 'O'][seat as usize]
}

pub struct TicTacToe {
    /// The side of a new game's board. A position that is read keeps its own.
    side: usize,
    /// For each side, from the smallest.
    lines: Vec<Lines>,
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub side: usize,
    /// The cells of X, who starts, and of O.
    pub marks: [Cells; 2],
    pub latest: Option<usize>,
}

impl Grid {
    pub fn new(side: usize) -> Self {
        Self { side, marks: [0; 2], latest: None }
    }

    pub fn name(&self, cell: usize) -> CellName {
        CellName::of(cell, self.side)
    }

    pub fn empty(&self) -> Cells {
        all_cells(self.side) & !(self.marks[0] | self.marks[1])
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
    pub fn new(side: usize, length: u32) -> Self {
        let lines = (MIN_SIDE..=MAX_SIDE).map(|side| Lines::new(side, length.min(side as u32)));
        Self { side, lines: lines.collect() }
    }

    pub fn lines(&self, grid: &Grid) -> &Lines {
        &self.lines[grid.side - MIN_SIDE]
    }
}

impl Game for TicTacToe {
    type State = Grid;
    type Move = CellName;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, _rng: &mut Rng) -> Grid {
        Grid::new(self.side)
    }

    fn legal_moves(&self, grid: &Grid) -> Vec<CellName> {
        cells_of(grid.empty()).map(|cell| grid.name(cell)).collect()
    }

    fn apply(&self, grid: &mut Grid, step: &CellName, events: &mut Events) -> Result<(), Message> {
        let cell = step.index(grid.side, grid.side)?;
        if let Some(owner) = grid.owner(cell) {
            return Err(msg!("tic-tac-toe-taken", cell = step.to_string(), mark = letter(owner)));
        }
        let mover = grid.to_move();
        grid.marks[mover as usize] |= 1 << cell;
        grid.latest = Some(cell);
        events.cue(Cue::Place);
        events.remark(msg!("tic-tac-toe-remark", mark = letter(mover), cell = step.to_string()));
        let won =
            self.lines(grid).within(grid.marks[mover as usize]).fold(0, |all, line| all | line);
        for cell in cells_of(won) {
            events.burst(Area::cell(cell, grid.side), view::ink(mover), "");
        }
        Ok(())
    }

    fn status(&self, grid: &Grid) -> Status {
        if self.lines(grid).has_line(grid.sides().1) {
            Status::won_by(grid.to_move().other())
        } else if grid.empty() == 0 {
            Status::Drawn
        } else {
            Status::Playing
        }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }

    fn duel(&self) -> Option<&dyn Duel<Self>> {
        Some(self)
    }
}

impl TextFormat for TicTacToe {
    fn form(&self) -> Form {
        Form::letter_square("XO.", MAX_SIDE)
    }

    fn read_position(&self, block: Block) -> Result<Grid, Error> {
        let side = block.width();
        if side < MIN_SIDE {
            return Err(block.error(msg!("tic-tac-toe-bad-size", side = side)));
        }
        let marks = Seat::BOTH.map(|seat| {
            let holds = |cell: &usize| char::from(block.letters()[*cell]) == letter(seat);
            (0..side * side).filter(holds).map(|cell| 1 << cell).sum()
        });
        let [crosses, noughts] = marks.map(Cells::count_ones);
        if crosses != noughts && crosses != noughts + 1 {
            let cause = msg!("tic-tac-toe-bad-count", crosses = crosses, noughts = noughts);
            return Err(block.error(cause));
        }
        let grid = Grid { side, marks, latest: None };
        if self.lines(&grid).has_line(grid.sides().0) {
            let mark = letter(grid.to_move());
            return Err(block.error(msg!(
                "tic-tac-toe-played-on",
                mark = mark,
                line = self.lines(&grid).length
            )));
        }
        Ok(grid)
    }

    fn write_position(&self, grid: &Grid) -> String {
        let letters: Vec<u8> = (0..grid.side * grid.side)
            .map(|cell| grid.owner(cell).map_or('.', letter) as u8)
            .collect();
        rows_of_letters(&letters, grid.side)
    }

    fn read_move(&self, text: &str) -> Result<CellName, Message> {
        CellName::read(text)
    }
}

impl Advisor for TicTacToe {
    fn hint(&self, grid: &Grid, effort: &Effort) -> Hint<CellName> {
        strategy::hint(self.lines(grid), grid, effort)
    }
}

impl Presenter for TicTacToe {
    fn scene(&self, grid: &Grid, view: &View) -> Scene {
        view::scene(self.lines(grid), grid, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}
