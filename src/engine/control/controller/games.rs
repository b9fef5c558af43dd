//! Going from one game to another. Undo never does this: each game keeps its own moves.

use std::mem;

use super::{Controller, LeftGame, ParSearch, Run};
use crate::engine::error::Error;
use crate::engine::game::Status;
use crate::engine::play::{Origin, Playthrough};
use crate::engine::text::{Language, Message};
use crate::engine::variant::Variant;
use crate::msg;

impl Controller {
    /// The ordinary game's settings, with which a new deal follows a game of any other origin.
    pub fn set_usual_variant(&mut self, variant: Variant) {
        self.usual_variant = Some(variant);
    }

    /// Says in which language the ordinary game's settings were chosen, if not in the present one.
    pub fn set_settings_language(&mut self, language: Language) {
        self.settings_language = language;
    }

    pub fn settings_language(&self) -> Language {
        self.settings_language
    }

    /// The games that have been replaced since the last call, to be saved.
    pub fn take_left_games(&mut self) -> Vec<LeftGame> {
        mem::take(&mut self.left)
    }

    /// Starts an ordinary game, perhaps with other settings.
    pub fn deal(&mut self, variant: &Variant) -> Result<(), Error> {
        variant.settings().check_playable()?;
        self.record_deal();
        self.record_giving_up();
        let past = self.recorder.result_log.quiz_answers(variant);
        let next = Playthrough::dealt_after(variant, &past, self.seeds.next_u32().into())?;
        self.settings_language = self.translator.language();
        self.open(next);
        Ok(())
    }

    pub(super) fn deal_again(&mut self) -> Result<(), Error> {
        let is_ordinary = self.playthrough.attempt().origin() == Origin::Dealt;
        let usual = self.usual_variant.as_ref().filter(|_| !is_ordinary);
        let usual = usual.unwrap_or(self.playthrough.variant());
        self.deal(&usual.following_language(self.settings_language, self.translator.language()))
    }

    pub(super) fn open_offered_lesson(&mut self) {
        match self.offered_lesson().map(|lesson| lesson.start(self.translator.language())) {
            Some(Ok(next)) => self.open(next),
            Some(Err(error)) => self.refuse(&error),
            None => {}
        }
    }

    pub(super) fn restart(&mut self) {
        if self.playthrough.attempt().is_begun() {
            self.record_giving_up();
            self.open(self.playthrough.restarted());
        } else {
            self.after_jump();
        }
    }

    fn record_giving_up(&mut self) {
        if self.is_playing() && self.playthrough.moves() > 0 {
            self.record_result();
        }
    }

    /// Shows another game of the same kind, and offers the way back to this one.
    fn open(&mut self, next: Playthrough) {
        let left = self.switch_to(next);
        self.offer_way_back(&left);
        self.left.push(LeftGame { playthrough: left, is_discarded: false });
    }

    /// Remembers the game that was on screen before this one, unless nothing would be regained.
    pub fn offer_way_back(&mut self, left: &Playthrough) {
        let attempt = left.attempt();
        let is_other = attempt.id() != self.playthrough.attempt().id();
        // A course has its map for going back.
        if attempt.origin() == Origin::Lesson && left.status() != Status::Playing {
            self.previous = None;
        } else if is_other && (attempt.is_begun() || attempt.origin() != Origin::Dealt) {
            self.previous = Some(left.duplicate());
        }
    }

    pub(super) fn go_back(&mut self) {
        if let Some(previous) = self.previous.take() {
            let playthrough = self.switch_to(previous);
            let is_discarded = !playthrough.attempt().is_begun();
            self.left.push(LeftGame { playthrough, is_discarded });
        }
    }

    /// The name of [`Input::GoBack`](crate::engine::control::Input::GoBack), if it is on offer.
    pub(super) fn way_back(&self) -> Option<Message> {
        let is_restart = self.previous.as_ref()?.attempt().has_deal_of(self.playthrough.attempt());
        Some(msg!(if is_restart { "command-take-back-restart" } else { "command-previous-game" }))
    }

    /// Shows `next` in place of the current game, which it returns.
    pub fn switch_to(&mut self, next: Playthrough) -> Playthrough {
        let left = mem::replace(&mut self.playthrough, next);
        if left.attempt().origin() == Origin::Dealt {
            self.usual_variant = Some(left.variant().clone());
        }
        if !left.attempt().has_deal_of(self.playthrough.attempt()) {
            (self.par, self.mode) = (ParSearch::Wanted, 0);
            self.deals = self.deals.wrapping_add(1);
        }
        self.start_game();
        self.record_deal();
        left
    }

    pub(super) fn start_game(&mut self) {
        for playthrough in self.playthrough.take_other_deals() {
            self.left.push(LeftGame { playthrough, is_discarded: false });
        }
        if self.playthrough.attempt().id() == 0 {
            self.playthrough.set_id(self.seeds.next_u64());
        }
        self.playthrough.effects().surface = self.surface;
        self.explained = None;
        self.teaches |= !self.has_two_kinds_of_hint();
        let (is_paused, waits) = (self.playthrough.attempt().is_paused(), self.needs_continuing());
        self.after_jump();
        if waits && self.is_playing() {
            self.run = Run::Paused;
            self.playthrough.set_paused(is_paused);
        }
    }
}
