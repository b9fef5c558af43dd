//! Boards and fields, layer by layer.

use ihroteka::engine::scene::{Area, Board, Field, Ink, Look, Piece, Rim, Shape, Stage};

use super::canvas::Canvas;
use super::fit::Placement;
use super::label::Fonts;
use super::lines::is_fine;
use super::look::enlarged;
use super::marks::Mark;
use super::pen::Pen;
use super::rect::Rect;
use super::shape::body;
use super::text::width_of;

fn placed<'a>(pieces: &'a [Piece], at: &Placement) -> impl Iterator<Item = (&'a Look, Rect)> {
    pieces.iter().flat_map(Piece::flatten).map(|(look, area)| {
        (look, if look.shape == Shape::Flat { at.joined(area) } else { at.rigid(area) })
    })
}

/// The cells that an area touches, so that a frame runs between cells and not through them.
fn whole_cells(area: Area) -> Area {
    const SLACK: f32 = 0.01;
    let (x, y) = ((area.x + SLACK).floor(), (area.y + SLACK).floor());
    let end = |start: f32, length: f32| (start + length - SLACK).ceil();
    Area::new(x, y, end(area.x, area.width) - x, end(area.y, area.height) - y)
}

impl Canvas {
    pub fn stage(&mut self, stage: &Stage, at: &Placement) {
        match stage {
            Stage::Board(board) => self.board(board, at),
            Stage::Field(field) => self.clipped(at.window, |canvas| canvas.field(field, at)),
        }
    }

    pub fn stage_mark(&mut self, stage: &Stage, at: &Placement, area: Area, mark: Mark) {
        self.clipped(at.window.grown(1, 1), |canvas| {
            let on_board = matches!(stage, Stage::Board(_));
            canvas.mark(mark, at.rigid(if on_board { whole_cells(area) } else { area }), on_board);
        });
    }

    fn field(&mut self, field: &Field, at: &Placement) {
        if let Some(ink) = field.backdrop.filter(|_| !self.palette.is_mono()) {
            self.fill(at.window, self.ink(ink));
        }
        field.lines.iter().for_each(|line| self.line(line, at, true));
        field.dots.iter().for_each(|dot| self.dot(dot, at));
        let pieces: Vec<_> = placed(&field.pieces, at).collect();
        self.pieces(&pieces, &Fonts::choose(&pieces));
    }

    fn pieces(&mut self, pieces: &[(&Look, Rect)], fonts: &Fonts) {
        for (look, area) in pieces {
            self.look(look, *area);
            self.label(look, *area, fonts);
        }
    }

    pub fn board(&mut self, board: &Board, at: &Placement) {
        self.rim(board, at);
        if board.rulers {
            self.rulers(board, at);
        }
        let areas = (0..).map(|cell| at.joined(Area::cell(cell, board.columns.max(1))));
        let shows = |(_, area): &(&Look, Rect)| !area.within(at.window).is_empty();
        let mut looks: Vec<_> = board.cells.iter().zip(areas).filter(shows).collect();
        let cells = looks.len();
        let substitutes: Vec<_> = placed(&board.pieces, at)
            .map(|(look, area)| {
                enlarged(look, area).filter(|_| area.height as f32 > 0.6 * at.scale.1)
            })
            .collect();
        for ((look, area), substitute) in placed(&board.pieces, at).zip(&substitutes) {
            looks.push((substitute.as_ref().unwrap_or(look), area));
        }
        // Bare writing on a board is a side note, so it stays small.
        let shaped = looks.iter().filter(|(look, _)| look.shape != Shape::Bare);
        let fonts = Fonts::choose(&shaped.copied().collect::<Vec<_>>());
        let (cells, pieces) = looks.split_at(cells);
        let has_gaps = cells.first().is_some_and(|(look, area)| body(look.shape, *area) != *area);
        // Braille would smear the gaps between cells, so there a fine line shows only in the gaps.
        let (under, over): (Vec<_>, Vec<_>) =
            board.lines.iter().partition(|line| has_gaps && is_fine(line, at));
        self.clipped(at.window, |canvas| {
            for line in under {
                canvas.line(line, at, false);
            }
            for (look, area) in cells {
                canvas.look(look, *area);
            }
            for line in over {
                canvas.line(line, at, at.scale.1 >= 2.0);
            }
            for (look, area) in cells {
                canvas.label(look, *area, &fonts);
            }
        });
        // A piece may hop above a low board.
        let headroom = if at.window == at.full && board.rows <= 2 { at.scale.1 as i32 } else { 0 };
        self.clipped(at.window.grown(0, headroom), |canvas| canvas.pieces(pieces, &fonts));
        self.scroll_signs(at);
    }

    fn rim(&mut self, board: &Board, at: &Placement) {
        let rows = Rect::new(0, at.window.y / 2, 0, (at.window.height + 1) / 2);
        let side = at.cells.right() - at.window.right();
        match board.rim {
            Rim::None => {}
            Rim::Wood if !self.palette.is_mono() => {
                let cell = body(Shape::Cell, Rect::new(0, 0, at.scale.0 as i32, at.scale.1 as i32));
                let gap = at.scale.1 as i32 - cell.height;
                let Rect { x, y, width, height } = at.window;
                let tray = Rect::new(x, y + cell.y, width - gap, height - gap);
                let tray = tray.grown(side.max(gap), 1 + gap).within(at.cells.pixels());
                let wood = self.ink(Ink::Wood);
                let lip = (tray.bottom() > at.window.bottom()).then(|| tray.bottom() - 1);
                self.rounded(
                    tray,
                    1.5,
                    |_, y| if Some(y) == lip { wood.shaded(-0.25) } else { wood },
                );
            }
            _ if side == 0 => {}
            _ => {
                // The gap after the last cell is matched by one before the first.
                let frame = Rect::new(
                    at.window.x - side,
                    rows.y - 1,
                    at.window.width + side + 1,
                    rows.height + 2,
                );
                let closed = at.cells.bottom() > rows.bottom();
                let clip = if closed { frame } else { frame.grown(0, -1) };
                let pen = Pen::new(self.palette.faint());
                self.clipped(clip.pixels(), |canvas| canvas.frame(frame, pen));
            }
        }
    }

    fn rulers(&mut self, board: &Board, at: &Placement) {
        let side = at.cells.right() - at.window.right();
        let cell = |x, y| body(Shape::Cell, at.joined(Area::new(x as f32, y as f32, 1.0, 1.0)));
        for (column, letter) in (0..board.columns).zip('a'..='z') {
            let x = cell(column, 0).x + (cell(column, 0).width - 1) / 2;
            if (at.window.x..at.window.right()).contains(&x) {
                self.write(x, at.cells.y, &letter.to_string(), self.muted());
            }
        }
        for index in 0..board.rows {
            let (row, number) = (cell(0, index).middle_row(), (index + 1).to_string());
            if (at.window.y..at.window.bottom()).contains(&(2 * row)) {
                self.write(at.window.x - side - 1 - width_of(&number), row, &number, self.muted());
            }
        }
    }

    /// Arrows on the edges beyond which there is more.
    fn scroll_signs(&mut self, at: &Placement) {
        let (window, full) = (at.window, at.full);
        let (x, row) = (window.x + window.width / 2, window.middle_row());
        let signs = [
            (full.x < window.x, window.x, row, '◂'),
            (full.right() > window.right(), window.right() - 1, row, '▸'),
            (full.y < window.y, x, window.y / 2, '▴'),
            (full.bottom() > window.bottom(), x, (window.bottom() - 1) / 2, '▾'),
        ];
        for (_, x, row, sign) in signs.into_iter().filter(|sign| sign.0) {
            self.fill(Rect::new(x, row, 1, 1).pixels(), self.palette.background());
            self.put(x, row, sign, self.pen(Ink::Accent));
        }
    }
}
