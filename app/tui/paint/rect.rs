//! Rectangles that may reach off the screen.

/// In character cells or in pixels. A pixel is one column wide and half a row high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub fn shorter_side(self) -> i32 {
        self.width.min(self.height)
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn grown(self, across: i32, down: i32) -> Self {
        Self::new(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)
    }

    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// A rectangle of this size with the same centre.
    pub fn centred(self, width: i32, height: i32) -> Self {
        let (x, y) = ((self.width - width).div_euclid(2), (self.height - height).div_euclid(2));
        Self::new(self.x + x, self.y + y, width, height)
    }

    pub fn row(self, index: i32) -> Self {
        Self::new(self.x, self.y + index, self.width, 1)
    }

    /// What is left under the first `rows`.
    pub fn below(self, rows: i32) -> Self {
        Self::new(self.x, self.y + rows, self.width, self.height - rows)
    }

    /// The pixels of these cells.
    pub fn pixels(self) -> Self {
        Self::new(self.x, self.y * 2, self.width, self.height * 2)
    }

    /// The row of text nearest to the middle of these pixels.
    pub fn middle_row(self) -> i32 {
        (2 * self.y + self.height - 1).div_euclid(4)
    }

    pub fn points(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}
