//! The shortest way across a floor of coloured tiles.
//!
//! A walk starts on the left, in row `height / 2` counted from 0, and ends anywhere in the
//! right-hand column. The start tile acts as if it were entered moving right.
//!
//! ```
//! use ihroteka::solvers::Direction::{Right, Up};
//! use ihroteka::solvers::tiles::Floor;
//! use ihroteka::solvers::tiles::Tile::{Blue, Orange, Pink, Purple, Red};
//! use ihroteka::{Answer, Effort};
//!
//! let rows = [
//!     [Pink, Purple, Blue, Pink],
//!     [Orange, Blue, Red, Pink],
//! ];
//! let floor = Floor::new(4, 2, rows.as_flattened())?;
//! let Answer::Path { moves, .. } = floor.solve(&Effort::thorough()) else {
//!     unreachable!("the purple tile washes off the smell of oranges");
//! };
//! assert_eq!(moves.collect::<Vec<_>>(), [Up, Right, Right]);
//! # Ok::<(), ihroteka::Error>(())
//! ```

use super::floor::{self, BLUE, GREEN, ORANGE, PINK, PURPLE, RED, YELLOW};
use super::solver;
use crate::engine::grid::MAX_SIDE;
use crate::engine::prelude::*;
use crate::games::size::check_size;

/// A tile, by its colour. A smell lasts until the other one replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Safe.
    Pink,
    /// Safe too.
    Green,
    /// A wall.
    Red,
    /// Electric: a wall that also closes the water beside it.
    Yellow,
    /// Makes the walker smell of oranges.
    Orange,
    /// Makes the walker smell of lemons, and slides them on to the next tile in the same move.
    Purple,
    /// Water, which is closed to a walker who smells of oranges.
    Blue,
}

impl Tile {
    fn letter(self) -> u8 {
        [PINK, GREEN, RED, YELLOW, ORANGE, PURPLE, BLUE][self as usize]
    }
}

/// The rule for a slide that would end off the floor or on a closed tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlockedSlide {
    /// The move cannot be made. A new [`Floor`] has this rule.
    Illegal,
    /// The walker stops on the last purple tile.
    Stop,
}

/// A rectangle of tiles to cross.
#[derive(Clone, Debug)]
pub struct Floor(floor::Floor);

impl Floor {
    /// `tiles` are by rows.
    ///
    /// It is an [`Input`](crate::ErrorKind::Input) error if a side is not from 1 to 8192, or if
    /// there are not `width * height` tiles.
    pub fn new(width: usize, height: usize, tiles: &[Tile]) -> Result<Self, Error> {
        check_size(
            (width, height),
            tiles.len(),
            1..=MAX_SIDE,
            ["tiles-bad-size", "tiles-not-of-size"],
        )?;
        let tiles = tiles.iter().map(|tile| tile.letter()).collect();
        Ok(Self(floor::Floor { tiles, width, stops_short: false }))
    }

    /// The same floor under this rule.
    pub fn with_blocked_slide(self, rule: BlockedSlide) -> Self {
        Self(floor::Floor { stops_short: rule == BlockedSlide::Stop, ..self.0 })
    }

    /// A shortest [`Answer::Path`] or [`Answer::Unsolvable`], or [`Answer::Unknown`] if it is
    /// cancelled. Any effort takes time in proportion to the number of tiles.
    pub fn solve(&self, effort: &Effort) -> Answer<Direction> {
        solver::solve(&self.0, self.0.start().ok(), effort)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Tile::{Blue, Green, Orange, Pink, Purple, Red, Yellow};
    use super::*;
    use crate::engine::grid::rows_of_letters;
    use crate::games::oracle::{assert_refused, assert_same_answer, grids};
    use crate::testing::cases;

    const TILES: &[(Tile, u8)] = &[
        (Pink, b'P'),
        (Green, b'G'),
        (Red, b'R'),
        (Yellow, b'Y'),
        (Orange, b'O'),
        (Purple, b'U'),
        (Blue, b'B'),
    ];

    proptest! {
        #![proptest_config(cases(300))]

        #[test]
        fn it_agrees_with_the_text_api((width, cells) in grids(1..6, 2..6, TILES), stops: bool) {
            let (tiles, letters): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
            let mut floor = Floor::new(width, tiles.len() / width, &tiles)?;
            if stops {
                floor = floor.with_blocked_slide(BlockedSlide::Stop);
            }
            let rule = if stops { "stop" } else { "illegal" };
            let variant = crate::find("tiles")?.variant(&[("blocked-slide", rule)])?;
            let position = variant.read(&rows_of_letters(&letters, width))?;
            assert_same_answer(floor.solve(&Effort::thorough()), &position);
        }
    }

    #[test]
    fn a_single_row_is_a_floor() {
        let length = |tiles: &[Tile]| {
            Floor::new(tiles.len(), 1, tiles).unwrap().solve(&Effort::quick()).length()
        };
        assert_eq!(
            [length(&[Pink]), length(&[Pink, Purple, Blue]), length(&[Orange, Blue])],
            [Some(0), Some(1), None]
        );
    }

    #[test]
    fn a_faulty_size_is_refused_with_the_cause() {
        assert_refused(Floor::new(0, 1, &[]), "from 1 to 8192 tiles");
        assert_refused(Floor::new(1, 8193, &vec![Pink; 8193]), "from 1 to 8192 tiles");
        assert_refused(Floor::new(2, 2, &[Pink; 3]), "3, makes no floor of 2×2");
    }
}
