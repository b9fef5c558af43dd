//! A game's latest results, of which one or all can be deleted.

use ihroteka::engine::coach::{Deletion, ListedResult};
use ihroteka::engine::scene::{Ink, Key};
use ihroteka::{Entry, msg, say};

use super::confirmation::Confirmation;
use super::cursor::Cursor;
use super::page::{KeyButton, Page};
use super::screen::{Navigation, Screen};
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke};
use crate::app::tui::paint::Rect;

const WIDTH: i32 = 76;
const MAX_LISTED: usize = 10_000;

pub struct ResultList {
    entry: &'static Entry,
    results: Vec<ListedResult>,
    cursor: Cursor,
}

impl ResultList {
    pub fn new(entry: &'static Entry, context: &mut Context) -> Self {
        let results = context.storage.result_log().list(entry, MAX_LISTED, &context.translator);
        Self { entry, results, cursor: Cursor::default() }
    }
}

impl Screen for ResultList {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        let title =
            format!("{} · {}", context.say(&self.entry.name()), say!(context, "coach-results"));
        page.header(&title, &[]);
        let room = page.body().centred(WIDTH, page.body().height - 2);
        for item in self.cursor.place(room, self.results.len()) {
            let (result, row) = (&self.results[item], self.cursor.row_of(item));
            if item == self.cursor.chosen {
                page.highlight(row);
            }
            let (canvas, text) = (&mut page.canvas, row.grown(-2, 0));
            let line = format!("{} · {}", result.date, result.outcome);
            canvas.write_in(text, &line, canvas.pen(Ink::Text));
            canvas.write_in(Rect { y: text.y + 1, ..text }, &result.heading, canvas.muted());
        }
        let button = |stroke, id: &'static str| KeyButton::new(stroke, &msg!(id), context);
        let buttons = [
            button(Keystroke::letter('d'), "saves-delete"),
            button(Keystroke::letter('a'), "coach-delete-all"),
            button(Keystroke::Escape, "tui-back"),
        ];
        if self.results.is_empty() {
            let (middle, muted) = (room.row(room.height / 2), page.canvas.muted());
            page.canvas.write_centred(middle, &say!(context, "coach-no-results"), muted);
        }
        page.footer(&buttons[if self.results.is_empty() { 2 } else { 0 }..]);
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Navigation {
        self.cursor.handle(event, self.results.len());
        let (stroke, game) = (event.stroke(), self.entry.id());
        match (stroke, stroke.and_then(Keystroke::hotkey), self.results.get(self.cursor.chosen)) {
            (Some(Keystroke::Escape), ..) => Navigation::Back,
            (_, Some('q'), _) => Navigation::Quit,
            (Some(Keystroke::Key(Key::Backspace)), _, Some(result))
            | (_, Some('d'), Some(result)) => {
                let id = result.id.clone();
                Navigation::push(Confirmation {
                    question: msg!("coach-delete-result"),
                    detail: format!("{} · {}", result.date, result.outcome),
                    delete: move |it: &mut Context| {
                        it.storage.delete_results(Deletion::Listed(&id));
                    },
                })
            }
            (_, Some('a'), Some(_)) => Navigation::push(Confirmation {
                question: msg!("coach-delete-results"),
                detail: context.say(&self.entry.name()),
                delete: move |it: &mut Context| it.storage.delete_results(Deletion::Game(game)),
            }),
            _ => Navigation::Stay,
        }
    }

    fn on_return(&mut self, context: &mut Context) {
        self.results = Self::new(self.entry, context).results;
    }
}
