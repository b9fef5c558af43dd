//! The screens. A new one implements [`Screen`], and is reached by [`Go::Into`].

mod form;
mod help;
mod menu;
mod page;
mod play;
mod preferences;
mod settings;
mod statistics;

use std::time::Instant;

use super::context::Context;
use super::event::Event;
pub use menu::Menu;
pub use page::Page;
pub use play::{Opening, Play, ReplayScreen};

/// Where an event leads.
pub enum Go {
    Stay,
    Into(Box<dyn Screen>),
    Back,
    Play(Opening),
    Quit,
}

impl Go {
    fn into_screen(screen: impl Screen + 'static) -> Self {
        Self::Into(Box::new(screen))
    }
}

pub trait Screen {
    fn draw(&mut self, page: &mut Page, context: &Context);

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go;

    /// When it next changes by itself. With `None`, the program sleeps until something happens.
    fn next_wake(&self, _context: &Context) -> Option<Instant> {
        None
    }

    /// Time has passed, up to `context.now`.
    fn advance(&mut self, _context: &mut Context) {}

    /// The frame is on the screen, so slower work will not delay it.
    fn after_frame(&mut self, _context: &mut Context) {}

    /// It is about to be covered or closed, or the program to be suspended.
    fn step_away(&mut self, _context: &mut Context) {}

    /// The screen that covered it has closed.
    fn come_back(&mut self, _context: &mut Context) {}

    /// The terminal's window is no longer the one being typed in.
    fn lose_focus(&mut self, _context: &mut Context) {}
}
