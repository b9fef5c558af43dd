//! A stage as the page receives it: only the layers that have changed.

use ihroteka::engine::picture::{Node, Painter, Picture};
use ihroteka::engine::scene::{Area, Motion, Point, Stage};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NodeInfo {
    key: u32,
    area: Area,
    motion: Motion,
    svg: String,
}

/// As [`Picture`], in its units. A layer that is `None` stays as it was.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawing {
    view: Area,
    scale: f32,
    /// Whether `scale` is the side of a cell.
    board: bool,
    focus: Option<Point>,
    clip: Option<String>,
    ground: Option<String>,
    floor: Option<String>,
    cells: Option<Vec<NodeInfo>>,
    lines: Option<String>,
    pieces: Vec<NodeInfo>,
}

/// Remembers the last stage that was sent to the page.
#[derive(Default)]
pub struct DrawingCache {
    shown: Option<(Stage, Picture)>,
}

fn node_infos(nodes: &[Node]) -> Vec<NodeInfo> {
    let info = |Node { key, area, motion, svg }| NodeInfo { key, area, motion, svg };
    nodes.iter().cloned().map(info).collect()
}

/// A large board's cells take longer to paint than its pieces, so it pays to compare them first.
fn have_same_cells(one: &Stage, other: &Stage) -> bool {
    let (Stage::Board(one), Stage::Board(other)) = (one, other) else { return false };
    (one.columns, one.rim, one.rulers, &one.cells)
        == (other.columns, other.rim, other.rulers, &other.cells)
}

impl DrawingCache {
    /// `None` if the page has this stage already.
    pub fn draw(&mut self, stage: &Stage, painter: &mut Painter) -> Option<Drawing> {
        let (picture, old) = match self.shown.take() {
            Some((shown, picture)) if shown == *stage => {
                self.shown = Some((shown, picture));
                return None;
            }
            Some((shown, mut picture)) if have_same_cells(&shown, stage) => {
                painter.repaint_pieces(&mut picture, stage);
                let drawing = Drawing::of_pieces(stage, &picture);
                let lines = (shown.lines() != stage.lines()).then(|| picture.lines.clone());
                self.shown = Some((stage.clone(), picture));
                return Some(Drawing { lines, ..drawing });
            }
            shown => (painter.stage(stage), shown.map(|(_, old)| old)),
        };
        let changed = |layer: fn(&Picture) -> &String| {
            (old.as_ref().map(layer) != Some(layer(&picture))).then(|| layer(&picture).clone())
        };
        let same_cells = old.as_ref().is_some_and(|old| old.cells == picture.cells);
        let drawing = Drawing {
            ground: changed(|picture| &picture.ground),
            floor: changed(|picture| &picture.floor),
            lines: changed(|picture| &picture.lines),
            cells: (!same_cells).then(|| node_infos(&picture.cells)),
            ..Drawing::of_pieces(stage, &picture)
        };
        self.shown = Some((stage.clone(), picture));
        Some(drawing)
    }
}

impl Drawing {
    fn of_pieces(stage: &Stage, picture: &Picture) -> Self {
        let board = if let Stage::Board(board) = stage { Some(board) } else { None };
        let scaled = |at: Point| Point::new(at.x * picture.scale, at.y * picture.scale);
        Self {
            view: picture.view,
            scale: picture.scale,
            board: board.is_some(),
            focus: board.and_then(|board| board.focus).map(scaled),
            clip: picture.clip.clone(),
            ground: None,
            floor: None,
            cells: None,
            lines: None,
            pieces: node_infos(&picture.pieces),
        }
    }
}
