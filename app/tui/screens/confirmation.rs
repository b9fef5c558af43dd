//! Asks before something is deleted for good.

use ihroteka::engine::scene::Ink;
use ihroteka::{Message, msg, say};

use super::page::{KeyButton, Page};
use super::screen::{Navigation, Screen};
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke};

pub struct Confirmation<F> {
    pub question: Message,
    /// What would be deleted.
    pub detail: String,
    pub delete: F,
}

impl<F: Fn(&mut Context)> Screen for Confirmation<F> {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        page.header(&say!(context, "saves-delete"), &[]);
        let card = page.body().centred(page.body().width.min(70), 8);
        let canvas = &mut page.canvas;
        let bold = canvas.pen(Ink::Text).bold();
        let rows = canvas.centred_paragraph(card, &context.say(&self.question), bold);
        canvas.centred_paragraph(card.below(rows + 1), &self.detail, canvas.muted());
        page.footer(&[
            KeyButton::new(Keystroke::Escape, &msg!("saves-keep"), context).primary(),
            KeyButton::new(Keystroke::letter('y'), &msg!("saves-delete"), context),
        ]);
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Navigation {
        match event {
            Event::Press(stroke) if stroke.hotkey() == Some('y') => (self.delete)(context),
            Event::Press(Keystroke::Escape | Keystroke::ENTER) => {}
            _ => return Navigation::Stay,
        }
        Navigation::Back
    }
}
