use proptest::prelude::*;

use crate::engine::grid::rows_of_letters;
use crate::games::oracle::{grids, position, proven_length};
use crate::testing::cases;
use crate::{Effort, Playthrough, Variant};

fn variant(settings: &[(&str, &str)]) -> Variant {
    crate::find("maze").unwrap().variant(settings).unwrap()
}

/// A width, and the letters of a maze with a start and one or two exits.
pub fn mazes() -> impl Strategy<Value = (usize, Vec<u8>)> {
    let ends = prop_oneof![3 => Just(b"SE."), 1 => Just(b"SEE")];
    (grids(2..13, 2..7, b"..#"), ends).prop_flat_map(|((width, mut cells), ends)| {
        cells[..3].copy_from_slice(ends);
        (Just(width), Just(cells).prop_shuffle())
    })
}

/// Relaxes distances until nothing changes.
fn plain_length(cells: &[u8], width: usize) -> Option<u64> {
    let mut distance: Vec<_> = cells.iter().map(|cell| (*cell == b'S').then_some(0)).collect();
    for _ in 0..cells.len() {
        for cell in (0..cells.len()).filter(|cell| cells[*cell] != b'#') {
            let beside = |other: &usize| {
                (other / width).abs_diff(cell / width) + (other % width).abs_diff(cell % width) == 1
            };
            let through =
                (0..cells.len()).filter(beside).filter_map(|other| Some(distance[other]? + 1));
            distance[cell] = through.chain(distance[cell]).min();
        }
    }
    (0..cells.len()).filter(|cell| cells[*cell] == b'E').filter_map(|cell| distance[cell]).min()
}

#[test]
fn the_solver_agrees_with_plain_relaxation() {
    proptest!(cases(300), |((width, cells) in mazes())| {
        let start = position("maze", &rows_of_letters(&cells, width));
        prop_assert_eq!(proven_length(&start), plain_length(&cells, width), "{}", start);
    });
}

#[test]
fn a_maze_is_a_tree_with_as_many_loops_as_asked() {
    for (loops, extra) in [("none", 0), ("few", 6), ("many", 20)] {
        let text = variant(&[("size", "10"), ("loops", loops)]).deal(3).to_string();
        assert_eq!(text.chars().filter(|cell| ".SE".contains(*cell)).count(), 100 + 99 + extra);
    }
}

#[test]
fn what_lies_in_the_fog_never_changes_a_hint() {
    let foggy = variant(&[("fog", "on")]);
    let [open, closed] = ["S.......\n.######.\n.......E", "S.....#.\n.######.\n.......E"]
        .map(|text| Playthrough::from_position(&foggy, text, 0).unwrap());
    assert_eq!(open.report().position, "S..?????\n.##?????\n...????E");
    assert_eq!(open.report(), closed.report());
    assert_eq!(open.position().hint(&Effort::quick()), closed.position().hint(&Effort::quick()));
    assert!(!open.position().hint(&Effort::quick()).is_exact());
}
