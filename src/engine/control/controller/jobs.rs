//! Asking for hints, replies and par, and taking the answers.

use super::{Advice, Controller, ParSearch, Run};
use crate::engine::control::frame::NoticeKind;
use crate::engine::effects::Cue;
use crate::engine::hint::Hint;
use crate::engine::play::{JobResult, Playthrough, Question, Request};
use crate::engine::text::Message;
use crate::msg;

impl Controller {
    /// The job that should be running now. When it changes, the earlier search can be cancelled.
    pub fn wanted(&self) -> Option<Request> {
        let ask = |question, stamp| Some(Request { question, stamp });
        if self.playthrough.attempt().is_computers_turn() {
            ask(Question::Reply, self.revision).filter(|_| self.reply.is_none())
        } else if matches!(self.advice, Advice::Wanted)
            && self.is_playing()
            && !self.capabilities().real_time()
        {
            ask(Question::Hint, self.revision)
        } else {
            ask(Question::Par, self.deals)
                .filter(|_| self.par == ParSearch::Wanted && self.capabilities().puzzle())
        }
    }

    /// Takes the result of [`Playthrough::job`] for `request`, unless it is no longer wanted.
    pub fn accept(&mut self, request: Request, result: JobResult) {
        if self.wanted() != Some(request) {
            return;
        }
        match result {
            JobResult::Hint(hint) => self.show_hint(hint),
            JobResult::Par(par) => self.par = ParSearch::Done(par),
            JobResult::Unsolvable(why) => self.par = ParSearch::Unsolvable(why),
            JobResult::Reply(step) => {
                self.reply = step;
                // A hidden move and its reply are revealed together, so there is no pause.
                if self.playthrough.position().hides_last_move() {
                    self.make_reply();
                }
            }
        }
        self.announce_end();
    }

    /// Plays out a solution that has been found already.
    pub fn watch_solution(&mut self, moves: Vec<String>, is_shortest: bool) {
        self.run = Run::Watching;
        self.show_hint(Hint::route(moves, msg!("notice-watching"), is_shortest));
    }

    /// Says that the deal itself has no solution, so that taking moves back would not help.
    pub(super) fn unsolvable_notice(&self) -> Option<Message> {
        let ParSearch::Unsolvable(why) = &self.par else { return None };
        Some(msg!("notice-unsolvable", why = why.clone()))
    }

    pub(super) fn show_hint(&mut self, fresh: Hint) {
        let hint = self.playthrough.take_hint(fresh);
        let is_dead_end = hint.next_move().is_none() && hint.is_exact();
        let is_at_start = self.playthrough.moves() == 0 && self.capabilities().puzzle();
        let at_start = is_at_start.then(|| msg!("notice-unsolvable", why = ""));
        let unsolvable = self.unsolvable_notice().or(at_start).filter(|_| is_dead_end);
        // From a dead end, the solution begins by taking moves back.
        let is_stuck = is_dead_end && unsolvable.is_none() && self.playthrough.moves() > 0;
        if self.run == Run::Watching && is_stuck && self.revise(Playthrough::undo).is_ok() {
            (self.run, self.advice, self.age) = (Run::Watching, Advice::Wanted, 0);
            return;
        }
        let id = match hint.next_move() {
            None => "hint-plain",
            Some(_) if hint.is_exact() => "hint-exact",
            Some(_) => "hint-guess",
        };
        let words = unsolvable.unwrap_or_else(|| msg!(id, why = hint.why().clone()));
        if self.run != Run::Watching {
            self.cue(Cue::Hint);
        }
        match hint.next_move() {
            Some(step) => self.selection.aim_at(&self.scene(), step),
            // Advice to wait is no use while the clock stands still.
            None if self.capabilities().real_time() => self.run = Run::Playing,
            None => self.run = self.idle_run(),
        }
        self.notice = Some((NoticeKind::Hint, words));
        (self.advice, self.hint_age) = (Advice::Shown(hint), 0);
    }
}
