//! The coloured balls of the hole puzzles and the sorts.

use crate::engine::view_prelude::*;

/// Each colour has a mark of its own, for those who cannot tell the colours apart.
const fn mark(name: &'static str, svg: &'static str, glyph: &'static str) -> Sprite {
    Sprite { name, size: (40, 40), svg, pixels: &[], glyph }
}

static DOT: Sprite =
    mark("balls-dot", r#"<circle cx="20" cy="20" r="3.5" fill="var(--grey)"/>"#, "●");
static RING: Sprite = mark(
    "balls-ring",
    r#"<circle cx="20" cy="20" r="4.5" fill="none" stroke="var(--grey)" stroke-width="1.6"/>"#,
    "○",
);
static TRIANGLE: Sprite =
    mark("balls-triangle", r#"<path d="M20 14l5.5 9.5h-11z" fill="var(--white)"/>"#, "▲");
static SQUARE: Sprite = mark(
    "balls-square",
    r#"<rect x="16" y="16" width="8" height="8" rx="1" fill="var(--white)"/>"#,
    "■",
);

/// In the order of sorting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Red,
    White,
    Blue,
    Black,
}

impl Colour {
    pub fn letter(self) -> char {
        match self {
            Self::Red => 'R',
            Self::White => 'W',
            Self::Blue | Self::Black => 'B',
        }
    }

    pub fn ink(self) -> Ink {
        [Ink::Red, Ink::White, Ink::Blue, Ink::Black][self as usize]
    }

    /// A selector for messages.
    pub fn name(self) -> &'static str {
        self.ink().name()
    }

    pub fn look(self) -> Look {
        let mark = [&TRIANGLE, &RING, &SQUARE, &DOT][self as usize];
        Look::new(Shape::Ball, self.ink()).with_sprite(mark)
    }
}

/// A ball keeps its id as it moves, so that front ends can show it hop.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub id: u32,
    pub colour: Colour,
}

/// The keys for place `number` of `places`. With ten, each is one key; with more, 1 must wait
/// for a second digit.
pub fn keys_of(number: usize, places: usize) -> usize {
    if places == 10 { number % 10 } else { number }
}
