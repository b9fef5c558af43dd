//! What an assignment asks, as its package stores it.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use ihroteka::engine::notation::Formats;
use ihroteka::{Error, Language, Message, Variant, msg};
use serde::{Deserialize, Serialize};

use crate::app::console::Source;
use crate::app::console::layout::decimal;
use crate::app::sandbox::Limits;

/// The name that stands for the problem of `judge` in place of a game's.
pub const JUDGE: &str = "judge";
const MAX_SPEC_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spec {
    /// The version of this format.
    pub assignment: u32,
    pub game: String,
    pub settings: BTreeMap<String, String>,
    pub formats: Vec<String>,
    pub shortest: bool,
    pub language: Language,
    /// In seconds of processor time.
    pub time_limit: f64,
    /// In megabytes.
    pub memory_limit: u64,
    pub output_limit: u64,
}

impl Spec {
    pub const VERSION: u32 = 1;
    pub const FILE: &str = "ihroteka.json";
    pub const MIN_SECONDS: f64 = 0.01;
    pub const MAX_SECONDS: f64 = 600.0;
    pub const MIN_MEMORY: u64 = 16;
    pub const MAX_MEMORY: u64 = 65_536;
    pub const MAX_OUTPUT: u64 = 128;

    fn has_sound_limits(&self) -> bool {
        (Self::MIN_SECONDS..=Self::MAX_SECONDS).contains(&self.time_limit)
            && (Self::MIN_MEMORY..=Self::MAX_MEMORY).contains(&self.memory_limit)
            && (1..=Self::MAX_OUTPUT).contains(&self.output_limit)
    }

    pub fn limits_in_words(&self, language: Language) -> Message {
        let (memory, output) = (self.memory_limit, self.output_limit);
        msg!(
            "class-limits",
            seconds = decimal(self.time_limit, language),
            memory = memory,
            output = output
        )
    }

    pub fn limits(&self) -> Limits {
        Limits {
            processor_time: Duration::from_secs_f64(self.time_limit),
            memory_bytes: self.memory_limit << 20,
            output_bytes: self.output_limit << 20,
        }
    }
}

#[derive(Debug)]
pub enum Problem {
    Game(Variant, Formats),
    Judge,
}

#[derive(Debug)]
pub struct Task {
    pub spec: Spec,
    pub problem: Problem,
}

impl Task {
    pub fn new(spec: Spec) -> Result<Self, Error> {
        if spec.game == JUDGE {
            return Ok(Self { spec, problem: Problem::Judge });
        }
        let settings: Vec<_> =
            spec.settings.iter().map(|(key, value)| (&**key, &**value)).collect();
        let variant = ihroteka::find(&spec.game)?.variant(&settings)?;
        let formats = variant.formats(&spec.formats)?;
        Ok(Self { spec, problem: Problem::Game(variant, formats) })
    }

    /// Opens the task of a package's folder, or of one of its validators.
    pub fn open(folder: &Path) -> Result<Self, Message> {
        let file = folder.join(Spec::FILE);
        if !file.is_file() {
            return Err(msg!("class-not-a-task", folder = &*folder.to_string_lossy()));
        }
        let source = Source::open(Some(&file))?;
        let name = source.name.clone();
        let damaged = |detail: &str| name.locate(&msg!("cli-file-damaged", detail = detail).into());
        let text = source.into_string(MAX_SPEC_BYTES)?;
        let fields: serde_json::Value =
            serde_json::from_str(&text).map_err(|it| damaged(&it.to_string()))?;
        if fields["assignment"].as_u64() > Some(Spec::VERSION.into()) {
            return Err(name.locate(&msg!("class-newer-task").into()));
        }
        let spec: Spec = serde_json::from_value(fields).map_err(|it| damaged(&it.to_string()))?;
        if !spec.has_sound_limits() {
            return Err(damaged("time_limit, memory_limit, output_limit"));
        }
        Self::new(spec).map_err(|error| name.locate(&error))
    }

    pub fn name(&self) -> Message {
        match &self.problem {
            Problem::Game(variant, _) => variant.entry().name(),
            Problem::Judge => msg!("class-judge-name"),
        }
    }
}
