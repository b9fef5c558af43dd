//! The first screen: every game, with a picture of the chosen one.

mod list;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ihroteka::engine::course::Lesson;
use ihroteka::engine::scene::{Ink, Key, Surface};
use ihroteka::{Entry, Language, msg, say};

use super::course::CourseScreen;
use super::form::cycled;
use super::help::Help;
use super::opening::Opening;
use super::page::{KeyButton, Page};
use super::preferences::Preferences;
use super::preview::{self, Preview};
use super::saved_games::SavedGames;
use super::screen::{Navigation, Screen};
use super::settings::GameSettings;
use super::statistics::Statistics;
use crate::app::store::now;
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke, MouseAction};
use crate::app::tui::paint::{Canvas, Font, Rect};
use list::Row;

const LIST_WIDTH: i32 = 31;
const DAY: u64 = 86_400;
const MAX_QUERY: usize = 24;
const HUES: [Ink; 8] =
    [Ink::Red, Ink::Orange, Ink::Yellow, Ink::Green, Ink::Cyan, Ink::Blue, Ink::Purple, Ink::Pink];

pub struct Menu {
    rows: Vec<Row>,
    chosen: usize,
    /// `Some` while searching.
    query: Option<String>,
    previews: HashMap<&'static str, Preview>,
    /// The window that the previews were laid out for.
    surface: Surface,
    /// A preview was made after the latest frame, so another frame is needed.
    stale: bool,
    /// The day whose puzzle is listed, counted from 1970.
    day: u64,
    scrolled: usize,
    /// Where the list was drawn.
    list: Rect,
}

impl Menu {
    pub fn new(context: &mut Context) -> Self {
        let mut menu = Self {
            rows: Vec::new(),
            chosen: 0,
            query: None,
            previews: HashMap::new(),
            surface: context.surface,
            stale: false,
            day: now() / DAY,
            scrolled: 0,
            list: Rect::default(),
        };
        let can_continue = context.storage.saves.last_unfinished().is_some();
        menu.refill(list::last_game(context).filter(|_| !can_continue), context);
        menu
    }

    fn entry(&self) -> Option<&'static Entry> {
        self.rows.get(self.chosen)?.entry()
    }

    fn refill(&mut self, wanted: Option<&Entry>, context: &mut Context) {
        self.rows = list::rows(self.query.as_deref().unwrap_or_default(), context);
        let is_wanted = |row: &Row| row.entry().map(Entry::id) == wanted.map(Entry::id);
        let own_row = self.rows.iter().rposition(is_wanted).filter(|_| wanted.is_some());
        // The daily puzzle may be a hard one, so a newcomer starts under it.
        let first = self.rows.iter().position(|row| matches!(row, Row::Continue(_) | Row::Game(_)));
        self.chosen = own_row.or(first).unwrap_or(0);
    }

    fn play(&self) -> Navigation {
        Navigation::Play(match self.rows.get(self.chosen) {
            Some(Row::Continue(name)) => Opening::Saved(*name),
            Some(Row::Lesson(lesson)) => Opening::Lesson(lesson.clone()),
            Some(Row::Daily(_)) => Opening::Daily,
            Some(Row::Game(entry)) => Opening::Resume(entry),
            _ => return Navigation::Stay,
        })
    }

    /// The key of the chosen row in `previews`.
    fn preview_name(&self) -> Option<&'static str> {
        match self.rows.get(self.chosen)? {
            Row::Continue(_) => Some("continue"),
            Row::Lesson(Lesson::Level(..)) => Some("level"),
            Row::Lesson(Lesson::Retry(..)) => Some("retry"),
            Row::Daily(_) => Some("daily"),
            row => row.entry().map(Entry::id),
        }
    }

    fn preview(&self) -> Option<&Preview> {
        self.previews.get(self.preview_name()?)
    }

    /// Moves `steps` games down. At an end it wraps round or stops, as `wraps` says.
    fn move_selection(&mut self, steps: i32, wraps: bool) {
        let games: Vec<_> =
            (0..self.rows.len()).filter(|row| self.rows[*row].entry().is_some()).collect();
        if let Some(place) = games.iter().position(|row| *row == self.chosen) {
            let (next, count) = (place as i32 + steps, games.len() as i32);
            let next = if wraps { next.rem_euclid(count) } else { next.clamp(0, count - 1) };
            self.chosen = games[next as usize];
        }
    }

    fn search(&mut self, stroke: Keystroke, context: &mut Context) -> bool {
        let mut wanted = None;
        match (&mut self.query, stroke) {
            (Some(query), Keystroke::Key(Key::Char(_))) if query.chars().count() >= MAX_QUERY => {}
            (Some(query), Keystroke::Key(Key::Char(letter))) => query.push(letter),
            (Some(query), Keystroke::Key(Key::Space)) if query.chars().count() < MAX_QUERY => {
                query.push(' ');
            }
            (Some(query), Keystroke::Key(Key::Backspace)) if !query.is_empty() => drop(query.pop()),
            (Some(_), Keystroke::Escape | Keystroke::Key(Key::Backspace)) => {
                (wanted, self.query) = (self.entry(), None);
            }
            // The key with the slash gives a full stop on a Ukrainian layout.
            (None, Keystroke::Key(Key::Char('/' | '.'))) => self.query = Some(String::new()),
            (None, Keystroke::Key(Key::Char(digit @ '1'..='9'))) => self.query = Some(digit.into()),
            _ => return false,
        }
        self.refill(wanted, context);
        true
    }

    fn press(&mut self, stroke: Keystroke, context: &mut Context) -> Navigation {
        match (stroke, stroke.hotkey(), self.entry()) {
            (Keystroke::Key(Key::Up), ..) => self.move_selection(-1, true),
            (Keystroke::Key(Key::Down), ..) => self.move_selection(1, true),
            (Keystroke::PageUp | Keystroke::Key(Key::Left), ..) => self.move_selection(-8, false),
            (Keystroke::PageDown | Keystroke::Key(Key::Right), ..) => self.move_selection(8, false),
            (Keystroke::Home, ..) => self.move_selection(-(self.rows.len() as i32), false),
            (Keystroke::End, ..) => self.move_selection(self.rows.len() as i32, false),
            (Keystroke::Key(Key::Enter | Key::Space), ..) => return self.play(),
            (_, Some('s'), Some(entry)) => {
                return Navigation::push(Statistics::new(entry, context));
            }
            (_, Some('k'), Some(entry)) => return CourseScreen::open(entry, None, context),
            (_, Some('n'), Some(entry)) => return Navigation::Play(Opening::NewDeal(entry)),
            (Keystroke::Function(1), _, Some(entry)) | (_, Some('?'), Some(entry)) => {
                return Navigation::push(Help::new(entry, None));
            }
            (Keystroke::Function(9), _, Some(entry)) | (_, Some('o'), Some(entry)) => {
                match context.preferred_variant(entry) {
                    Ok(it) => {
                        return Navigation::push(GameSettings::new(entry, it.settings().clone()));
                    }
                    Err(error) => context.warnings.push(error.message()),
                }
            }
            (_, Some('c'), _) => return Navigation::push(SavedGames::new(context)),
            (_, Some('p'), _) => return Navigation::push(Preferences::default()),
            (_, Some('l'), _) => {
                context.set_language(cycled(Language::ALL, context.language(), 1));
                self.previews.clear();
            }
            (_, Some('q'), _) => return Navigation::Quit,
            _ => {}
        }
        Navigation::Stay
    }

    /// The first click chooses a game, and the next, on it or on its picture, plays it.
    fn click(&mut self, x: i32, row: i32) -> Navigation {
        if self.list.contains(x, row) {
            let index = self.scrolled + (row - self.list.y) as usize;
            let is_game = self.rows.get(index).is_some_and(|row| row.entry().is_some());
            if !is_game || std::mem::replace(&mut self.chosen, index) != index {
                return Navigation::Stay;
            }
        } else if !self.list.contains(self.list.x, row) || x < self.list.x {
            return Navigation::Stay;
        }
        self.play()
    }

    fn draw_list(&mut self, page: &mut Page, context: &Context) {
        let (list, shown) = (self.list, self.list.height as usize);
        let hidden = self.rows.len().saturating_sub(shown);
        let earliest = (self.chosen + 3).saturating_sub(shown);
        self.scrolled = self.scrolled.min(self.chosen.saturating_sub(2)).max(earliest).min(hidden);
        for (y, (index, row)) in
            (0..list.height).zip(self.rows.iter().enumerate().skip(self.scrolled))
        {
            let line = Rect { width: list.width - 1, ..list.row(y) };
            let mut pen = page.canvas.pen(Ink::Text);
            if index == self.chosen {
                page.highlight(line);
                pen = pen.bold();
            }
            let (canvas, text) =
                (&mut page.canvas, Rect::new(line.x + 2, line.y, line.width - 2, 1));
            match row {
                Row::Gap => 0,
                Row::Heading(group) => {
                    let ink = [Ink::Orange, Ink::Green, Ink::Cyan, Ink::Pink][*group as usize];
                    canvas.write_in(line, &context.say(&group.name()), canvas.pen(ink).bold())
                }
                Row::Continue(_) => canvas.write_in(text, &say!(context, "tui-continue-last"), pen),
                Row::Lesson(Lesson::Level(..)) => {
                    canvas.write_in(text, &say!(context, "course-next"), pen)
                }
                Row::Lesson(Lesson::Retry(..)) => {
                    canvas.write_in(text, &say!(context, "course-retry"), pen)
                }
                Row::Daily(_) => canvas.write_in(text, &say!(context, "coach-daily"), pen),
                Row::Game(entry) => canvas.write_in(text, &context.say(&entry.name()), pen),
            };
        }
        let canvas = &mut page.canvas;
        if self.rows.is_empty() {
            canvas.paragraph(list, &say!(context, "tui-nothing-found"), canvas.muted());
        }
        for y in (0..shown).filter(|_| hidden > 0) {
            let stands_for = y * self.rows.len() / shown;
            let in_sight = (self.scrolled..self.scrolled + shown).contains(&stands_for);
            let symbol = if in_sight { '┃' } else { '│' };
            let mut pen = canvas.muted();
            pen.paint = if in_sight { pen.paint } else { canvas.palette.faint() };
            canvas.put(list.right() - 1, list.y + y as i32, symbol, pen);
        }
    }

    fn buttons(&self, context: &Context) -> Vec<KeyButton> {
        let button = |stroke, id: &'static str| KeyButton::new(stroke, &msg!(id), context);
        let unfinished = self.preview().is_some_and(|preview| preview.unfinished);
        let mut buttons = vec![
            button(Keystroke::ENTER, if unfinished { "tui-continue" } else { "tui-play" })
                .primary(),
        ];
        if self.query.is_some() {
            buttons.extend([
                button(Keystroke::Function(9), "tui-settings"),
                button(Keystroke::Function(1), "tui-rules"),
                button(Keystroke::Escape, "tui-all-games"),
            ]);
            return buttons;
        }
        buttons.extend(unfinished.then(|| button(Keystroke::letter('n'), "command-new-deal")));
        let rest = [
            ('k', "course-title"),
            ('o', "tui-settings"),
            ('?', "tui-rules"),
            ('/', "tui-search"),
            ('s', "coach-statistics"),
        ];
        buttons.extend(rest.map(|(letter, id)| button(Keystroke::letter(letter), id)));
        buttons
    }
}

/// The name in large letters, each of its own hue.
fn draw_logo(canvas: &mut Canvas, room: Rect, name: &str) {
    let (font, name) = (Font::LARGE, name.to_uppercase());
    let mut x = room.centred(font.width(&name).unwrap_or(0), 0).x;
    for (letter, ink) in name.chars().map(String::from).zip(HUES.into_iter().cycle()) {
        let width = font.width(&letter).unwrap_or(0);
        font.draw(canvas, Rect { x, width, ..room.pixels() }, &letter, canvas.ink(ink));
        x += width + 1;
    }
}

impl Screen for Menu {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        self.stale = false;
        let button = |letter, id: &'static str| {
            KeyButton::new(Keystroke::letter(letter), &msg!(id), context)
        };
        let name = say!(context, "tui-name");
        if let Some(query) = &self.query {
            page.header(&format!("{}: {query}▏", say!(context, "tui-search")), &[]);
        } else {
            let buttons = [
                button('c', "saves-title"),
                button('l', "tui-other-language"),
                button('p', "tui-preferences"),
                button('q', "tui-quit"),
            ];
            page.header(&name, &buttons);
        }
        let body = page.body();
        let room = body.centred(body.width.min(120), (body.height - 2).min(42));
        self.list = Rect { width: LIST_WIDTH, ..room };
        self.draw_list(page, context);
        let mut beside =
            Rect::new(room.x + LIST_WIDTH + 1, room.y, room.width - LIST_WIDTH - 1, room.height);
        if beside.height >= 28 {
            draw_logo(&mut page.canvas, Rect { height: 4, ..beside }, &name);
            beside = beside.below(6);
        }
        if let Some(entry) = self.entry() {
            preview::draw(&mut page.canvas, beside, entry, self.preview(), context);
        }
        page.footer(&self.buttons(context));
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Navigation {
        match (event, event.stroke()) {
            (Event::Wheel(turns), _) => self.move_selection(*turns, false),
            (Event::Pointer(MouseAction::Down, x, row), _) => return self.click(*x, *row),
            (_, Some(stroke)) if !self.search(stroke, context) => {
                return self.press(stroke, context);
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn takes_as_text(&self, _letter: char) -> bool {
        self.query.is_some()
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        let until_midnight = Duration::from_secs(DAY - now() % DAY);
        Some(context.now + if self.stale { Duration::ZERO } else { until_midnight })
    }

    fn advance(&mut self, context: &mut Context) {
        if std::mem::replace(&mut self.day, now() / DAY) != self.day {
            let chosen = self.chosen;
            self.previews.clear();
            self.refill(None, context);
            self.chosen = chosen.min(self.rows.len().saturating_sub(1));
        }
    }

    fn after_frame(&mut self, context: &mut Context) {
        if std::mem::replace(&mut self.surface, context.surface) != context.surface {
            self.previews.clear();
        }
        if let (Some(entry), Some(name), None) = (self.entry(), self.preview_name(), self.preview())
        {
            let own = match &self.rows[self.chosen] {
                Row::Continue(name) => Preview::of_save(*name, context),
                Row::Lesson(lesson) => Preview::of_lesson(lesson, context),
                Row::Daily(_) => Preview::of_daily(context),
                _ => None,
            };
            self.previews.insert(name, own.unwrap_or_else(|| Preview::of(entry, context)));
            self.stale = true;
        }
    }

    fn on_return(&mut self, context: &mut Context) {
        // With no preview yet, the program began with a game and the menu was never seen.
        let wanted = if self.previews.is_empty() { list::last_game(context) } else { self.entry() };
        self.query = None;
        self.previews.clear();
        self.refill(wanted, context);
    }
}
