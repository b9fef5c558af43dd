//! One game's settings, for its next deal.

use std::path::Path;

use ihroteka::engine::scene::{Ink, Key};
use ihroteka::engine::settings::{Kind, MAX_TEXT, Setting};
use ihroteka::engine::text::printable;
use ihroteka::{Entry, Error, Message, Settings, msg, say};

use super::form::{Form, cycled};
use super::opening::Opening;
use super::page::{KeyButton, Page};
use super::screen::{Navigation, Screen};
use crate::app::console::Source;
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke, MouseAction};
use crate::app::tui::paint::{Rect, wrap};

/// The most characters of a typed number, path or value.
const MAX_TYPED: usize = 1024;
/// The most characters that fit in a row.
const MAX_SHOWN: usize = 22;

pub struct GameSettings {
    entry: &'static Entry,
    settings: Settings,
    form: Form,
    /// What is being typed into the chosen row: a number, a file's path or a custom value.
    typed: String,
    refusal: Option<Message>,
    /// How the game read the file of a text setting.
    notes: Vec<Message>,
}

impl GameSettings {
    pub fn new(entry: &'static Entry, settings: Settings) -> Self {
        let (form, typed) = (Form::default(), String::new());
        let mut screen = Self { entry, settings, form, typed, refusal: None, notes: Vec::new() };
        screen.refusal = screen.check().err().map(|error| error.message());
        screen
    }

    fn chosen(&self) -> Option<&'static Setting> {
        self.entry.settings().get(self.form.chosen)
    }

    fn value(&self, setting: &Setting, context: &Context) -> String {
        let value = self.settings.word(setting.key);
        if !self.typed.is_empty() && self.chosen() == Some(setting) {
            let hidden = self.typed.chars().count().saturating_sub(MAX_SHOWN);
            return self.typed.chars().skip(hidden).chain(['▏']).collect();
        }
        match setting.kind {
            Kind::Text => say!(context, "tui-text-lines", lines = value.lines().count()),
            _ if setting.is_own_text(value) => on_one_line(value),
            _ => self.entry.value_name(value, &context.translator),
        }
    }

    fn step(&mut self, setting: &Setting, steps: i64) -> Result<(), Error> {
        let value = match setting.kind {
            Kind::Number { least, most_in_play, .. } => {
                let number = i64::from(self.settings.number(setting.key)) + steps;
                number.clamp(least.into(), most_in_play.into()).to_string()
            }
            Kind::Text => String::new(),
            _ => cycled(setting.values(), self.settings.word(setting.key), steps).to_owned(),
        };
        self.settings.set(setting.key, &value)
    }

    fn take_typed(&mut self, setting: &Setting) -> Result<(), Error> {
        let typed = std::mem::take(&mut self.typed);
        match setting.kind {
            Kind::Text => self.settings.set(setting.key, &contents_of(&typed)?),
            _ => self.settings.set(setting.key, &typed),
        }
    }

    /// Returns whether the key was used for typing.
    fn type_in(&mut self, stroke: Keystroke) -> bool {
        let takes_text =
            self.chosen().is_some_and(|it| it.kind == Kind::Text || it.takes_own_value);
        let letter = match (stroke, self.chosen().map(|setting| setting.kind)) {
            (Keystroke::Key(Key::Backspace), _) => return self.typed.pop().is_some(),
            (Keystroke::Escape, _) => return !std::mem::take(&mut self.typed).is_empty(),
            (Keystroke::Key(Key::Char(digit @ '0'..='9')), Some(Kind::Number { .. })) => digit,
            (Keystroke::Key(Key::Char(letter)), _) if takes_text => letter,
            (Keystroke::Key(Key::Space), _) if takes_text && !self.typed.is_empty() => ' ',
            _ => return false,
        };
        if self.typed.len() < MAX_TYPED {
            self.typed.push(letter);
        }
        true
    }

    fn apply(&mut self, event: &Event, context: &mut Context) -> Result<Navigation, Error> {
        if let Some(setting) = self.chosen().filter(|_| !self.typed.is_empty()) {
            self.take_typed(setting)?;
            // The first Enter shows how the file was read, and the second starts the game.
            if setting.kind == Kind::Text && event.stroke() == Some(Keystroke::ENTER) {
                return self.check().map(|()| Navigation::Stay);
            }
        }
        if let Some(steps) = self.form.handle(event, self.entry.settings().len()) {
            self.step(&self.entry.settings()[self.form.chosen], steps)?;
        }
        match event.stroke() {
            Some(Keystroke::Escape) => {
                self.save_settings(context).ok();
                return Ok(Navigation::Back);
            }
            Some(Keystroke::ENTER) => {
                self.save_settings(context)?;
                return Ok(Navigation::Play(Opening::NewDeal(self.entry)));
            }
            Some(stroke) if stroke.hotkey() == Some('q') => return Ok(Navigation::Quit),
            Some(Keystroke::Home) => {
                self.settings = self.entry.default_settings(context.language());
            }
            _ => {}
        }
        self.check().map(|()| Navigation::Stay)
    }

    fn check(&mut self) -> Result<(), Error> {
        self.notes.clear();
        self.settings.check_playable()?;
        let variant = self.entry.configure(self.settings.clone())?;
        self.notes.extend(variant.notes_on_settings().iter().map(Error::message));
        Ok(())
    }

    fn save_settings(&mut self, context: &mut Context) -> Result<(), Error> {
        self.check()?;
        context.save_settings(self.entry, &self.settings);
        Ok(())
    }
}

/// A value that came from a file may have several lines.
fn on_one_line(value: &str) -> String {
    let line = printable(&value.trim().replace('\n', " / "));
    let end = (line.chars().count() > MAX_SHOWN).then_some('…');
    line.chars().take(MAX_SHOWN).chain(end).collect()
}

/// Only an ordinary file is read: a pipe or a device could keep the screen waiting for ever.
fn contents_of(typed: &str) -> Result<String, Error> {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    if !path.is_file() || path == Path::new("-") {
        return Err(msg!("tui-no-file", file = typed).into());
    }
    Ok(Source::open(Some(path))?.into_string(MAX_TEXT)?)
}

impl Screen for GameSettings {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        page.header(&say!(context, "tui-settings-of", game = self.entry.name()), &[]);
        let row = |setting: &Setting| {
            (
                self.entry.setting_name(setting.key, &context.translator),
                self.value(setting, context),
            )
        };
        let rows: Vec<_> = self.entry.settings().iter().map(row).collect();
        let notes: Vec<_> = self.notes.iter().map(|note| context.say(note)).collect();
        let (notes, body) = (notes.join("\n"), page.body());
        let note_rows =
            if notes.is_empty() { 0 } else { wrap(&notes, body.width - 2).len() as i32 };
        let form_rows = (body.height - note_rows).max(rows.len() as i32 + 4);
        let under = self.form.draw(page, Rect { height: form_rows, ..body }, &rows);
        let canvas = &mut page.canvas;
        let (note, pen) = match (&self.refusal, self.chosen().map(|setting| setting.kind)) {
            (Some(refusal), _) => (refusal.clone(), canvas.pen(Ink::Red)),
            (_, Some(Kind::Number { least, most_in_play, .. })) => {
                (msg!("tui-number-range", least = least, most = most_in_play), canvas.muted())
            }
            (_, Some(Kind::Text)) => (msg!("tui-type-path"), canvas.muted()),
            _ if self.chosen().is_some_and(|setting| setting.takes_own_value) => {
                (msg!("tui-type-own"), canvas.muted())
            }
            (_, Some(_)) => (msg!("tui-settings-apply"), canvas.muted()),
            (_, None) => (msg!("tui-no-settings"), canvas.muted()),
        };
        canvas.centred_paragraph(under, &context.say(&note), pen);
        canvas.paragraph(body.below(form_rows).grown(-1, 0), &notes, canvas.pen(Ink::Text));
        page.footer(&[
            KeyButton::new(Keystroke::ENTER, &msg!("tui-play"), context).primary(),
            KeyButton::new(Keystroke::Key(Key::Right), &msg!("tui-change"), context),
            KeyButton::new(Keystroke::Home, &msg!("tui-classic"), context),
            KeyButton::new(Keystroke::Escape, &msg!("tui-back"), context),
        ]);
    }

    fn takes_as_text(&self, letter: char) -> bool {
        self.chosen().is_some_and(|setting| match setting.kind {
            Kind::Number { .. } if letter.is_ascii_digit() => true,
            _ if letter == ' ' && self.typed.is_empty() => false,
            kind => kind == Kind::Text || setting.takes_own_value,
        })
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Navigation {
        let acts =
            event.stroke().is_some() || matches!(event, Event::Pointer(MouseAction::Down, ..));
        if !acts || event.stroke().is_some_and(|stroke| self.type_in(stroke)) {
            return Navigation::Stay;
        }
        let outcome = self.apply(event, context);
        self.refusal = outcome.as_ref().err().map(Error::message);
        outcome.unwrap_or(Navigation::Stay)
    }
}
