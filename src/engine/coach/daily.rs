//! One deal for everyone on a date, with no server: the date is the seed.

use std::fmt;

use time::{Month, UtcDateTime};

use crate::engine::error::Error;
use crate::engine::game::{Status, TICKS_PER_SECOND};
use crate::engine::play::{Finder, Par, Playthrough};
use crate::engine::text::{Translator, clock_text};
use crate::engine::variant::Variant;
use crate::say;

/// A day in UTC, so that the puzzle changes at one moment everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(time::Date);

impl Date {
    /// The day of a Unix time in seconds.
    pub fn at(seconds: u64) -> Self {
        let moment = UtcDateTime::from_unix_timestamp(seconds.try_into().unwrap_or(i64::MAX));
        Self(moment.map_or(time::Date::MAX, UtcDateTime::date))
    }

    /// The date that a seed such as 20261225 spells.
    fn of_seed(seed: u64) -> Option<Self> {
        let year = i32::try_from(seed / 10_000).ok().filter(|year| *year >= 1970)?;
        let month = Month::try_from((seed / 100 % 100) as u8).ok()?;
        time::Date::from_calendar_date(year, month, (seed % 100) as u8).ok().map(Self)
    }

    fn seed(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        year as u64 * 10_000 + month as u64 * 100 + u64::from(day)
    }

    /// From 0 for Monday.
    fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A game's id and settings for each day of the week, from Monday.
pub type Week = [(&'static str, &'static [(&'static str, &'static str)]); 7];

/// The puzzle of one day.
#[derive(Clone, Debug)]
pub struct Daily {
    pub date: Date,
    pub variant: Variant,
}

impl Daily {
    pub(crate) fn from_week(date: Date, week: &Week, find: Finder) -> Result<Self, Error> {
        let (game, settings) = week[date.weekday()];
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
            solved = u8::from(playthrough.status() == Status::Won),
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
