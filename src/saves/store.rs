//! Reading and writing saves, so that no window loses another's moves.
//!
//! A change is written under a new name, and then the version that it came from is removed. Two
//! windows that both play one game therefore leave two records, and an idle one writes nothing.

use super::name::{Progress, SaveName};
use super::record_store::RecordStore;
use crate::Playthrough;
use crate::engine::control::{Controller, LeftGame};
use crate::engine::order::Sorting;
use crate::engine::play::{Origin, RecordError};
use crate::engine::rng::Rng;

/// How many ended games are kept for each game and origin. Unfinished ones are all kept.
const MAX_ENDED: usize = 10;

/// The version of an attempt that this window last opened or wrote.
#[derive(Clone, Copy)]
pub(super) struct Base {
    name: SaveName,
    moves: u64,
    /// The time played, and whether it is paused.
    clock: (u64, bool),
}

impl Base {
    fn of(name: SaveName, game: &Playthrough) -> Self {
        let attempt = game.attempt();
        Self { name, moves: attempt.fingerprint(), clock: (attempt.clock(), attempt.is_paused()) }
    }
}

/// One window's view of the saves.
pub struct Saves<S> {
    pub storage: S,
    bases: Vec<Base>,
    /// Records that did not open, and have been reported.
    unusable: Vec<String>,
    rng: Rng,
}

impl<S: RecordStore> Saves<S> {
    /// `entropy` must differ from window to window.
    pub fn new(storage: S, entropy: u64) -> Self {
        Self { storage, bases: Vec::new(), unusable: Vec::new(), rng: Rng::new(entropy) }
    }

    /// Every save, the latest first.
    pub fn names(&self) -> Vec<SaveName> {
        let stored = self.storage.names();
        let usable = stored.iter().filter(|name| !self.unusable.contains(name));
        let mut names: Vec<_> = usable.filter_map(|name| SaveName::parse(name)).collect();
        names.order_by_key(|name| std::cmp::Reverse((name.time, name.nonce)));
        names
    }

    /// A save to look at. One that another window has replaced is missing, and one that is
    /// unusable is reported.
    pub fn read(&mut self, name: SaveName) -> Option<Playthrough> {
        let mut game = self.read_record(&name.to_string())?;
        game.set_id(name.attempt);
        Some(game)
    }

    /// `name` begins with the game's id.
    pub(super) fn read_record(&mut self, name: &str) -> Option<Playthrough> {
        let (record, game) = (self.storage.read(name)?, name.split('.').next()?);
        let find_text = |text: &str| self.storage.long_text(game, text);
        let opened = Playthrough::open_autosave(&record, &crate::find, &find_text);
        let report = |error: RecordError| {
            self.unusable.push(name.to_owned());
            self.storage.report_unusable(name, &error.into());
        };
        opened.map_err(report).ok()
    }

    /// A save to play on, or the version that another window has put in its place.
    pub fn open(&mut self, name: SaveName) -> Option<Playthrough> {
        let versions = self.versions_of(name.attempt);
        let name = if versions.contains(&name) { name } else { *versions.first()? };
        let game = self.read(name)?;
        self.set_base(Base::of(name, &game));
        Some(game)
    }

    /// The latest version of an attempt, to play on.
    pub fn open_attempt(&mut self, attempt: u64) -> Option<Playthrough> {
        self.open(*self.versions_of(attempt).first()?)
    }

    pub fn remove(&mut self, name: SaveName) {
        self.storage.remove(&name.to_string());
    }

    fn versions_of(&self, attempt: u64) -> Vec<SaveName> {
        let mut names = self.names();
        names.retain(|name| name.attempt == attempt);
        names
    }

    fn base_of(&self, game: &Playthrough) -> Option<Base> {
        self.bases.iter().find(|base| base.name.attempt == game.attempt().id()).copied()
    }

    fn set_base(&mut self, base: Base) {
        self.bases.retain(|known| known.name.attempt != base.name.attempt);
        self.bases.push(base);
    }

    /// Writes what has changed in the controller's games. `now` is Unix time in milliseconds.
    pub fn save(&mut self, controller: &mut Controller, now: u64) {
        self.save_games(controller, now, false);
    }

    /// Also makes the current game the latest save, as when the player has just chosen it.
    pub fn save_as_latest(&mut self, controller: &mut Controller, now: u64) {
        self.save_games(controller, now, true);
    }

    fn save_games(&mut self, controller: &mut Controller, now: u64, is_chosen: bool) {
        let left = controller.take_left_games();
        let game = controller.playthrough();
        let is_ordinary = |game: &Playthrough| game.attempt().origin() == Origin::Dealt;
        for LeftGame { playthrough, is_discarded } in &left {
            // The latest ordinary deal holds the settings that the player chose.
            let holds_settings = is_ordinary(playthrough) && !is_ordinary(game);
            if holds_settings || (is_worth_keeping(playthrough) && !is_discarded) {
                self.save_game(playthrough, now, false);
            } else if let Some(base) = self.base_of(playthrough) {
                self.remove(base.name);
            }
        }
        // Looking at an ended game must not put it before one that is under way.
        let is_chosen = (is_chosen || !left.is_empty()) && Progress::of(game) != Progress::Ended;
        if is_worth_keeping(game) || is_ordinary(game) {
            self.save_game(game, now, is_chosen);
        }
    }

    /// `is_chosen` makes it the latest save even if nothing in it has changed.
    pub fn save_game(&mut self, game: &Playthrough, now: u64, is_chosen: bool) {
        let base = self.base_of(game);
        let mut version = Base::of(self.name_for(game, now), game);
        let is_played = base.is_none_or(|base| base.moves != version.moves);
        if !is_played && !is_chosen && base.is_some_and(|base| base.clock == version.clock) {
            return;
        }
        let names = self.names();
        let stored = base.map(|base| base.name).filter(|name| names.contains(name));
        version.name.time = match stored {
            Some(stored) if !is_played && !is_chosen => stored.time,
            // Another window has played on or removed it, and this one has nothing to add.
            None if !is_played && !is_chosen => return,
            // The system's clock may have been put back.
            _ => names.first().map_or(now, |latest| now.max(latest.time.saturating_add(1))),
        };
        let others = names.iter().filter(|name| name.entry.id() == version.name.entry.id());
        let outdated = others.filter(is_outdated_by(version.name)).copied().chain(stored).collect();
        if self.write(version.name, game, base, outdated) {
            self.set_base(version);
        }
    }

    pub(super) fn name_for(&mut self, game: &Playthrough, time: u64) -> SaveName {
        let (entry, attempt) = (game.variant().entry(), game.attempt());
        let (origin, progress, nonce) = (attempt.origin(), Progress::of(game), self.rng.next_u32());
        SaveName { entry, time, origin, progress, attempt: attempt.id(), nonce }
    }

    /// Also replaces the attempt's other versions that hold no move of their own. A game that has
    /// not changed since `base` is not written if another version has gone further.
    pub(super) fn write(
        &mut self,
        name: SaveName,
        game: &Playthrough,
        base: Option<Base>,
        mut replaced: Vec<SaveName>,
    ) -> bool {
        let ours = game.attempt();
        let is_played = base.is_some_and(|base| base.moves != ours.fingerprint());
        let is_stored = base.is_some_and(|base| replaced.contains(&base.name));
        let mut versions = self.versions_of(name.attempt);
        versions.retain(|version| !replaced.contains(version));
        for version in versions {
            let Some(other) = self.read(version) else { continue };
            let theirs = other.attempt();
            let is_base = base.is_some_and(|base| base.moves == theirs.fingerprint());
            if is_base || ours.includes(theirs) {
                replaced.push(version);
            } else if theirs.includes(ours) && !is_played && !is_stored {
                return false;
            }
        }
        let replaced: Vec<_> = replaced.iter().map(SaveName::to_string).collect();
        self.storage.write(&name.to_string(), game, &replaced);
        true
    }

    /// Takes up the moves that another window has made in the controller's game, unless this one
    /// has unsaved moves of its own. Says whether there were any.
    pub fn follow(&mut self, controller: &mut Controller) -> bool {
        let moves = controller.playthrough().attempt().fingerprint();
        let base = self.base_of(controller.playthrough()).filter(|base| base.moves == moves);
        let Some(base) = base.filter(|base| !self.names().contains(&base.name)) else {
            return false;
        };
        let Some(theirs) = self.open(base.name) else { return false };
        if theirs.attempt().fingerprint() != moves {
            controller.switch_to(theirs);
            controller.pause();
            return true;
        }
        // Only their clock has run. Taking it for a change would have two windows write in turn.
        if let Some(reopened) = self.bases.last_mut() {
            reopened.clock = base.clock;
        }
        false
    }
}

/// Whether it holds anything that opening its deal again would not give.
fn is_worth_keeping(game: &Playthrough) -> bool {
    let attempt = game.attempt();
    attempt.is_begun()
        || match attempt.origin() {
            Origin::Dealt => false,
            Origin::Daily | Origin::Link | Origin::Lesson => game.is_assisted(),
            Origin::Own | Origin::File => true,
        }
}

/// Given a game's saves with the latest first, picks those that are not kept beside `new`.
fn is_outdated_by(new: SaveName) -> impl FnMut(&&SaveName) -> bool {
    let mut ended = 0;
    move |old| {
        if old.origin != new.origin || old.attempt == new.attempt {
            return false;
        }
        let are_ended = [old.progress, new.progress] == [Progress::Ended; 2];
        ended += usize::from(are_ended);
        (are_ended && ended >= MAX_ENDED) || (old.is_untouched_deal() && new.is_untouched_deal())
    }
}
