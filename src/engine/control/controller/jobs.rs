//! Asking for hints, replies and par, and taking the answers.

use super::{Advice, Controller, ParSearch};
use crate::engine::play::{JobResult, Question, Request};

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
            ask(self.hint_question(), self.revision)
        } else {
            let has_par = self.capabilities().puzzle() && self.playthrough.task().is_none();
            ask(Question::Par, self.deals).filter(|_| self.par == ParSearch::Wanted && has_par)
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
}
