//! What the app asks of a screen.

use std::time::Instant;

use ihroteka::Playthrough;

use super::opening::Opening;
use super::page::Page;
use crate::app::tui::context::Context;
use crate::app::tui::event::Event;

/// What the app should do after a screen has handled an event.
pub enum Navigation {
    Stay,
    Push(Box<dyn Screen>),
    Back,
    Play(Opening),
    Quit,
}

impl Navigation {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

pub trait Screen {
    fn draw(&mut self, page: &mut Page, context: &Context);

    fn handle(&mut self, event: &Event, context: &mut Context) -> Navigation;

    /// Whether this character would go into a text field, and do nothing else.
    fn takes_as_text(&self, _letter: char) -> bool {
        false
    }

    /// The game that is being played on it.
    fn game(&self) -> Option<&Playthrough> {
        None
    }

    /// When it next changes by itself. With `None`, the program sleeps until something happens.
    fn next_wake(&self, _context: &Context) -> Option<Instant> {
        None
    }

    /// Time has passed, up to `context.now`.
    fn advance(&mut self, _context: &mut Context) {}

    /// Called once the frame is on the screen, for slow work that should not delay it.
    fn after_frame(&mut self, _context: &mut Context) {}

    /// It is about to be covered or closed, or the program to be suspended.
    fn on_leave(&mut self, _context: &mut Context) {}

    /// The screen that covered it has closed.
    fn on_return(&mut self, _context: &mut Context) {}

    /// The terminal's window has lost the keyboard focus.
    fn on_focus_lost(&mut self, _context: &mut Context) {}
}
