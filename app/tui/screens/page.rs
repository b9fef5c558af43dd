//! What screens have in common: a header, a footer of keys, and buttons.

use ihroteka::engine::scene::{Ink, Key};
use ihroteka::{Message, say};
use ratatui::style::Modifier;

use crate::tui::context::Context;
use crate::tui::event::Stroke;
use crate::tui::paint::{Canvas, Rect, width_of};

/// A key and what it does. Clicking it presses the key.
pub struct Offer {
    key: String,
    stroke: Stroke,
    name: String,
    /// The obvious next step.
    leading: bool,
}

impl Offer {
    pub fn new(stroke: Stroke, name: &Message, context: &Context) -> Self {
        Self { key: stroke_name(stroke, context), stroke, name: context.say(name), leading: false }
    }

    pub fn leading(self) -> Self {
        Self { leading: true, ..self }
    }

    fn width(&self) -> i32 {
        width_of(&self.key) + 1 + width_of(&self.name) + 2 * i32::from(self.leading)
    }
}

pub fn stroke_name(stroke: Stroke, context: &Context) -> String {
    match stroke {
        Stroke::Key(Key::Up) => "↑".into(),
        Stroke::Key(Key::Down) => "↓".into(),
        Stroke::Key(Key::Left) => "←".into(),
        Stroke::Key(Key::Right) => "→".into(),
        Stroke::Key(Key::Space) => say!(context, "tui-key-space"),
        Stroke::Key(Key::Enter) => "Enter".into(),
        Stroke::Key(Key::Backspace) => "Bksp".into(),
        Stroke::Key(Key::Char(letter)) => letter.to_string(),
        Stroke::Control(letter) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
        Stroke::Function(number) => format!("F{number}"),
        Stroke::Escape => "Esc".into(),
        Stroke::PageUp => "PgUp".into(),
        Stroke::PageDown => "PgDn".into(),
        Stroke::Home => "Home".into(),
        Stroke::End => "End".into(),
    }
}

fn width_of_all(offers: &[Offer], gap: i32) -> i32 {
    offers.iter().map(|offer| offer.width() + gap).sum::<i32>() - gap
}

pub struct Page {
    pub canvas: Canvas,
    pub buttons: Vec<(Rect, Stroke)>,
}

impl Page {
    pub fn new(canvas: Canvas) -> Self {
        Self { canvas, buttons: Vec::new() }
    }

    /// Between the header and the footer.
    pub fn body(&self) -> Rect {
        self.canvas.bounds().grown(-1, -1)
    }

    /// A title, and at the right as many of the last `offers` as there is room for.
    pub fn header(&mut self, title: &str, mut offers: &[Offer]) {
        let bar = self.canvas.bounds().row(0);
        if self.canvas.palette.has_shades() {
            self.canvas.fill(bar.pixels(), self.canvas.ink(Ink::Surface));
        }
        let end = self.canvas.write_in(bar.grown(-1, 0), title, self.canvas.pen(Ink::Text).bold());
        while !offers.is_empty() && end + 3 + width_of_all(offers, 2) > bar.width {
            offers = &offers[1..];
        }
        self.offer(bar.width - 1 - width_of_all(offers, 2), 0, offers, 2);
    }

    /// As many of the first `offers` as there is room for.
    pub fn footer(&mut self, mut offers: &[Offer]) {
        let bounds = self.canvas.bounds();
        while width_of_all(offers, 2) > bounds.width {
            offers = &offers[..offers.len() - 1];
        }
        let gap = if width_of_all(offers, 3) <= bounds.width - 2 { 3 } else { 2 };
        self.offer((bounds.width - width_of_all(offers, gap)) / 2, bounds.height - 1, offers, gap);
    }

    fn offer(&mut self, mut x: i32, row: i32, offers: &[Offer], gap: i32) {
        for offer in offers {
            let canvas = &mut self.canvas;
            let key = canvas.pen(Ink::Accent).bold();
            if offer.leading {
                let text = format!(" {} {} ", offer.key, offer.name);
                canvas.write(x, row, &text, key.styled(Modifier::REVERSED));
            } else {
                let after_key = canvas.write(x, row, &offer.key, key);
                canvas.write(after_key + 1, row, &offer.name, canvas.muted());
            }
            self.buttons.push((Rect::new(x, row, offer.width(), 1), offer.stroke));
            x += offer.width() + gap;
        }
    }

    /// The ground of the chosen row of a list, with a pointer that shows without colour.
    pub fn highlight(&mut self, row: Rect) {
        let canvas = &mut self.canvas;
        let ground = if canvas.palette.has_shades() {
            canvas.palette.page().mixed(canvas.ink(Ink::Accent), 0.24)
        } else {
            canvas.ink(Ink::Accent)
        };
        canvas.fill(row.pixels(), ground);
        canvas.write(row.x, row.y, "▸", canvas.pen(Ink::Accent).bold());
    }
}
