//! The class `Playthrough`.

use ihroteka::engine::play::MAX_TICKS;
use ihroteka::{Effort, Error, Status};
use pyo3::prelude::*;
use pythonize::pythonize;

use crate::errors::{exception, move_exception, number_in};
use crate::input::{Input, move_text};
use crate::pictures;
use crate::position::Position;
use crate::reading::read;
use crate::results::{self, Object};
use crate::settings::{self, Keywords};

/// A game being played, with undo, a record and, in a game for two, the computer's replies.
#[pyclass(module = "ihroteka")]
pub struct Playthrough(ihroteka::Playthrough);

impl Playthrough {
    fn start(py: Python, opened: Result<ihroteka::Playthrough, Error>) -> PyResult<Self> {
        let mut game = Self(opened.map_err(exception)?);
        game.reply(py).map(|()| game)
    }

    fn reply(&mut self, py: Python) -> PyResult<()> {
        if self.0.is_computers_turn() {
            py.detach(|| self.0.reply(&Effort::quick())).map_err(exception)?;
        }
        Ok(())
    }
}

#[pymethods]
impl Playthrough {
    /// A copy of the current position.
    #[getter]
    fn position(&self) -> Position {
        Position::new(self.0.variant().clone(), self.0.position().clone())
    }

    /// The player's seat: 0 or 1.
    #[getter]
    fn seat(&self) -> u8 {
        self.0.seat() as u8
    }

    /// How the game stands for the player.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(pythonize(py, &self.0.status())?)
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.0.status() != Status::Playing
    }

    /// The player's score, if the game keeps one.
    fn score(&self) -> Option<i64> {
        self.0.score()
    }

    /// The moves of both sides so far.
    #[getter]
    fn history(&self) -> Vec<&str> {
        self.0.history().iter().map(|step| &*step.text).collect()
    }

    /// What a bot would be told now.
    fn state<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(pythonize(py, &self.0.report())?)
    }

    fn legal_moves(&self) -> Vec<String> {
        self.0.position().legal_moves()
    }

    /// Makes a move and lets the computer reply, or changes nothing and raises `IllegalMoveError`.
    #[pyo3(signature = (step, /))]
    fn play(&mut self, py: Python, step: &Bound<PyAny>) -> PyResult<()> {
        self.0.play(&move_text(step)?).map_err(move_exception)?;
        self.reply(py)
    }

    /// Lets time pass, at 60 ticks a second.
    #[pyo3(signature = (ticks=1))]
    fn tick(&mut self, ticks: i128) -> PyResult<()> {
        self.0.tick(number_in("ticks", ticks, 0, MAX_TICKS)?).map_err(exception)
    }

    /// Advice on the next move. Following hints always finishes a puzzle that can be finished.
    fn hint<'py>(&mut self, py: Python<'py>) -> Object<'py> {
        results::hint(py, &py.detach(|| self.0.hint(&Effort::quick())))
    }

    /// Takes back the player's latest move, with the reply to it.
    fn undo(&mut self) -> PyResult<()> {
        self.0.undo().map_err(exception)
    }

    fn redo(&mut self) -> PyResult<()> {
        self.0.redo().map_err(exception)
    }

    /// The game as JSON, which `load`, the commands and the site open.
    fn record(&self) -> String {
        self.0.to_record()
    }

    /// A short code for the starting position and settings, without the moves.
    fn share_code(&self) -> String {
        self.0.share_code()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.import("ihroteka")?.getattr("load")?, (self.record(),)))
    }

    fn __repr__(&self) -> String {
        let summary = crate::language::say(&self.0.summary());
        format!("<Playthrough of {}: {summary}>", self.0.variant().entry().id())
    }

    fn _repr_svg_(&self) -> Option<String> {
        pictures::draw(self.0.position(), self.0.seat(), &[])
    }
}

/// Starts a game on the deal of `seed`, or on a `Position` or anything that `read` takes.
///
/// It starts from the position's text, so the filled cells of a square become given ones.
#[pyfunction]
#[pyo3(signature = (game, seed=None, *, position=None, **settings))]
pub fn play(
    py: Python,
    game: &str,
    seed: Option<i128>,
    position: Option<&Bound<PyAny>>,
    settings: Option<&Keywords>,
) -> PyResult<Playthrough> {
    let seed = settings::seed(seed)?;
    let Some(position) = position else {
        let variant = settings::variant(py, game, settings)?;
        return Playthrough::start(py, ihroteka::Playthrough::new(&variant, seed));
    };
    let start = match position.cast::<Position>() {
        Ok(given) => {
            let keywords = settings::as_keywords(py, given.try_borrow()?.variant())?;
            settings.map(|changes| keywords.update(changes.as_mapping())).transpose()?;
            read(game, given.str()?.as_any(), None, Some(&keywords))?
        }
        Err(_) => read(game, position, None, settings)?,
    };
    let opened = ihroteka::Playthrough::from_position(start.variant(), &start.__str__(), seed);
    Playthrough::start(py, opened)
}

/// Opens a record, as text or a `Path`, or a share code or link.
#[pyfunction]
pub fn load(source: &Bound<PyAny>) -> PyResult<Playthrough> {
    let text = Input::of(source)?.text;
    // No share code or link holds a brace.
    let opened = if text.contains('{') {
        ihroteka::Playthrough::from_record(text.trim_start_matches('\u{feff}'))
    } else {
        ihroteka::Playthrough::from_share_code(&text)
    };
    Playthrough::start(source.py(), opened)
}
