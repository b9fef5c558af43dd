use crate::engine::view_prelude::*;
use crate::games::view_testing::{at, drag, phone, position, swipe};
use crate::{Position, Translator};

fn tray() -> Position {
    position("fifteen", "1 2 3 4\n5 6 7 8\n0 9 10 11\n12 13 14 15")
}

#[test]
fn a_swipe_moves_the_tile_that_it_began_on_with_those_before_it() {
    assert_eq!(swipe(&tray(), at((1, 2)), at((0, 2))), "9");
    assert_eq!(swipe(&tray(), at((3, 2)), at((2, 2))), "9 10 11");
    assert_eq!(swipe(&tray(), at((0, 0)), at((0, 1))), "5 1");
}

#[test]
fn a_tile_that_cannot_go_that_way_moves_no_other() {
    assert_eq!(swipe(&tray(), at((1, 2)), at((1, 1))), "sliding-not-that-way");
    let step = swipe(&tray(), at((3, 0)), at((2, 0)));
    assert!(step == "4" && tray().play(&step).is_err());
}

#[test]
fn a_row_follows_the_finger_which_may_take_it_back() {
    let stroke = Stroke::new(StrokePhase::Moving, at((2, 2)), Point::new(2.25, 2.5));
    let translator = Translator::new(Language::English);
    let scene = tray().scene(&View { stroke: Some(stroke), ..phone(&translator) });
    let left = |tile| scene.stage.pieces().iter().find(|it| it.id == tile).unwrap().area.x;
    assert_eq!([9, 10, 11].map(|tile| (left(tile) * 100.0).round() as i32), [75, 175, 300]);
    assert_eq!(drag(tray(), &[(1, 2), (0, 2), (1, 2)]), ["9", "9"]);
}
