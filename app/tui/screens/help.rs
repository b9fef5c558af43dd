//! A game's rules and keys.

use ihroteka::engine::scene::{Ink, Key};
use ihroteka::{Entry, Message, msg, say};

use super::page::{KeyButton, Page, stroke_name};
use super::screen::{Navigation, Screen};
use super::shortcut::Shortcut;
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke};
use crate::app::tui::paint::{Rect, wrap};

const MAX_WIDTH: i32 = 76;
const KEYS_WIDTH: i32 = 18;

enum Line {
    Heading(String),
    Text(String),
    Keys(String, String),
}

pub struct Help {
    entry: &'static Entry,
    /// The code of the deal being played.
    share_code: Option<String>,
    scrolled: i32,
    /// The rows that Page Down scrolls by, known once it has been drawn.
    page_rows: i32,
}

impl Help {
    pub fn new(entry: &'static Entry, share_code: Option<String>) -> Self {
        Self { entry, share_code, scrolled: 0, page_rows: 1 }
    }

    fn lines(&self, context: &Context) -> Vec<Line> {
        let heading = |id| [Line::Text(String::new()), Line::Heading(say!(context, id))];
        let text = |message: &Message| {
            wrap(&context.say(message).replace('\n', "\n\n"), MAX_WIDTH).into_iter().map(Line::Text)
        };
        let mut lines: Vec<_> = wrap(&context.say(&self.entry.goal()), MAX_WIDTH)
            .into_iter()
            .map(Line::Heading)
            .collect();
        lines.push(Line::Text(String::new()));
        lines.extend(text(&self.entry.rules()));
        lines.extend(heading("tui-controls"));
        lines.extend(text(&self.entry.controls()));
        lines.extend(heading("tui-keys"));
        for shortcut in Shortcut::all() {
            let keys: Vec<_> = shortcut.strokes().map(|it| stroke_name(it, context)).collect();
            lines.push(Line::Keys(keys.join("  "), context.say(&shortcut.name())));
        }
        lines.push(Line::Keys("Esc".into(), say!(context, "tui-escape-does")));
        lines.push(Line::Text(String::new()));
        lines.extend(text(&msg!("tui-keys-note")));
        if let Some(code) = &self.share_code {
            lines.extend(heading("tui-share"));
            lines.extend(
                wrap(&format!("ihroteka play {code}"), MAX_WIDTH).into_iter().map(Line::Text),
            );
        }
        lines
    }
}

impl Screen for Help {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        page.header(&context.say(&self.entry.name()), &[]);
        let room = page.body().centred(MAX_WIDTH, page.body().height - 2);
        let lines = self.lines(context);
        let hidden = (lines.len() as i32 - room.height).max(0);
        (self.scrolled, self.page_rows) = (self.scrolled.clamp(0, hidden), room.height - 1);
        let canvas = &mut page.canvas;
        let (text, accent) = (canvas.pen(Ink::Text), canvas.pen(Ink::Accent).bold());
        for (row, line) in (room.y..room.bottom()).zip(lines.iter().skip(self.scrolled as usize)) {
            match line {
                Line::Heading(words) => canvas.write(room.x, row, words, accent),
                Line::Text(words) => canvas.write(room.x, row, words, text),
                Line::Keys(keys, name) => {
                    canvas.write(room.x, row, keys, text.bold());
                    canvas.write_in(
                        Rect::new(room.x + KEYS_WIDTH, row, MAX_WIDTH - KEYS_WIDTH, 1),
                        name,
                        text,
                    )
                }
            };
        }
        let mut buttons = vec![KeyButton::new(Keystroke::Escape, &msg!("tui-back"), context)];
        if self.scrolled < hidden {
            buttons
                .push(KeyButton::new(Keystroke::PageDown, &msg!("tui-read-on"), context).primary());
        }
        page.footer(&buttons);
    }

    fn handle(&mut self, event: &Event, _context: &mut Context) -> Navigation {
        self.scrolled += match (event, event.stroke()) {
            (Event::Wheel(turns), _) => 3 * turns,
            (_, Some(Keystroke::Key(Key::Down))) => 1,
            (_, Some(Keystroke::Key(Key::Up))) => -1,
            (_, Some(Keystroke::PageDown | Keystroke::Key(Key::Space))) => self.page_rows,
            (_, Some(Keystroke::PageUp)) => -self.page_rows,
            (_, Some(Keystroke::Home)) => -self.scrolled,
            (_, Some(Keystroke::End)) => i32::from(i16::MAX),
            (_, Some(Keystroke::Escape | Keystroke::ENTER | Keystroke::Function(1))) => {
                return Navigation::Back;
            }
            (_, Some(stroke)) if stroke.hotkey() == Some('?') => return Navigation::Back,
            (_, Some(stroke)) if stroke.hotkey() == Some('q') => return Navigation::Quit,
            _ => 0,
        };
        Navigation::Stay
    }
}
