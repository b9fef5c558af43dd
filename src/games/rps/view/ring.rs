//! The picture: two hands in a spotlight, the scores, and the latest rounds.

use std::cmp::Ordering;

use super::layout::Layout;
use crate::engine::view_prelude::*;
use crate::games::rps::art::{BEATS, HANDS, RAYS, TIES, TOKENS};
use crate::games::rps::rules::Match;
use crate::games::rps::throw::{Round, Throw};

/// By seat.
pub const INKS: [Ink; 2] = [Ink::Yellow, Ink::Cyan];

/// Ticks for each of the three swings of the fists, and for the winner's blow.
pub const SWING_TICKS: u32 = 13;
pub const BLOW_TICKS: u32 = 18;
const SWING_HEIGHT: f32 = 3.5;
const BLOW_LENGTH: f32 = 7.0;
/// The size of a name's letters in CSS pixels, with some to spare for a shrunken stage.
const NAME_PIXELS: f32 = 16.0;

/// Piece ids, two to each that goes by seat; the history's follow.
const HAND_ID: u32 = 0;
const NAME_ID: u32 = 2;
const SCORE_ID: u32 = 4;
const SIGN_ID: u32 = 6;
const RAYS_ID: u32 = 7;
const SHELF_ID: u32 = 8;
const TOKEN_ID: u32 = 9;

/// What the hands are doing.
#[derive(Clone, Copy)]
pub enum Moment {
    Waiting,
    /// Swinging, on this count from 1 to 3.
    Counting(u32),
    Shown(Round),
}

pub fn fixed(id: u32, area: Area, look: Look) -> Piece {
    Piece::new(id, area, look).moving(Motion::Instant)
}

/// A parabola: from 0 up to 1 and down again within `ticks`.
fn arc(tick: u32, ticks: u32) -> f32 {
    let part = tick.min(ticks) as f32 / ticks as f32;
    4.0 * part * (1.0 - part)
}

/// The seat's throw in a round that is seen from the first, and how it did.
fn throw_of(round: Round, seat: Seat) -> (Throw, Ordering) {
    let own = if seat == Seat::First { round } else { round.flipped() };
    (own.mine, own.result())
}

pub fn winner(result: Ordering) -> Option<Seat> {
    result.is_ne().then_some(if result.is_gt() { Seat::First } else { Seat::Second })
}

/// A terminal's picture, which has no room for scenery.
pub fn plain(state: &Match, moment: Moment, names: &[String; 2], view: &View) -> Field {
    let layout = Layout::of(None);
    let mut field = Field::new(layout.width, layout.height, Some(Ink::Night));
    for seat in Seat::BOTH {
        field.pieces.push(hand(&layout, seat, moment, view.age, 0.0));
        let label = format!("{}: {}", names[seat as usize], state.wins[seat as usize]);
        let area = Area { y: 0.4, height: 2.8, ..layout.hand(seat, 0.0, 0.0) };
        field.pieces.push(fixed(NAME_ID + seat as u32, area, Look::text(label, Ink::White)));
    }
    field.pieces.extend(sign(moment, Point::new(layout.middle.x, layout.middle.y + 1.0), 0.0));
    add_history(&mut field, &layout, state);
    field
}

pub fn lit(
    layout: &Layout,
    state: &Match,
    moment: Moment,
    names: &[String; 2],
    view: &View,
) -> Field {
    let lit_for = if let Moment::Shown(round) = moment { winner(round.result()) } else { None };
    let mut field = spotlit(layout.width, layout.height, layout.middle, lit_for, 0.0);
    // The winner goes last, so that its blow lands on top.
    let first = lit_for.map_or(Seat::First, Seat::other);
    for seat in [first, first.other()] {
        let hand = hand(layout, seat, moment, view.age, arc(view.age, BLOW_TICKS));
        field.pieces.push(with_sleeve(hand, seat).rotated(-layout.tilt));
    }
    let line =
        view.surface.units(NAME_PIXELS, (layout.width, layout.height)).clamp(2.2, 3.4) / 0.74;
    for seat in Seat::BOTH {
        let (area, index) = (layout.score(seat), seat as usize);
        let name = Look::text(&names[index], Ink::White);
        field.pieces.push(fixed(NAME_ID + seat as u32, Area { height: line, ..area }, name));
        let below = Area { y: area.y + line - 0.6, height: area.height - line + 0.6, ..area };
        let score = Look::text(state.wins[index], INKS[index]);
        field.pieces.push(fixed(SCORE_ID + seat as u32, below, score));
    }
    if !matches!(moment, Moment::Shown(_)) || view.age >= BLOW_TICKS {
        field.pieces.extend(sign(moment, layout.middle, layout.tilt));
    }
    let shelf = Area::new(0.0, layout.history - 0.5, layout.width, layout.height);
    let mut shelf = fixed(SHELF_ID, shelf, Look::new(Shape::Flat, Ink::Black));
    add_history(&mut field, layout, state);
    // Dots lie under pieces, so those for the rounds to come must be on the shelf itself.
    for dot in field.dots.drain(..) {
        let area = Area::around(Point::new(dot.at.x, dot.at.y - shelf.area.y), 0.8, 0.8);
        shelf.parts.push(Piece::part(area, Look::new(Shape::Bar, dot.ink)));
    }
    let tokens = field.pieces.iter().take_while(|piece| piece.id < TOKEN_ID).count();
    field.pieces.insert(tokens, shelf);
    field
}

/// An empty field with rays from `middle`, in the colour of the seat that has won.
pub fn spotlit(width: f32, height: f32, middle: Point, won: Option<Seat>, degrees: f32) -> Field {
    let mut field = Field::new(width, height, Some(Ink::Night));
    let look = Look::sprite(&RAYS, won.map_or(Ink::Purple, |seat| INKS[seat as usize]));
    let across = 2.0 * (width - middle.x).max(middle.x).hypot(height - middle.y);
    field.pieces.push(fixed(RAYS_ID, Area::around(middle, across, across), look).rotated(degrees));
    field
}

/// A fist until a round is shown. Then the winner strikes, by `blow` from 0 to 1.
fn hand(layout: &Layout, seat: Seat, moment: Moment, age: u32, blow: f32) -> Piece {
    let (throw, forward, lift) = match moment {
        Moment::Waiting => (Throw::Rock, 0.0, 0.0),
        Moment::Counting(_) => {
            (Throw::Rock, 0.0, SWING_HEIGHT * arc(age % SWING_TICKS, SWING_TICKS))
        }
        Moment::Shown(round) => {
            let (throw, result) = throw_of(round, seat);
            let share = [-0.4, 0.4, 1.0][(result as i32 + 1) as usize];
            (throw, BLOW_LENGTH * blow * share, 0.0)
        }
    };
    let look =
        Look::sprite(&HANDS[throw.index()], INKS[seat as usize]).mirrored(seat == Seat::Second);
    fixed(HAND_ID + seat as u32, layout.hand(seat, forward, lift), look)
}

/// Carries the drawing's cuff on, out of the field.
pub fn with_sleeve(mut hand: Piece, seat: Seat) -> Piece {
    let Area { width, height, .. } = hand.area;
    let x = if seat == Seat::First { -1.95 * width } else { 0.95 * width };
    let sleeve = Area::new(x, height * 29.0 / 80.0, 2.0 * width, height * 38.0 / 80.0);
    hand.parts.push(Piece::part(sleeve, Look::new(Shape::Flat, Ink::Blue)));
    hand
}

/// What stands between the hands: the count to three, then a sign for who won.
fn sign(moment: Moment, at: Point, tilt: f32) -> Option<Piece> {
    let (look, degrees) = match moment {
        Moment::Waiting => return None,
        Moment::Counting(count) => (Look::new(Shape::Ball, Ink::White).labelled(count), 0.0),
        Moment::Shown(round) => match round.result() {
            Ordering::Greater => (Look::sprite(&BEATS, Ink::Green), -tilt),
            Ordering::Less => (Look::sprite(&BEATS, Ink::Red).mirrored(true), -tilt),
            Ordering::Equal => (Look::sprite(&TIES, Ink::Grey), 0.0),
        },
    };
    Some(fixed(SIGN_ID, Area::around(at, 6.0, 6.0), look).rotated(degrees))
}

/// The latest rounds, newest on the right, with the beaten throws in grey.
fn add_history(field: &mut Field, layout: &Layout, state: &Match) {
    let first = state.log.len().saturating_sub(layout.columns());
    for (column, round) in state.log.since(first, Seat::First).enumerate() {
        for seat in Seat::BOTH {
            let (throw, result) = throw_of(round, seat);
            let ink = if result.is_lt() { Ink::Grey } else { INKS[seat as usize] };
            let look = Look::sprite(&TOKENS[throw.index()], ink);
            let id = TOKEN_ID + 2 * (first + column) as u32 + seat as u32;
            field.pieces.push(Piece::new(id, layout.token(column, seat), look));
        }
    }
    for column in state.log.len() - first..layout.columns() {
        let dot =
            |seat| Dot { at: layout.token(column, seat).centre(), radius: 0.4, ink: Ink::Grey };
        field.dots.extend(Seat::BOTH.map(dot));
    }
}
