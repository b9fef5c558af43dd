//! The real program in a pseudo-terminal.

#![cfg(all(unix, feature = "app"))]

mod coach;
mod colours;
mod playing;
mod restoring;
mod saves;
mod session;
mod settings;
#[cfg(target_os = "linux")]
mod sound;
