//! A game's lessons with their stars, and a picture of the chosen one.

use ihroteka::engine::course::{Lesson, Progress};
use ihroteka::engine::scene::Ink;
use ihroteka::{Entry, msg, say};

use super::cursor::Cursor;
use super::opening::Opening;
use super::page::{KeyButton, Page};
use super::preview::{self, Preview};
use super::screen::{Navigation, Screen};
use crate::app::console::layout::stars;
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke};
use crate::app::tui::paint::Rect;

const LIST_WIDTH: i32 = 39;

pub struct CourseScreen {
    entry: &'static Entry,
    progress: Progress,
    /// The levels, then the mistakes to retry.
    lessons: Vec<Lesson>,
    cursor: Cursor,
}

impl CourseScreen {
    /// Chooses the lesson whose id is `playing`, or else the first level that is not yet won.
    pub fn open(entry: &'static Entry, playing: Option<&str>, context: &mut Context) -> Navigation {
        let progress = Progress::of(entry, context.storage.result_log());
        let levels = (0..progress.stars.len()).map(|place| Lesson::Level(entry, place));
        let lessons: Vec<_> = levels.chain(progress.retries.iter().cloned()).collect();
        if lessons.is_empty() {
            context.warnings.push(msg!("course-none", game = entry.name()));
            return Navigation::Stay;
        }
        let mut cursor = Cursor::default();
        let next = progress.next_level();
        let wanted = playing.or(next.as_ref().map(Lesson::id));
        cursor.chosen = lessons.iter().position(|it| Some(it.id()) == wanted).unwrap_or(0);
        Navigation::push(Self { entry, progress, lessons, cursor })
    }
}

impl Screen for CourseScreen {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        let ((won, all), name) = (self.progress.total(), context.say(&self.entry.name()));
        page.header(
            &format!("{name} · {}", say!(context, "course-stars", won = won, all = all)),
            &[],
        );
        let body = page.body();
        let room = body.centred(body.width.min(120), (body.height - 2).min(42));
        for item in self.cursor.place(Rect { width: LIST_WIDTH, ..room }, self.lessons.len()) {
            let row = self.cursor.row_of(item);
            if item == self.cursor.chosen {
                page.highlight(row);
            }
            let (canvas, line) =
                (&mut page.canvas, Rect { x: row.x + 2, width: row.width - 2, ..row });
            let title = self.lessons[item].text(&context.translator).title;
            canvas.write_in(line, &title, canvas.pen(Ink::Text).bold());
            if let Some(won) = self.progress.stars.get(item) {
                let pen = if *won > 0 { canvas.pen(Ink::Orange) } else { canvas.muted() };
                canvas.write_in(Rect { y: line.y + 1, ..line }, &stars(*won), pen);
            }
        }
        let beside =
            Rect { x: room.x + LIST_WIDTH + 1, width: room.width - LIST_WIDTH - 1, ..room };
        let preview = Preview::of_lesson(&self.lessons[self.cursor.chosen], context);
        preview::draw(&mut page.canvas, beside, self.entry, preview.as_ref(), context);
        page.footer(&[
            KeyButton::new(Keystroke::ENTER, &msg!("tui-play"), context).primary(),
            KeyButton::new(Keystroke::Escape, &msg!("tui-back"), context),
        ]);
    }

    fn handle(&mut self, event: &Event, _context: &mut Context) -> Navigation {
        let is_clicked = self.cursor.handle(event, self.lessons.len());
        match if is_clicked { Some(Keystroke::ENTER) } else { event.stroke() } {
            Some(Keystroke::Escape) => Navigation::Back,
            Some(Keystroke::ENTER) => {
                Navigation::Play(Opening::Lesson(self.lessons[self.cursor.chosen].clone()))
            }
            Some(stroke) if stroke.hotkey() == Some('q') => Navigation::Quit,
            _ => Navigation::Stay,
        }
    }
}
