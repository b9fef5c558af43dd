//! The shortest crossing, and the reasons behind its moves.

use super::floor::{BLUE, Floor, GREEN, ORANGE, PINK, PURPLE, Place, Smell, YELLOW};
use super::rules::{Crossing, Tiles};
use super::walk::{Ground, Terrain, Walker};
use crate::engine::grid::rows_of_letters;
use crate::engine::view_prelude::*;

/// The real rules, or a change of them that shows what a board demands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Real,
    NoSmells,
}

#[inline]
fn ground(tile: u8, touches_yellow: bool, orange: Ground) -> Ground {
    Ground::FLOOR.when(tile == PINK || tile == GREEN)
        | orange.when(tile == ORANGE)
        | Ground::SLIDE.when(tile == PURPLE)
        | Ground::WATER.when(tile == BLUE && !touches_yellow)
}

pub fn shortest(
    floor: &Floor,
    from: Place,
    reading: Reading,
    effort: &Effort,
) -> Result<Option<Vec<Direction>>, OutOfBudget> {
    let (width, height) = (floor.width, floor.height());
    let orange = if reading == Reading::NoSmells { Ground::FLOOR } else { Ground::SCENT };
    let ground_of = |cell| {
        let plain = ground(floor.tiles[cell], floor.obstacle(cell, Smell::None).is_some(), orange);
        if floor.is_goal(cell) { plain.as_exit() } else { plain }
    };
    let terrain = Terrain::new(width, height, |y, cells| {
        let row = |y: usize| &floor.tiles[y * width..][..width];
        // At an edge the row stands in for its missing neighbour: a blue tile is not yellow.
        let (above, here, below) = (row(y.saturating_sub(1)), row(y), row((y + 1).min(height - 1)));
        let cells = &mut cells[..width];
        for x in 1..width - 1 {
            let sides = [above[x], below[x], here[x - 1], here[x + 1]];
            let yellow: u8 = sides.map(|tile| u8::from(tile == YELLOW)).iter().sum();
            cells[x] = ground(here[x], yellow > 0, orange);
        }
        for x in [0, width - 1] {
            cells[x] = ground_of(y * width + x);
        }
    });
    let walker = Walker {
        cell: from.cell,
        scented: from.smell == Smell::Oranges && reading != Reading::NoSmells,
        stops_short: floor.stops_short.then_some(&ground_of),
    };
    terrain.shortest_walk(walker, &mut effort.budget(u64::MAX, u64::MAX))
}

pub fn hint(crossing: &Crossing, effort: &Effort) -> Hint<Direction> {
    let Some(from) = crossing.place else { return Hint::dead_end(msg!("tiles-no-start")) };
    let floor = &*crossing.floor;
    let path = match shortest(floor, from, Reading::Real, effort) {
        Ok(Some(path)) => path,
        Ok(None) => return Hint::dead_end(msg!("tiles-hint-dead-end")),
        Err(OutOfBudget) => return Hint::wait(msg!("hint-cancelled")),
    };
    let ahead: Vec<Place> = floor.follow(from, path.iter().copied()).collect();
    let slides =
        floor.neighbour(from.cell, path[0]).is_some_and(|next| floor.tiles[next] == PURPLE);
    // The smell matters only if the way leads through water before the next orange tile.
    let mut once_washed = ahead
        .iter()
        .skip_while(|it| it.smell == Smell::Oranges)
        .take_while(|it| it.smell != Smell::Oranges);
    let must_wash =
        from.smell == Smell::Oranges && once_washed.any(|place| floor.tiles[place.cell] == BLUE);
    let id = match floor.tiles[ahead[0].cell] {
        _ if path.len() == 1 => "tiles-hint-finish",
        _ if must_wash && ahead[0].smell != Smell::Oranges => "tiles-hint-wash",
        _ if must_wash => "tiles-hint-seek-purple",
        _ if slides => "tiles-hint-slide",
        ORANGE => "tiles-hint-orange",
        BLUE => "tiles-hint-water",
        _ => "tiles-hint-walk",
    };
    let why = msg!(id, way = path[0].word(), left = msg!("moves-to-go", count = path.len()));
    Hint::route(path, why, true)
}

/// The cells where a path begins, turns and ends, from the start tile if no move is made yet.
pub fn stops(
    crossing: &Crossing,
    path: impl Iterator<Item = Direction>,
) -> impl Iterator<Item = usize> {
    let floor = &*crossing.floor;
    let start_tile = (crossing.place == floor.start().ok()).then(|| floor.start_cell());
    let from = crossing.place.unwrap_or(Place { cell: floor.start_cell(), smell: Smell::None });
    start_tile
        .into_iter()
        .chain([from.cell])
        .chain(floor.follow(from, path).map(|place| place.cell))
}

impl Solver<Self> for Tiles {
    fn solve(&self, crossing: &Crossing, effort: &Effort) -> Answer<Direction> {
        let Some(from) = crossing.place else { return Answer::Unsolvable(msg!("tiles-no-start")) };
        match shortest(&crossing.floor, from, Reading::Real, effort) {
            Ok(Some(path)) => Answer::path(path, true),
            Ok(None) => Answer::Unsolvable(msg!("tiles-unsolvable")),
            Err(OutOfBudget) => Answer::Unknown,
        }
    }

    fn solution_text(
        &self,
        crossing: &Crossing,
        path: &mut dyn Iterator<Item = Direction>,
    ) -> Option<String> {
        let floor = &*crossing.floor;
        let board = rows_of_letters(&floor.tiles, floor.width);
        let mut text = Vec::with_capacity(2 * board.len() + 2);
        text.extend_from_slice(board.as_bytes());
        text.extend_from_slice(b"\n\n");
        drop(board);
        let second = text.len();
        text.extend_from_within(..second - 2);
        let mut previous = None;
        for stop in stops(crossing, path) {
            for cell in floor.cells_between(previous.replace(stop).unwrap_or(stop), stop) {
                text[second + cell + cell / floor.width] = b'*';
            }
        }
        String::from_utf8(text).ok()
    }
}
