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

#[test]
fn the_method_leaves_any_maze_after_any_straying() {
    let variants = [("off", "none"), ("on", "none"), ("on", "few")]
        .map(|(fog, loops)| variant(&[("fog", fog), ("loops", loops)]));
    let strays = prop::collection::vec(any::<prop::sample::Index>(), 0..12);
    proptest!(cases(300), |((width, cells) in mazes(), rule in 0..3_usize, stray in strays)| {
        let mut maze = variants[rule].read(&rows_of_letters(&cells, width))?;
        for choice in stray {
            let legal = maze.legal_moves();
            if !legal.is_empty() {
                maze.play(choice.get::<String>(&legal))?;
            }
        }
        for _ in 0..4 * cells.len() {
            let Some(step) = maze.teach(&Effort::quick()).next_move().cloned() else { break };
            maze.play(&step)?;
        }
        let is_out = maze.status() == crate::Status::Won;
        prop_assert_eq!(is_out, plain_length(&cells, width).is_some(), "{}", maze);
    });
}

#[test]
fn a_fork_is_explained_by_what_its_other_branches_do() {
    let taught = |text| position("maze", text).teach(&Effort::quick());
    let dead_end = taught("..S.E\n#####");
    let technique = dead_end.technique().unwrap();
    assert_eq!((technique.id(), &technique.cells[..]), ("rule-out", &[1, 0][..]));
    assert_eq!(taught(".............S.E\n################").technique().unwrap().id(), "from-flag");
    assert_eq!(
        taught("S.E\n.#.\n...").why().to_string(),
        "Go right. Steps to the flag that way: 2. By another branch: 6."
    );
}

mod on_a_phone {
    use super::*;
    use crate::engine::scene::*;
    use crate::games::view_testing::{board, drag, phone, tap};
    use crate::{Language, Translator};

    const FORKED: &str = "#######\n#S....#\n###.###\n#...#E#\n#.###.#\n#.....#\n#######";

    #[test]
    fn a_tap_walks_a_passage_or_the_thread_but_never_past_a_fork() {
        let mut maze = position("maze", FORKED);
        assert_eq!(tap(&maze, (3, 1)), "right right");
        assert_eq!(tap(&maze, (1, 1)), "maze-here");
        assert_eq!(tap(&maze, (3, 3)), "maze-not-plain");
        assert_eq!(tap(&maze, (5, 3)), "maze-not-plain");
        for step in ["right", "right", "down", "down"] {
            maze.play(step).unwrap();
        }
        assert_eq!(tap(&maze, (1, 5)), "left left down down");
        assert_eq!(tap(&maze, (1, 1)), "up up left left");
    }

    #[test]
    fn a_trace_follows_the_finger_and_never_goes_round_a_wall() {
        let traced = drag(position("maze", FORKED), &[(1, 1), (1, 3), (3, 3), (5, 3), (1, 3)]);
        assert_eq!(traced, ["", "right right down down", "", "left left"]);
    }

    #[test]
    fn a_swipe_runs_to_the_next_fork_once() {
        let maze = position("maze", FORKED);
        assert_eq!(drag(maze.clone(), &[(1, 5), (3, 5), (5, 5)]), ["right right", ""]);
        assert_eq!(drag(maze, &[(5, 5), (5, 3)]), ["maze-wall"]);
    }

    #[test]
    fn neither_a_gesture_nor_the_picture_sees_through_fog() {
        let translator = Translator::new(Language::English);
        let [open, closed] = ["S.......\n#######.\n.......E", "S....#..\n#######.\n.......E"]
            .map(|text| variant(&[("fog", "on")]).read(text).unwrap());
        assert_eq!(open.scene(&phone(&translator)), closed.scene(&phone(&translator)));
        assert_eq!([tap(&open, (2, 0)), tap(&open, (4, 0))], ["right right", "maze-unseen"]);
        assert_eq!(drag(open, &[(0, 0), (4, 0)]), [""]);
    }

    #[test]
    fn walls_are_thin_only_where_lines_show_them_truly() {
        let translator = Translator::new(Language::English);
        let drawn = |text, view: &View| board(position("maze", text).scene(view));
        let blocks = |it: &Board| it.cells.iter().filter(|look| look.ink == Ink::Green).count();
        let thin = drawn(FORKED, &phone(&translator));
        for (cell, letter) in FORKED.replace('\n', "").chars().enumerate() {
            let Point { x, y } = Area::cell(cell, 7).centre();
            let is_crossed = thin.lines.iter().any(|line| {
                let [from, to] = line.points[..] else { panic!() };
                (from.x..=to.x).contains(&x) && (from.y..=to.y).contains(&y)
            });
            assert_eq!(is_crossed, letter == '#', "{cell}");
        }
        let slanting = drawn("S.#\n.#.\n#.E", &phone(&translator));
        assert_eq!((blocks(&thin), blocks(&slanting), slanting.lines.len()), (0, 3, 0));
        assert!(drawn(FORKED, &View { on_paper: true, ..phone(&translator) }).lines.is_empty());
    }
}
