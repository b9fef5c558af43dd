//! Giving a hint in three steps: a nudge, the technique with its cells marked, and the move.

use std::mem;

use super::{Advice, Controller, HintStep, ParSearch, Run};
use crate::engine::control::frame::NoticeKind;
use crate::engine::effects::Cue;
use crate::engine::effort::Effort;
use crate::engine::hint::Hint;
use crate::engine::play::{Playthrough, Question};
use crate::engine::technique::Technique;
use crate::engine::text::Message;
use crate::msg;

impl HintStep {
    fn next(self) -> Self {
        if self == Self::Nudge { Self::Idea } else { Self::Move }
    }
}

impl Controller {
    /// Only the method knows a lesson's goal, so a lesson is also watched by the method.
    pub(super) fn hint_question(&self) -> Question {
        let is_lesson = self.playthrough.task().is_some();
        let teaches = if self.run == Run::Watching { is_lesson } else { self.teaches };
        if teaches { Question::Teach } else { Question::Hint }
    }

    /// For a real-time game, whose hints are quick enough to need no job.
    pub(super) fn instant_hint(&self) -> Hint {
        let (position, effort) = (self.playthrough.position(), &Effort::quick());
        if self.hint_question() == Question::Teach {
            position.teach(effort)
        } else {
            position.hint(effort)
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        match mem::replace(&mut self.advice, Advice::Wanted) {
            _ if self.capabilities().real_time() => self.show_hint(self.instant_hint()),
            Advice::Shown(hint, _) if hint.technique().is_some() == self.teaches => {
                self.show_hint(hint);
            }
            _ => {}
        }
    }

    /// The kind of hint that is not in use, in a game that has two.
    pub(super) fn other_hints(&self) -> Option<&'static str> {
        let other = match (self.teaches, self.capabilities().puzzle()) {
            (true, true) => "shortest",
            (true, false) => "strongest",
            (false, _) => "method",
        };
        (self.has_two_kinds_of_hint() && self.is_playing()).then_some(other)
    }

    pub(super) fn has_two_kinds_of_hint(&self) -> bool {
        let capabilities = self.capabilities();
        capabilities.teaches && !capabilities.real_time() && self.playthrough.task().is_none()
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

    /// A technique that the player has just been shown is not explained from the start again.
    fn step_for(&mut self, technique: Option<&Technique>) -> HintStep {
        let Some(technique) = technique.filter(|it| it.is_taught() && self.run != Run::Watching)
        else {
            return HintStep::Move;
        };
        let known = self.explained.take().filter(|(known, _)| known.name() == technique.name());
        let step = known.map_or(HintStep::Nudge, |(_, step)| step.next());
        self.explained = Some((technique.clone(), step));
        step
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
        let step = self.step_for(hint.technique().filter(|_| !is_dead_end));
        if self.run != Run::Watching {
            self.cue(Cue::Hint);
        }
        match hint.next_move() {
            _ if step != HintStep::Move => {}
            Some(step) => self.selection.aim_at(&self.scene(), step),
            // Advice to wait is no use while the clock stands still.
            None if self.capabilities().real_time() => self.run = Run::Playing,
            None => self.run = self.idle_run(),
        }
        self.notice = Some((NoticeKind::Hint, unsolvable.unwrap_or_else(|| words_of(&hint, step))));
        (self.advice, self.hint_age) = (Advice::Shown(hint, step), 0);
    }
}

fn words_of(hint: &Hint, step: HintStep) -> Message {
    let id = match (hint.technique().filter(|it| it.is_taught()), step) {
        (Some(technique), HintStep::Nudge) => return technique.nudge(),
        (Some(technique), HintStep::Idea) => {
            return msg!("hint-idea", name = technique.name().clone(), idea = technique.idea());
        }
        // A method's move is neither a proof nor a guess.
        (Some(_), HintStep::Move) => "hint-plain",
        _ if hint.next_move().is_none() => "hint-plain",
        _ if hint.is_exact() => "hint-exact",
        _ => "hint-guess",
    };
    msg!(id, why = hint.why().clone())
}
