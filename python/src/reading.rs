//! Reads and deals positions.

use ihroteka::engine::notation::{self, Formats};
use ihroteka::{Error, Variant, msg};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{exception, exception_saying, message_of, warn};
use crate::input::{FormatNames, Input, position_formats};
use crate::position::Position;
use crate::settings::{self, Keywords};

const MAX_POSITIONS: usize = 10_000_000;

struct Reader<'py> {
    py: Python<'py>,
    variant: Variant,
    formats: Formats,
    /// The place of what is being read in a list of positions, from 1.
    item: Option<usize>,
}

impl<'py> Reader<'py> {
    fn new(
        py: Python<'py>,
        game: &str,
        format: Option<FormatNames>,
        keywords: Option<&Keywords>,
    ) -> PyResult<Self> {
        let variant = settings::variant(py, game, keywords)?;
        Ok(Self { py, formats: position_formats(&variant, format.as_ref())?, variant, item: None })
    }

    fn refusal(&self, error: &Error) -> PyErr {
        let cause = message_of(error);
        let in_item = |number| msg!("python-in-item", number = number, cause = cause.clone());
        exception_saying(error, &self.item.map_or_else(|| cause.clone(), in_item))
    }

    /// Notes become warnings, once it is certain that the text can be read.
    fn read(&self, value: &Bound<PyAny>, is_single: bool) -> PyResult<Vec<Position>> {
        let (input, mut positions, mut notes) = (Input::of(value)?, Vec::new(), Vec::new());
        for found in self.variant.read_all(&input.text, self.formats) {
            self.py.check_signals()?;
            match found {
                notation::Input::Fault(error) => return Err(self.refusal(&input.locate(error))),
                notation::Input::Note(note) => notes.push(note),
                notation::Input::Position(read) if is_single && !positions.is_empty() => {
                    return Err(self.refusal(&Error::at(msg!("python-second"), read.line, None)));
                }
                notation::Input::Position(read) => {
                    self.check_count(positions.len())?;
                    // The digits of a number are not a row of cells, as those of a text may be.
                    if let Some(doubt) = read.doubts.first().filter(|_| input.is_number()) {
                        return Err(self.refusal(doubt));
                    }
                    notes.extend(read.doubts);
                    positions.push(Position::new(self.variant.clone(), read.position));
                }
            }
            notes.dedup();
        }
        if positions.is_empty() {
            return Err(self.refusal(&msg!("input-empty").into()));
        }
        notes.iter().try_for_each(|note| warn(self.py, &message_of(note)))?;
        Ok(positions)
    }

    fn check_count(&self, already_read: usize) -> PyResult<()> {
        if already_read < MAX_POSITIONS {
            return Ok(());
        }
        let cause = msg!("python-too-many", most = MAX_POSITIONS);
        Err(self.refusal(&Error::new(ihroteka::ErrorKind::Limit, cause)))
    }
}

/// Reads one position from text, a `Path`, a list or an array, in any of the game's notations.
#[pyfunction]
#[pyo3(signature = (game, position, *, format=None, **settings))]
pub fn read(
    game: &str,
    position: &Bound<PyAny>,
    format: Option<FormatNames>,
    settings: Option<&Keywords>,
) -> PyResult<Position> {
    Ok(Reader::new(position.py(), game, format, settings)?.read(position, true)?.remove(0))
}

/// Reads every position of a text or a `Path`, or each item of a list or an array.
#[pyfunction]
#[pyo3(signature = (game, positions, *, format=None, **settings))]
pub fn read_all(
    game: &str,
    positions: &Bound<PyAny>,
    format: Option<FormatNames>,
    settings: Option<&Keywords>,
) -> PyResult<Vec<Position>> {
    let mut reader = Reader::new(positions.py(), game, format, settings)?;
    let positions = &Input::contents_of(positions)?;
    // A dictionary goes this way to be refused, since iterating it would read its keys.
    if Input::is_text(positions)? || positions.is_instance_of::<PyDict>() {
        return reader.read(positions, false);
    }
    let mut all = Vec::new();
    for item in positions.try_iter()? {
        reader.check_count(all.len())?;
        reader.item = Some(all.len() + 1);
        all.extend(reader.read(&item?, true)?);
    }
    Ok(all)
}

/// The starting position of a seed, which is the same in every release, or else a random one.
#[pyfunction]
#[pyo3(signature = (game, seed=None, **settings))]
pub fn deal(
    py: Python,
    game: &str,
    seed: Option<i128>,
    settings: Option<&Keywords>,
) -> PyResult<Position> {
    let (variant, seed) = (settings::variant(py, game, settings)?, settings::seed(seed)?);
    let position = py.detach(|| variant.deal(seed));
    Ok(Position::new(variant, position))
}

/// Opens a pickled position.
#[pyfunction]
pub fn restore(game: &str, text: &str, settings: &Keywords) -> PyResult<Position> {
    let variant = settings::variant(settings.py(), game, Some(settings))?;
    let position = variant.read(text).map_err(exception)?;
    Ok(Position::new(variant, position))
}
