use super::rules::{LastMatch, Matches, Pile};
use crate::engine::view_prelude::*;

static MATCH: Sprite = Sprite {
    name: "matches-match",
    size: (20, 60),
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
struct Table {
    per_row: u32,
    rows: u32,
}

impl Table {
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

    fn field(&self) -> Field {
        let last = self.slot(self.per_row * self.rows - 1);
        Field::new(last.x + last.width + GAP, last.y + last.height + GAP, Some(Ink::Surface))
    }
}

pub fn scene(game: &Matches, pile: &Pile, view: &View) -> Scene {
    let table = Table::for_pile(pile.at_start.min(MAX_DRAWN));
    // The box is opened a row at a time, so that every take is still seen to leave the table.
    let boxed = pile.left.saturating_sub(MAX_DRAWN).next_multiple_of(table.per_row);
    let drawn = pile.left - boxed;
    let mut field = table.field();
    let advised = view.hinted.and_then(|count| count.parse::<u32>().ok()).unwrap_or(0);
    for index in if boxed > 0 { BUNDLE } else { 0 }..drawn {
        let ink = match (index, game.last_match) {
            _ if index + advised >= drawn => Ink::Yellow,
            (0, LastMatch::Wins) => Ink::Green,
            (0, LastMatch::Loses) => Ink::Purple,
            _ => Ink::Red,
        };
        field.pieces.push(Piece::new(boxed + index, table.slot(index), Look::sprite(&MATCH, ink)));
    }
    if boxed > 0 {
        let area = Area { width: SLOT.0 * BUNDLE as f32, ..table.slot(0) };
        let look = Look::new(Shape::Tile, Ink::Wood).labelled(boxed + BUNDLE);
        field.pieces.push(Piece::new(0, area, look));
    }
    // The matches just taken leave their outline, so the reply can be seen as well as read.
    let just_taken = pile.taken[pile.to_move.other() as usize];
    for index in drawn..(drawn + just_taken).min(MAX_DRAWN) {
        let look = Look::sprite(&MATCH, Ink::Grey).emphasised(Emphasis::Ghost);
        field.pieces.push(Piece::new(boxed + index, table.slot(index), look));
    }

    let mut scene = Scene::new(field);
    scene.caption = caption(pile, view);
    scene.description = say!(view, "matches-description", left = pile.left);
    scene.counters.push(
        Counter::new(say!(view, "matches-left"), pile.left)
            .with_gauge(pile.left as f32 / pile.at_start.max(1) as f32, Ink::Wood),
    );
    for count in 1..=game.most {
        scene
            .choices
            .push(Choice::new(count, Action::play(count)).keyed(count).enabled(count <= pile.left));
    }
    for count in 1..=game.most.min(drawn) {
        let spot = Spot::new(table.slot(drawn - count), count, Action::play(count));
        scene.spots.push(spot.labelled(say!(view, "matches-take", count = count)));
    }
    scene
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
