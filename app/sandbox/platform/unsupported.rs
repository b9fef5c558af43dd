//! Stands in for `linux/` on systems where programs cannot be confined or measured.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use ihroteka::{Message, msg};

use crate::app::sandbox::limits::{Limits, Usage};
use crate::app::sandbox::program::Program;

pub enum Confinement {}

impl Confinement {
    pub fn new(_hidden: Vec<PathBuf>, _scratch: &Path) -> Result<Self, Message> {
        Err(msg!("class-only-linux"))
    }

    pub fn command(&self, _program: &Program, _scratch: &Path, _limits: Limits) -> Command {
        match *self {}
    }
}

/// Nothing is seen to work, so the limit on waiting ends a program that runs too long.
pub fn usage(_group: u32) -> Usage {
    Usage::default()
}

pub fn run_helper_if_asked(_words: &[OsString]) -> Option<u8> {
    None
}
