//! Moves of the gap, on a board and on its mirror image at once.

use super::patterns::{Slide, Tiles, home_of_tile, tile_at, tile_of_home};

/// The cell's image in the main diagonal.
pub const fn mirror(cell: u8) -> u8 {
    (cell & 3) << 2 | cell >> 2
}

/// The board's image in the main diagonal, renumbered for the goal's image. It needs as many moves
/// as the board, and so gives a second bound: from the same table, if the gap's home is on that
/// diagonal.
pub fn mirrored(tiles: Tiles, gap_home: u8) -> Tiles {
    (0..16).fold(0, |image, cell| {
        let home = home_of_tile(tile_at(tiles, cell) as u8, gap_home);
        image | Tiles::from(tile_of_home(mirror(home), mirror(gap_home))) << (4 * mirror(cell))
    })
}

/// A move of the gap, numbered `16 * from + to`.
#[derive(Clone, Copy)]
pub struct Step {
    /// On the board, and on its mirror image.
    pub slides: [Slide; 2],
    /// The steps that may follow, which leaves out the step back.
    pub next: [u8; 4],
    pub next_count: u8,
}

pub static STEPS: [Step; 256] = {
    let mut steps = [step(0); 256];
    let mut number = 0;
    while number < 256 {
        steps[number] = step(number as u8);
        number += 1;
    }
    steps
};

const fn step(number: u8) -> Step {
    let (before, gap) = (number / 16, number % 16);
    let slides = [Slide::new(before, gap), Slide::new(mirror(before), mirror(gap))];
    let mut step = Step { slides, next: [0; 4], next_count: 0 };
    let mut cell: u8 = 0;
    while cell < 16 {
        if cell != before && (cell / 4).abs_diff(gap / 4) + (cell % 4).abs_diff(gap % 4) == 1 {
            step.next[step.next_count as usize] = 16 * gap + cell;
            step.next_count += 1;
        }
        cell += 1;
    }
    step
}
