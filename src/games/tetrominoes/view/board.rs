//! The well and all that is in it.

use super::art::{ARROW, BEAM, BLOCK, FLICK, GHOST, SPECK, TARGET, TURN, ink};
use super::layout::Layout;
use super::touch;
use crate::engine::view_prelude::*;
use crate::games::scenery::STAR;
use crate::games::tetrominoes::piece::Tetromino;
use crate::games::tetrominoes::rules::{Move, State, Tetrominoes};
use crate::games::tetrominoes::teacher::taught_plan;
use crate::games::tetrominoes::well::{HEIGHT, HIDDEN_ROWS, WIDTH};

/// Ticks for which vanished rows flash, and for which the ending plays.
const FLASH_TICKS: u32 = 12;
pub const ENDING_TICKS: u32 = 40;

/// The first of each kind of piece.
const FALLING_ID: u32 = 0;
const GHOST_ID: u32 = 4;
const TARGET_ID: u32 = 8;
const BEAM_ID: u32 = 12;
const GESTURE_ID: u32 = 16;
const STAR_ID: u32 = 17;
const FLASH_ID: u32 = 100;

/// The vanished `rows`, or else the piece.
pub fn area_of(piece: Tetromino, rows: u32) -> Area {
    let ((left, top), (right, bottom)) = if rows == 0 {
        piece.bounds()
    } else {
        (
            (0, rows.trailing_zeros() as i32 - HIDDEN_ROWS),
            (WIDTH - 1, rows.ilog2() as i32 - HIDDEN_ROWS),
        )
    };
    Area::new(left as f32, top as f32, (right - left + 1) as f32, (bottom - top + 1) as f32)
}

/// With a layout, the board also has the empty sides.
pub fn well(game: &Tetrominoes, state: &State, view: &View, layout: Option<&Layout>) -> Board {
    let status = game.status(state);
    let (columns, left) = layout.map_or((WIDTH as usize, 0), |it| (it.columns, it.left));
    let block = |ink| match layout {
        Some(_) => Look::new(Shape::Flat, ink).with_sprite(&BLOCK),
        None => Look::new(Shape::Tile, ink),
    };
    let ending = view.age.min(ENDING_TICKS) as f32 / ENDING_TICKS as f32;
    // A pile that has reached the top turns to stone, from the floor up.
    let has_topped = layout.is_some() && matches!(status, Status::Lost | Status::Over);
    let stone_from = HEIGHT as f32 * if has_topped { 1.0 - ending } else { 1.0 };
    let mut board = Board::new(columns, HEIGHT as usize, |cell| {
        let (x, y) = ((cell % columns) as i32 - left as i32, cell / columns);
        if !(0..WIDTH).contains(&x) {
            Look::new(Shape::Flat, Ink::Sky)
        } else if state.well.is_taken((x, y as i32)) {
            let kind = state.kinds[y + HIDDEN_ROWS as usize][x as usize];
            block(kind.filter(|_| (y as f32) < stone_from).map_or(Ink::Grey, ink))
        } else {
            Look::new(Shape::Flat, Ink::Night).with_sprite(&SPECK)
        }
    });
    let (piece, pieces) = (state.falling.piece, &mut board.pieces);
    let mut falling = block(ink(piece.kind));
    if layout.is_some() {
        (board.rim, falling.shape) = (Rim::None, Shape::Bare);
    }
    match status {
        Status::Playing => {
            pieces.extend(flashes(state));
            add_guides(pieces, game, state, view);
            pieces.extend(squares(FALLING_ID, piece, &falling));
            let hinted = view.hinted.filter(|_| view.surface.touch);
            pieces.extend(hinted.and_then(|step| gesture(game.read_move(step).ok()?, piece)));
        }
        Status::Won if layout.is_some() => pieces.extend((0..3).map(|it| star(it, ending))),
        Status::Won => {}
        _ => pieces.extend(squares(FALLING_ID, piece, &falling.emphasised(Emphasis::Bad))),
    }
    for piece in pieces {
        (piece.area.x, piece.motion) = (piece.area.x + left as f32, Motion::Instant);
    }
    board
}

fn squares(first_id: u32, piece: Tetromino, look: &Look) -> Vec<Piece> {
    let seen = piece.squares().into_iter().zip(first_id..).filter(|((_, y), _)| *y >= 0);
    seen.map(|((x, y), id)| Piece::new(id, Area::new(x as f32, y as f32, 1.0, 1.0), look.clone()))
        .collect()
}

fn flashes(state: &State) -> Vec<Piece> {
    let Some(clear) = state.latest_clear.filter(|clear| clear.age < FLASH_TICKS) else {
        return Vec::new();
    };
    let width = WIDTH as f32 * (FLASH_TICKS - clear.age) as f32 / FLASH_TICKS as f32;
    let flash = |y: i32| {
        let area = Area::around(Point::new(WIDTH as f32 / 2.0, y as f32 + 0.5), width, 1.0);
        Piece::new(FLASH_ID + y as u32, area, Look::new(Shape::Bar, Ink::White))
    };
    (0..HEIGHT).filter(|y| clear.rows >> (y + HIDDEN_ROWS) & 1 == 1).map(flash).collect()
}

/// The columns of a piece that is being dragged, where it would land, and where a hint would put it.
fn add_guides(pieces: &mut Vec<Piece>, game: &Tetrominoes, state: &State, view: &View) {
    let piece = state.falling.piece;
    let stroke = view.stroke.filter(|stroke| touch::holds(stroke, state));
    if game.has_ghost {
        let ((left, _), (right, _)) = piece.bounds();
        for (x, id) in (left..=right).zip(BEAM_ID..).filter(|_| stroke.is_some()) {
            let column = Area::new(x as f32, 0.0, 1.0, HEIGHT as f32);
            pieces.push(Piece::new(id, column, Look::sprite(&BEAM, ink(piece.kind))));
        }
        let ghost = Look::sprite(&GHOST, ink(piece.kind));
        pieces.extend(squares(GHOST_ID, state.well.landed(piece), &ghost));
    }
    // A hint ends with the first move, but a drag towards its place is many moves.
    if view.hinted.is_some() || stroke.as_ref().is_some_and(touch::follows_hint) {
        let target = taught_plan(game, &game.conceal(state, Seat::First), view.part).target;
        pieces.extend(squares(TARGET_ID, target, &Look::sprite(&TARGET, Ink::White)));
    }
}

/// A badge under the piece that shows how to make a hinted move. The others have a box to tap.
fn gesture(step: Move, piece: Tetromino) -> Option<Piece> {
    const SIZE: f32 = 2.6;
    let (sprite, degrees) = match step {
        Move::Right => (&ARROW, 0.0),
        Move::Down => (&ARROW, 90.0),
        Move::Left => (&ARROW, 180.0),
        Move::Drop => (&FLICK, 90.0),
        Move::Clockwise => (&TURN, 0.0),
        Move::Anticlockwise | Move::Hold => return None,
    };
    let area = area_of(piece, 0);
    let away = area.height.midpoint(SIZE) + 0.3;
    let y = area.centre().y + if area.y < HEIGHT as f32 / 2.0 { away } else { -away };
    let x = area.centre().x.clamp(SIZE / 2.0, WIDTH as f32 - SIZE / 2.0);
    let sign = Area::around(Point::new(SIZE / 2.0, SIZE / 2.0), SIZE * 0.52, SIZE * 0.52);
    let badge = Area::around(Point::new(x, y), SIZE, SIZE);
    Some(Piece {
        parts: vec![Piece::part(sign, Look::sprite(sprite, Ink::Black)).rotated(degrees)],
        ..Piece::new(GESTURE_ID, badge, Look::new(Shape::Ball, Ink::Yellow))
    })
}

/// One of the three stars of a win, which spin up from the floor.
fn star(number: u32, ending: f32) -> Piece {
    let to_go = (1.0 - ending) * (1.0 - ending);
    let (size, top) = if number == 1 { (4.2, 5.0) } else { (2.8, 6.4) };
    let at = Point::new(1.7 + 3.3 * number as f32, top + to_go * HEIGHT as f32);
    Piece::new(STAR_ID + number, Area::around(at, size, size), Look::sprite(&STAR, Ink::Yellow))
        .rotated(360.0 * to_go)
}
