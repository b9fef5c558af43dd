//! The final score under a cup. It has no small lettering, since the result and its notes shrink it.

use super::ring::{INKS, fixed, spotlit, winner, with_sleeve};
use crate::engine::view_prelude::*;
use crate::games::rps::art::{CUP, HANDS, TIES};
use crate::games::rps::rules::Match;
use crate::games::rps::throw::Throw;

const WIDTH: f32 = 60.0;
/// About how many CSS pixels of a phone's stage the result and its notes take.
const RESULT_PIXELS: u32 = 110;
/// Clear of the ring's ids, so that nothing slides from the one picture into the other.
const FIRST_ID: u32 = 1 << 30;

/// The cup rises as `risen` goes from 0 to 1.
pub fn field(state: &Match, surface: Surface, risen: f32) -> Field {
    let taken = if surface.is_narrow() { RESULT_PIXELS } else { 0 };
    let left = Surface { height: surface.height.saturating_sub(taken), ..surface };
    let height = WIDTH / left.shape().unwrap_or_default().clamp(1.3, 2.0);
    let won = winner(state.wins[0].cmp(&state.wins[1]));
    let place = |seat| WIDTH / 2.0 + if seat == Seat::First { -13.0 } else { 13.0 };
    let (highest, cup_size) = (height * 0.56, height * 0.48);
    let middle = Point::new(won.map_or(WIDTH / 2.0, place), highest - cup_size / 2.0);
    let mut field = spotlit(WIDTH, height, middle, won, 30.0 * risen);
    for seat in Seat::BOTH {
        let (x, ink, id) = (place(seat), INKS[seat as usize], FIRST_ID + 1 + 3 * seat as u32);
        let top = if won == Some(seat) { highest } else { height * 0.68 };
        let step = Area::new(x - 12.0, top, 24.0, 26.0);
        field.pieces.push(fixed(id, step, Look::new(Shape::Cell, ink)));
        let face = Area { y: top + 1.0, height: height - top - 1.0, ..step };
        field.pieces.push(fixed(id + 1, face, Look::text(state.wins[seat as usize], Ink::Black)));
        if won != Some(seat) {
            // An open hand, held out to shake.
            let look = Look::sprite(&HANDS[Throw::Paper.index()], ink);
            let at = Point::new(x + (x - WIDTH / 2.0) * 0.3, top - 8.0);
            let hand =
                fixed(id + 2, Area::around(at, 17.6, 12.8), look.mirrored(seat == Seat::Second));
            field.pieces.push(with_sleeve(hand, seat));
        }
    }
    let size = cup_size * (1.0 - (1.0 - risen).powi(3)).max(0.1);
    let cup = Area::around(Point::new(middle.x, highest + 1.8 - size / 2.0), size, size);
    field.pieces.push(match won {
        Some(_) => fixed(FIRST_ID, cup, Look::sprite(&CUP, Ink::Yellow)),
        None => fixed(FIRST_ID, cup, Look::sprite(&TIES, Ink::White)).scaled(0.4),
    });
    field
}
