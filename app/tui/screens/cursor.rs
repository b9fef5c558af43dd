//! The chosen item of a list that scrolls.

use std::ops::Range;

use ihroteka::engine::scene::Key;

use crate::app::tui::event::{Event, Keystroke, MouseAction};
use crate::app::tui::paint::Rect;

/// Each item is two rows of text.
const ITEM_ROWS: i32 = 2;

#[derive(Default)]
pub struct Cursor {
    pub chosen: usize,
    first: usize,
    /// Where the list was drawn.
    room: Rect,
}

impl Cursor {
    fn page(&self) -> usize {
        (self.room.height / ITEM_ROWS).max(1) as usize
    }

    /// Scrolls to the chosen one of `count` items, and gives those that show.
    pub fn place(&mut self, room: Rect, count: usize) -> Range<usize> {
        (self.room, self.chosen) = (room, self.chosen.min(count.saturating_sub(1)));
        self.first = self.first.clamp((self.chosen + 1).saturating_sub(self.page()), self.chosen);
        self.first..count.min(self.first + self.page())
    }

    /// The first row of an item that shows.
    pub fn row_of(&self, item: usize) -> Rect {
        self.room.row((item - self.first) as i32 * ITEM_ROWS)
    }

    /// Moves among `count` items. Says whether the event was a click on the one already chosen.
    pub fn handle(&mut self, event: &Event, count: usize) -> bool {
        let page = self.page() as isize;
        let steps = match (event, event.stroke()) {
            (Event::Pointer(MouseAction::Down, x, row), _) if self.room.contains(*x, *row) => {
                let item = self.first + ((row - self.room.y) / ITEM_ROWS) as usize;
                return item < count && std::mem::replace(&mut self.chosen, item) == item;
            }
            (Event::Wheel(turns), _) => *turns as isize,
            (_, Some(Keystroke::Key(Key::Up))) => -1,
            (_, Some(Keystroke::Key(Key::Down))) => 1,
            (_, Some(Keystroke::PageUp)) => -page,
            (_, Some(Keystroke::PageDown)) => page,
            (_, Some(Keystroke::Home)) => isize::MIN,
            (_, Some(Keystroke::End)) => isize::MAX,
            _ => 0,
        };
        self.chosen = self.chosen.saturating_add_signed(steps).min(count.saturating_sub(1));
        false
    }
}
