//! What the tests of presenters share: phones' screens, and a finger.

use crate::engine::view_prelude::*;
use crate::{Position, Translator};

pub const UPRIGHT: Surface =
    Surface { medium: Medium::Vector, width: 380, height: 520, touch: true };
/// The room on an upright phone, a small one and a turned one.
pub const SCREENS: [Surface; 3] = [
    UPRIGHT,
    Surface { width: 350, height: 415, ..UPRIGHT },
    Surface { width: 400, height: 330, ..UPRIGHT },
];

pub fn phone(translator: &Translator) -> View<'_> {
    View { surface: UPRIGHT, ..View::still(translator) }
}

pub fn position(game: &str, text: &str) -> Position {
    crate::find(game).unwrap().variant(&[]).unwrap().read(text).unwrap()
}

pub fn scene_on(position: &Position, surface: Surface) -> Scene {
    position.scene(&View { surface, ..View::still(&Translator::new(Language::English)) })
}

pub fn board(scene: Scene) -> Board {
    let Stage::Board(board) = scene.stage else { panic!("not a board") };
    board
}

#[track_caller]
pub fn assert_fills(scene: &Scene, surface: Surface) {
    let (width, height) = scene.stage.size();
    assert!((width / height - surface.shape().unwrap()).abs() < 0.02, "{width}×{height}");
}

/// Where the sprite of this name is drawn, from back to front.
pub fn areas_of(scene: &Scene, sprite: &str) -> Vec<Area> {
    let is_wanted = |piece: &&Piece| piece.look.sprite.is_some_and(|it| it.name == sprite);
    scene.stage.pieces().iter().filter(is_wanted).map(|piece| piece.area).collect()
}

/// The middle of a board's cell.
pub fn at((column, row): (u8, u8)) -> Point {
    Point::new(f32::from(column) + 0.5, f32::from(row) + 0.5)
}

/// The moves of an action, or the id of its refusal.
pub fn outcome(action: Option<Action>) -> String {
    match action {
        Some(Action::Play(steps) | Action::Walk { steps, .. }) => steps.join(" "),
        Some(Action::Refuse(why)) => why.id().to_owned(),
        _ => String::new(),
    }
}

fn act(position: &Position, stroke: &mut Stroke) -> String {
    outcome(position.stroke(stroke, &phone(&Translator::new(Language::English))))
}

pub fn tap(position: &Position, cell: (u8, u8)) -> String {
    act(position, &mut Stroke::new(StrokePhase::Tapped, at(cell), at(cell)))
}

/// What a finger does as it is lifted, having come straight from one point to the other.
pub fn swipe(position: &Position, from: Point, to: Point) -> String {
    act(position, &mut Stroke::new(StrokePhase::Lifted, from, to))
}

/// What a finger does at each cell of `path` after the first.
pub fn drag(mut position: Position, path: &[(u8, u8)]) -> Vec<String> {
    let mut stroke = Stroke::new(StrokePhase::Moving, at(path[0]), at(path[0]));
    let step = |cell: &(u8, u8)| {
        stroke.to = at(*cell);
        let done = act(&position, &mut stroke);
        for step in done.split_whitespace() {
            position.play(step).ok();
        }
        done
    };
    path[1..].iter().map(step).collect()
}
