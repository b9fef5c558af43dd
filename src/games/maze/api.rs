//! The shortest way through a grid of walls, by steps up, down, left and right.
//!
//! ```
//! use ihroteka::solvers::Direction::{Down, Right, Up};
//! use ihroteka::solvers::maze::{Cell, Maze};
//! use ihroteka::{Answer, Effort};
//!
//! let walls = [
//!     [false, true, false],
//!     [false, false, false],
//! ];
//! let (start, exit) = (Cell { row: 0, column: 0 }, Cell { row: 0, column: 2 });
//! let maze = Maze::new(3, 2, walls.as_flattened(), start, &[exit])?;
//! let Answer::Path { moves, .. } = maze.solve(&Effort::thorough()) else {
//!     unreachable!("there is a way round the wall");
//! };
//! assert_eq!(moves.collect::<Vec<_>>(), [Down, Right, Right, Up]);
//! # Ok::<(), ihroteka::Error>(())
//! ```

use super::cell::{EXIT, OPEN, WALL};
use super::rules::Walk;
use super::solver;
use crate::engine::grid::MAX_SIDE;
use crate::engine::prelude::*;
use crate::games::size::check_size;

/// A place in a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From 0 at the top.
    pub row: usize,
    /// From 0 on the left.
    pub column: usize,
}

/// A grid of walls with a start and one or more exits. It needs no wall around it.
#[derive(Clone, Debug)]
pub struct Maze(Walk);

impl Maze {
    /// `walls` are by rows, and `true` is a wall.
    ///
    /// It is an [`Input`](crate::ErrorKind::Input) error if a side is not from 1 to 8192, if there
    /// are not `width * height` cells, if there is no exit, or if the start or an exit is in a
    /// wall or outside the grid.
    pub fn new(
        width: usize,
        height: usize,
        walls: &[bool],
        start: Cell,
        exits: &[Cell],
    ) -> Result<Self, Error> {
        check_size(
            (width, height),
            walls.len(),
            1..=MAX_SIDE,
            ["maze-bad-size", "maze-not-of-size"],
        )?;
        let index_of = |Cell { row, column }: Cell, end: &str| {
            // As text, because a message's numbers do not reach `usize::MAX`.
            let fault =
                |id| msg!(id, end = end, row = row.to_string(), column = column.to_string());
            if row >= height || column >= width {
                return Err(fault("maze-end-outside"));
            }
            let index = row * width + column;
            if walls[index] { Err(fault("maze-end-in-wall")) } else { Ok(index) }
        };
        let start = index_of(start, "start")?;
        if exits.is_empty() {
            return Err(msg!("maze-exits-empty").into());
        }
        let mut cells: Vec<_> = walls.iter().map(|wall| if *wall { WALL } else { OPEN }).collect();
        for exit in exits {
            cells[index_of(*exit, "exit")?] = EXIT;
        }
        Ok(Self(Walk::new(cells, width, start)))
    }

    /// An [`Answer::Path`] to the nearest exit or [`Answer::Unsolvable`], or [`Answer::Unknown`] if
    /// it is cancelled. Any effort takes time in proportion to the number of cells.
    pub fn solve(&self, effort: &Effort) -> Answer<Direction> {
        solver::solve(&self.0, effort)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::grid::rows_of_letters;
    use crate::games::maze::tests::mazes;
    use crate::games::oracle::{assert_refused, assert_same_answer, position};
    use crate::testing::cases;

    const CORNER: Cell = Cell { row: 0, column: 0 };

    proptest! {
        #![proptest_config(cases(100))]

        #[test]
        fn it_agrees_with_the_text_api((width, letters) in mazes()) {
            let walls: Vec<_> = letters.iter().map(|letter| *letter == b'#').collect();
            let cells_of = |letter| -> Vec<_> {
                let found = (0..letters.len()).filter(|cell| letters[*cell] == letter);
                found.map(|cell| Cell { row: cell / width, column: cell % width }).collect()
            };
            let (start, exits) = (cells_of(b'S')[0], cells_of(b'E'));
            let maze = Maze::new(width, walls.len() / width, &walls, start, &exits)?;
            let position = position("maze", &rows_of_letters(&letters, width));
            assert_same_answer(maze.solve(&Effort::thorough()), &position);
        }
    }

    #[test]
    fn a_start_on_an_exit_needs_no_move() {
        let maze = Maze::new(1, 1, &[false], CORNER, &[CORNER, CORNER]).unwrap();
        assert_eq!(maze.solve(&Effort::quick()).length(), Some(0));
    }

    #[test]
    fn a_faulty_maze_is_refused_with_the_cause() {
        let with_ends = |start, exits: &[Cell]| Maze::new(2, 1, &[false, true], start, exits);
        let (wall, far) = (Cell { row: 0, column: 1 }, Cell { row: usize::MAX, column: 0 });
        assert_refused(
            with_ends(wall, &[CORNER]),
            "The start (row 0, column 1, counted from 0) is in a wall",
        );
        assert_refused(
            with_ends(CORNER, &[wall]),
            "An exit (row 0, column 1, counted from 0) is in a wall",
        );
        assert_refused(with_ends(far, &[CORNER]), "is outside the maze");
        assert_refused(with_ends(CORNER, &[Cell { row: 0, column: 2 }]), "is outside the maze");
        assert_refused(with_ends(CORNER, &[]), "exits is empty");
        assert_refused(Maze::new(0, 0, &[], CORNER, &[CORNER]), "from 1 to 8192 cells");
        assert_refused(Maze::new(2, 2, &[false], CORNER, &[CORNER]), "1, makes no maze of 2×2");
    }
}
