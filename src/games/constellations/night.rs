//! The picture: a figure in the sky, over a horizon where the screen can draw one.

use super::chart::{Chart, HEIGHT, WIDTH};
use super::rules::Question;
use super::sky::Figure;
use crate::engine::view_prelude::*;
use crate::games::scenery::STAR;

static HORIZON: Sprite = Sprite {
    name: "constellations-horizon",
    svg: include_str!("art/horizon.svg"),
    pixels: &[],
    glyph: " ",
};

const HORIZON_SIZE: (f32, f32) = (90.0, 8.0);
/// The button for the atlas, in CSS pixels.
const BUTTON: (f32, f32) = (112.0, 46.0);

const HORIZON_ID: u32 = 0;
const BUTTON_ID: u32 = 1;
const PRIZE_ID: u32 = 2;

pub struct Night {
    pub width: f32,
    pub height: f32,
    /// Whether it is the bare chart, as in a terminal or on paper.
    pub is_plain: bool,
}

impl Night {
    /// `shape` is as [`Surface::shape`] gives it.
    pub fn of(shape: Option<f32>) -> Self {
        let width = shape.map_or(WIDTH, |shape| (40.0 * shape).max(47.0));
        let height = shape.map_or(HEIGHT, |shape| width / shape);
        Self { width, height, is_plain: shape.is_none() }
    }

    /// The width and height of the sky that a figure may take.
    pub fn room(&self) -> (f32, f32) {
        (self.width, self.height - if self.is_plain { 0.0 } else { 5.5 })
    }

    pub fn stars(&self, figure: &Figure, chart: &Chart, with_neighbours: bool) -> Field {
        let mut field = Field::new(self.width, self.height, Some(Ink::Night));
        if with_neighbours {
            field.dots.extend(chart.neighbours(figure));
        }
        field.dots.extend(figure.stars.iter().rev().map(|star| chart.star(*star)));
        if !self.is_plain {
            let (width, height) = HORIZON_SIZE;
            let area =
                Area::new(-22.0_f32.min(width - self.width), self.height - height, width, height);
            let horizon = Piece::new(HORIZON_ID, area, Look::sprite(&HORIZON, Ink::Black));
            field.pieces.push(horizon.moving(Motion::Instant));
        }
        field
    }

    /// Puts a button on the horizon, where it costs no row under the stage.
    pub fn add_button(&self, scene: &mut Scene, choice: Choice, surface: Surface) {
        let pixel = surface.units(1.0, (self.width, self.height));
        let (width, height) = (BUTTON.0 * pixel, BUTTON.1 * pixel);
        let area = Area::new(self.width - width - 0.6, self.height - height, width, height);
        let face = Area::around(area.centre(), width, height * 0.7);
        let look = Look::new(Shape::Bar, Ink::Sand).labelled(&choice.label);
        if let Stage::Field(field) = &mut scene.stage {
            field.pieces.push(Piece::new(BUTTON_ID, face, look).moving(Motion::Instant));
        }
        scene.spots.push(Spot::new(area, choice.label, choice.action).keyed(choice.keys));
    }

    /// A star on the horizon for each question. Those that were won fall there one after another,
    /// as `part` goes from 0 to 1.
    pub fn prizes(&self, questions: &[Question], part: f32) -> Vec<Piece> {
        let count = questions.len() as f32;
        let pitch = ((self.width - 2.0) / count).min(5.0);
        let prize = |(index, question): (usize, &Question)| {
            let x = self.width / 2.0 + (index as f32 + 0.5 - count / 2.0) * pitch;
            let (look, to_go) = if question.is_right() {
                let to_go = (1.0 - 2.0 * part + index as f32 / count).clamp(0.0, 1.0);
                (Look::sprite(&STAR, Ink::Yellow), to_go * self.height)
            } else {
                (Look::sprite(&STAR, Ink::Grey).emphasised(Emphasis::Dim), 0.0)
            };
            let at = Point::new(x + to_go / 2.0, self.height - 2.8 - to_go);
            let side = if question.is_right() { pitch } else { pitch * 0.6 };
            Piece::new(PRIZE_ID + index as u32, Area::around(at, side, side), look)
                .moving(Motion::Instant)
        };
        questions.iter().enumerate().map(prize).collect()
    }
}

/// The first `part` of a line, as if it were being drawn.
pub fn traced(mut line: Line, part: f32) -> Line {
    let reached = line.points.len().saturating_sub(1) as f32 * part;
    let whole = reached as usize;
    if let Some(&[from, to]) = line.points.get(whole..whole + 2) {
        let between = |from: f32, to: f32| from + (to - from) * reached.fract();
        line.points.truncate(whole + 1);
        line.points.push(Point::new(between(from.x, to.x), between(from.y, to.y)));
    }
    line
}
