//! Writing on the canvas.

use ihroteka::engine::scene::Ink;
use unicode_width::UnicodeWidthChar;

use super::canvas::Canvas;
use super::pen::Pen;
use super::rect::Rect;
use crate::app::console::layout;

/// One character to a cell. Controls never reach the terminal, and a wide character, which
/// would push the rest of its row aside, is replaced.
fn narrow(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter_map(|letter| match letter.width() {
        Some(1) => Some(letter),
        None | Some(0) => None,
        Some(_) => Some('?'),
    })
}

pub fn width_of(text: &str) -> i32 {
    narrow(text).count() as i32
}

/// Breaks at spaces, and inside a word only when it is longer than a line.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let lines = |paragraph| {
        layout::wrap(&narrow(paragraph).collect::<String>(), width.max(1) as usize, true)
    };
    text.lines().flat_map(lines).collect()
}

impl Canvas {
    pub fn pen(&self, ink: Ink) -> Pen {
        Pen::new(self.ink(ink))
    }

    pub fn muted(&self) -> Pen {
        Pen::new(self.palette.muted())
    }

    /// Writes from column `x`, and returns the column after the text.
    pub fn write(&mut self, mut x: i32, row: i32, text: &str, pen: Pen) -> i32 {
        for letter in narrow(text) {
            let paint = self.palette.legible(pen.paint, self.cell_background(x, row));
            self.put(x, row, letter, Pen { paint, ..pen });
            x += 1;
        }
        x
    }

    /// Writes at the left of the first row of `room`, ending in an ellipsis if it is too long.
    pub fn write_in(&mut self, room: Rect, text: &str, pen: Pen) -> i32 {
        if width_of(text) <= room.width {
            return self.write(room.x, room.y, text, pen);
        }
        self.cut_off.push(text.to_owned());
        let kept = narrow(text).take((room.width - 1).max(0) as usize);
        self.write(room.x, room.y, &kept.chain(['…']).collect::<String>(), pen)
    }

    pub fn write_centred(&mut self, room: Rect, text: &str, pen: Pen) {
        self.write_in(room.row(0).centred(width_of(text).min(room.width), 1), text, pen);
    }

    /// A label at the left of the first row of `room`, and its value at the right.
    pub fn figure(&mut self, room: Rect, label: &str, value: &str) {
        self.write_in(room, label, self.muted());
        let width = width_of(value).min(room.width);
        self.write_in(
            Rect { x: room.right() - width, width, ..room },
            value,
            self.pen(Ink::Text).bold(),
        );
    }

    /// Wraps `text` into `room`, and returns how many rows it took.
    pub fn paragraph(&mut self, room: Rect, text: &str, pen: Pen) -> i32 {
        self.lines(room, text, |canvas, row, line| {
            canvas.write_in(row, line, pen);
        })
    }

    pub fn centred_paragraph(&mut self, room: Rect, text: &str, pen: Pen) -> i32 {
        self.lines(room, text, |canvas, row, line| canvas.write_centred(row, line, pen))
    }

    fn lines(&mut self, room: Rect, text: &str, write: impl Fn(&mut Self, Rect, &str)) -> i32 {
        let lines = wrap(text, room.width);
        for (index, line) in (0..room.height).zip(&lines) {
            write(self, room.row(index), line);
        }
        self.cut_off.extend(lines.iter().skip(room.height as usize).cloned());
        room.height.min(lines.len() as i32)
    }

    /// A thin frame with round corners on the outermost of these cells.
    pub fn frame(&mut self, cells: Rect, pen: Pen) {
        let (right, bottom) = (cells.right() - 1, cells.bottom() - 1);
        for x in cells.x..right {
            self.put(x, cells.y, '─', pen);
            self.put(x, bottom, '─', pen);
        }
        for (x, top, foot) in [(cells.x, '╭', '╰'), (right, '╮', '╯')] {
            (cells.y..bottom).for_each(|row| self.put(x, row, '│', pen));
            self.put(x, cells.y, top, pen);
            self.put(x, bottom, foot, pen);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_counts_letters_and_splits_only_long_words() {
        assert_eq!(wrap("ваш хід тепер", 7), ["ваш хід", "тепер"]);
        assert_eq!(wrap("a abcdefg\nb", 3), ["a", "abc", "def", "g", "b"]);
    }

    #[test]
    fn controls_and_wide_characters_never_reach_the_screen() {
        assert_eq!(wrap("a\u{1b}[2J字\u{202e}", 20), ["a[2J?"]);
    }
}
