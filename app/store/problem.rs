//! What can go wrong with the player's files.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ihroteka::engine::coach::MAX_LOG_BYTES;
use ihroteka::{Message, msg};

use crate::app::console::cause_of;

/// A problem to show to the player. Play goes on regardless.
#[derive(Debug)]
pub enum StorageProblem {
    NoHome,
    Unwritable(PathBuf, io::Error),
    Unreadable(PathBuf, io::Error),
    /// A file that could not be used, where it is now, and why.
    Unusable(PathBuf, Message),
}

pub type ProblemHandler = Arc<dyn Fn(StorageProblem) + Send + Sync>;

impl StorageProblem {
    pub fn message(&self) -> Message {
        let about = |id: &'static str, path: &Path, cause: Message| {
            msg!(id, file = path.display().to_string(), cause = cause)
        };
        match self {
            Self::NoHome => msg!("cli-no-home"),
            Self::Unwritable(path, error) => about("cli-cannot-write", path, cause_of(error)),
            Self::Unreadable(path, error) if error.kind() == io::ErrorKind::FileTooLarge => {
                let cause = msg!("cli-results-past-limit", most = MAX_LOG_BYTES >> 20);
                about("cli-cannot-load", path, cause)
            }
            Self::Unreadable(path, error) => about("cli-cannot-load", path, cause_of(error)),
            Self::Unusable(path, cause) => about("cli-file-kept", path, cause.clone()),
        }
    }
}
