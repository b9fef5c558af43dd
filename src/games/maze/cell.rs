//! The letters that a maze is stored and written in.

pub const WALL: u8 = b'#';
pub const OPEN: u8 = b'.';
pub const EXIT: u8 = b'E';
pub const START: u8 = b'S';
/// The walker on an exit.
pub const ARRIVED: u8 = b'@';
/// A cell that is still in the fog.
pub const UNSEEN: u8 = b'?';
