//! Positions and solutions as SVG, for notebooks.

use ihroteka::engine::picture::{Painter, Picture};
use ihroteka::engine::scene::{Area, Scene, Theme, View};
use ihroteka::{Position, Seat};

use crate::language::console;

/// The longer side of a picture, and the margin and the room for a counter around it, in pixels.
const SIDE: f32 = 360.0;
const MARGIN: f32 = 10.0;
const COUNTER_HEIGHT: f32 = 22.0;
/// A position with a longer text has cells that would be too small to see.
const MAX_TEXT: usize = 1 << 16;
const MAX_FRAMES: usize = 1000;
/// The most characters of all the frames' positions together, which keeps a notebook small.
const MAX_ANIMATED_TEXT: usize = 100_000;

/// `None` for a position that is too large. `moves` are played in a loop, or if there are too many,
/// drawn as a path where the game has one.
pub fn draw(start: &Position, seat: Seat, moves: &[String]) -> Option<String> {
    let size = Some(start.to_string().len()).filter(|size| *size <= MAX_TEXT)?;
    let console = console();
    let view = View { read_only: true, seat: Some(seat), ..View::still(&console.translator) };
    let shown = moves.len().min(MAX_FRAMES).min(MAX_ANIMATED_TEXT / size.max(1));
    let path = || start.solution_scene(moves, &View { on_paper: true, ..view });
    if let Some(scene) = (shown < moves.len()).then(path).flatten() {
        return Some(document(&[scene], 0));
    }
    let (mut position, mut scenes) = (start.clone(), vec![start.scene(&view)]);
    for step in &moves[..shown] {
        position.play(step).ok()?;
        scenes.push(position.scene(&view));
    }
    Some(document(&scenes, moves.len()))
}

/// Several scenes get a counter of the `total` moves under them.
fn document(scenes: &[Scene], total: usize) -> String {
    let mut painter = Painter::new(Theme::Light);
    let frames: Vec<_> = scenes.iter().map(|scene| painter.stage(&scene.stage)).collect();
    let picture = Picture::animated(&frames);
    let zoom = SIDE / picture.view.width.max(picture.view.height);
    let area = Area::new(MARGIN, MARGIN, picture.view.width * zoom, picture.view.height * zoom);
    let counter_height = if total > 0 { COUNTER_HEIGHT } else { 0.0 };
    let (width, height) = (area.width + 2.0 * MARGIN, area.height + 2.0 * MARGIN + counter_height);
    // A notebook may be dark, and the pictures are made for a light page.
    let mut body = format!(r##"<rect width="{width}" height="{height}" rx="8" fill="#fff"/>"##);
    body += &picture.placed(area);
    if total > 0 {
        let (x, y) = (width / 2.0, height - MARGIN);
        let count =
            |made| format!(r##"<text x="{x}" y="{y}" fill="#555">{made} / {total}</text>"##);
        body += &Picture::in_turn(&(0..scenes.len()).map(count).collect::<Vec<_>>());
    }
    painter.document(width, height, &scenes[0].description, &body)
}
