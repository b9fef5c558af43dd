//! What Python passes as a position, an answer, a move or a notation.

use std::path::PathBuf;

use ihroteka::app::{Source, decode};
use ihroteka::engine::notation::Formats;
use ihroteka::{Error, ErrorKind, Variant, msg};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::errors::{exception, setting_exception};

const MAX_MEGABYTES: usize = 128;

pub struct Input {
    pub text: String,
    /// It was a list or an array, and has been written as JSON with a row to a line.
    is_array: bool,
}

impl Input {
    pub fn is_text(value: &Bound<PyAny>) -> PyResult<bool> {
        let is_string = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
        Ok(is_string || value.hasattr("__fspath__")?)
    }

    pub fn of(value: &Bound<PyAny>) -> PyResult<Self> {
        let is_array = !Self::is_text(value)?;
        let text = if is_array {
            value.py().import("ihroteka._arrays")?.call_method1("as_text", (value,))?.extract()?
        } else if let Ok(text) = value.cast::<PyString>() {
            text.to_string_lossy().into_owned()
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
#[derive(FromPyObject)]
pub enum Move {
    #[pyo3(annotation = "str")]
    Text(String),
    #[pyo3(annotation = "int")]
    Number(i64),
}

impl Move {
    pub fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Number(number) => number.to_string(),
        }
    }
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
