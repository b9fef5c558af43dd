//! Hints, replies and par, worked out away from the thread that draws.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::thread;

use ihroteka::engine::control::{Controller, Request};
use ihroteka::engine::play::JobResult;
use ihroteka::{Cancel, Effort};

use crate::host::Machine;
use crate::tui::event::{Event, News};

/// The exit status of a Rust program that panicked.
const PANICKED: i32 = 101;

/// Tickets never repeat, so an answer for a game that was closed fits no other.
static TICKETS: AtomicU64 = AtomicU64::new(0);

struct Thinking {
    request: Request,
    ticket: u64,
    cancel: Cancel,
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

#[derive(Default)]
pub struct Thinker(Option<Thinking>);

impl Thinker {
    /// Thinks about what the controller wants now, and drops whatever it wanted before.
    pub fn follow(&mut self, controller: &Controller, news: &Sender<News>) {
        let wanted = controller.wanted();
        if wanted == self.0.as_ref().map(|thinking| thinking.request) {
            return;
        }
        self.0 = wanted.map(|request| {
            let (ticket, cancel) = (TICKETS.fetch_add(1, Ordering::Relaxed), Cancel::default());
            let (job, news) = (controller.playthrough().job(request.question), news.clone());
            let effort = Effort::quick().cancelled_by(cancel.clone());
            thread::spawn(move || {
                let machine = Machine::whole();
                let run = AssertUnwindSafe(|| job.run(&effort.with_host(&machine)));
                let found = |result| News::Event(Event::Thought(ticket, result));
                news.send(panic::catch_unwind(run).map_or(News::Stop(PANICKED), found)).ok();
            });
            Thinking { request, ticket, cancel }
        });
    }

    pub fn deliver(&mut self, ticket: u64, result: &JobResult, controller: &mut Controller) {
        if let Some(thinking) = self.0.take_if(|thinking| thinking.ticket == ticket) {
            controller.accept(thinking.request, result.clone());
        }
    }
}
