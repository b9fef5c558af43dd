//! What screens have in common: a header, a footer of keys, and buttons.

use ihroteka::engine::scene::{Ink, Key};
use ihroteka::{Message, say};
use ratatui::style::Modifier;

use crate::app::tui::context::Context;
use crate::app::tui::event::Keystroke;
use crate::app::tui::paint::{Canvas, Rect, width_of};

/// A key and what it does. Clicking it presses the key.
#[derive(Clone)]
pub struct KeyButton {
    key: String,
    stroke: Keystroke,
    name: String,
    /// Highlighted as the obvious next step.
    primary: bool,
}

impl KeyButton {
    pub fn new(stroke: Keystroke, name: &Message, context: &Context) -> Self {
        Self { key: stroke_name(stroke, context), stroke, name: context.say(name), primary: false }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    fn width(&self) -> i32 {
        width_of(&self.key) + 1 + width_of(&self.name) + 2 * i32::from(self.primary)
    }
}

pub fn stroke_name(stroke: Keystroke, context: &Context) -> String {
    match stroke {
        Keystroke::Key(Key::Up) => "↑".into(),
        Keystroke::Key(Key::Down) => "↓".into(),
        Keystroke::Key(Key::Left) => "←".into(),
        Keystroke::Key(Key::Right) => "→".into(),
        Keystroke::Key(Key::Space) => say!(context, "tui-key-space"),
        Keystroke::Key(Key::Enter) => "Enter".into(),
        Keystroke::Key(Key::Backspace) => "Bksp".into(),
        Keystroke::Key(Key::Char(letter)) => letter.to_string(),
        Keystroke::Control(letter) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
        Keystroke::Function(number) => format!("F{number}"),
        Keystroke::Escape => "Esc".into(),
        Keystroke::PageUp => "PgUp".into(),
        Keystroke::PageDown => "PgDn".into(),
        Keystroke::Home => "Home".into(),
        Keystroke::End => "End".into(),
    }
}

fn width_of_all(buttons: &[KeyButton], gap: i32) -> i32 {
    buttons.iter().map(|button| button.width() + gap).sum::<i32>() - gap
}

pub struct Page {
    pub canvas: Canvas,
    pub buttons: Vec<(Rect, Keystroke)>,
}

impl Page {
    pub fn new(canvas: Canvas) -> Self {
        Self { canvas, buttons: Vec::new() }
    }

    /// Between the header and the footer.
    pub fn body(&self) -> Rect {
        self.canvas.bounds().grown(-1, -1)
    }

    /// A title, and at the right as many of the last `buttons` as there is room for.
    pub fn header(&mut self, title: &str, mut buttons: &[KeyButton]) {
        let bar = self.canvas.bounds().row(0);
        if self.canvas.palette.has_shades() {
            self.canvas.fill(bar.pixels(), self.canvas.ink(Ink::Surface));
        }
        let end = self.canvas.write_in(bar.grown(-1, 0), title, self.canvas.pen(Ink::Text).bold());
        while !buttons.is_empty() && end + 3 + width_of_all(buttons, 2) > bar.width {
            buttons = &buttons[1..];
        }
        self.draw_buttons(bar.width - 1 - width_of_all(buttons, 2), 0, buttons, 2);
    }

    /// As many of the first `buttons` as there is room for.
    pub fn footer(&mut self, mut buttons: &[KeyButton]) {
        let bounds = self.canvas.bounds();
        while width_of_all(buttons, 2) > bounds.width {
            buttons = &buttons[..buttons.len() - 1];
        }
        let gap = if width_of_all(buttons, 3) <= bounds.width - 2 { 3 } else { 2 };
        self.draw_buttons(
            (bounds.width - width_of_all(buttons, gap)) / 2,
            bounds.height - 1,
            buttons,
            gap,
        );
    }

    fn draw_buttons(&mut self, mut x: i32, row: i32, buttons: &[KeyButton], gap: i32) {
        for button in buttons {
            let canvas = &mut self.canvas;
            let key = canvas.pen(Ink::Accent).bold();
            if button.primary {
                let text = format!(" {} {} ", button.key, button.name);
                canvas.write(x, row, &text, key.styled(Modifier::REVERSED));
            } else {
                let after_key = canvas.write(x, row, &button.key, key);
                canvas.write(after_key + 1, row, &button.name, canvas.muted());
            }
            self.buttons.push((Rect::new(x, row, button.width(), 1), button.stroke));
            x += button.width() + gap;
        }
    }

    /// Highlights the chosen row of a list, with a pointer that shows without colour.
    pub fn highlight(&mut self, row: Rect) {
        let canvas = &mut self.canvas;
        let background = if canvas.palette.has_shades() {
            canvas.palette.background().mixed(canvas.ink(Ink::Accent), 0.24)
        } else {
            canvas.ink(Ink::Accent)
        };
        canvas.fill(row.pixels(), background);
        canvas.write(row.x, row.y, "▸", canvas.pen(Ink::Accent).bold());
    }
}
