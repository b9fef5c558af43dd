//! The system's faults and a user's own text as messages.

use std::io;

use ihroteka::{Message, msg};

/// The usual faults of files in the user's language, and the rest in the system's words.
pub fn cause_of(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("cli-io-not-found"),
        io::ErrorKind::PermissionDenied => msg!("cli-io-denied"),
        io::ErrorKind::IsADirectory => msg!("cli-io-folder"),
        io::ErrorKind::StorageFull => msg!("cli-io-full"),
        _ => verbatim(&error.to_string()),
    }
}

/// A user's or the system's text, where a message is wanted.
pub fn verbatim(text: &str) -> Message {
    msg!("verbatim", text = text)
}
