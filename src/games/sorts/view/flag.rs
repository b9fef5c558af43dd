//! The tray as a flag: a band for each colour, with holes for the balls that belong there.

use crate::engine::view_prelude::*;
use crate::games::balls::Colour;
use crate::games::balls::view::{number, scenery};

/// A hole with its number needs one unit across, and this much down.
const LINE: f32 = 1.2;
const HOLE: f32 = 0.94;
const FRAME: f32 = 0.1;
/// Beside the outer holes, for a band's mark.
const PADDING: f32 = 0.12;

pub struct Flag {
    /// Without any ball.
    pub field: Field,
    /// By place.
    pub holes: Vec<Area>,
}

impl Flag {
    /// The flag with the largest holes in a room of this shape.
    pub fn fitted(goal: &[Colour], shape: f32, surface: Surface) -> Self {
        let bands = || goal.chunk_by(|one, next| one == next);
        let lines_of = |columns| bands().map(|band| band.len().div_ceil(columns)).sum::<usize>();
        let height_of = |columns: usize| {
            let width = columns as f32 + 2.0 * (FRAME + PADDING);
            (lines_of(columns) as f32 * LINE + 2.0 * FRAME).max(width / shape)
        };
        let better = |best, next| if height_of(next) <= height_of(best) { next } else { best };
        let columns = (2..=goal.len()).fold(1, better);
        let height = height_of(columns);
        let mut field = Field::new(height * shape, height, Some(Ink::Wood));
        let line_height = (height - 2.0 * FRAME) / lines_of(columns) as f32;
        let pitch = (field.width - 2.0 * (FRAME + PADDING)) / columns as f32;
        let size = surface.units(14.0, (field.width, height));

        let (mut parts, mut holes, mut top) = (Vec::new(), Vec::new(), FRAME);
        for band in bands() {
            let (colour, lines) = (band[0], band.len().div_ceil(columns));
            let area = Area::new(FRAME, top, field.width - 2.0 * FRAME, lines as f32 * line_height);
            parts.extend(cloth(colour, area));
            for line in 0..lines {
                let count = (band.len() + lines - 1 - line) / lines;
                let y = top + (line_height - size) / 2.0;
                for column in 0..count {
                    let x = field.width / 2.0 + (column as f32 - (count - 1) as f32 / 2.0) * pitch;
                    let hole = Area::around(Point::new(x, y), HOLE, HOLE);
                    holes.push(hole);
                    let under = Point::new(x, y + HOLE * 0.47 + size * 0.6);
                    parts.push(Piece::part(hole, Look::new(Shape::Hole, Ink::Wood)));
                    parts.push(number(
                        holes.len(),
                        under,
                        size,
                        colour.ink().lettering(Theme::Light),
                    ));
                }
                top += line_height;
            }
        }
        field.pieces.push(scenery(&field, parts));
        Self { field, holes }
    }
}

/// A band of colour, with the mark of its balls in the corner.
fn cloth(colour: Colour, area: Area) -> [Piece; 2] {
    // A cell keeps a gap that grows with its size, but all the bands must be equally wide.
    let growth = 0.087 * area.width.min(area.height) - 0.04;
    let band = Area::around(area.centre(), area.width + growth, area.height + growth);
    let corner = Area::around(Point::new(area.x + 0.2, area.y + 0.21), 0.6, 0.6);
    [
        Piece::part(band, Look::new(Shape::Cell, colour.ink())),
        Piece::part(corner, Look::sprite(colour.mark(), colour.ink())),
    ]
}
