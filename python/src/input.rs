//! What Python passes as a position, an answer, a move or a notation.

use std::path::{Path, PathBuf};

use ihroteka::app::{Source, decode};
use ihroteka::engine::notation::{Formats, MoveFormat};
use ihroteka::{Error, ErrorKind, Variant, msg};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::errors::{exception, setting_exception};
use crate::language::say;

const MAX_MEGABYTES: usize = 128;

pub struct Input {
    pub text: String,
    /// It was a number, a list or an array, and has been written with a row to a line.
    is_array: bool,
}

/// Whether a string that should be a file's contents is the file's name.
fn names_file(text: &str) -> bool {
    let path = Path::new(text);
    !text.contains('\n') && path.extension().is_some_and(|it| !it.is_empty()) && path.is_file()
}

impl Input {
    /// An open file as its contents, and a table as its array.
    pub fn contents_of<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        if value.is_instance_of::<PyString>() {
            Ok(value.clone())
        } else if value.hasattr("to_numpy")? {
            value.call_method0("to_numpy")
        } else if value.hasattr("read")? {
            value.call_method1("read", ((MAX_MEGABYTES << 20) + 1,))
        } else {
            Ok(value.clone())
        }
    }

    pub fn is_text(value: &Bound<PyAny>) -> PyResult<bool> {
        let is_string = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
        Ok(is_string || value.hasattr("__fspath__")?)
    }

    pub fn of(value: &Bound<PyAny>) -> PyResult<Self> {
        Self::written_by("position_text", value)
    }

    pub fn of_answer(value: &Bound<PyAny>) -> PyResult<Self> {
        Self::written_by("answer_text", value)
    }

    /// `writer` is the function of `_arrays.py` for a value that is not text.
    fn written_by(writer: &str, value: &Bound<PyAny>) -> PyResult<Self> {
        let value = &Self::contents_of(value)?;
        let is_array = !Self::is_text(value)?;
        let text = if is_array {
            let written = value.py().import("ihroteka._arrays")?.call_method1(writer, (value,))?;
            written.str()?.to_string_lossy().into_owned()
        } else if let Ok(text) = value.cast::<PyString>() {
            let text = text.to_string_lossy().into_owned();
            if names_file(&text) {
                return Err(exception(msg!("python-file-name", name = text).into()));
            }
            text
        } else {
            let decoded = match value.cast::<PyBytes>() {
                Ok(bytes) => decode(bytes.as_bytes().into()),
                Err(_) => Source::open(Some(&value.extract::<PathBuf>()?))
                    .and_then(|file| file.into_string(MAX_MEGABYTES << 20)),
            };
            decoded.map_err(|cause| exception(cause.into()))?
        };
        if text.len() > MAX_MEGABYTES << 20 {
            let cause = msg!("cli-file-too-large", most = MAX_MEGABYTES, unit = "mb");
            return Err(exception(Error::new(ErrorKind::Limit, cause)));
        }
        Ok(Self { text, is_array })
    }

    pub fn is_number(&self) -> bool {
        self.is_array && !self.text.starts_with('[')
    }

    /// In an array, the column of an error is the number of its cell in the row.
    pub fn locate(&self, error: Error) -> Error {
        let (Some(line), Some(column), true) = (error.line(), error.column(), self.is_array) else {
            return error;
        };
        let row = self.text.lines().nth(line as usize - 1).unwrap_or_default();
        let before: String = row.chars().take(column as usize - 1).collect();
        let cells_before = match before.split_once('"') {
            Some((_, letters)) if !letters.contains(',') => letters.chars().count(),
            _ => before.matches(',').count(),
        };
        Error::at(error.cause().clone(), line, Some(cells_before as u64 + 1))
            .suggesting(error.suggestions().into())
    }
}

/// A move is its text, or a whole number that stands for its digits.
pub fn move_text(value: &Bound<PyAny>) -> PyResult<String> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_string_lossy().into_owned());
    }
    let refusal = |_| PyTypeError::new_err(say(&msg!("python-move-type")));
    value.extract::<i64>().map(|number| number.to_string()).map_err(refusal)
}

#[derive(FromPyObject)]
pub enum FormatNames {
    #[pyo3(annotation = "str")]
    One(String),
    #[pyo3(annotation = "Sequence[str]")]
    Several(Vec<String>),
}

pub fn formats(variant: &Variant, names: Option<&FormatNames>) -> PyResult<Formats> {
    let names = match names {
        None => &[],
        Some(FormatNames::One(name)) => std::slice::from_ref(name),
        Some(FormatNames::Several(names)) => names,
    };
    variant.formats(names).map_err(setting_exception)
}

pub fn position_formats(variant: &Variant, names: Option<&FormatNames>) -> PyResult<Formats> {
    let chosen = formats(variant, names)?;
    if chosen.moves.is_some() || chosen.counted {
        return Err(setting_exception(msg!("python-not-for-positions")));
    }
    Ok(chosen)
}

/// Those in which a solution is a list of moves.
pub fn solution_formats(variant: &Variant, names: Option<&FormatNames>) -> PyResult<Formats> {
    let chosen = formats(variant, names)?;
    if chosen.counted || matches!(chosen.moves, Some(MoveFormat::Drawing)) {
        return Err(setting_exception(msg!("python-not-for-solutions")));
    }
    Ok(chosen)
}
