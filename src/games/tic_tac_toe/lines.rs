//! The cells of a board as bits, and the lines that win on it.

pub const MIN_SIDE: usize = 3;
pub const MAX_SIDE: usize = 5;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// A set of cells, a bit each, numbered by rows.
pub type Cells = u32;

pub fn all_cells(side: usize) -> Cells {
    (1 << (side * side)) - 1
}

pub fn cells_of(mut set: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// The winning lines of one size of board.
pub struct Lines {
    pub side: usize,
    /// How many in a row win.
    pub length: u32,
    pub all: Vec<Cells>,
}

impl Lines {
    pub fn new(side: usize, length: u32) -> Self {
        let (width, reach) = (side as i32, length as i32 - 1);
        let mut all = Vec::new();
        for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            for start in 0..width * width {
                let (column, row) = (start % width + right * reach, start / width + down * reach);
                if (0..width).contains(&column) && row < width {
                    all.push(
                        (0..=reach).map(|at| 1 << (start + at * (down * width + right))).sum(),
                    );
                }
            }
        }
        Self { side, length, all }
    }

    pub fn within(&self, marks: Cells) -> impl Iterator<Item = Cells> {
        self.all.iter().copied().filter(move |line| line & !marks == 0)
    }

    pub fn has_line(&self, marks: Cells) -> bool {
        self.within(marks).next().is_some()
    }

    /// The lines that `blocker` has left open.
    pub fn open(&self, blocker: Cells) -> impl Iterator<Item = Cells> {
        self.within(!blocker)
    }

    /// The empty cells of the lines that `own` needs just `missing` more marks to fill.
    #[inline]
    pub fn gaps(&self, own: Cells, other: Cells, missing: u32) -> Cells {
        // With no branches this becomes vector code, and the prover spends most of its time here.
        self.all.iter().fold(0, |all, line| {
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
