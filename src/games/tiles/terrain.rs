//! The shortest walk over a grid, by breadth-first search in linear time and two bytes a cell.
//!
//! The walker is clean or scented. Being clean is never worse, so reaching a cell clean closes
//! it to the scented walker too. On a large board nearly all the time would go to mispredicted
//! branches, so a step has none: it is always written to the queue, and the queue's end moves on
//! only if the cell was open.

use crate::engine::effort::{Budget, OutOfBudget};
use crate::engine::grid::{Direction, MAX_SIDE};

/// A cell. The low byte says in which ways it can still be entered. The high byte says how it
/// was reached: the [`WAY_BITS`] of the clean arrival, then those of the scented one. Nobody
/// stands scented on a slide, so there the last four bits say in which directions a slide began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground(u16);

/// A slide has one such bit for each direction, from this one up.
const OPEN_TO_SLIDE: u16 = 1;
const OPEN_TO_SCENT: u16 = 1 << 4;
const OPEN_WHEN_CLEAN: u16 = 1 << 5;
const OPEN_WHEN_SCENTED: u16 = 1 << 6;
const IS_EXIT: u16 = 1 << 7;
const CLEAN_ARRIVAL: u32 = 8;
const SCENTED_ARRIVAL: u32 = 12;

impl Ground {
    pub const WALL: Self = Self(0);
    pub const FLOOR: Self = Self(OPEN_WHEN_CLEAN | OPEN_WHEN_SCENTED);
    /// Makes the walker scented.
    pub const SCENT: Self = Self(OPEN_TO_SCENT);
    /// Closed to a scented walker.
    pub const WATER: Self = Self(OPEN_WHEN_CLEAN);
    /// Makes the walker clean, and carries them on within the same move.
    pub const SLIDE: Self = Self(0b1111 * OPEN_TO_SLIDE);

    /// This ground where `applies`, and otherwise a wall. Unlike a `match`, an OR of these lets
    /// the compiler fill many cells at once.
    #[inline]
    pub fn when(self, applies: bool) -> Self {
        Self(self.0 * u16::from(applies))
    }

    /// Entering it ends the walk, even on a slide.
    #[inline]
    pub fn as_exit(self) -> Self {
        Self(if self == Self::SLIDE { Self::FLOOR.0 } else { self.0 } | IS_EXIT)
    }
}

impl std::ops::BitOr for Ground {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A queued arrival is its cell, shifted up, and these bits under it.
const CELL_SHIFT: u32 = 5;
const DIRECTION_BITS: u32 = 0b11;
const WAS_SCENTED: u32 = 1 << 2;
const SLID: u32 = 1 << 3;
const ONTO_SCENT: u32 = OPEN_TO_SCENT as u32;
/// All that is needed to retrace a move.
const WAY_BITS: u32 = DIRECTION_BITS | WAS_SCENTED | SLID;

#[inline]
fn is_scented(arrival: u32) -> bool {
    arrival & ONTO_SCENT != 0 || arrival & (WAS_SCENTED | SLID) == WAS_SCENTED
}

/// Arrivals gather in an array whose index needs no bounds check, a batch at a time.
struct Buffer {
    slots: [u32; Self::SLOTS],
    filled: usize,
}

impl Buffer {
    const SLOTS: usize = 256;
    /// Each arrival of a batch leads to at most four more.
    const BATCH: usize = Self::SLOTS / 4 - 1;

    fn new() -> Self {
        Self { slots: [0; Self::SLOTS], filled: 0 }
    }

    #[inline]
    fn push_if(&mut self, arrival: u32, wanted: bool) {
        self.slots[self.filled % Self::SLOTS] = arrival;
        self.filled += usize::from(wanted);
    }

    #[inline]
    fn drain_into(&mut self, queue: &mut Vec<u32>) {
        queue.extend_from_slice(&self.slots[..std::mem::take(&mut self.filled)]);
    }
}

/// Where a walk begins, and the rule for blocked slides.
#[derive(Clone, Copy, Default)]
pub struct Start<'a> {
    /// Numbered by rows.
    pub cell: usize,
    pub scented: bool,
    /// Set if a slide into a wall stops short instead of being illegal. It gives each cell's ground,
    /// since the search overwrites its own copy.
    pub stops_short: Option<&'a dyn Fn(usize) -> Ground>,
}

/// A grid with a wall around it, good for one search.
pub struct Terrain {
    cells: Vec<Ground>,
    width: usize,
    height: usize,
}

impl Terrain {
    /// `fill` is given each row's number and its cells.
    pub fn new(width: usize, height: usize, mut fill: impl FnMut(usize, &mut [Ground])) -> Self {
        assert!(width <= MAX_SIDE && height <= MAX_SIDE, "the reader limits boards");
        // One column of wall serves as the end of a row and the start of the next.
        let mut cells = Vec::with_capacity((width + 1) * (height + 2));
        for row in 0..height + 2 {
            let start = cells.len();
            cells.resize(start + width + 1, Ground::WALL);
            if (1..=height).contains(&row) {
                fill(row - 1, &mut cells[start..start + width]);
            }
        }
        Self { cells, width, height }
    }

    fn offsets(&self) -> [isize; 4] {
        let stride = self.width as isize + 1;
        [-stride, stride, -1, 1]
    }

    /// The fewest moves to an exit, or `None` if there is no way.
    pub fn shortest_walk(
        mut self,
        origin: Start,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, OutOfBudget> {
        let start = (origin.cell / self.width + 1) * (self.width + 1) + origin.cell % self.width;
        let first = (start as u32) << CELL_SHIFT | if origin.scented { WAS_SCENTED } else { 0 };
        self.cells[start].0 &= !Self::closed_by(origin.scented);
        if self.cells[start].0 & Ground::SLIDE.0 != 0 {
            self.cells[start].0 |= (SLID as u16) << CLEAN_ARRIVAL;
        }
        let (mut level, mut next, mut slides) = (vec![first], Vec::new(), Vec::new());
        let (mut walking, mut sliding) = (Buffer::new(), Buffer::new());
        while !level.is_empty() {
            budget.spend(level.len() as u64)?;
            for batch in level.chunks(Buffer::BATCH) {
                if let Some(exit) = self.step_from(batch, &mut walking, &mut sliding) {
                    let is_slide = |cell| {
                        let original = origin.stops_short.zip(self.inner(cell));
                        original.is_some_and(|(ground_of, cell)| ground_of(cell) == Ground::SLIDE)
                    };
                    return Ok(Some(self.retrace(exit, (start, origin.scented), &is_slide)));
                }
                walking.drain_into(&mut next);
                // Finishing the slides now, while their cells are in the cache, is quicker.
                while sliding.filled > 0 {
                    slides.clear();
                    sliding.drain_into(&mut slides);
                    self.slide_on(&slides, origin.stops_short, &mut walking, &mut sliding);
                    walking.drain_into(&mut next);
                }
            }
            std::mem::swap(&mut level, &mut next);
            next.clear();
        }
        Ok(None)
    }

    /// The ways in that are no longer of use once a walker has stepped on a cell.
    #[inline]
    fn closed_by(scented: bool) -> u16 {
        OPEN_TO_SCENT | OPEN_WHEN_SCENTED | (OPEN_WHEN_CLEAN * u16::from(!scented))
    }

    /// Takes a step each way from each arrival, unless one is at an exit, which is returned.
    fn step_from(
        &mut self,
        batch: &[u32],
        walking: &mut Buffer,
        sliding: &mut Buffer,
    ) -> Option<u32> {
        let (offsets, cells) = (self.offsets(), self.cells.as_mut_slice());
        for &arrival in batch {
            let (cell, scented) = ((arrival >> CELL_SHIFT) as usize, is_scented(arrival));
            let place = CLEAN_ARRIVAL + (SCENTED_ARRIVAL - CLEAN_ARRIVAL) * u32::from(scented);
            cells[cell].0 |= ((arrival & WAY_BITS) << place) as u16;
            if cells[cell].0 & IS_EXIT != 0 {
                return Some(arrival);
            }
            let closes = Self::closed_by(scented);
            for (direction, offset) in offsets.into_iter().enumerate() {
                let target = cell.wrapping_add_signed(offset);
                let ground = cells[target].0;
                let step = (target as u32) << CELL_SHIFT
                    | direction as u32
                    | (WAS_SCENTED * u32::from(scented));
                walking.push_if(step | (u32::from(ground) & ONTO_SCENT), ground & closes != 0);
                sliding.push_if(step, ground & OPEN_TO_SLIDE << direction != 0);
                cells[target].0 = ground & !(closes | OPEN_TO_SLIDE << direction);
            }
        }
        None
    }

    /// Carries each slide one cell further. A cell is slid over once in each direction.
    fn slide_on(
        &mut self,
        slides: &[u32],
        stops_short: Option<&dyn Fn(usize) -> Ground>,
        walking: &mut Buffer,
        sliding: &mut Buffer,
    ) {
        let (offsets, closes) = (self.offsets(), Self::closed_by(false));
        for &slide in slides {
            let (cell, direction) = ((slide >> CELL_SHIFT) as usize, slide & DIRECTION_BITS);
            self.cells[cell].0 |= u16::from(slide & SLID == 0) << (SCENTED_ARRIVAL + direction);
            let target = cell.wrapping_add_signed(offsets[direction as usize]);
            let is_wall = |ground_of: &dyn Fn(usize) -> Ground| {
                self.inner(target).is_none_or(|cell| ground_of(cell).0 & !IS_EXIT == Ground::WALL.0)
            };
            if stops_short.is_some_and(is_wall) {
                let stood_on = (SLID as u16) << CLEAN_ARRIVAL;
                walking.push_if(slide | SLID, self.cells[cell].0 & stood_on == 0);
                self.cells[cell].0 |= stood_on;
                continue;
            }
            let ground = self.cells[target].0;
            let step = (target as u32) << CELL_SHIFT | (slide & WAY_BITS) | SLID;
            walking.push_if(step | (u32::from(ground) & ONTO_SCENT), ground & closes != 0);
            sliding.push_if(step, ground & OPEN_TO_SLIDE << direction != 0);
            self.cells[target].0 = ground & !(closes | OPEN_TO_SLIDE << direction);
        }
    }

    /// A cell's number without the border, unless it is part of the border.
    fn inner(&self, cell: usize) -> Option<usize> {
        let (row, column) = ((cell / (self.width + 1)).checked_sub(1)?, cell % (self.width + 1));
        (row < self.height && column < self.width).then_some(row * self.width + column)
    }

    fn retrace(
        &self,
        exit: u32,
        start: (usize, bool),
        is_slide: &dyn Fn(usize) -> bool,
    ) -> Vec<Direction> {
        let (mut cell, mut scented) = ((exit >> CELL_SHIFT) as usize, is_scented(exit));
        let (offsets, mut moves) = (self.offsets(), Vec::new());
        while (cell, scented) != start {
            let way = u32::from(self.cells[cell].0)
                >> if scented { SCENTED_ARRIVAL } else { CLEAN_ARRIVAL };
            let direction = way & DIRECTION_BITS;
            let back = -offsets[direction as usize];
            if way & SLID != 0 {
                // A slide that stopped short may have begun on this very cell.
                let began = |at: usize| self.cells[at].0 >> (SCENTED_ARRIVAL + direction) & 1 != 0;
                if !(is_slide(cell) && began(cell)) {
                    cell = cell.wrapping_add_signed(back);
                    while !began(cell) {
                        cell = cell.wrapping_add_signed(back);
                    }
                }
            }
            cell = cell.wrapping_add_signed(back);
            scented = way & WAS_SCENTED != 0;
            moves.push(Direction::ALL[direction as usize]);
        }
        moves.reverse();
        moves
    }
}
