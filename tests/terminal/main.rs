//! The real program in a pseudo-terminal.

#![cfg(all(unix, feature = "app"))]

mod colours;
mod playing;
mod restoring;
mod saves;
mod session;
