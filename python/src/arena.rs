//! The arena, with Python functions among its players.

use std::sync::Arc;

use ihroteka::app::{Entrant, Kind, Limits, Machine, Ranking, Tournament, as_json, as_text};
use ihroteka::engine::play::Report;
use ihroteka::engine::text::excerpt;
use ihroteka::{Message, msg};
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pythonize::pythonize;

use crate::background::{self, Caller};
use crate::errors::{exception, number_in, setting_exception, warn};
use crate::input::move_text;
use crate::language::console;
use crate::settings::{self, Keywords};

#[derive(FromPyObject)]
pub enum Player {
    BuiltIn(String),
    /// It takes a state, and whether that is its first of the match.
    Function(Py<PyAny>),
}

fn entrant_calling(function: Py<PyAny>, caller: Caller) -> Kind {
    let function = Arc::new(function);
    Kind::Function(Arc::new(move |state, is_first| {
        let function = Arc::clone(&function);
        let answer = caller.call(move |py| ask(function.bind(py), &state, is_first));
        answer.unwrap_or_else(|| Err(msg!("cli-arena-killed")))
    }))
}

/// The move or why the function forfeits. Ctrl+C and `sys.exit` end the whole tournament instead.
fn ask(
    function: &Bound<PyAny>,
    state: &Report,
    is_first: bool,
) -> PyResult<Result<String, Message>> {
    let py = function.py();
    Ok(match function.call1((pythonize(py, state)?, is_first)) {
        Ok(answer) => move_text(&answer)
            .map_err(|_| msg!("python-not-a-move", value = excerpt(&format!("{answer:?}")))),
        Err(error) if error.is_instance_of::<PyException>(py) => {
            let described = py.import("ihroteka._arena")?.call_method1("describe", (error,))?;
            Err(msg!("python-raised", error = described.to_string()))
        }
        Err(interruption) => return Err(interruption),
    })
}

/// The ranking as lines of JSON and as text.
#[pyfunction]
#[pyo3(signature = (game, players, matches, seed, openings, settings))]
pub fn arena(
    py: Python,
    game: &str,
    players: Vec<(String, Player)>,
    matches: i128,
    seed: Option<i128>,
    openings: i128,
    settings: Option<&Keywords>,
) -> PyResult<(String, String)> {
    let (variant, seed) = (settings::variant(py, game, settings)?, settings::seed(seed)?);
    let matches = number_in("matches", matches, 1, Tournament::MAX_MATCHES)?;
    let opening_moves = number_in("openings", openings, 0, Tournament::MAX_OPENING)?;
    if opening_moves > 0 && !variant.capabilities().two_players {
        return Err(setting_exception(msg!("python-no-openings")));
    }
    variant.settings().check_playable().map_err(exception)?;
    Tournament::check_players(&variant, players.len()).map_err(setting_exception)?;
    // A function may remember the match that it is in, so it plays one at a time.
    let has_function = players.iter().any(|(_, player)| matches!(player, Player::Function(_)));
    let machine = if has_function { Machine::with_threads(1) } else { Machine::all_cores() };
    let ranked = background::run(py, move |cancel, caller| {
        let entrant = |(name, player)| {
            let kind = match player {
                Player::Function(function) => entrant_calling(function, caller.clone()),
                Player::BuiltIn(own) => Kind::named(&own, &variant)
                    .ok_or_else(|| Kind::unknown("python-unknown-player", &own, &variant))?,
            };
            Ok(Entrant { name, kind })
        };
        let entrants = &players.into_iter().map(entrant).collect::<Result<Vec<_>, Message>>()?;
        let (variant, limits, is_recorded) = (&variant, Limits::usual(&variant), false);
        let tournament = Tournament {
            variant,
            entrants,
            limits,
            seed,
            matches,
            opening_moves,
            is_recorded,
            cancel,
        };
        let standings = tournament.play(&machine, |result, standings| {
            if let Some(note) = standings.forfeit_note(result) {
                caller.call(move |py| warn(py, &note));
            }
            if cancel.is_cancelled() { Err(msg!("cli-arena-killed").into()) } else { Ok(()) }
        })?;
        let (ranking, console) = (Ranking::new(&standings, variant, seed, limits), console());
        let text = anstream::adapter::strip_str(&as_text(&ranking, &console)).to_string();
        Ok((as_json(&ranking, &console), text))
    })?;
    ranked.map_err(setting_exception::<ihroteka::app::Failure>)
}
