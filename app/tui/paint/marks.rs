//! The cursor, a pick and a hint, each with a form of its own as well as a colour.

use ihroteka::engine::scene::{Ink, Shape, Theme};
use ratatui::style::Modifier;

use super::canvas::Canvas;
use super::palette::Paint;
use super::pen::Pen;
use super::rect::Rect;
use super::shape::body;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Corners.
    Cursor,
    /// A whole frame.
    Picked,
    /// A frame with arrows, or a dashed one.
    Hinted,
}

impl Mark {
    /// What stands on either side of something only one row high.
    pub fn brackets(self) -> [char; 2] {
        match self {
            Self::Cursor => ['[', ']'],
            Self::Picked => ['«', '»'],
            Self::Hinted => ['▸', '◂'],
        }
    }
}

impl Canvas {
    pub fn mark_paint(&self, mark: Mark) -> Paint {
        self.ink(match mark {
            Mark::Cursor => Ink::Text,
            Mark::Picked => Ink::Accent,
            Mark::Hinted if self.palette.theme == Theme::Light => Ink::Purple,
            Mark::Hinted => Ink::Yellow,
        })
    }

    /// Marks these pixels. On a board the frame runs in the gaps between cells.
    pub(super) fn mark(&mut self, mark: Mark, area: Rect, on_board: bool) {
        if area.height < 3 {
            return self.small_mark(mark, area);
        }
        if !on_board && area.shorter_side() >= 10 {
            return self.thin_mark(mark, area);
        }
        if !on_board && area.width < 3 {
            // A frame would cover its neighbours, so it is only pointed at from below.
            let pen = Pen::new(self.mark_paint(mark)).bold();
            return self.put(area.x, (area.bottom() + 1).div_euclid(2), '▲', pen);
        }
        let frame = if on_board { body(Shape::Cell, area) } else { area }.grown(1, 1);
        let (own, arm) = (self.mark_paint(mark), (frame.shorter_side() / 3).clamp(2, 5));
        let merges = mark != Mark::Cursor && own.is_like(self.pixel(frame.x + 2, frame.y + 2));
        let own = if merges { self.ink(Ink::Text) } else { own };
        for (x, y) in self.visible(frame).points() {
            let across = (x - frame.x).min(frame.right() - 1 - x);
            let down = (y - frame.y).min(frame.bottom() - 1 - y);
            let drawn = match mark {
                _ if across > 0 && down > 0 => false,
                Mark::Cursor => across < arm && down < arm,
                Mark::Picked => true,
                Mark::Hinted => across + down > 0,
            };
            if drawn {
                let under = self.pixel(x, y);
                let lost = mark == Mark::Cursor && own.is_like(under);
                self.set(x, y, if lost { self.palette.text_colour_on(under) } else { own });
            }
        }
        if mark == Mark::Hinted {
            let pen = Pen::new(self.palette.text_colour_on(own)).bold();
            for (x, arrow) in [frame.x, frame.right() - 1].into_iter().zip(mark.brackets()) {
                self.put(x, frame.grown(0, -1).middle_row(), arrow, pen);
            }
        }
    }

    /// Marks with box-drawing characters, since a frame of pixels round a large area looks too
    /// heavy.
    fn thin_mark(&mut self, mark: Mark, area: Rect) {
        let cells = Rect::new(area.x, area.y.div_euclid(2), area.width, area.height / 2);
        let symbols = match mark {
            Mark::Cursor => ['┏', '┓', '┗', '┛', '━', '┃'],
            Mark::Picked => ['╔', '╗', '╚', '╝', '═', '║'],
            Mark::Hinted => ['┏', '┓', '┗', '┛', '╍', '╏'],
        };
        let pen = Pen::new(self.mark_paint(mark));
        for (x, row) in cells.within(self.bounds()).points() {
            let (right, bottom) = (cells.right() - 1 - x, cells.bottom() - 1 - row);
            let (across, down) = (right.min(x - cells.x), bottom.min(row - cells.y));
            let symbol = match (across, down) {
                _ if mark == Mark::Cursor && (across > 2 || down > 1) => continue,
                (0, 0) => symbols[usize::from(right == 0) + 2 * usize::from(bottom == 0)],
                _ if !self.is_plain(x, row) => continue,
                (_, 0) => symbols[4],
                (0, _) => symbols[5],
                _ => continue,
            };
            self.write(x, row, symbol.encode_utf8(&mut [0; 4]), pen);
        }
    }

    /// With no room for a frame, the cell is lit up, and bracketed where it is not written on.
    fn small_mark(&mut self, mark: Mark, area: Rect) {
        let (row, paint) = (area.middle_row(), self.mark_paint(mark));
        let pen = Pen::new(self.palette.text_colour_on(paint)).bold();
        let [open, close] = mark.brackets();
        for x in area.x..area.right() {
            let bracket =
                [(area.x, open), (area.right() - 1, close)].into_iter().find(|it| it.0 == x);
            let written = self.glyph(x, row).filter(|symbol| !['░', '·'].contains(symbol));
            let symbol = written.or(bracket.map(|it| it.1)).unwrap_or(' ');
            self.fill(Rect::new(x, row, 1, 1).pixels(), paint);
            let style = if mark == Mark::Cursor { Modifier::empty() } else { Modifier::UNDERLINED };
            self.put(x, row, symbol, pen.styled(style));
        }
    }
}
