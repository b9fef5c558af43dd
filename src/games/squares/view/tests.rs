use crate::engine::view_prelude::*;
use crate::games::view_testing::{UPRIGHT, position, scene_on, swipe};

#[test]
fn an_entry_is_dragged_to_a_free_cell_or_another_entry_or_away() {
    let mut square = position("magic-square", "8..\n...\n...");
    square.play("b1=1").unwrap();
    square.play("c1=6").unwrap();
    let spots = scene_on(&square, UPRIGHT).spots;
    let middle = |cell: usize| spots[cell].area.centre();
    let dragged = |from, to| swipe(&square, middle(from), to);
    assert_eq!(dragged(1, middle(4)), "b1=. b2=1");
    assert_eq!(dragged(1, middle(2)), "b1=. c1=1 b1=6");
    assert_eq!(dragged(1, Point::new(-1.0, -1.0)), "b1=.");
    assert_eq!([dragged(1, middle(0)), dragged(0, middle(4))], ["squares-is-given"; 2]);
}

#[test]
fn latin_symbols_differ_from_the_names_of_columns() {
    let square = position("latin-square", "ab..\n....\n....\n....");
    for surface in [UPRIGHT, Surface::terminal(80, 24)] {
        let scene = scene_on(&square, surface);
        let labels: Vec<_> = scene.choices.iter().map(|it| it.label.as_str()).collect();
        assert_eq!(labels[..4], ["A", "B", "C", "D"]);
    }
}
