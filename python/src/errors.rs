//! The library's errors and notes as Python's exceptions and warnings.

use ihroteka::app::Failure;
use ihroteka::engine::error::Suggestion;
use ihroteka::{Error, ErrorKind, Message, msg};
use pyo3::import_exception;
use pyo3::prelude::*;

use crate::language::say;

import_exception!(ihroteka._errors, UnknownGameError);
import_exception!(ihroteka._errors, SettingError);
import_exception!(ihroteka._errors, InputError);
import_exception!(ihroteka._errors, IllegalMoveError);
import_exception!(ihroteka._errors, LimitError);
import_exception!(ihroteka._errors, Note);

/// Like [`Error::message`], but it suggests Python's arguments in place of the command's flags.
pub fn message_of(error: &Error) -> Message {
    let argument = |suggestion: &Suggestion| match suggestion {
        Suggestion::Format(name) => msg!("verbatim", text = format!("format={name:?}")),
        Suggestion::Setting { key, value } => msg!("verbatim", text = format!("{key}={value:?}")),
    };
    let either = |first, second| msg!("either", first = first, second = second);
    match error.suggestions().iter().map(argument).reduce(either) {
        Some(options) => msg!("python-with-options", cause = error.located(), options = options),
        None => error.located(),
    }
}

/// The exception for `error`, with other words for it.
pub fn exception_saying(error: &Error, message: &Message) -> PyErr {
    let arguments = (say(message), error.line(), error.column());
    match error.kind() {
        ErrorKind::UnknownGame => UnknownGameError::new_err(arguments),
        ErrorKind::Setting => SettingError::new_err(arguments),
        ErrorKind::Limit => LimitError::new_err(arguments),
        ErrorKind::IllegalMove
        | ErrorKind::GameOver
        | ErrorKind::NotYourTurn
        | ErrorKind::NoHistory => IllegalMoveError::new_err(arguments),
        _ => InputError::new_err(arguments),
    }
}

pub fn exception(error: Error) -> PyErr {
    exception_saying(&error, &message_of(&error))
}

/// A move that cannot be read is as illegal as one that the rules refuse.
pub fn move_exception(error: Error) -> PyErr {
    match error.kind() {
        ErrorKind::Input => exception(Error::new(ErrorKind::IllegalMove, error.message())),
        _ => exception(error),
    }
}

pub fn setting_exception<F: Into<Failure>>(failure: F) -> PyErr {
    let Failure::Message(cause) = failure.into() else { unreachable!("nothing is printed") };
    exception(Error::new(ErrorKind::Setting, cause))
}

pub fn warn(py: Python, note: &Message) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (say(note), py.get_type::<Note>())).map(drop)
}

/// Checks the argument `name`.
pub fn number_in(name: &str, number: i128, least: u64, most: u64) -> PyResult<u64> {
    let refusal = || bad_argument(name, msg!("cli-not-in-range", least = least, most = most));
    u64::try_from(number).ok().filter(|it| (least..=most).contains(it)).ok_or_else(refusal)
}

pub fn bad_argument(name: &str, cause: Message) -> PyErr {
    setting_exception(msg!("python-in-argument", name = name, cause = cause))
}
