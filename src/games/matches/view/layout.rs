//! Where the matches lie: in rows of bundles, to be taken from the end.

use crate::engine::view_prelude::*;
use crate::games::matches::rules::Pile;

/// Of a larger pile, all but the last rows lie in a box with their number on it.
const MAX_DRAWN: u32 = 100;
pub const BUNDLE: u32 = 5;
/// A shrinking pile is spread out afresh, in larger matches, when it fits one of these.
const SPREADS: [u32; 7] = [10, 20, 30, 40, 60, 80, MAX_DRAWN];

pub struct Layout {
    pub width: f32,
    pub height: f32,
    pub per_row: u32,
    /// How many matches there is room for, lie in the box, and are counted outside it.
    pub places: u32,
    pub boxed: u32,
    pub drawn: u32,
    /// The first match's place.
    first: Area,
    /// Between bundles, and between rows.
    gap: f32,
}

impl Layout {
    pub fn new(pile: &Pile, view: &View) -> Self {
        let at_start = pile.at_start.clamp(1, MAX_DRAWN);
        let layout = match view.surface.shape().filter(|_| !view.on_paper) {
            Some(shape) => {
                let before = pile.left + pile.taken[pile.to_move.other() as usize];
                let spread = SPREADS.into_iter().find(|spread| before <= *spread);
                Self::filling(spread.unwrap_or(MAX_DRAWN).min(at_start), shape)
            }
            None => Self::fixed(at_start),
        };
        // The box is opened a row at a time, so that every take is still seen to leave the table.
        let boxed = pile.left.saturating_sub(MAX_DRAWN).next_multiple_of(layout.per_row);
        Self { boxed, drawn: pile.left - boxed, ..layout }
    }

    /// In whole pixels of a terminal.
    fn fixed(places: u32) -> Self {
        let per_row = match places {
            0..=20 => 10,
            21..=30 => 15,
            _ => 20,
        };
        let width = (2 * per_row + per_row / BUNDLE + 1) as f32;
        let height = (6 * places.div_ceil(per_row) + 1) as f32;
        let first = Area::new(1.0, 1.0, 2.0, 5.0);
        Self { width, height, per_row, places, boxed: 0, drawn: 0, first, gap: 1.0 }
    }

    /// With the length of row that gives the largest matches.
    fn filling(places: u32, shape: f32) -> Self {
        let (width, height, gap) = (100.0 * shape, 100.0, 1.3);
        let with_rows_of = |per_row: u32| {
            let (bundles, rows) = ((per_row / BUNDLE) as f32, places.div_ceil(per_row) as f32);
            let across = (width - (bundles + 3.0) * gap) / per_row as f32;
            let down = ((height - (rows + 3.0) * gap) / rows).min(4.0 * across);
            let top = (height - (rows * (down + gap) - gap)) / 2.0;
            let first = Area::new(2.0 * gap, top, across, down);
            Self { width, height, per_row, places, boxed: 0, drawn: 0, first, gap }
        };
        // A match that has elbow room is easier to touch, so width counts for more than it fills.
        let size = |it: &Self| it.first.height.min(1.75 * it.first.width);
        let larger = |one, other| if size(&other) > size(&one) { other } else { one };
        [5, 20].map(with_rows_of).into_iter().fold(with_rows_of(10), larger)
    }

    pub fn slot(&self, index: u32) -> Area {
        let (row, column) = (index / self.per_row, index % self.per_row);
        let Area { x, y, width, height } = self.first;
        let x = x + column as f32 * width + (column / BUNDLE) as f32 * self.gap;
        Area::new(x, y + row as f32 * (height + self.gap), width, height)
    }

    /// From one slot to a later one in its row.
    pub fn span(&self, first: u32, last: u32) -> Area {
        let (first, last) = (self.slot(first), self.slot(last));
        Area { width: last.x + last.width - first.x, ..first }
    }

    /// How many matches lie from the slot nearest to `point` to the end of the pile.
    pub fn count_from(&self, point: Point) -> u32 {
        let row = (point.y - self.first.y + self.gap / 2.0) / (self.first.height + self.gap);
        let passed = (1..self.per_row).filter(|column| self.slot(*column).x <= point.x).count();
        let index = (row as u32).saturating_mul(self.per_row).saturating_add(passed as u32);
        self.drawn.saturating_sub(index)
    }

    /// How many matches a stroke has swept up.
    pub fn swept(&self, stroke: &Stroke) -> u32 {
        self.count_from(stroke.from).max(self.count_from(stroke.to))
    }
}
