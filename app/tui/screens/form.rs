//! A list of values that the arrows change.

use ihroteka::engine::scene::{Ink, Key};

use super::page::Page;
use crate::app::tui::event::{Event, Keystroke, MouseAction};
use crate::app::tui::paint::{Rect, width_of};

const VALUE_WIDTH: i32 = 26;

#[derive(Default)]
pub struct Form {
    pub chosen: usize,
    /// Where each value was drawn.
    values: Vec<Rect>,
}

impl Form {
    /// Draws `(name, value)` pairs in the middle of `room`, and returns the room under them.
    pub fn draw(&mut self, page: &mut Page, room: Rect, rows: &[(String, String)]) -> Rect {
        let names = rows.iter().map(|(name, _)| width_of(name)).max().unwrap_or(0) + 5;
        let pitch = if 2 * rows.len() as i32 + 5 <= room.height { 2 } else { 1 };
        let height = pitch * rows.len() as i32;
        let list = room.centred(names + VALUE_WIDTH + 1, height + 4);
        self.values.clear();
        for (index, (name, value)) in rows.iter().enumerate() {
            let row = list.row(pitch * index as i32);
            let field = Rect::new(row.x + names, row.y, VALUE_WIDTH, 1);
            let mut pen = page.canvas.pen(Ink::Text);
            if index == self.chosen {
                page.highlight(row);
                pen = pen.bold();
            }
            let canvas = &mut page.canvas;
            canvas.write(row.x + 2, row.y, name, pen);
            canvas.write(field.x, row.y, "‹", canvas.pen(Ink::Accent));
            canvas.write(field.right() - 1, row.y, "›", canvas.pen(Ink::Accent));
            canvas.write_centred(field.grown(-1, 0), value, pen);
            self.values.push(field);
        }
        room.below(list.y - room.y + height + 2 - pitch)
    }

    /// Moves among `count` rows, or returns how many steps the chosen value should take.
    pub fn handle(&mut self, event: &Event, count: usize) -> Option<i64> {
        if let Event::Pointer(MouseAction::Down, x, row) = *event {
            self.chosen = self.values.iter().position(|field| field.y == row)?;
            let field = self.values[self.chosen];
            return field.grown(1, 0).contains(x, row).then_some(if x < field.x + 4 {
                -1
            } else {
                1
            });
        }
        match event.stroke()? {
            Keystroke::Key(Key::Up) => self.chosen = (self.chosen + count).checked_sub(1)? % count,
            Keystroke::Key(Key::Down) => self.chosen = (self.chosen + 1).checked_rem(count)?,
            _ if count == 0 => {}
            Keystroke::Key(Key::Left) => return Some(-1),
            Keystroke::Key(Key::Right | Key::Space) => return Some(1),
            Keystroke::PageDown => return Some(-10),
            Keystroke::PageUp => return Some(10),
            _ => {}
        }
        None
    }
}

/// The next value if `steps` is positive, or else the previous one, wrapping at the ends.
pub fn cycled<T: Copy + PartialEq>(values: &[T], current: T, steps: i64) -> T {
    let index = values.iter().position(|value| *value == current).unwrap_or(0) as i64;
    values[(index + steps.signum()).rem_euclid(values.len() as i64) as usize]
}
