use super::Colour;
use crate::engine::view_prelude::*;

/// Each colour has a mark of its own, for those who cannot tell the colours apart.
const fn mark(name: &'static str, svg: &'static str, glyph: &'static str) -> Sprite {
    Sprite { name, svg, pixels: &[], glyph }
}

// A terminal without colour draws a white ball solid and a black one hollow, and so are their glyphs.
static DOT: Sprite = mark("balls-dot", include_str!("art/dot.svg"), "○");
static RING: Sprite = mark("balls-ring", include_str!("art/ring.svg"), "●");
static TRIANGLE: Sprite = mark("balls-triangle", include_str!("art/triangle.svg"), "▲");
static SQUARE: Sprite = mark("balls-square", include_str!("art/square.svg"), "■");

pub static ROLL: Sound = Sound {
    name: "balls-roll",
    notes: &[
        Note::new(Wave::Noise, 500.0, 0.14, 0.25),
        Note::new(Wave::Sine, 900.0, 0.05, 0.8).sliding_to(600.0).after(0.14),
    ],
};
pub static JUMP: Sound = Sound {
    name: "balls-jump",
    notes: &[
        Note::new(Wave::Sine, 280.0, 0.18, 0.8).sliding_to(760.0),
        Note::new(Wave::Sine, 1000.0, 0.05, 0.8).sliding_to(640.0).after(0.28),
        Note::new(Wave::Sine, 1100.0, 0.03, 0.3).sliding_to(800.0).after(0.37),
    ],
};

/// In ticks: the last ball lands, a wave of bounces runs along the row, and each lasts so long.
const LANDING: f32 = 20.0;
const WAVE: f32 = 26.0;
const BOUNCE: f32 = 18.0;

impl Colour {
    pub fn ink(self) -> Ink {
        [Ink::Red, Ink::White, Ink::Blue, Ink::Black][self as usize]
    }

    pub fn mark(self) -> &'static Sprite {
        [&TRIANGLE, &RING, &SQUARE, &DOT][self as usize]
    }

    pub fn look(self) -> Look {
        Look::new(Shape::Ball, self.ink()).with_sprite(self.mark())
    }
}

/// The wave that runs along a solved row.
#[derive(Clone, Copy)]
pub struct Cheer {
    /// Since the last ball landed.
    ticks: Option<f32>,
    places: usize,
}

impl Cheer {
    pub fn new(is_solved: bool, places: usize, view: &View) -> Self {
        let ticks = (is_solved && view.age != u32::MAX).then_some(view.age as f32 - LANDING);
        Self { ticks, places }
    }

    pub fn is_running(self) -> bool {
        self.ticks.is_some_and(|ticks| ticks < WAVE + BOUNCE)
    }

    /// The ball of this place, which hops from hole to hole and bounces in its turn.
    pub fn bounce(self, mut ball: Piece, place: usize) -> Piece {
        let Some(ticks) = self.ticks.filter(|ticks| *ticks > 0.0) else {
            return ball.moving(Motion::Hop);
        };
        let part = ((ticks - WAVE * place as f32 / self.places as f32) / BOUNCE).clamp(0.0, 1.0);
        ball.area.y -= 1.4 * part * (1.0 - part) * ball.area.height;
        ball.moving(Motion::Instant)
    }
}

/// A place's number, in type of `size`.
pub fn number(number: usize, at: Point, size: f32, ink: Ink) -> Piece {
    Piece::part(Area::around(at, 2.0 * size, 2.0 * size), Look::text(number, ink))
}

/// What never moves, as one piece whose id no ball has.
pub fn scenery(field: &Field, parts: Vec<Piece>) -> Piece {
    let whole = Area::new(0.0, 0.0, field.width, field.height);
    Piece::group(u32::MAX, whole, parts).moving(Motion::Instant)
}
