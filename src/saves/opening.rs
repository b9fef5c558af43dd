//! Which save each way into a game opens, and the list of games to continue.

use super::name::{Progress, SaveName};
use super::record_store::RecordStore;
use super::store::Saves;
use crate::engine::coach::{Daily, Date};
use crate::engine::course::LessonText;
use crate::engine::game::TICKS_PER_SECOND;
use crate::engine::order::Sorting;
use crate::engine::play::Origin;
use crate::engine::rng::fingerprint;
use crate::engine::scene::{Stage, View};
use crate::engine::text::clock_text;
use crate::{Entry, Playthrough, Status, Translator, Variant, say};

/// The game of a share code or a chosen seed, marked with its origin.
pub fn prepare_link(game: Playthrough) -> Playthrough {
    let origin = if Daily::of(&game).is_some() { Origin::Daily } else { Origin::Link };
    game.with_origin(origin)
}

/// The game of an opened record, marked with its origin. Opening the same file again gives the
/// same attempts, so that it is neither listed nor counted twice.
pub fn prepare_file(mut game: Playthrough) -> Playthrough {
    game.label_deals(&mut |deal| (fingerprint(&deal.to_autosave()), Origin::File));
    game
}

/// The origin of a deal in a record that does not say.
fn guess_origin(game: &Playthrough) -> Origin {
    let (variant, seed) = (game.variant(), game.attempt().seed());
    if Daily::of(game).is_some() {
        Origin::Daily
    } else if variant.capabilities().adapts || variant.shared_deal(seed) == game.start().to_string()
    {
        Origin::Dealt
    } else {
        Origin::Own
    }
}

/// A line of the list of saved games.
pub struct SavedGame {
    pub name: SaveName,
    pub playthrough: Playthrough,
}

impl SavedGame {
    /// Its picture. A memory game's own position could be studied there, so that is a sample.
    pub fn stage(&self, view: &View) -> Stage {
        let game = &self.playthrough;
        let tests_memory = game.variant().capabilities().tests_memory;
        let sample = tests_memory.then(|| self.name.entry.preview(view.translator.language()));
        let view = View { seat: game.attempt().viewer(), ..*view };
        sample.and_then(Result::ok).as_ref().unwrap_or(game.position()).scene(&view).stage
    }

    /// Its origin, and the settings that differ from the classic ones. It may be empty.
    pub fn subtitle(&self, translator: &Translator) -> String {
        if let Some(lesson) = LessonText::of(&self.playthrough, translator) {
            return lesson.title;
        }
        let (entry, settings) = (self.name.entry, self.playthrough.variant().settings());
        let date = Daily::of(&self.playthrough).map(|daily| daily.date.to_string());
        let origin = self.name.origin.label().map(|label| translator.say(&label));
        let unusual = settings.unusual().map(|(key, value)| {
            let value = if settings.own_text_fingerprint(key).is_some() { "…" } else { value };
            entry.describe_setting(key, value, translator)
        });
        origin.into_iter().chain(date).chain(unusual).collect::<Vec<_>>().join(" · ")
    }

    /// How far it has got, and when. `now` is Unix time in milliseconds.
    pub fn progress(&self, now: u64, translator: &Translator) -> String {
        let game = &self.playthrough;
        let mut parts = vec![translator.say(&game.summary())];
        parts.push(clock_text(game.attempt().clock() / u64::from(TICKS_PER_SECOND)));
        parts.extend(game.is_assisted().then(|| say!(translator, "coach-with-help")));
        let days = now.saturating_sub(self.name.time) / 86_400_000;
        parts.extend(match days {
            0 => None,
            1..7 => Some(say!(translator, "saved-days-ago", days = days)),
            _ => Some(Date::at(self.name.time / 1000).to_string()),
        });
        parts.join(" · ")
    }
}

impl<S: RecordStore> Saves<S> {
    /// The saves to list: the unfinished ones and then the ended, each with the latest first.
    pub fn listed(&self) -> Vec<SaveName> {
        let mut names = self.names();
        names.retain(|name| !name.is_untouched_deal());
        names.order_by_key(|name| name.progress == Progress::Ended);
        names
    }

    /// The unfinished game that was played last.
    pub fn last_unfinished(&self) -> Option<SaveName> {
        self.listed().into_iter().next().filter(|name| name.progress != Progress::Ended)
    }

    pub fn describe(&mut self, name: SaveName) -> Option<SavedGame> {
        Some(SavedGame { name, playthrough: self.read(name)? })
    }

    fn names_of(&self, entry: &Entry, origin: Option<Origin>) -> Vec<SaveName> {
        let mut names = self.names();
        names.retain(|it| it.entry.id() == entry.id() && origin.is_none_or(|one| one == it.origin));
        names
    }

    /// The game's latest save of this origin, or of any.
    pub fn latest(&mut self, entry: &Entry, origin: Option<Origin>) -> Option<Playthrough> {
        self.names_of(entry, origin).into_iter().find_map(|name| self.open(name))
    }

    /// The game with the settings of its latest ordinary save.
    pub fn usual_variant(&mut self, entry: &Entry) -> Option<Variant> {
        let mut names = self.names_of(entry, Some(Origin::Dealt)).into_iter();
        names.find_map(|name| self.read(name)).map(|game| game.variant().clone())
    }

    /// The latest save of the deal that `fresh` starts on, or else `fresh`.
    pub fn resume_or(&mut self, fresh: Playthrough) -> Playthrough {
        let mut names = self.names_of(fresh.variant().entry(), None).into_iter();
        // A share code leaves a long text out, so codes are compared, and not settings.
        let (seed, code) = (fresh.attempt().seed(), fresh.share_code());
        let has_deal = |it: Playthrough| {
            it.attempt().seed() == seed && it.task() == fresh.task() && it.share_code() == code
        };
        let found = names.find(|name| self.read(*name).is_some_and(has_deal));
        found.and_then(|name| self.open(name)).unwrap_or(fresh)
    }

    /// A lesson from where it was left, or afresh once it has ended.
    pub fn resume_lesson(&mut self, fresh: Playthrough) -> Playthrough {
        let saved = self.resume_or(fresh.duplicate());
        if saved.status() == Status::Playing { saved } else { fresh }
    }

    /// Saves each deal of a record that the first release stored under `old_name`, which holds a
    /// game's earlier deals too. Doing it again, with the same record or a later one, doubles
    /// nothing. Says whether the record opened.
    pub fn migrate(&mut self, old_name: &str, time: u64) -> bool {
        let Some(mut autosave) = self.read_record(old_name) else { return false };
        let mut seen = Vec::new();
        autosave.label_deals(&mut |deal| {
            let code = deal.share_code();
            let restarts = seen.iter().filter(|earlier| **earlier == code).count();
            let id = fingerprint(&format!("{code} {restarts}"));
            seen.push(code);
            (id, guess_origin(deal))
        });
        let mut deals = autosave.take_other_deals();
        deals.retain(|deal| deal.attempt().is_begun() || deal.attempt().origin() != Origin::Dealt);
        deals.push(autosave);
        for (age, deal) in (0..).zip(deals.iter().rev()) {
            let name = self.name_for(deal, time.saturating_sub(age));
            self.write(name, deal, None, Vec::new());
        }
        true
    }
}
