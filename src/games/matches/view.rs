use super::rules::{Event, LastMatch, Matches, Pile};
use crate::engine::view_prelude::*;

static MATCH: Sprite = Sprite {
    name: "matches-match",
    svg: include_str!("art/match.svg"),
    pixels: &[
        &["#", "d", "d", "d"],
        &["#", "d", "d", "d", "d"],
        &["##", "##", "dd", "dd", "dd", "dd", "dd", "dd", "dd", "dd"],
    ],
    glyph: "╿",
};

/// Of a larger pile, all but the last rows lie in a box with their number on it.
const MAX_DRAWN: u32 = 100;
const BUNDLE: u32 = 5;
/// Field units: each match has a slot, and bundles have a gap between them.
const SLOT: (f32, f32) = (2.0, 6.0);
const GAP: f32 = 1.0;

/// Matches lie in rows of bundles, and are taken from the end.
struct Layout {
    per_row: u32,
    rows: u32,
}

impl Layout {
    fn for_pile(drawn: u32) -> Self {
        let per_row = match drawn {
            0..=20 => 10,
            21..=30 => 15,
            _ => 20,
        };
        Self { per_row, rows: drawn.div_ceil(per_row).max(1) }
    }

    fn slot(&self, index: u32) -> Area {
        let (row, column) = (index / self.per_row, index % self.per_row);
        let x = GAP + column as f32 * SLOT.0 + (column / BUNDLE) as f32 * GAP;
        Area::new(x, GAP + row as f32 * SLOT.1, SLOT.0, SLOT.1 - GAP)
    }

    fn area(&self) -> Area {
        let last = self.slot(self.per_row * self.rows - 1);
        Area::new(0.0, 0.0, last.x + last.width + GAP, last.y + last.height + GAP)
    }
}

impl Presenter for Matches {
    fn scene(&self, pile: &Pile, view: &View) -> Scene {
        let layout = Layout::for_pile(pile.at_start.min(MAX_DRAWN));
        // The box is opened a row at a time, so that every take is still seen to leave the table.
        let boxed = pile.left.saturating_sub(MAX_DRAWN).next_multiple_of(layout.per_row);
        let drawn = pile.left - boxed;
        let Area { width, height, .. } = layout.area();
        let mut field = Field::new(width, height, Some(Ink::Surface));
        let advised = view.hinted.and_then(|count| count.parse::<u32>().ok()).unwrap_or(0);
        let first_drawn = if boxed > 0 { BUNDLE } else { 0 };
        for index in first_drawn..drawn {
            let ink = match (index, self.last_match) {
                _ if index + advised >= drawn => Ink::Yellow,
                (0, LastMatch::Wins) => Ink::Green,
                (0, LastMatch::Loses) => Ink::Purple,
                _ => Ink::Red,
            };
            field.pieces.push(Piece::new(
                boxed + index,
                layout.slot(index),
                Look::sprite(&MATCH, ink),
            ));
        }
        if boxed > 0 {
            let area = Area { width: SLOT.0 * BUNDLE as f32, ..layout.slot(0) };
            let look = Look::new(Shape::Tile, Ink::Wood).labelled(boxed + BUNDLE);
            field.pieces.push(Piece::new(0, area, look));
        }
        // The matches just taken leave their outline, so the reply can be seen as well as read.
        let just_taken = pile.taken[pile.to_move.other() as usize];
        for index in drawn..(drawn + just_taken).min(MAX_DRAWN) {
            let look = Look::sprite(&MATCH, Ink::Grey).emphasised(Emphasis::Ghost);
            field.pieces.push(Piece::new(boxed + index, layout.slot(index), look));
        }

        let mut scene = Scene::new(field);
        scene.caption = caption(pile, view);
        scene.description = say!(view, "matches-description", left = pile.left);
        scene.counters.push(
            Counter::new(say!(view, "matches-left"), pile.left)
                .with_gauge(pile.left as f32 / pile.at_start.max(1) as f32, Ink::Wood),
        );
        for count in 1..=self.max_take {
            scene.choices.push(
                Choice::new(count, Action::play(count)).keyed(count).enabled(count <= pile.left),
            );
        }
        for count in 1..=self.max_take.min(drawn) {
            let index = drawn - count;
            let spot = Spot::new(layout.slot(index), count, Action::play(count));
            // A match is taken by dragging it anywhere.
            let spot = if index < first_drawn {
                spot
            } else {
                spot.dragging(boxed + index, vec![layout.area()])
            };
            scene.spots.push(spot.labelled(say!(view, "matches-take", count = count)));
        }
        scene
    }

    fn present(&self, event: Event, pile: &Pile, effects: &mut Effects) {
        let Event::Took(count) = event;
        effects.cue(Cue::Take);
        effects.remark(msg!("matches-remark", count = count, left = pile.left));
    }
}

fn caption(pile: &Pile, view: &View) -> String {
    let mover = pile.to_move.other();
    let (taker, count) =
        (msg!("matches-taker", who = view.role(mover)), pile.taken[mover as usize]);
    match (count, pile.left) {
        (0, _) => say!(view, "matches-how-many", turn = view.turn_of(pile.to_move)),
        (_, 0) => say!(view, "matches-took-last", taker = taker),
        _ => say!(
            view,
            "matches-took",
            taker = taker,
            count = count,
            turn = view.turn_of(pile.to_move)
        ),
    }
}
