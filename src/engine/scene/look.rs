//! How one thing on a stage looks.

use super::ink::Ink;

/// A drawing that belongs to a game, once for each kind of screen.
#[derive(Debug, PartialEq)]
pub struct Sprite {
    /// Unique in the project: `PREFIX-thing`.
    pub name: &'static str,
    /// An SVG file with no ids, text or styles, whose `viewBox` starts at 0 0 and is fitted into
    /// the look's area. A colour is `var(--own)` for the look's ink, or names an [`Ink`] as in
    /// `var(--red)`. Either takes `-light` or `-dark` for shading.
    pub svg: &'static str,
    /// Pixel art for terminals, in one or more sizes, smallest first. A pixel is square: one
    /// column wide and half a row high. `.` is clear, `#` the look's ink, and a letter is
    /// [`Ink::of_pixel`].
    pub pixels: &'static [&'static [&'static str]],
    /// One or two narrow characters, for where no pixel art fits or colour is off.
    pub glyph: &'static str,
}

impl Sprite {
    /// The width and height of the SVG's `viewBox`.
    pub fn size(&self) -> (f32, f32) {
        let view_box = self.svg.split_once(r#"viewBox="0 0 "#).unwrap_or_default().1;
        let mut sides = view_box.split([' ', '"']).map(|side| side.parse::<u16>().unwrap_or(0));
        let mut next = || f32::from(sides.next().unwrap_or(0));
        (next(), next())
    }

    /// The contents of the `<svg>` element.
    pub fn elements(&self) -> &'static str {
        let inner = self.svg.trim_end().strip_suffix("</svg>").and_then(|it| it.split_once('>'));
        inner.map_or(self.svg, |(_, elements)| elements.trim())
    }
}

/// What lies under a look's sprite and label. It fills its area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Nothing: the sprite or label alone, in the look's ink.
    #[default]
    Bare,
    /// Plain colour to the very edge, so that neighbours join: floor, wall, territory.
    Flat,
    /// A flat rounded square with a gap round it: a cell to fill.
    Cell,
    /// A raised rounded square: something that moves.
    Tile,
    Ball,
    /// A dent that a ball sits in.
    Hole,
    /// A bar with round ends: a ring from the side, a peg.
    Bar,
}

/// How a look stands out. Front ends show each by more than colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emphasis {
    #[default]
    None,
    /// Ruled out or spent.
    Dim,
    /// An outline of where something would be.
    Ghost,
    /// Given by the deal, or just played.
    Strong,
    /// In its place, or part of the win.
    Good,
    /// In conflict.
    Bad,
}

/// Colour is never the only signal: looks that differ in meaning differ in shape, sprite or
/// label too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub shape: Shape,
    pub ink: Ink,
    pub sprite: Option<&'static Sprite>,
    /// Written on top.
    pub label: String,
    pub emphasis: Emphasis,
    /// The sprite faces the other way.
    pub mirrored: bool,
}

impl Look {
    pub fn new(shape: Shape, ink: Ink) -> Self {
        Self { shape, ink, ..Self::default() }
    }

    pub fn sprite(sprite: &'static Sprite, ink: Ink) -> Self {
        Self::new(Shape::Bare, ink).with_sprite(sprite)
    }

    pub fn text(label: impl std::fmt::Display, ink: Ink) -> Self {
        Self::new(Shape::Bare, ink).labelled(label)
    }

    pub fn with_sprite(self, sprite: &'static Sprite) -> Self {
        Self { sprite: Some(sprite), ..self }
    }

    pub fn labelled(self, label: impl std::fmt::Display) -> Self {
        Self { label: label.to_string(), ..self }
    }

    pub fn emphasised(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }
}
