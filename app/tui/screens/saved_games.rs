//! Every saved game, with a picture of the chosen one.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Instant;

use ihroteka::engine::scene::{Ink, Key};
use ihroteka::saves::{Progress, SaveName};
use ihroteka::{msg, say};

use super::confirmation::Confirmation;
use super::cursor::Cursor;
use super::opening::Opening;
use super::page::{KeyButton, Page};
use super::preview::{self, Preview};
use super::screen::{Navigation, Screen};
use crate::app::store::now_in_milliseconds;
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke};
use crate::app::tui::paint::Rect;

const LIST_WIDTH: i32 = 45;

pub struct SavedGames {
    names: Vec<SaveName>,
    cursor: Cursor,
    /// The items in the latest frame. Only these are opened, since there may be hundreds.
    shown: Range<usize>,
    /// How far each opened game has got, by its place in `names`.
    progress: BTreeMap<usize, String>,
    preview: Option<(usize, Option<Preview>)>,
    /// Something was opened after the latest frame, so another frame is needed.
    stale: bool,
}

impl SavedGames {
    pub fn new(context: &Context) -> Self {
        let (names, progress) = (context.storage.saves.listed(), BTreeMap::new());
        Self {
            names,
            cursor: Cursor::default(),
            shown: 0..0,
            progress,
            preview: None,
            stale: false,
        }
    }

    fn confirm_deletion(&self, name: SaveName, context: &Context) -> Navigation {
        let progress = self.progress.get(&self.cursor.chosen).map_or("", String::as_str);
        Navigation::push(Confirmation {
            question: msg!("saves-delete-game"),
            detail: format!("{}\n{progress}", context.say(&name.entry.name())),
            delete: move |context: &mut Context| context.storage.saves.remove(name),
        })
    }
}

impl Screen for SavedGames {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        self.stale = false;
        page.header(&say!(context, "saves-title"), &[]);
        let body = page.body();
        let room = body.centred(body.width.min(120), (body.height - 2).min(42));
        self.shown = self.cursor.place(Rect { width: LIST_WIDTH, ..room }, self.names.len());
        let back = KeyButton::new(Keystroke::Escape, &msg!("tui-back"), context);
        let Some(chosen) = self.names.get(self.cursor.chosen) else {
            let (middle, muted) = (room.below(room.height / 2), page.canvas.muted());
            page.canvas.centred_paragraph(middle, &say!(context, "saves-none"), muted);
            return page.footer(&[back]);
        };
        for item in self.shown.clone() {
            let (name, row) = (self.names[item], self.cursor.row_of(item));
            if item == self.cursor.chosen {
                page.highlight(row);
            }
            let (canvas, text) = (&mut page.canvas, row.grown(-2, 0));
            let title = context.say(&name.entry.name());
            canvas.write_in(text, &title, canvas.pen(Ink::Text).bold());
            let progress = self.progress.get(&item).map_or("", String::as_str);
            canvas.write_in(
                Rect { y: text.y + 1, width: text.width + 2, ..text },
                progress,
                canvas.muted(),
            );
        }
        let beside =
            Rect { x: room.x + LIST_WIDTH + 1, width: room.width - LIST_WIDTH - 1, ..room };
        let preview = self.preview.as_ref().filter(|(item, _)| *item == self.cursor.chosen);
        preview::draw(
            &mut page.canvas,
            beside,
            chosen.entry,
            preview.and_then(|it| it.1.as_ref()),
            context,
        );
        let open = if chosen.progress == Progress::Ended { "tui-open" } else { "tui-continue" };
        page.footer(&[
            KeyButton::new(Keystroke::ENTER, &msg!(open), context).primary(),
            KeyButton::new(Keystroke::letter('d'), &msg!("saves-delete"), context),
            back,
        ]);
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Navigation {
        let is_clicked = self.cursor.handle(event, self.names.len());
        let stroke = if is_clicked { Some(Keystroke::ENTER) } else { event.stroke() };
        match (stroke, stroke.and_then(Keystroke::hotkey), self.names.get(self.cursor.chosen)) {
            (Some(Keystroke::Escape), ..) => Navigation::Back,
            (_, Some('q'), _) => Navigation::Quit,
            (Some(Keystroke::ENTER), _, Some(name)) => Navigation::Play(Opening::Saved(*name)),
            (Some(Keystroke::Key(Key::Backspace)), _, Some(name)) | (_, Some('d'), Some(name)) => {
                self.confirm_deletion(*name, context)
            }
            _ => Navigation::Stay,
        }
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        self.stale.then_some(context.now)
    }

    fn after_frame(&mut self, context: &mut Context) {
        for item in self.shown.clone() {
            self.progress.entry(item).or_insert_with(|| {
                self.stale = true;
                let saved = context.storage.saves.describe(self.names[item]);
                saved
                    .map(|it| it.progress(now_in_milliseconds(), &context.translator))
                    .unwrap_or_default()
            });
        }
        let chosen = self.cursor.chosen;
        if let Some(name) = self.names.get(chosen)
            && self.preview.as_ref().is_none_or(|(item, _)| *item != chosen)
        {
            (self.preview, self.stale) = (Some((chosen, Preview::of_save(*name, context))), true);
        }
    }

    fn on_return(&mut self, context: &mut Context) {
        *self = Self { cursor: std::mem::take(&mut self.cursor), ..Self::new(context) };
    }
}
