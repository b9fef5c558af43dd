//! Where the parts of a game's screen go. Of three arrangements, the one that makes the stage
//! largest wins. It depends only on what a game keeps steady, so nothing jumps during play.

use ihroteka::engine::scene::{Scene, Stage};

use super::choices::Grid;
use crate::app::tui::paint::{Fit, Rect};

const SIDE: i32 = 22;
const WIDE_SIDE: i32 = 30;
const GAP: i32 = 2;
const MAX_LINE: i32 = 100;
/// The rows for the caption and a notice.
const MESSAGE: i32 = 2;
/// The rows that replace the sidebar under a stage that takes the whole width.
const BOTTOM_ROWS: i32 = 8;
/// The rows that a long hint takes in a sidebar.
const SIDE_MESSAGE: i32 = 6;

#[derive(Debug)]
pub struct Layout {
    pub fit: Fit,
    pub stage: Rect,
    /// For figures, panels, legend and keys, in the order in which they fill.
    pub columns: Vec<Rect>,
    pub grid: Grid,
    pub choices: Rect,
    pub message: Rect,
}

impl Layout {
    /// `sidebar_rows` is how many rows the columns must hold.
    pub fn of(scene: &Scene, body: Rect, sidebar_rows: i32) -> Self {
        // A tall window can spare a margin.
        let body = if body.height >= 30 { body.grown(0, -1) } else { body };
        let others =
            [Self::beside(scene, body, sidebar_rows), Self::above(scene, body, sidebar_rows)];
        others.into_iter().flatten().fold(Self::usual(scene, body, sidebar_rows), |best, other| {
            if other.beats(&best, &scene.stage) { other } else { best }
        })
    }

    /// The layout under a text of so many rows, unless the stage or the sidebar would suffer.
    pub fn under(&self, rows: i32, scene: &Scene, body: Rect, sidebar_rows: i32) -> Option<Self> {
        let lower = Self::of(scene, body.below(rows), sidebar_rows);
        let is_legible = match scene.stage {
            Stage::Board(_) => lower.fit.whole && lower.fit.scale.1 >= self.fit.scale.1.min(4.0),
            Stage::Field(_) => lower.fit.scale.1 >= self.fit.scale.1.min(1.0),
        };
        let room: i32 = lower.columns.iter().map(|column| column.height).sum();
        (is_legible && room >= sidebar_rows).then_some(lower)
    }

    fn beats(&self, other: &Self, stage: &Stage) -> bool {
        let quality = |fit: Fit| (fit.whole, fit.scale.1, fit.rimmed);
        match stage {
            Stage::Board(_) => quality(self.fit) > quality(other.fit),
            Stage::Field(_) => self.fit.scale.1 > 1.3 * other.fit.scale.1,
        }
    }

    /// The sidebar is beside the stage, with the choices and the message under both.
    fn usual(scene: &Scene, body: Rect, sidebar_rows: i32) -> Self {
        let grid = Grid::of(&scene.choices, body.width.min(MAX_LINE));
        let (choices, message) = (grid.height(), MESSAGE);
        let side = if body.width >= 108 { WIDE_SIDE } else { SIDE };
        let max_height = body.height - choices - message;
        let fit = Fit::of(&scene.stage, body.width - side - GAP, max_height);
        let spare = body.width - fit.width;
        let two_sides =
            spare >= 2 * (SIDE + GAP) && (!scene.panels.is_empty() || sidebar_rows > max_height);
        let sides = 1 + i32::from(two_sides);
        let side = (spare / sides - GAP).clamp(SIDE, WIDE_SIDE);
        let gap = (spare / sides - side).clamp(GAP, 4);
        let top = fit.height.max(sidebar_rows).max(17).min(max_height);
        let choices = grid.spaced_height().min(choices + max_height - top);
        let spacing = i32::from(top + choices + message < body.height);
        let block =
            body.centred(fit.width + sides * (side + gap), top + spacing + choices + message);
        let stage = Rect::new(block.x + (sides - 1) * (side + gap), block.y, fit.width, top);
        // Text starts under the header's bar, not against it.
        let column = |x| Rect::new(x, block.y, side, top).below(i32::from(sidebar_rows < top));
        let mut columns = vec![column(stage.right() + gap)];
        columns.splice(..0, two_sides.then(|| column(block.x)));
        let under =
            Rect { y: block.y + top + spacing, ..body.centred(body.width.min(MAX_LINE), choices) };
        Self {
            fit,
            stage,
            columns,
            grid,
            choices: under,
            message: Rect { y: under.bottom(), height: message, ..under },
        }
    }

    /// The stage has the whole height, and all else is beside it.
    fn beside(scene: &Scene, body: Rect, sidebar_rows: i32) -> Option<Self> {
        let fit = Fit::of(&scene.stage, body.width - WIDE_SIDE - GAP, body.height);
        let side = (body.width - fit.width - GAP).min(40);
        let grid = Grid::of(&scene.choices, side);
        let height = fit.height.max(22).min(body.height);
        let spare = height - 1 - sidebar_rows - SIDE_MESSAGE;
        if spare < grid.height() || !scene.panels.is_empty() || !fit.whole {
            return None;
        }
        let gap = (body.width - fit.width - side).min(4);
        let block = body.centred(fit.width + gap + side, height);
        let stage = Rect { width: fit.width, ..block };
        let rows = grid.spaced_height().min(spare);
        let column =
            Rect::new(stage.right() + gap, block.y + 1, side, height - 1 - rows - SIDE_MESSAGE);
        // Under a grid of several rows, a spare one sets the message apart.
        let spacing = i32::from(grid.rows > 1 && rows == grid.spaced_height());
        let choices = Rect { y: column.bottom(), height: rows - spacing, ..column };
        let message = Rect { y: choices.bottom() + spacing, height: SIDE_MESSAGE, ..column };
        Some(Self { fit, stage, columns: vec![column], grid, choices, message })
    }

    /// The stage has the whole width, and all else is under it.
    fn above(scene: &Scene, body: Rect, sidebar_rows: i32) -> Option<Self> {
        let grid = Grid::of(&scene.choices, body.width.min(MAX_LINE));
        let (choices, message) = (grid.height(), MESSAGE);
        let max_height = body.height - choices - message - BOTTOM_ROWS;
        let fit = Fit::of(&scene.stage, body.width, max_height);
        let tall_panel = scene.panels.iter().any(|panel| panel.board.rows as i32 > BOTTOM_ROWS - 3);
        if sidebar_rows > 2 * BOTTOM_ROWS || tall_panel || !fit.whole {
            return None;
        }
        let top = max_height.min(fit.height + 4);
        let block = body.centred(body.width, top + choices + message + BOTTOM_ROWS);
        let stage = Rect { height: top, ..block };
        let choices = Rect { y: stage.bottom(), ..body.centred(body.width.min(MAX_LINE), choices) };
        let message = Rect { y: choices.bottom(), height: message, ..choices };
        let width = (choices.width - 6) / 3;
        let column = |index| {
            Rect::new(choices.x + index * (width + 3), message.bottom(), width, BOTTOM_ROWS)
                .below(i32::from(sidebar_rows < BOTTOM_ROWS))
        };
        Some(Self { fit, stage, columns: (0..3).map(column).collect(), grid, choices, message })
    }
}
