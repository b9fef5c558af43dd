//! The stored form of a playthrough: readable, versioned JSON.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use super::attempt::{Attempt, MAX_MOVES, MAX_TICKS, Step, is_default};
use super::origin::Origin;
use super::playthrough::{MAX_EARLIER, Playthrough};
use crate::engine::effects::Effects;
use crate::engine::entry::Entry;
use crate::engine::error::{Error, ErrorKind};
use crate::engine::input::is_space;
use crate::engine::order::tree_of;
use crate::engine::settings::TextFinder;
use crate::engine::task::Task;
use crate::engine::text::{Language, excerpt};
use crate::engine::variant::Variant;
use crate::msg;

const FORMAT: &str = "ihroteka-record";
/// Version 2 adds long texts and levels. A record that has neither is written as version 1,
/// which every release opens.
const VERSION: u32 = 2;

/// The most bytes of a record.
pub const MAX_RECORD: usize = 96 << 20;
/// The most bytes of a deal's settings, in which an escaped byte takes six.
const MAX_SETTINGS: u32 = 2 << 20;

/// Looks a game up by its id. The engine knows no catalogue of its own.
pub type Finder<'a> = &'a dyn Fn(&str) -> Result<&'static Entry, Error>;

/// Why a record did not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// A later release wrote it.
    Newer(Error),
    Damaged(Error),
}

impl From<RecordError> for Error {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::Newer(error) => error.with_kind(ErrorKind::NewerVersion),
            RecordError::Damaged(error) => error.with_kind(ErrorKind::Damaged),
        }
    }
}

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u32,
}

/// A record's sizes, which are checked against the limits before it is read in full.
#[derive(Deserialize)]
struct Outline {
    current: Extent,
    #[serde(default)]
    earlier: Vec<Extent>,
    #[serde(default)]
    later: Vec<Extent>,
}

#[derive(Deserialize)]
struct Extent {
    #[serde(deserialize_with = "bytes")]
    settings: u32,
    #[serde(deserialize_with = "items")]
    moves: u32,
    #[serde(default)]
    last_tick: u64,
}

fn bytes<'a, D: Deserializer<'a>>(value: D) -> Result<u32, D::Error> {
    <&RawValue>::deserialize(value).map(|raw| raw.get().len() as u32)
}

fn items<'a, D: Deserializer<'a>>(list: D) -> Result<u32, D::Error> {
    Vec::<IgnoredAny>::deserialize(list).map(|items| items.len() as u32)
}

fn within(what: &str, found: u64, most: u64) -> Result<(), RecordError> {
    let refusal = || msg!("record-past-limit", what = what, most = most).into();
    if found > most { Err(RecordError::Damaged(refusal())) } else { Ok(()) }
}

impl Outline {
    /// Every deal is replayed on opening, so the limits of one hold for all together.
    fn check(&self) -> Result<(), RecordError> {
        within("deals", (self.earlier.len() + self.later.len()) as u64, MAX_EARLIER as u64)?;
        let (mut moves, mut ticks) = (0, 0_u64);
        for deal in self.earlier.iter().chain(&self.later).chain([&self.current]) {
            within("settings", (deal.settings >> 10).into(), (MAX_SETTINGS >> 10).into())?;
            (moves, ticks) = (moves + u64::from(deal.moves), ticks.saturating_add(deal.last_tick));
        }
        within("moves", moves, MAX_MOVES as u64).and(within("ticks", ticks, MAX_TICKS))
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: String,
    version: u32,
    game: String,
    current: StoredAttempt,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<StoredAttempt>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<StoredAttempt>,
    /// The long texts that the settings name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    texts: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    settings: BTreeMap<String, String>,
    /// Text, because JavaScript would round a 64-bit number.
    seed: String,
    position: String,
    #[serde(serialize_with = "one_to_a_line")]
    moves: Vec<Step>,
    made: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    tick: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    last_tick: u64,
    clock: u64,
    assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    paused: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    origin: Origin,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Task>,
}

fn one_to_a_line<S: Serializer>(steps: &[Step], serializer: S) -> Result<S::Ok, S::Error> {
    let lines: Result<Vec<_>, _> = steps.iter().map(to_raw_value).collect();
    lines.map_err(S::Error::custom)?.serialize(serializer)
}

impl StoredAttempt {
    fn of(attempt: &Attempt) -> Self {
        Self {
            settings: tree_of(
                attempt.variant.settings().stored().map(|(key, value)| (key.into(), value)),
            ),
            seed: attempt.seed.to_string(),
            position: attempt.deal.to_string(),
            moves: attempt.steps.clone(),
            made: attempt.made,
            tick: attempt.tick,
            last_tick: attempt.last_tick,
            clock: attempt.clock,
            assisted: attempt.assisted,
            paused: attempt.paused,
            origin: attempt.origin,
            level: attempt.deal.task().cloned(),
        }
    }

    fn variant(&self, entry: &'static Entry, find_text: TextFinder) -> Result<Variant, Error> {
        let mut settings = entry.default_settings(Language::English);
        for (key, value) in &self.settings {
            settings.restore(key, value, find_text)?;
        }
        entry.configure(settings)
    }

    fn replay(self, variant: Variant) -> Result<Attempt, Error> {
        let seed =
            self.seed.parse().map_err(|_| msg!("record-bad-seed", text = excerpt(&self.seed)))?;
        let mut attempt = Attempt::new(variant, seed, &self.position)?;
        if let Some(task) = self.level {
            attempt = attempt.with_task(task);
        }
        let all = self.moves.len();
        attempt.steps = self.moves;
        attempt.last_tick = self.last_tick;
        attempt.clock = self.clock;
        (attempt.assisted, attempt.paused, attempt.origin) =
            (self.assisted, self.paused, self.origin);
        // The moves that can be redone are checked now, so that redo cannot fail later.
        let effects = &mut Effects::ignored();
        attempt.seek(all, self.last_tick, effects)?;
        if self.tick > attempt.steps.get(self.made).map_or(self.last_tick, |next| next.tick) {
            return Err(msg!("record-out-of-order").into());
        }
        attempt.seek(self.made, self.tick, effects)?;
        Ok(attempt)
    }
}

impl Playthrough {
    /// The record: JSON that every later release, in the terminal or the browser, will open.
    pub fn to_record(&self) -> String {
        self.record_with(self.deals_to_store(), true)
    }

    /// The record without its [long texts](Self::long_texts), which a front end stores once, so
    /// that saving after each move costs little.
    #[doc(hidden)]
    pub fn to_autosave(&self) -> String {
        self.record_with(self.deals_to_store(), false)
    }

    /// The record of the current deal alone.
    #[doc(hidden)]
    pub fn current_record(&self) -> String {
        self.record_with([&[], &[]], true)
    }

    /// The long texts that the record names, each after its name.
    #[doc(hidden)]
    pub fn long_texts(&self) -> Vec<(String, &str)> {
        self.long_texts_with(self.deals_to_store())
    }

    fn long_texts_with<'a>(&'a self, others: [&'a [Attempt]; 2]) -> Vec<(String, &'a str)> {
        let mut texts = Vec::new();
        add_long_texts(&self.current, &mut texts);
        others.into_iter().flatten().for_each(|deal| add_long_texts(deal, &mut texts));
        texts
    }

    /// The real time of all its deals, which opening its record has to replay.
    pub(crate) fn total_ticks(&self) -> u64 {
        let others = self.earlier.iter().chain(&self.later);
        others.fold(self.current.last_tick, |sum, deal| sum + deal.last_tick)
    }

    /// The earlier and later deals, without the farthest if the record would be too long to open.
    fn deals_to_store(&self) -> [&[Attempt]; 2] {
        let (mut moves, mut ticks) = (self.current.steps.len(), self.current.last_tick);
        [&self.earlier, &self.later].map(|deals| {
            let too_far = deals.iter().rposition(|deal| {
                (moves, ticks) = (moves + deal.steps.len(), ticks + deal.last_tick);
                moves > MAX_MOVES || ticks > MAX_TICKS
            });
            &deals[too_far.map_or(0, |index| index + 1)..]
        })
    }

    fn record_with(&self, [earlier, later]: [&[Attempt]; 2], holds_texts: bool) -> String {
        let texts = self.long_texts_with([earlier, later]);
        let mut record = Record {
            format: FORMAT.into(),
            version: if texts.is_empty() && self.task().is_none() { 1 } else { VERSION },
            game: self.variant().entry().id().into(),
            current: StoredAttempt::of(&self.current),
            earlier: earlier.iter().map(StoredAttempt::of).collect(),
            later: later.iter().map(StoredAttempt::of).collect(),
            texts: BTreeMap::new(),
        };
        for (name, text) in texts.into_iter().filter(|_| holds_texts) {
            record.texts.insert(name, text.into());
        }
        serde_json::to_string_pretty(&record).expect("strings and integers are always JSON") + "\n"
    }

    #[doc(hidden)]
    pub fn open_record(text: &str, find: Finder) -> Result<Self, RecordError> {
        Self::open_autosave(text, find, &|_| None)
    }

    /// Opens a record whose long texts may be stored outside it.
    #[doc(hidden)]
    pub fn open_autosave(
        text: &str,
        find: Finder,
        find_text: TextFinder,
    ) -> Result<Self, RecordError> {
        let damaged = |cause| RecordError::Damaged(msg!("record-damaged", cause = cause).into());
        let not_json = |error: serde_json::Error| {
            let id = match error.classify() {
                serde_json::error::Category::Eof => "record-cut-short",
                serde_json::error::Category::Data => "record-wrong-field",
                _ => "record-not-json",
            };
            let cause = msg!(
                id,
                detail = excerpt(error.to_string().split(" at line").next().unwrap_or_default())
            );
            damaged(
                Error::at(cause, error.line() as u64, Some(error.column().max(1) as u64)).message(),
            )
        };
        within("megabytes", text.len().div_ceil(1 << 20) as u64, MAX_RECORD as u64 >> 20)?;
        let text = unwrapped(text);
        if !text.trim_start().starts_with('{') {
            return Err(RecordError::Damaged(msg!("record-foreign").into()));
        }
        let header = serde_json::from_str::<Header>(text);
        if !header.as_ref().is_ok_and(|it| it.format == FORMAT) && is_results(text) {
            return Err(RecordError::Damaged(msg!("record-is-results").into()));
        }
        let header = header.map_err(not_json)?;
        if header.format != FORMAT {
            return Err(RecordError::Damaged(msg!("record-foreign").into()));
        }
        if header.version > VERSION {
            return Err(RecordError::Newer(msg!("record-newer", version = header.version).into()));
        }
        serde_json::from_str::<Outline>(text).map_err(not_json)?.check()?;
        let record: Record = serde_json::from_str(text).map_err(not_json)?;
        record.replay(find, find_text).map_err(|error| damaged(error.message()))
    }
}

fn add_long_texts<'a>(deal: &'a Attempt, texts: &mut Vec<(String, &'a str)>) {
    for (name, text) in deal.variant.settings().long_texts() {
        if texts.iter().all(|(known, _)| *known != name) {
            texts.push((name, text));
        }
    }
}

/// The JSON without the marks that editors leave around it, or a Markdown fence.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(is_space);
    let fenced = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.map_or(text, |inner| inner.trim_start_matches(char::is_alphabetic))
}

impl Record {
    fn replay(self, find: Finder, find_text: TextFinder) -> Result<Playthrough, Error> {
        let entry = find(&self.game)?;
        let find_text = |name: &str| self.texts.get(name).cloned().or_else(|| find_text(name));
        // Deals with the same settings share one game, and so one copy of a long text.
        let mut built: Vec<(BTreeMap<String, String>, Variant)> = Vec::new();
        let mut replay = |stored: StoredAttempt| {
            if let Some((_, variant)) = built.iter().find(|(known, _)| *known == stored.settings) {
                return stored.replay(variant.clone());
            }
            let variant = stored.variant(entry, &find_text)?;
            built.push((stored.settings.clone(), variant.clone()));
            stored.replay(variant)
        };
        let mut playthrough = Playthrough::of(replay(self.current)?);
        let mut replay_all = |stored: Vec<StoredAttempt>| -> Result<Vec<_>, Error> {
            stored.into_iter().map(&mut replay).collect()
        };
        playthrough.earlier = replay_all(self.earlier)?;
        playthrough.later = replay_all(self.later)?;
        Ok(playthrough)
    }
}

/// Whether it begins with a line of a file of results.
fn is_results(text: &str) -> bool {
    #[derive(Deserialize)]
    struct ResultLine {
        #[serde(rename = "game")]
        _game: String,
        #[serde(rename = "status")]
        _status: String,
    }
    text.lines().next().is_some_and(|line| serde_json::from_str::<ResultLine>(line).is_ok())
}
