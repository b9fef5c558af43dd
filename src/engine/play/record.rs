//! The stored form of a playthrough: readable, versioned JSON.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use super::attempt::{Attempt, MOST_MOVES, MOST_TICKS, Step, is_default};
use super::playthrough::{MOST_EARLIER, Playthrough};
use crate::engine::entry::Entry;
use crate::engine::error::Error;
use crate::engine::events::Events;
use crate::engine::input::is_space;
use crate::engine::order::tree_of;
use crate::engine::text::excerpt;
use crate::msg;

const FORMAT: &str = "ihroteka-record";
const VERSION: u32 = 1;

/// The most bytes of a record.
pub const LARGEST_RECORD: usize = 96 << 20;
/// The most bytes of a deal's settings, in which JSON may spell a byte with six.
const LARGEST_SETTINGS: u32 = 2 << 20;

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
        let (RecordError::Newer(error) | RecordError::Damaged(error)) = error;
        error
    }
}

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u32,
}

/// A record's sizes, which are weighed before its memory and time are spent.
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
        within("deals", (self.earlier.len() + self.later.len()) as u64, MOST_EARLIER as u64)?;
        let (mut moves, mut ticks) = (0, 0_u64);
        for deal in self.earlier.iter().chain(&self.later).chain([&self.current]) {
            within("settings", (deal.settings >> 10).into(), (LARGEST_SETTINGS >> 10).into())?;
            (moves, ticks) = (moves + u64::from(deal.moves), ticks.saturating_add(deal.last_tick));
        }
        within("moves", moves, MOST_MOVES as u64).and(within("ticks", ticks, MOST_TICKS))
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
}

fn one_to_a_line<S: Serializer>(steps: &[Step], serializer: S) -> Result<S::Ok, S::Error> {
    let lines: Result<Vec<_>, _> = steps.iter().map(to_raw_value).collect();
    lines.map_err(S::Error::custom)?.serialize(serializer)
}

impl StoredAttempt {
    fn of(attempt: &Attempt) -> Self {
        Self {
            settings: tree_of(
                attempt.variant.settings().iter().map(|(key, value)| (key.into(), value.into())),
            ),
            seed: attempt.seed.to_string(),
            position: attempt.deal.to_string(),
            moves: attempt.steps.clone(),
            made: attempt.made,
            tick: attempt.tick,
            last_tick: attempt.last_tick,
            clock: attempt.clock,
            assisted: attempt.assisted,
        }
    }

    fn replay(self, entry: &'static Entry) -> Result<Attempt, Error> {
        let settings: Vec<_> =
            self.settings.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
        let seed =
            self.seed.parse().map_err(|_| msg!("record-bad-seed", text = excerpt(&self.seed)))?;
        let mut attempt = Attempt::new(entry.variant(&settings)?, seed, &self.position)?;
        let all = self.moves.len();
        attempt.steps = self.moves;
        attempt.last_tick = self.last_tick;
        attempt.clock = self.clock;
        attempt.assisted = self.assisted;
        // The moves that can be redone are checked now, so that redo cannot fail later.
        let events = &mut Events::default();
        attempt.seek(all, self.last_tick, events)?;
        if self.tick > attempt.steps.get(self.made).map_or(self.last_tick, |next| next.tick) {
            return Err(msg!("record-out-of-order").into());
        }
        attempt.seek(self.made, self.tick, events)?;
        Ok(attempt)
    }
}

impl Playthrough {
    /// The record: JSON that every later release, in the terminal or the browser, will open.
    pub fn to_record(&self) -> String {
        // The farthest deals are left out of a record that would be too long to open.
        let (mut moves, mut ticks) = (self.current.steps.len(), self.current.last_tick);
        let [earlier, later] = [&self.earlier, &self.later].map(|deals| {
            let too_far = deals.iter().rposition(|deal| {
                (moves, ticks) = (moves + deal.steps.len(), ticks + deal.last_tick);
                moves > MOST_MOVES || ticks > MOST_TICKS
            });
            &deals[too_far.map_or(0, |index| index + 1)..]
        });
        self.record_with(earlier, later)
    }

    /// The record of the current deal alone.
    #[doc(hidden)]
    pub fn current_record(&self) -> String {
        self.record_with(&[], &[])
    }

    fn record_with(&self, earlier: &[Attempt], later: &[Attempt]) -> String {
        let record = Record {
            format: FORMAT.into(),
            version: VERSION,
            game: self.variant().entry().id().into(),
            current: StoredAttempt::of(&self.current),
            earlier: earlier.iter().map(StoredAttempt::of).collect(),
            later: later.iter().map(StoredAttempt::of).collect(),
        };
        serde_json::to_string_pretty(&record).expect("strings and integers are always JSON") + "\n"
    }

    #[doc(hidden)]
    pub fn open_record(text: &str, find: Finder) -> Result<Self, RecordError> {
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
        within("megabytes", text.len().div_ceil(1 << 20) as u64, LARGEST_RECORD as u64 >> 20)?;
        let text = unwrapped(text);
        if !text.trim_start().starts_with('{') {
            return Err(RecordError::Damaged(msg!("record-foreign").into()));
        }
        let header: Header = serde_json::from_str(text).map_err(not_json)?;
        if header.format != FORMAT {
            return Err(RecordError::Damaged(msg!("record-foreign").into()));
        }
        if header.version > VERSION {
            return Err(RecordError::Newer(msg!("record-newer", version = header.version).into()));
        }
        serde_json::from_str::<Outline>(text).map_err(not_json)?.check()?;
        let record: Record = serde_json::from_str(text).map_err(not_json)?;
        record.replay(find).map_err(|error| damaged(error.message()))
    }
}

/// The JSON without the marks that editors leave around it, or a Markdown fence.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(is_space);
    let fenced = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.map_or(text, |inner| inner.trim_start_matches(char::is_alphabetic))
}

impl Record {
    fn replay(self, find: Finder) -> Result<Playthrough, Error> {
        let entry = find(&self.game)?;
        let replay_all = |stored: Vec<StoredAttempt>| -> Result<Vec<_>, Error> {
            stored.into_iter().map(|attempt| attempt.replay(entry)).collect()
        };
        let mut playthrough = Playthrough::of(self.current.replay(entry)?);
        playthrough.earlier = replay_all(self.earlier)?;
        playthrough.later = replay_all(self.later)?;
        Ok(playthrough)
    }
}
