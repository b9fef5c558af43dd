//! Directions and cell names, as moves spell them.

use std::fmt;

use super::text::{Message, excerpt};
use crate::msg;

/// The longest side of a maze or a floor of tiles. Searches pack the number of a cell into 27 bits.
pub const MAX_SIDE: usize = 8192;

/// A way across a grid whose first row is at the top. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[doc(hidden)]
impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    pub fn arrow(self) -> &'static str {
        ["↑", "↓", "←", "→"][self as usize]
    }

    /// Reads a direction's name, its first letter, its arrow, or a Ukrainian word for it.
    pub fn read(text: &str) -> Result<Self, Message> {
        const SPELLINGS: [&str; 4] = [
            "up u ↑ вгору угору вверх",
            "down d ↓ вниз униз",
            "left l ← ліворуч вліво уліво",
            "right r → праворуч вправо управо",
        ];
        let named = |way: &Self| SPELLINGS[*way as usize].split(' ').any(|it| it == text);
        Self::ALL
            .into_iter()
            .find(named)
            .ok_or_else(|| msg!("not-a-direction", text = excerpt(text)))
    }

    /// The translated adverb, for use inside a sentence.
    pub fn word(self) -> Message {
        Message::new(format!("direction-{self}"))
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The change of column and row.
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }

    /// The cell next to `cell` on a grid numbered by rows, unless the edge is in the way.
    pub fn from(self, cell: usize, width: usize, height: usize) -> Option<usize> {
        match self {
            Self::Up => cell.checked_sub(width),
            Self::Down => Some(cell + width).filter(|below| *below < width * height),
            Self::Left => (!cell.is_multiple_of(width)).then(|| cell - 1),
            Self::Right => (!(cell + 1).is_multiple_of(width)).then_some(cell + 1),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A cell as a spreadsheet names it: `a1` is top left. Both numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellName {
    pub column: u8,
    pub row: u8,
}

impl CellName {
    /// The name of a cell of a grid that is numbered by rows and at most 26 wide.
    pub fn of(cell: usize, width: usize) -> Self {
        Self { column: (cell % width) as u8, row: (cell / width) as u8 }
    }

    pub fn read(text: &str) -> Result<Self, Message> {
        let mut letters = text.chars();
        let column = letters.next().filter(char::is_ascii_lowercase);
        let row = letters.as_str().trim().parse::<u8>().ok().and_then(|row| row.checked_sub(1));
        match column.zip(row) {
            Some((letter, row)) => Ok(Self { column: letter as u8 - b'a', row }),
            None => Err(msg!("not-a-cell", text = excerpt(text))),
        }
    }

    /// The cell's number by rows, if the grid has it.
    pub fn index(self, width: usize, height: usize) -> Result<usize, Message> {
        let (column, row) = (usize::from(self.column), usize::from(self.row));
        if column < width && row < height {
            return Ok(row * width + column);
        }
        let last = Self::of(width * height - 1, width);
        Err(msg!("cell-off-board", cell = self.to_string(), last = last.to_string()))
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), u32::from(self.row) + 1)
    }
}

/// ASCII cells as lines of `width`, with no final newline.
pub fn rows_of_letters(letters: &[u8], width: usize) -> String {
    let rows: Vec<&[u8]> = letters.chunks(width).collect();
    String::from_utf8(rows.join(&b'\n')).unwrap_or_default()
}

/// The two halves of a move such as `1:5`. A dash, an arrow, a comma or a space may stand for the colon.
pub fn read_pair<T: std::str::FromStr>(text: &str) -> Option<(T, T)> {
    let at_link = |link| text.split_once(link);
    let (first, second) = (at_link("<->").or_else(|| at_link("->")))
        .or_else(|| text.split_once([':', '-', ',', '–', '—', '>', '→', '↔']))
        .or_else(|| text.split_once(char::is_whitespace))?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}
