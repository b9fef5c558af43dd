use crate::engine::view_prelude::*;
use crate::games::view_testing::{SCREENS, assert_fills, board, position, scene_on};

#[test]
fn any_row_fills_the_screen_with_its_holes_apart() {
    for (surface, pairs) in SCREENS.into_iter().flat_map(|it| (1..=8).map(move |n| (it, n))) {
        let row = format!("{}_{}", "B".repeat(pairs), "W".repeat(pairs));
        let scene = scene_on(&position("seven-holes", &row), surface);
        assert_fills(&scene, surface);
        let (width, height) = scene.stage.size();
        for (index, Spot { area, .. }) in scene.spots.iter().enumerate() {
            assert!(area.x >= 0.0 && area.x + area.width <= width, "{row}");
            assert!(area.y >= 0.0 && area.y + area.height <= height, "{row}");
            for other in scene.spots[..index].iter().map(|spot| spot.area) {
                assert!((area.x - other.x).hypot(area.y - other.y) >= area.width, "{row}");
            }
        }
    }
}

#[test]
fn a_terminal_marks_the_goal_with_the_signs_of_the_balls() {
    let scene = scene_on(&position("jumping-balls", "BB_WW"), Surface::terminal(80, 24));
    let plank = board(scene);
    let labels = |looks: Vec<&Look>| looks.iter().map(|it| it.label.clone()).collect::<Vec<_>>();
    assert_eq!(labels(plank.pieces.iter().map(|it| &it.look).collect()), ["→", "→", "←", "←"]);
    assert_eq!(labels(plank.cells[5..].iter().collect()), ["←1", "←2", "3", "→4", "→5"]);
}
