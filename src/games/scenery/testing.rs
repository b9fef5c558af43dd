//! For tests of the outdoor games' layouts.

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

pub fn scene_on(position: &Position, surface: Surface) -> Scene {
    position.scene(&View { surface, ..View::still(&Translator::new(Language::English)) })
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
