//! What passing time does: the clock, held keys, the reply and a solution being played out.

use super::{Advice, Controller, Run};
use crate::engine::control::frame::NoticeKind;
use crate::engine::control::guard::meaning_of;

/// Ticks before the computer's reply is shown, so that the player sees their own move land.
const REPLY_PAUSE: u32 = 30;
/// Ticks between the moves of a solution: slow when it is short, quicker when it is long.
const SOLUTION_PACE: std::ops::RangeInclusive<u32> = 8..=36;
/// Ticks after which a hint in a running game is out of date.
const HINT_TICKS: u32 = 180;
/// After a longer gap between frames, a real-time game drops the extra ticks.
const MAX_STALL: u32 = 15;

impl Controller {
    /// Whether [`Controller::tick`] should be called every frame. Otherwise only the clock
    /// moves, and once a second is enough.
    pub fn is_animating(&self) -> bool {
        let running = self.is_playing()
            && (self.capabilities().real_time()
                || self.run == Run::Watching
                || self.reply.is_some()
                || self.selection.is_typing()
                || !self.held.is_idle());
        let is_stopped = matches!(self.run, Run::Paused | Run::Ready);
        self.guard.is_active() || (!is_stopped && (running || self.scene().moving))
    }

    pub fn tick(&mut self, ticks: u32) {
        self.guard.tick(ticks);
        if let Some(tracker) = &mut self.held.tracker {
            tracker.tick(ticks);
        }
        if matches!(self.run, Run::Paused | Run::Ready) {
            return;
        }
        let is_pressing = self.guard.was_just_pressed() && self.capabilities().real_time();
        let meaning = |it: &Self| meaning_of(&it.scene(), &it.playthrough);
        let before = is_pressing.then(|| meaning(self));
        let simulated = ticks.min(MAX_STALL);
        if !self.capabilities().real_time() {
            self.pass_time(ticks - simulated);
        }
        for _ in 0..simulated {
            self.pass_time(1);
            self.tick_inputs();
        }
        if before.is_some_and(|before| before != meaning(self)) {
            self.guard.ignore_until_pause();
        }
        // In time a refused move may become legal, and its refusal untrue.
        let position = self.playthrough.position();
        if self.refused.take_if(|step| position.legal_moves().contains(step)).is_some() {
            self.notice.take_if(|(kind, _)| *kind == NoticeKind::Refusal);
        }
        self.announce_end();
    }

    fn pass_time(&mut self, ticks: u32) {
        self.age = self.age.saturating_add(ticks);
        // A puzzle's clock starts with the first move, so that reading the rules costs nothing.
        if (self.capabilities().real_time() || self.playthrough.attempt().is_begun())
            && let Err(error) = self.playthrough.tick(ticks.into())
        {
            self.refuse(&error);
            self.run = Run::Paused;
        }
    }

    fn tick_inputs(&mut self) {
        if !self.is_playing() {
            return;
        }
        if !self.held.is_idle() {
            let scene = self.scene();
            for step in self.held.tick(&scene) {
                // Holding a key against a wall is no mistake, so no refusal is shown.
                if self.play(&step).is_err() {
                    self.held.blocked(&scene);
                }
            }
        }
        if self.selection.is_typing() && self.selection.wait() {
            self.act_on_typed();
        }
        if self.reply.is_some() && self.age >= REPLY_PAUSE && !self.scene().moving {
            self.make_reply();
        }
        if self.run == Run::Watching {
            self.watch();
        } else if self.capabilities().real_time() && matches!(self.advice, Advice::Shown(..)) {
            self.hint_age += 1;
            if self.hint_age == HINT_TICKS {
                (self.advice, self.notice) = (Advice::None, None);
            }
        }
    }

    fn watch(&mut self) {
        let step = if let Some(pace) = self.capabilities().watch_pace {
            (self.age >= pace)
                .then(|| self.playthrough.take_hint(self.instant_hint()).next_move().cloned())
                .flatten()
        } else if let Advice::Shown(hint, _) = &self.advice {
            let left =
                self.par().map_or(0, |par| par.moves.min(1000) as u32).max(hint.plan.len() as u32);
            let pace = (900 / left.max(1)).clamp(*SOLUTION_PACE.start(), *SOLUTION_PACE.end());
            hint.next_move().filter(|_| self.age >= pace && !self.scene().moving).cloned()
        } else {
            None
        };
        if let Some(Err(error)) = step.map(|step| self.play(&step)) {
            self.refuse(&error);
            self.run = self.idle_run();
        }
    }
}
