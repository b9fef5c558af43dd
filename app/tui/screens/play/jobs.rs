//! Computes hints, replies and par on a background thread.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use ihroteka::engine::control::Controller;
use ihroteka::engine::play::{JobResult, Question, Request};
use ihroteka::{Cancel, Effort, msg};

use crate::app::host::Machine;
use crate::app::tui::context::Context;
use crate::app::tui::event::{AppEvent, Event};

/// The exit status of a Rust program that panicked.
const PANICKED: i32 = 101;

/// Ids never repeat, so the result for a closed game is never taken for another's.
static NEXT_ID: AtomicU64 = AtomicU64::new(0);

struct RunningJob {
    request: Request,
    id: u64,
    cancel: Cancel,
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

#[derive(Default)]
pub struct JobRunner(Option<RunningJob>);

impl JobRunner {
    /// Starts the job that the controller wants now, and cancels any other.
    pub fn update(&mut self, controller: &Controller, context: &Context) {
        let wanted = controller.wanted();
        if wanted == self.0.as_ref().map(|running| running.request) {
            return;
        }
        self.0 = wanted.map(|request| {
            let (id, cancel) = (NEXT_ID.fetch_add(1, Ordering::Relaxed), Cancel::default());
            let events = context.events.clone();
            if let Some(bot) = context.bot.as_ref().filter(|_| request.question == Question::Reply)
            {
                bot.ask(controller.playthrough(), move |answer| {
                    let moved =
                        |step| AppEvent::Screen(Event::JobDone(id, JobResult::Reply(Some(step))));
                    let failed = |why| AppEvent::Warning(msg!("tui-bot-failed", why = why));
                    events.send(answer.map_or_else(failed, moved)).ok();
                });
                return RunningJob { request, id, cancel };
            }
            let job = controller.playthrough().job(request.question);
            let effort = Effort::quick().cancelled_by(cancel.clone());
            thread::spawn(move || {
                let machine = Machine::all_cores();
                let run = AssertUnwindSafe(|| job.run(&effort.with_host(&machine)));
                let found = |result| AppEvent::Screen(Event::JobDone(id, result));
                events.send(panic::catch_unwind(run).map_or(AppEvent::Stop(PANICKED), found)).ok();
            });
            RunningJob { request, id, cancel }
        });
    }

    pub fn deliver(&mut self, id: u64, result: &JobResult, controller: &mut Controller) {
        if let Some(running) = self.0.take_if(|running| running.id == id) {
            controller.accept(running.request, result.clone());
        }
    }
}
