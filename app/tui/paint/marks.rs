//! The cursor, a pick and a hint, each with a form of its own as well as a colour.

use ihroteka::engine::scene::{Ink, Shape, Theme};
use ratatui::style::Modifier;

use super::shape::body;
use super::{Canvas, Paint, Pen, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Corners.
    Cursor,
    /// A whole frame.
    Picked,
    /// A dotted frame.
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
        let frame = if on_board { body(Shape::Cell, area) } else { area }.grown(1, 1);
        let arm = (frame.shorter_side() / 3).clamp(2, 5);
        for (x, y) in self.visible(frame).points() {
            let across = (x - frame.x).min(frame.right() - 1 - x);
            let down = (y - frame.y).min(frame.bottom() - 1 - y);
            let drawn = match mark {
                _ if across > 0 && down > 0 => false,
                Mark::Cursor => across < arm && down < arm,
                Mark::Picked => true,
                Mark::Hinted => (across + down) % 2 == 0 || self.palette.has_shades(),
            };
            if drawn {
                let (own, under) = (self.mark_paint(mark), self.pixel(x, y));
                let paint = match mark {
                    _ if self.palette.is_mono() && under.is_lit() && mark == Mark::Cursor => {
                        self.palette.page()
                    }
                    Mark::Cursor if own.is_like(under) => self.palette.lettering(under),
                    Mark::Hinted if (across + down) % 2 == 1 => own.shaded(-0.45),
                    _ => own,
                };
                self.set(x, y, paint);
            }
        }
    }

    /// With no room for a frame, the cell is lit up, and bracketed where it is not written on.
    fn small_mark(&mut self, mark: Mark, area: Rect) {
        let (row, paint) = (area.middle_row(), self.mark_paint(mark));
        let pen = Pen::new(self.palette.lettering(paint)).bold();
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
