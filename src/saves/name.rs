//! The name of a saved record, which says enough to list and choose saves without opening them.

use std::fmt;

use crate::engine::play::Origin;
use crate::{Entry, Playthrough, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    New,
    Begun,
    Ended,
}

impl Progress {
    const ALL: [Self; 3] = [Self::New, Self::Begun, Self::Ended];

    pub(super) fn of(game: &Playthrough) -> Self {
        match game.status() {
            Status::Playing if game.attempt().is_begun() => Self::Begun,
            Status::Playing => Self::New,
            _ => Self::Ended,
        }
    }

    fn id(self) -> &'static str {
        ["new", "begun", "ended"][self as usize]
    }
}

/// Displays as `GAME.TIME.ORIGIN.PROGRESS.ATTEMPT.NONCE`.
#[derive(Clone, Copy, Debug)]
pub struct SaveName {
    pub entry: &'static Entry,
    /// When it was last played, as Unix time in milliseconds.
    pub time: u64,
    pub origin: Origin,
    pub progress: Progress,
    /// The same in every version of one attempt.
    pub attempt: u64,
    /// Random, so that no name is written twice.
    pub(super) nonce: u32,
}

impl SaveName {
    pub fn parse(name: &str) -> Option<Self> {
        let mut parts = name.split('.');
        let mut next = || parts.next().unwrap_or_default();
        let (game, time, origin, progress) = (next(), next(), next(), next());
        let parsed = Self {
            entry: crate::find(game).ok()?,
            time: time.parse().ok()?,
            origin: Origin::ALL.into_iter().find(|it| it.id() == origin)?,
            progress: Progress::ALL.into_iter().find(|it| it.id() == progress)?,
            attempt: u64::from_str_radix(next(), 16).ok()?,
            nonce: u32::from_str_radix(next(), 16).ok()?,
        };
        (parsed.to_string() == name).then_some(parsed)
    }

    /// An ordinary deal on which nobody has moved. It is saved only so that it stays the same.
    pub(super) fn is_untouched_deal(&self) -> bool {
        (self.origin, self.progress) == (Origin::Dealt, Progress::New)
    }
}

impl PartialEq for SaveName {
    fn eq(&self, other: &Self) -> bool {
        (self.attempt, self.time, self.nonce) == (other.attempt, other.time, other.nonce)
    }
}

impl fmt::Display for SaveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { entry, time, origin, progress, attempt, nonce } = self;
        let (game, origin, progress) = (entry.id(), origin.id(), progress.id());
        write!(f, "{game}.{time}.{origin}.{progress}.{attempt:016x}.{nonce:08x}")
    }
}
