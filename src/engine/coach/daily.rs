//! One deal for everyone on a date, with no server: the date is the seed.

use std::fmt;

use crate::engine::error::Error;
use crate::engine::game::TICKS_PER_SECOND;
use crate::engine::play::{Finder, Par, Playthrough};
use crate::engine::text::Translator;
use crate::engine::text::clock_text;
use crate::engine::variant::Variant;
use crate::say;

/// A day in UTC, so that the puzzle changes at one moment everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: u64,
    month: u64,
    day: u64,
}

const FIRST_YEAR: u64 = 1970;
const LAST_YEAR: u64 = 9999;

fn days_in(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn months() -> impl Iterator<Item = (u64, u64)> {
    (FIRST_YEAR..=LAST_YEAR).flat_map(|year| (1..=12).map(move |month| (year, month)))
}

impl Date {
    /// The day of a Unix time in seconds.
    pub fn at(seconds: u64) -> Self {
        let mut days = seconds / 86_400;
        for (year, month) in months() {
            match days.checked_sub(days_in(year, month)) {
                Some(rest) => days = rest,
                None => return Self { year, month, day: days + 1 },
            }
        }
        Self { year: LAST_YEAR, month: 12, day: 31 }
    }

    /// The date that a seed such as 20261225 spells.
    fn of_seed(seed: u64) -> Option<Self> {
        let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
        let is_real = (FIRST_YEAR..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        is_real.then_some(Self { year, month, day })
    }

    fn seed(self) -> u64 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    /// From 0 for Monday. The first of January 1970 was a Thursday.
    fn weekday(self) -> usize {
        let earlier = months().take_while(|month| *month < (self.year, self.month));
        ((earlier.map(|(year, month)| days_in(year, month)).sum::<u64>() + self.day + 2) % 7)
            as usize
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// A game's id and settings for each day of the week, from Monday.
pub type Rota = [(&'static str, &'static [(&'static str, &'static str)]); 7];

/// The puzzle of one day.
#[derive(Clone, Debug)]
pub struct Daily {
    pub date: Date,
    pub variant: Variant,
}

impl Daily {
    pub(crate) fn from_rota(date: Date, rota: &Rota, find: Finder) -> Result<Self, Error> {
        let (game, settings) = rota[date.weekday()];
        Ok(Self { date, variant: find(game)?.variant(settings)? })
    }

    pub(crate) fn date_in_seed(playthrough: &Playthrough) -> Option<Date> {
        Date::of_seed(playthrough.attempt().seed())
    }

    pub fn start(&self) -> Result<Playthrough, Error> {
        Playthrough::new(&self.variant, self.date.seed())
    }

    /// Whether `playthrough` is on this puzzle, however it was opened.
    pub fn is_dealt_in(&self, playthrough: &Playthrough) -> bool {
        self.start().is_ok_and(|daily| daily.share_code() == playthrough.share_code())
    }

    /// A result to pass on, which gives nothing away.
    pub fn share_line(
        &self,
        playthrough: &Playthrough,
        par: Option<Par>,
        translator: &Translator,
    ) -> String {
        say!(
            translator,
            "coach-daily-line",
            date = self.date.to_string(),
            game = self.variant.entry().name(),
            solved = u8::from(playthrough.status() == crate::Status::Won),
            moves = playthrough.moves(),
            par = par.filter(|par| par.proven).map_or(0, |par| par.moves),
            time = clock_text(playthrough.attempt().clock() / u64::from(TICKS_PER_SECOND)),
            assisted = u8::from(playthrough.is_assisted()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn unix_times_fall_on_their_known_days() {
        for (seconds, text, weekday) in [
            (0, "1970-01-01", 3),
            (951_868_799, "2000-02-29", 1),
            (951_868_800, "2000-03-01", 2),
            (1_798_156_800, "2026-12-25", 4),
            (4_107_542_400, "2100-03-01", 0),
        ] {
            let date = Date::at(seconds);
            assert_eq!((date.to_string().as_str(), date.weekday()), (text, weekday));
            assert_eq!(Date::of_seed(date.seed()), Some(date));
        }
        assert_eq!(Date::of_seed(21_000_229), None);
    }
}
