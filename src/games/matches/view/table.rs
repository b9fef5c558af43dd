//! The table and what lies on it.

use super::layout::{BUNDLE, Layout};
use crate::engine::seat::Role;
use crate::engine::view_prelude::*;
use crate::games::matches::rules::{LastMatch, MAX_PILE, Matches, Pile};

static MATCH: Sprite = Sprite {
    name: "matches-match",
    svg: include_str!("../art/match.svg"),
    pixels: &[
        &["#", "d", "d", "d"],
        &["#", "d", "d", "d", "d"],
        &["##", "##", "dd", "dd", "dd", "dd", "dd", "dd", "dd", "dd"],
    ],
    glyph: "╿",
};

/// The browser's matches, for a short slot and for a long one.
static DRAWN: [Sprite; 2] = [
    Sprite { name: "matches-stout", svg: include_str!("../art/stout-match.svg"), ..MATCH },
    Sprite { name: "matches-long", svg: include_str!("../art/long-match.svg"), ..MATCH },
];

static FLAME: Sprite = Sprite {
    name: "matches-flame",
    svg: include_str!("../art/flame.svg"),
    pixels: &[],
    glyph: "^",
};

/// Ticks in which the last match flares up.
pub const FLARE_TICKS: u32 = 40;

/// Piece ids. A match's is its number in the pile, so the others come after the largest.
const TALLY: u32 = MAX_PILE;
const FIRE: u32 = MAX_PILE + 1;
const MATS: u32 = MAX_PILE + 100;
const NUMBERS: u32 = MAX_PILE + 200;

pub struct Table<'a> {
    pub game: &'a Matches,
    pub pile: &'a Pile,
    pub layout: &'a Layout,
    pub view: &'a View<'a>,
}

impl Table<'_> {
    /// The matches alone, for paper and terminals.
    pub fn plain(&self) -> Field {
        let mut field = Field::new(self.layout.width, self.layout.height, Some(Ink::Surface));
        field.pieces = self.matches(&MATCH, 0.0);
        field
    }

    /// `is_numbered` writes on each match that may be taken how many it would take.
    pub fn drawn(&self, is_numbered: bool) -> Field {
        let Self { layout, view, .. } = self;
        let mut field = Field::new(layout.width, layout.height, Some(Ink::Grass));
        if self.pile.left == 0 {
            field.pieces = self.flare();
            return field;
        }
        let most = self.game.max_take_from(self.pile);
        let first = layout.drawn.saturating_sub(most);
        for row in first / layout.per_row..layout.drawn.div_ceil(layout.per_row) {
            let start = row * layout.per_row;
            let area = layout.span(first.max(start), layout.drawn.min(start + layout.per_row) - 1);
            let area = Area::around(area.centre(), area.width + 1.0, area.height + 1.8);
            let mat = Piece::new(MATS + row, area, Look::new(Shape::Cell, Ink::Surface));
            field.pieces.push(mat.moving(Motion::Instant));
        }
        let is_long = layout.slot(0).height > 2.1 * layout.slot(0).width;
        field.pieces.extend(self.matches(&DRAWN[usize::from(is_long)], 0.22));

        let pixels = |count| view.surface.units(count, (layout.width, layout.height));
        if let Some(stroke) = view.stroke.filter(|_| self.swept() > 0) {
            // It floats above the finger, or under it at the top of the table.
            let (side, reach) = (pixels(54.0), pixels(68.0));
            let x = stroke.to.x.min(layout.width - side / 2.0).max(side / 2.0);
            let y = stroke.to.y + if stroke.to.y > reach + side / 2.0 { -reach } else { reach };
            let look = if self.swept() > most {
                Look::new(Shape::Tile, Ink::Red).emphasised(Emphasis::Bad)
            } else {
                Look::new(Shape::Tile, Ink::Yellow)
            };
            let area = Area::around(Point::new(x, y), side, side);
            let tally = Piece::new(TALLY, area, look.labelled(self.swept()));
            field.pieces.push(tally.moving(Motion::Instant));
        } else if is_numbered && view.role(self.pile.to_move) != Role::Computer {
            let side = pixels(25.0);
            for count in 1..=most {
                let slot = layout.slot(layout.drawn - count);
                // Where they would overlap, every other one stands higher.
                let raised = if slot.width < side && count % 2 == 0 { 0.9 * side } else { 0.0 };
                let at = Point::new(slot.centre().x, slot.y + slot.height - side * 0.4 - raised);
                let ink = if self.advised() == count { Ink::Yellow } else { Ink::White };
                let look = Look::new(Shape::Bar, ink).labelled(count);
                let number = Piece::new(NUMBERS + count, Area::around(at, side, side), look);
                field.pieces.push(number.moving(Motion::Instant));
            }
        }
        field
    }

    fn swept(&self) -> u32 {
        self.view.stroke.map_or(0, |stroke| self.layout.swept(&stroke))
    }

    fn advised(&self) -> u32 {
        self.view.hinted.and_then(|count| count.parse().ok()).unwrap_or(0)
    }

    fn last_ink(&self) -> Ink {
        if self.game.last_match == LastMatch::Wins { Ink::Green } else { Ink::Purple }
    }

    /// Those that are being swept up rise by `lift` of their length.
    fn matches(&self, sprite: &'static Sprite, lift: f32) -> Vec<Piece> {
        let Self { layout, pile, .. } = self;
        let Layout { boxed, drawn, .. } = **layout;
        let swept = self.swept().min(self.game.max_take);
        let chosen = if swept > 0 { swept } else { self.advised() };
        let mut pieces = Vec::new();
        for index in if boxed > 0 { BUNDLE } else { 0 }..drawn {
            let ink = match index {
                _ if index + chosen >= drawn => Ink::Yellow,
                0 => self.last_ink(),
                _ => Ink::Red,
            };
            let mut piece =
                Piece::new(boxed + index, layout.slot(index), Look::sprite(sprite, ink));
            if index + swept >= drawn && lift > 0.0 {
                piece.area.y -= (lift * piece.area.height).min(3.0);
                piece = piece.rotated(12.0).scaled(1.2);
            }
            pieces.push(piece);
        }
        if boxed > 0 {
            let look = Look::new(Shape::Tile, Ink::Wood).labelled(boxed + BUNDLE);
            pieces.push(Piece::new(0, layout.span(0, BUNDLE - 1), look));
        }
        // The matches just taken leave their outline, so the reply can be seen as well as read.
        let just_taken = pile.taken[pile.to_move.other() as usize];
        for index in drawn..(drawn + just_taken).min(layout.places) {
            let look = Look::sprite(sprite, Ink::Grey).emphasised(Emphasis::Ghost);
            pieces.push(Piece::new(boxed + index, layout.slot(index), look));
        }
        pieces
    }

    /// The last match comes to the middle and is struck.
    fn flare(&self) -> Vec<Piece> {
        let age = self.view.age.min(FLARE_TICKS) as f32 / FLARE_TICKS as f32;
        let middle = self.layout.width / 2.0;
        let stick = Area::around(Point::new(middle, 64.0), 20.0, 60.0);
        let size = (2.0 * age - 0.5).clamp(0.01, 1.0);
        let fire = Area::around(Point::new(middle, 42.0 - 11.0 * size), 30.0, 40.0);
        let flame = Look::sprite(&FLAME, Ink::Yellow).emphasised(Emphasis::Strong);
        let flicker = 24.0 * (1.0 - age) * (age * 20.0).sin();
        vec![
            Piece::new(FIRE, fire, flame).scaled(size).rotated(flicker).moving(Motion::Instant),
            Piece::new(0, stick, Look::sprite(&DRAWN[1], self.last_ink())),
        ]
    }
}
