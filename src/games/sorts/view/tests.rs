use crate::engine::view_prelude::*;
use crate::games::view_testing::{SCREENS, assert_fills, position, scene_on};

#[test]
fn the_flag_fills_the_screen_and_keeps_each_colour_in_lines_of_its_own() {
    for surface in SCREENS {
        let scene = scene_on(&position("dutch-flag", "BRWRBBWBRB"), surface);
        assert_fills(&scene, surface);
        let top = |place: usize| scene.spots[place].area.y;
        assert!(top(2) + 1.0 < top(3) && top(4) + 1.0 < top(5));
    }
}

#[test]
fn a_terminal_has_a_key_to_the_colours() {
    let scene = scene_on(&position("dutch-flag", "BRW"), Surface::terminal(80, 24));
    let key: Vec<_> =
        scene.legend.iter().map(|(look, name)| format!("{} {name}", look.label)).collect();
    assert_eq!(key, ["▲ red", "● white", "■ blue"]);
}
