//! Keyword arguments as a game's settings.

use std::path::PathBuf;

use ihroteka::app::{GameChoice, seed_or_fresh};
use ihroteka::engine::settings::Kind;
use ihroteka::{Language, Variant, msg};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict};

use crate::errors::{exception, message_of, number_in, setting_exception, warn};
use crate::input::Input;
use crate::language::{self, console};

pub type Keywords<'py> = Bound<'py, PyDict>;

/// A string or a path means what it does after `--set`. A list is the contents of such a file.
pub fn variant(py: Python, game: &str, keywords: Option<&Keywords>) -> PyResult<Variant> {
    let entry = ihroteka::find(game).map_err(exception)?;
    let (mut choice, mut contents) = (GameChoice { game: game.into(), set: vec![] }, Vec::new());
    for (key, value) in keywords.into_iter().flatten() {
        if let Ok(flag) = value.cast::<PyBool>() {
            choice.set.push(format!("{key}={}", if flag.is_true() { "on" } else { "off" }));
        } else if let Ok(text) = value.extract::<PathBuf>() {
            choice.set.push(format!("{key}={}", text.display()));
        } else {
            contents.push((key.to_string(), value));
        }
    }
    let (mut settings, _) = choice.settings(&console()).map_err(setting_exception)?;
    for (key, value) in contents {
        let text = match settings.setting(&key).map_err(exception)?.kind {
            // A last line end keeps an empty list from meaning that none was given.
            Kind::Text => value.extract::<Vec<String>>()?.join("\n") + "\n",
            _ => Input::of(&value)?.text,
        };
        settings.set(&key, &text).map_err(exception)?;
    }
    let variant = entry.configure(settings).map_err(exception)?;
    variant.notes_on_settings().iter().try_for_each(|note| warn(py, &message_of(note)))?;
    Ok(variant)
}

/// The keywords that give these settings again.
pub fn as_keywords<'py>(py: Python<'py>, variant: &Variant) -> PyResult<Keywords<'py>> {
    let (keywords, settings) = (PyDict::new(py), variant.settings());
    for (key, value) in settings.unusual() {
        match settings.setting(key).map_err(exception)?.kind {
            Kind::Text => keywords.set_item(key, [value])?,
            _ => keywords.set_item(key, value)?,
        }
    }
    Ok(keywords)
}

pub fn seed(given: Option<i128>) -> PyResult<u64> {
    Ok(seed_or_fresh(given.map(|seed| number_in("seed", seed, 0, u64::MAX)).transpose()?))
}

/// Chooses the language of messages and of word games: "en" or "uk". At first it is the locale's.
#[pyfunction]
pub fn set_language(language: &str) -> PyResult<()> {
    let unknown = || setting_exception(msg!("python-unknown-language"));
    Language::from_locale(language).map(language::choose).ok_or_else(unknown)
}
