use super::Colour;
use crate::engine::view_prelude::*;

/// Each colour has a mark of its own, for those who cannot tell the colours apart.
const fn mark(name: &'static str, svg: &'static str, glyph: &'static str) -> Sprite {
    Sprite { name, svg, pixels: &[], glyph }
}

static DOT: Sprite = mark("balls-dot", include_str!("art/dot.svg"), "●");
static RING: Sprite = mark("balls-ring", include_str!("art/ring.svg"), "○");
static TRIANGLE: Sprite = mark("balls-triangle", include_str!("art/triangle.svg"), "▲");
static SQUARE: Sprite = mark("balls-square", include_str!("art/square.svg"), "■");

impl Colour {
    pub fn ink(self) -> Ink {
        [Ink::Red, Ink::White, Ink::Blue, Ink::Black][self as usize]
    }

    pub fn look(self) -> Look {
        let mark = [&TRIANGLE, &RING, &SQUARE, &DOT][self as usize];
        Look::new(Shape::Ball, self.ink()).with_sprite(mark)
    }
}
