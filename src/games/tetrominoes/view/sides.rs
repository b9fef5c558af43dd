//! What stands beside the well: the next pieces, the held one, and the button that turns back.

use super::art::{BLOCK, TURN, ink};
use super::board::area_of;
use super::layout::{Layout, SLOT, TITLE};
use crate::engine::view_prelude::*;
use crate::games::tetrominoes::piece::{Kind, Tetromino};
use crate::games::tetrominoes::rules::{Move, State, Tetrominoes};

/// Clear of the ids in the well.
const FIRST_ID: u32 = 200;
/// The side of a square in a box.
const SQUARE: f32 = 0.7;
/// The size of a title's letters in CSS pixels, with some to spare for a shrunken stage.
const TITLE_PIXELS: f32 = 14.5;

fn held_emphasis(state: &State) -> Emphasis {
    if state.falling.swapped { Emphasis::Dim } else { Emphasis::None }
}

pub fn pieces(game: &Tetrominoes, state: &State, view: &View, layout: &Layout) -> Vec<Piece> {
    let playing = game.status(state) == Status::Playing;
    let is_hinted = |step: Move| view.hinted == Some(&step.to_string());
    let mut pieces = Vec::new();
    if let Some(area) = layout.hold.filter(|_| is_hinted(Move::Hold)) {
        let frame = Area::around(area.centre(), area.width + 0.5, area.height + 0.5);
        let look = Look::new(Shape::Cell, Ink::Yellow).emphasised(Emphasis::Strong);
        pieces.push(Piece::new(FIRST_ID, frame, look));
    }
    let boxes = [
        (layout.hold, "tetrominoes-in-hold", state.held.as_slice(), held_emphasis(state)),
        (layout.next, "tetrominoes-next", &state.next[..game.preview], Emphasis::None),
    ];
    for ((area, title, kinds, emphasis), id) in boxes.into_iter().zip([FIRST_ID + 1, FIRST_ID + 3])
    {
        let Some(area) = area else { continue };
        let parts = small_pieces(kinds, area, emphasis);
        pieces.push(Piece { parts, ..Piece::new(id, area, Look::new(Shape::Cell, Ink::Night)) });
        // The result leaves the stage too small for lettering.
        if playing {
            let height = (TITLE_PIXELS * layout.pixel).max(0.62) / 0.74;
            let at = Point::new(area.centre().x, area.y - TITLE * 0.42);
            let look = Look::text(say!(view, title), Ink::Text);
            pieces.push(Piece::new(id + 1, Area::around(at, 4.0, height), look));
        }
    }
    if let Some(area) = layout.turn_back.filter(|_| playing) {
        let look = if is_hinted(Move::Anticlockwise) {
            Look::new(Shape::Ball, Ink::Yellow).emphasised(Emphasis::Strong)
        } else {
            Look::new(Shape::Ball, Ink::White)
        };
        let sign = Area::around(Point::new(area.width / 2.0, area.height / 2.0), 1.6, 1.6);
        let parts = vec![Piece::part(sign, Look::sprite(&TURN, Ink::Black).mirrored(true))];
        pieces.push(Piece { parts, ..Piece::new(FIRST_ID + 5, area, look) });
    }
    pieces.into_iter().map(|piece| piece.moving(Motion::Instant)).collect()
}

/// Pieces one under another, in the middle of a box.
fn small_pieces(kinds: &[Kind], area: Area, emphasis: Emphasis) -> Vec<Piece> {
    let mut parts = Vec::new();
    for (place, kind) in kinds.iter().enumerate() {
        let piece = Tetromino::entering(*kind);
        let middle = area_of(piece, 0).centre();
        let down = area.height / 2.0 + SLOT * (place as f32 - (kinds.len() - 1) as f32 / 2.0);
        for (x, y) in piece.squares() {
            let x = area.width / 2.0 + (x as f32 - middle.x) * SQUARE;
            let y = down + (y as f32 - middle.y) * SQUARE;
            let look = Look::sprite(&BLOCK, ink(*kind)).emphasised(emphasis);
            parts.push(Piece::part(Area::new(x, y, SQUARE, SQUARE), look));
        }
    }
    parts
}

/// The same for a terminal, which lays them out itself.
pub fn panels(game: &Tetrominoes, state: &State, view: &View) -> Vec<Panel> {
    let mut panels = Vec::new();
    if game.preview > 0 {
        let board = preview_board(&state.next[..game.preview], Emphasis::None);
        panels.push(Panel { title: say!(view, "tetrominoes-next"), board });
    }
    if game.has_hold {
        let board = preview_board(state.held.as_slice(), held_emphasis(state));
        panels.push(Panel { title: say!(view, "tetrominoes-in-hold"), board });
    }
    panels
}

/// Pieces one under another, with a row between them.
fn preview_board(kinds: &[Kind], emphasis: Emphasis) -> Board {
    let mut board = Board::new(4, 3 * kinds.len().max(1) - 1, |_| Look::default());
    board.rim = Rim::None;
    for (place, kind) in kinds.iter().enumerate() {
        for (x, y) in Tetromino::entering(*kind).shifted(-3, 3 * place as i32).squares() {
            board.cells[(4 * y + x) as usize] =
                Look::new(Shape::Tile, ink(*kind)).emphasised(emphasis);
        }
    }
    board
}
