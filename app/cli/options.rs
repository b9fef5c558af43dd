//! The options that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use clap::Args;
use ihroteka::engine::notation::Formats;
use ihroteka::engine::resources::MAX_THREADS;
use ihroteka::engine::settings::{Kind, MAX_OWN_VALUE, MAX_TEXT};
use ihroteka::engine::text::excerpt;
use ihroteka::{Error, Settings, Variant, msg};

use crate::app::assignment::Spec;
use crate::app::console::{Console, Failure, Source, SourceName};
use crate::app::host::Machine;

#[derive(Debug, Args)]
pub struct GameChoice {
    #[arg(value_name = "GAME")]
    pub game: String,
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

impl GameChoice {
    /// The settings, and the name of the file that one of them was read from.
    pub fn settings(&self, console: &Console) -> Result<(Settings, Option<SourceName>), Failure> {
        let mut settings = ihroteka::find(&self.game)?.default_settings(console.language());
        let mut file = None;
        for pair in &self.set {
            let (key, value) =
                pair.split_once('=').ok_or_else(|| msg!("cli-not-a-pair", text = excerpt(pair)))?;
            let setting = settings.setting(key)?;
            let (names_file, limit) = match setting.kind {
                Kind::Text => (!value.is_empty(), MAX_TEXT),
                _ => (setting.takes_own_value && is_file(value), MAX_OWN_VALUE),
            };
            if !names_file || setting.lists(value) {
                settings.set(key, value)?;
                continue;
            }
            let source = Source::open(Some(Path::new(value)))?;
            let name = file.insert(source.name.clone());
            // Empty text would mean that the setting was not given.
            let text = Some(source.into_string(limit)?).filter(|text| !text.is_empty());
            settings.set(key, &text.ok_or_else(|| name.locate(&msg!("cli-empty-file").into()))?)?;
        }
        Ok((settings, file))
    }

    pub fn variant(&self, console: &Console) -> Result<Variant, Failure> {
        let (entry, (settings, file)) = (ihroteka::find(&self.game)?, self.settings(console)?);
        let locate =
            |it: &Error| file.as_ref().map_or_else(|| it.message(), |file| file.locate(it));
        let variant = entry.configure(settings).map_err(|error| locate(&error))?;
        variant.notes_on_settings().iter().for_each(|note| console.note(&locate(note)));
        Ok(variant)
    }
}

/// A pipe counts as a file, so that `<(…)` works.
fn is_file(path: &str) -> bool {
    Path::new(path).metadata().is_ok_and(|found| !found.is_dir())
}

// `--format` chooses the notations of positions and of moves.
#[derive(Debug, Args)]
pub struct FormatChoice {
    #[arg(long, value_name = "NAME")]
    pub format: Vec<String>,
}

impl FormatChoice {
    pub fn of(&self, variant: &Variant) -> Result<Formats, Error> {
        variant.formats(&self.format)
    }
}

#[derive(Debug, Args)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = number_in(1, MAX_THREADS as u64))]
    threads: Option<u64>,
}

impl Threads {
    pub fn machine(&self) -> Machine {
        self.threads.map_or_else(Machine::all_cores, |count| Machine::with_threads(count as usize))
    }
}

// The limits of a student's program.
#[derive(Debug, Args)]
pub struct LimitChoice {
    #[arg(long, value_name = "SECONDS", value_parser = seconds_in(Spec::MIN_SECONDS, Spec::MAX_SECONDS))]
    time_limit: Option<f64>,
    #[arg(long, value_name = "MB", value_parser = number_in(Spec::MIN_MEMORY, Spec::MAX_MEMORY))]
    memory_limit: Option<u64>,
}

impl LimitChoice {
    pub fn apply_to(&self, spec: &mut Spec) {
        spec.time_limit = self.time_limit.unwrap_or(spec.time_limit);
        spec.memory_limit = self.memory_limit.unwrap_or(spec.memory_limit);
    }
}

/// Reads a time, with a point or a comma before its fraction.
pub fn seconds_in(least: f64, most: f64) -> impl Fn(&str) -> Result<f64, Error> + Clone {
    move |text| {
        let seconds = text.trim().replace(',', ".").parse().ok();
        let refusal =
            || msg!("cli-not-seconds", least = least.to_string(), most = most.to_string());
        seconds.filter(|it| (least..=most).contains(it)).ok_or_else(|| refusal().into())
    }
}

/// Reads a whole number, and refuses with a message that can be translated.
pub fn number_in(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, Error> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| msg!("cli-not-in-range", least = least, most = most).into())
    }
}

/// The seed that was asked for, or else a new one that is short enough to retype.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(0_u8) % 1_000_000_000)
}
