//! Lines and dots: in pixels when they are thick, and in braille when they are fine.

use ihroteka::engine::scene::{Dot, Ink, Line};

use super::canvas::Canvas;
use super::fit::Placement;
use super::palette::Paint;
use super::pen::Pen;
use super::rect::Rect;

/// Lines thinner than this many pixels are drawn in braille.
const MAX_FINE_WIDTH: f32 = 0.55;
/// The characters for small dots, each with the largest radius in pixels that it is used for.
const STARS: [(f32, char); 3] = [(0.3, '·'), (0.55, '•'), (1.1, '●')];
/// Lines are cut to this many pixels, which is longer than any screen.
const MAX_LENGTH: f32 = 8192.0;

pub fn is_fine(line: &Line, placement: &Placement) -> bool {
    line.width * placement.scale.1 < MAX_FINE_WIDTH
}

impl Canvas {
    pub(super) fn line(&mut self, line: &Line, placement: &Placement, may_use_braille: bool) {
        let (paint, thickness) = (self.ink(line.ink), line.width * placement.scale.1);
        let fine = may_use_braille && is_fine(line, placement);
        let side = (thickness.round() as i32).max(1);
        let dash = if fine { 1.0 } else { 1.5 * side as f32 + 0.5 };
        let mut travelled = 0.0;
        for pair in line.points.windows(2) {
            let (from, to) = (placement.pixel(pair[0]), placement.pixel(pair[1]));
            let length = (to.0 - from.0).abs().max((to.1 - from.1).abs()).min(MAX_LENGTH);
            let steps = (length * 2.0).ceil().max(1.0) as i32;
            for step in 0..=steps {
                let share = step as f32 / steps as f32;
                let (x, y) = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
                if line.dashed && ((travelled + length * share) / dash) as i32 % 2 == 1 {
                    continue;
                }
                if fine {
                    self.braille_dot((x * 2.0).floor() as i32, (y * 2.0).floor() as i32, paint);
                } else {
                    let start = |at: f32| (at - side as f32 / 2.0 + 0.49).floor() as i32;
                    self.fill(Rect::new(start(x), start(y), side, side), self.solid(paint));
                }
            }
            travelled += length;
        }
    }

    pub(super) fn dot(&mut self, dot: &Dot, placement: &Placement) {
        let (paint, radius) = (self.ink(dot.ink), dot.radius * placement.scale.1);
        let (x, y) = placement.pixel(dot.at);
        let (column, row) = (x.floor() as i32, (y / 2.0).floor() as i32);
        if let Some(rank) = STARS.iter().position(|(largest, _)| radius < *largest) {
            let has_larger =
                STARS[rank..].iter().any(|star| self.glyph(column, row) == Some(star.1));
            if !has_larger {
                self.put(column, row, STARS[rank].1, Pen::new(paint));
            }
        } else {
            let side = (2.0 * radius).round() as i32;
            let body =
                Rect::new((x - radius).round() as i32, (y - radius).round() as i32, side, side);
            // Without colour, a disc of sky is an opening in whatever lies under it.
            let paint = if dot.ink == Ink::Sky { paint } else { self.solid(paint) };
            self.rounded(body, side as f32 / 2.0, |_, _| paint);
        }
    }

    /// Without colour, a stroke is lit whatever its ink.
    fn solid(&self, paint: Paint) -> Paint {
        if self.palette.is_mono() { self.palette.muted() } else { paint }
    }
}
