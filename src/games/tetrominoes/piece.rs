//! The seven pieces and how they turn: the Super Rotation System.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

/// A column and a row, or a change of them. Rows count downwards.
pub type Square = (i32, i32);

/// Each kind's box, and its squares in that box as it enters.
const SHAPES: [(i32, [Square; 4]); 7] = [
    (4, [(0, 1), (1, 1), (2, 1), (3, 1)]),
    (3, [(0, 0), (0, 1), (1, 1), (2, 1)]),
    (3, [(2, 0), (0, 1), (1, 1), (2, 1)]),
    (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    (3, [(1, 0), (2, 0), (0, 1), (1, 1)]),
    (3, [(1, 0), (0, 1), (1, 1), (2, 1)]),
    (3, [(0, 0), (1, 0), (1, 1), (2, 1)]),
];

/// The squares of every kind after each number of clockwise turns of its box.
const TURNED: [[[Square; 4]; 4]; 7] = {
    let mut all = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (kind, turns, square) = (index / 16, index / 4 % 4, index % 4);
        all[kind][turns][square] = if turns == 0 {
            SHAPES[kind].1[square]
        } else {
            let (x, y) = all[kind][turns - 1][square];
            (SHAPES[kind].0 - 1 - y, x)
        };
        index += 1;
    }
    all
};

/// The shifts tried, in order, on a clockwise turn from each orientation. Turning back tries
/// their opposites.
const KICKS: [[Square; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
];
const KICKS_OF_I: [[Square; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(0, 0), (2, 0), (-1, 0), (2, -1), (-1, 2)],
    [(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
];

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];
    pub const NAMES: [&str; 7] = ["I", "J", "L", "O", "S", "T", "Z"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// A piece at a place: `x` and `y` are the top left of its box, and row 0 is the top row shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tetromino {
    pub kind: Kind,
    /// Clockwise quarter turns since it entered, 0 to 3.
    pub turns: usize,
    pub x: i32,
    pub y: i32,
}

impl Tetromino {
    /// In the middle of the top rows.
    pub fn entering(kind: Kind) -> Self {
        let (x, y) = match kind {
            Kind::O => (4, 0),
            Kind::I => (3, -1),
            _ => (3, 0),
        };
        Self { kind, turns: 0, x, y }
    }

    pub fn squares(self) -> [Square; 4] {
        TURNED[self.kind as usize][self.turns].map(|(x, y)| (self.x + x, self.y + y))
    }

    /// The top left and bottom right of its squares.
    pub fn bounds(self) -> (Square, Square) {
        let squares = self.squares();
        squares.into_iter().fold((squares[0], squares[0]), |(least, most), (x, y)| {
            ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)))
        })
    }

    pub fn shifted(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// Where a turn may leave it, in order of preference.
    pub fn kicks(self, clockwise: bool) -> [Self; 5] {
        let table = if self.kind == Kind::I { &KICKS_OF_I } else { &KICKS };
        let turns = (self.turns + if clockwise { 1 } else { 3 }) % 4;
        let (shifts, sign) = if clockwise { (table[self.turns], 1) } else { (table[turns], -1) };
        shifts.map(|(right, down)| Self { turns, ..self }.shifted(sign * right, sign * down))
    }
}
