//! The library's results as the dataclasses of `ihroteka/_results.py`.

use ihroteka::engine::marking::{Content, Skipped};
use ihroteka::{Entry, Hint, Mark};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use pythonize::pythonize;
use serde_json::{Value, json};

use crate::errors::{exception, message_of};
use crate::language::{console, say};

pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

pub fn fields<'py>(py: Python<'py>, fields: &Value) -> PyResult<Bound<'py, PyDict>> {
    Ok(pythonize(py, fields)?.cast_into()?)
}

pub fn instance<'py>(class: &str, fields: &Bound<'py, PyDict>) -> Object<'py> {
    fields.py().import("ihroteka._results")?.call_method(class, (), Some(fields))
}

pub fn hint<'py>(py: Python<'py>, hint: &Hint) -> Object<'py> {
    let all = json!({ "move": hint.next_move(), "why": say(hint.why()), "exact": hint.is_exact() });
    instance("Hint", &fields(py, &all)?)
}

pub fn mark<'py>(py: Python<'py>, mark: &Mark) -> Object<'py> {
    let skipped = mark.skipped().iter().map(Skipped::note);
    let notes = skipped.chain(mark.notes().to_vec()).map(|note| say(&message_of(&note)));
    let why = match mark.content() {
        Content::Unreadable(fault) | Content::OtherPuzzle(fault) => say(&message_of(fault)),
        _ => mark.in_words(&console().translator).join(" "),
    };
    let all = json!({
        "verdict": mark.verdict(),
        "length": mark.length(),
        "shortest": mark.shortest(),
        "optimal": mark.measure().is_some_and(|measure| measure.optimal),
        "why": why,
        "notes": notes.collect::<Vec<_>>(),
    });
    instance("Mark", &fields(py, &all)?)
}

/// Every game, in the order of their numbers.
#[pyfunction]
pub fn games(py: Python<'_>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    let describe = |entry: &'static Entry| {
        let defaults = entry.default_settings(console().language());
        let settings: serde_json::Map<_, _> =
            defaults.iter().map(|(key, value)| (key.into(), value.into())).collect();
        let capabilities = entry.configure(defaults).map_err(exception)?.capabilities();
        let all = json!({
            "id": entry.id(),
            "name": say(&entry.name()),
            "about": say(&entry.about()),
            "rules": say(&entry.rules()),
            "players": 1 + u8::from(capabilities.two_players),
            "solver": capabilities.solvable,
            "real_time": capabilities.real_time(),
            "settings": settings,
        });
        instance("Game", &fields(py, &all)?)
    };
    ihroteka::games().map(describe).collect()
}
