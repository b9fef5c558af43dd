//! Turns I/O errors and untranslated text into messages.

use std::io;

use ihroteka::{Message, msg};

/// Common errors are translated, and the rest keep the system's wording.
pub fn cause_of(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("cli-io-not-found"),
        io::ErrorKind::PermissionDenied => msg!("cli-io-denied"),
        io::ErrorKind::IsADirectory => msg!("cli-io-folder"),
        io::ErrorKind::StorageFull => msg!("cli-io-full"),
        _ => verbatim(&error.to_string()),
    }
}

/// Wraps text that needs no translation.
pub fn verbatim(text: &str) -> Message {
    msg!("verbatim", text = text)
}
