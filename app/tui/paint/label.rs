//! The words and numbers on looks, and the signs of emphasis.

use ihroteka::engine::scene::{Emphasis, Ink, Look, Shape};
use ratatui::style::Modifier;

use super::canvas::Canvas;
use super::font::Font;
use super::pen::Pen;
use super::rect::Rect;
use super::shape::{body, face};
use super::text::width_of;

/// Looks of one size share one font, so that 9 is no larger than the 10 beside it.
#[derive(Default)]
pub struct Fonts(Vec<(Kind, Option<Font>)>);

type Kind = (i32, i32, bool);

fn kind(look: &Look, area: Rect) -> Kind {
    (area.width, area.height, look.shape == Shape::Bare)
}

impl Fonts {
    pub fn choose(looks: &[(&Look, Rect)]) -> Self {
        let written =
            looks.iter().filter(|(look, area)| !look.label.is_empty() && area.height >= 7);
        let mut fonts = Self::default();
        for (look, area) in written.clone() {
            let own = kind(look, *area);
            if fonts.0.iter().any(|(known, _)| *known == own) {
                continue;
            }
            let alike = written.clone().filter(|(look, area)| kind(look, *area) == own);
            let mut room = face(look.shape, body(look.shape, *area));
            if look.shape == Shape::Ball {
                room = room.grown(-1, -1);
            }
            fonts.0.push((own, Font::fitting(room, &alike.map(|(look, _)| look.label.as_str()))));
        }
        fonts
    }

    fn of(&self, look: &Look, area: Rect) -> Option<Font> {
        let own = kind(look, area);
        self.0.iter().find(|(known, _)| *known == own)?.1.filter(|_| look.sprite.is_none())
    }
}

impl Canvas {
    /// The label of a look whose shape is already drawn in `area`.
    pub(super) fn label(&mut self, look: &Look, area: Rect, fonts: &Fonts) {
        let body = body(look.shape, area);
        let face = face(look.shape, body);
        match fonts.of(look, area) {
            _ if look.label.is_empty() => {}
            Some(font) => {
                let background = self.cell_background(face.x + face.width / 2, face.middle_row());
                let paint = match (self.palette.is_mono(), background.is_lit()) {
                    (true, true) => self.palette.background(),
                    (true, false) => self.ink(Ink::Text),
                    _ => self.palette.legible(self.label_pen(look, face).paint, background),
                };
                font.draw(self, face, &look.label, paint);
            }
            None => self.small_label(look, face, &look.label),
        }
        self.sign(look, body);
    }

    pub(super) fn small_label(&mut self, look: &Look, face: Rect, text: &str) {
        let x = face.x + (face.width - width_of(text)).div_euclid(2);
        self.write(x, face.middle_row(), text, self.label_pen(look, face));
    }

    fn label_pen(&self, look: &Look, face: Rect) -> Pen {
        let background = self.cell_background(face.x + face.width / 2, face.middle_row());
        let paint = match (look.shape, look.emphasis) {
            (Shape::Bare, _) | (_, Emphasis::Ghost) => self.ink(look.ink),
            (_, Emphasis::Dim) => self.palette.text_colour_on(background),
            _ => self.palette.text_colour_on(self.ink(look.ink)),
        };
        let pen = Pen::new(paint);
        let patterned = look.shape == Shape::Cell
            && face.height < 3
            && !look.label.chars().any(char::is_alphanumeric);
        let unframed = face.shorter_side() < 4 || look.shape == Shape::Bare;
        match look.emphasis {
            Emphasis::Dim | Emphasis::Ghost if self.palette.has_shades() => {
                Pen::new(paint.mixed(background, 0.45))
            }
            Emphasis::Dim | Emphasis::Ghost => pen.styled(Modifier::DIM),
            // On flat colour the symbols are faded, or they would hide the colours.
            Emphasis::None if look.shape == Shape::Flat || patterned => {
                Pen::new(paint.mixed(background, 0.4))
            }
            Emphasis::None if matches!(look.shape, Shape::Cell | Shape::Bare) => pen,
            Emphasis::Good if unframed => pen.bold().styled(Modifier::UNDERLINED),
            Emphasis::Bad if unframed => self.pen(Ink::Red).bold().styled(Modifier::REVERSED),
            _ => pen.bold(),
        }
    }

    /// Draws an emphasis as a rim, with a sign in a corner that works without colour.
    fn sign(&mut self, look: &Look, body: Rect) {
        let (ink, sign) = match look.emphasis {
            Emphasis::Good => (Ink::Green, "✓"),
            Emphasis::Bad => (Ink::Red, "!"),
            Emphasis::Strong if look.shape != Shape::Flat => (Ink::Text, ""),
            _ => return,
        };
        let side = body.shorter_side();
        // A rim would run into what is written or drawn there, and the tick says enough.
        let only_ticked = look.emphasis == Emphasis::Good && !self.palette.is_mono();
        let rimmed = side >= 5 && look.shape != Shape::Bare && !only_ticked;
        if rimmed && !self.palette.is_mono() {
            let own = self.ink(look.ink);
            let paint = match self.ink(ink) {
                _ if sign.is_empty() => own.offset(0.35),
                paint if paint.is_like(own) => own.shaded(0.45),
                paint => paint,
            };
            let round = matches!(look.shape, Shape::Ball | Shape::Hole);
            self.outline(look.shape, if round { body.centred(side, side) } else { body }, paint);
        }
        if sign.is_empty() || body.height < 2 {
            return;
        }
        let inset = i32::from(rimmed);
        let (x, row) =
            (body.right() - 1 - inset, (body.y + i32::from(side >= 5) + 1).div_euclid(2));
        let crowded = look.emphasis == Emphasis::Good && side < 7 && !look.label.is_empty();
        if self.is_plain(x, row) && !crowded {
            self.write(x, row, sign, self.pen(ink).bold());
        }
    }
}
