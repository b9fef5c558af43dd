//! `play --bot`: the program that takes the computer's seat.

use std::path::Path;
use std::time::Duration;

use ihroteka::engine::seat::Seating;
use ihroteka::engine::text::excerpt;
use ihroteka::{Variant, msg};

use crate::app::arena::{BotOpponent, Entrant, Kind, Limits};
use crate::app::cli::entrants::entrants_of;
use crate::app::cli::submissions::Trust;
use crate::app::console::{Console, Failure};
use crate::app::host::Machine;

/// A person is more patient than the arena, and sets no cap on a game's length.
const LIMITS: Limits = Limits {
    moves: u64::MAX,
    ticks: u64::MAX,
    move_time: Duration::from_secs(10),
    match_time: Duration::from_hours(1),
};

pub fn opponent(
    program: &str,
    variant: &Variant,
    trust: &Trust,
    console: &Console,
) -> Result<BotOpponent, Failure> {
    if !matches!(variant.seating(), Seating::AgainstComputer { .. }) {
        return Err(msg!("cli-bot-no-seat").into());
    }
    let not_one = || msg!("cli-bot-not-one", program = excerpt(program));
    if !program.starts_with("exec:") && !Path::new(program).exists() {
        return Err(not_one().into());
    }
    let entrants =
        entrants_of(&[program.into()], variant, &[], trust, &Machine::all_cores(), console)?;
    match <[Entrant; 1]>::try_from(entrants) {
        Ok([Entrant { kind: Kind::Program(launcher), .. }]) => {
            Ok(BotOpponent::new(launcher, LIMITS))
        }
        _ => Err(not_one().into()),
    }
}
