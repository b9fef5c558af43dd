use std::cell::Cell;
use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use proptest::sample::Index;

use crate::engine::grid::rows_of_letters;
use crate::games::oracle::{grids, proven_length};
use crate::testing::cases;
use crate::{Answer, Effort, Position, Status, Variant};

fn variant(settings: &[(&str, &str)]) -> Variant {
    crate::find("tiles").unwrap().variant(settings).unwrap()
}

fn solution(position: &Position) -> Option<Vec<String>> {
    match position.solve(&Effort::thorough()).unwrap() {
        Answer::Path { moves, optimal: true, .. } => Some(moves.collect()),
        Answer::Unsolvable(_) => None,
        other => panic!("{other:?}"),
    }
}

/// Breadth-first search through the rules alone, over the moves that `allowed` accepts.
fn plain_length(start: &Position, allowed: impl Fn(&str, &str) -> bool) -> Option<usize> {
    let (mut seen, mut queue) =
        (HashSet::from([start.to_string()]), VecDeque::from([(start.clone(), 0)]));
    while let Some((position, moves)) = queue.pop_front() {
        if position.status() == Status::Won {
            return Some(moves);
        }
        for step in position.legal_moves() {
            let mut next = position.clone();
            next.play(&step).unwrap();
            if allowed(&position.to_string(), &next.to_string()) && seen.insert(next.to_string()) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

#[test]
fn the_classic_examples_print_as_known() {
    for (board, walked, length) in [
        ("BGYBG\nPGPBG\nPUBPB\nOUGYB\nPPOPP", "BGYBG\nPGPBG\n*****\nOUGYB\nPPOPP", 3),
        ("RRRR\nRPPR\nPUOR\nRPBP", "RRRR\nR**R\n***R\nR***", 6),
    ] {
        let position = variant(&[]).read(board).unwrap();
        let moves = solution(&position).unwrap();
        assert_eq!(moves.len(), length);
        assert_eq!(
            position.solution_text(&mut moves.into_iter()).unwrap(),
            format!("{board}\n\n{walked}")
        );
    }
}

#[test]
fn the_start_tile_acts_as_if_entered() {
    let length = |settings, board| {
        solution(&variant(settings).read(board).unwrap()).map(|moves| moves.len())
    };
    assert_eq!(length(&[], "PPP\nRPP"), None);
    assert_eq!(length(&[], "RRR\nUUU"), Some(0));
    assert_eq!(length(&[], "RRR\nOBP"), None);
    assert_eq!(length(&[], "PPP\nURP"), None);
    assert_eq!(length(&[("blocked-slide", "stop")], "PPP\nURP"), Some(3));
    assert_eq!(length(&[], "R\nU"), Some(0));
}

#[test]
fn the_solver_agrees_with_plain_search_from_any_place() {
    let variants = ["illegal", "stop"].map(|rule| variant(&[("blocked-slide", rule)]));
    let mixes = prop::sample::select(vec![&b"PGRYOUB"[..], b"PUUUUORB", b"PPOOUBBR"]);
    let floors = mixes.prop_flat_map(|mix| grids(1..9, 2..8, mix));
    let (walks, solvable) = (prop::collection::vec(any::<Index>(), 0..4), Cell::new(0));
    proptest!(cases(4000), |((width, tiles) in floors, rule in 0..2_usize, walk in walks)| {
        let mut position = variants[rule].read(&rows_of_letters(&tiles, width))?;
        for choice in walk {
            let legal = position.legal_moves();
            if !legal.is_empty() {
                position.play(choice.get::<String>(&legal))?;
            }
        }
        let length = proven_length(&position).map(|length| length as usize);
        prop_assert_eq!(length, plain_length(&position, |_, _| true), "{}", position);
        solvable.set(solvable.get() + u32::from(length.is_some()));
    });
    assert!(solvable.get() > 1000);
}

#[test]
fn deals_of_any_shape_can_be_crossed() {
    for (width, height) in
        [("2", "2"), ("4", "3"), ("200", "3"), ("4", "200"), ("41", "8"), ("150", "150")]
    {
        for difficulty in
            ["easy", "medium", "hard"].into_iter().filter(|it| *it != "hard" || width != "2")
        {
            let variant =
                variant(&[("width", width), ("height", height), ("difficulty", difficulty)]);
            for seed in 0..4 {
                assert!(
                    solution(&variant.deal(seed)).is_some_and(|moves| !moves.is_empty()),
                    "{variant:?}"
                );
            }
        }
    }
}

#[test]
fn a_hard_board_needs_a_detour_to_change_smell() {
    for (width, height, seeds) in [("10", "7", 12), ("5", "5", 6), ("45", "12", 2)] {
        let variant = variant(&[("difficulty", "hard"), ("width", width), ("height", height)]);
        for seed in 0..seeds {
            let deal = variant.deal(seed);
            let keeps_smell =
                |from: &str, to: &str| !from.contains("oranges") || !to.contains("lemons");
            assert_eq!(plain_length(&deal, keeps_smell), None, "{deal}");
            let odourless = variant.read(&deal.to_string().replace('O', "P")).unwrap();
            assert!(solution(&odourless).unwrap().len() < solution(&deal).unwrap().len(), "{deal}");
        }
    }
}

mod teaching {
    use super::*;
    use crate::Language;
    use crate::engine::course::levels_of;

    fn lesson(board: &str) -> (String, Vec<usize>) {
        let hint = variant(&[]).read(board).unwrap().teach(&Effort::quick());
        let technique = hint.technique().unwrap();
        (technique.id().to_owned(), technique.cells.clone())
    }

    #[test]
    fn it_marks_what_closes_the_way_and_what_gets_past() {
        for (board, id, cells) in [
            ("PPPP\nPPRP\nPPRP", "go-round", &[6, 2][..]),
            ("PPYP\nPPBP\nPPPP", "live-water", &[6, 10, 2]),
            ("PPPP\nPURP\nPRPP", "bad-slide", &[5, 6, 2]),
            ("PPBP\nPOBP\nPPRP", "keep-clean", &[5, 6]),
            ("PPPP\nOPBP\nPPRP", "stay-dry", &[6, 2]),
            ("PUPBP\nOPPBP\nPPPBP", "wash", &[1, 3]),
            ("RPUPBP\nPOPPBP\nRPPPBP", "orange-first", &[7, 2, 4]),
        ] {
            assert_eq!(lesson(board), (id.to_owned(), cells.to_vec()), "{board}");
        }
    }

    #[test]
    fn every_move_of_a_deal_has_marks_and_a_reason_other_than_being_shortest() {
        for (seed, rule) in (0..40).zip(["illegal", "stop"].into_iter().cycle()) {
            let mut floor = variant(&[("difficulty", "hard"), ("blocked-slide", rule)]).deal(seed);
            for _ in 0..proven_length(&floor).unwrap() {
                let hint = floor.teach(&Effort::quick());
                assert!(!hint.technique().unwrap().cells.is_empty(), "{floor}");
                assert!(!hint.why().to_string().contains("short"), "{floor}");
                floor.play(hint.next_move().unwrap()).unwrap();
            }
            assert_eq!(floor.status(), Status::Won);
        }
    }

    #[test]
    fn a_level_about_washing_cannot_be_crossed_without_it() {
        let entry = crate::find("tiles").unwrap();
        let washes = ["wash", "side-trip", "sticky-landing", "orange-first"];
        let levels = levels_of(entry).iter().filter(|it| washes.contains(&&*it.technique));
        let levels: Vec<_> = levels.filter(|level| level.start.is_some()).collect();
        assert!(levels.len() >= 15);
        for level in levels {
            let game = level.start(entry, Language::English).unwrap();
            // With the start's heading left out, only its tile says that the walker smells.
            let starts_smelly = |text: &str| {
                let rows: Vec<_> = text.lines().collect();
                !text.starts_with("at") && rows[rows.len() / 2].starts_with('O')
            };
            let keeps_smell = |from: &str, to: &str| {
                !((from.contains("oranges") || starts_smelly(from)) && to.contains("lemons"))
            };
            assert_eq!(plain_length(game.position(), keeps_smell), None, "{}", level.id);
        }
    }
}

mod on_a_phone {
    use super::*;
    use crate::games::view_testing::{at, drag, outcome, phone, tap};
    use crate::{Language, Translator};

    fn floor(text: &str) -> Position {
        variant(&[]).read(text).unwrap()
    }

    #[test]
    fn a_tap_walks_straight_or_round_one_quiet_corner() {
        let start = floor("PPPRPP\nPOUPRP\nPPPPPP");
        assert_eq!(tap(&start, (0, 1)), "tiles-here");
        assert_eq!(tap(&start, (3, 1)), "right right");
        assert_eq!(tap(&start, (2, 1)), "right right");
        assert_eq!(tap(&start, (5, 1)), "tiles-blocked");
        assert_eq!(tap(&start, (2, 2)), "down right right");
        assert_eq!(tap(&start, (4, 0)), "tiles-not-plain");
        assert_eq!(tap(&floor("RPP\nPOP\nRPP"), (1, 0)), "tiles-not-plain");
    }

    #[test]
    fn the_walkers_own_tile_is_a_spot_that_makes_no_move() {
        let scene = floor("PPP\nPPP\nPPP").scene(&phone(&Translator::new(Language::English)));
        let own = scene.spots.into_iter().find(|spot| spot.area.contains(at((0, 1))));
        assert_eq!(outcome(own.map(|spot| spot.action)), "tiles-here");
    }

    #[test]
    fn a_drag_steps_at_each_tile_and_a_swipe_at_each_turn() {
        let open = floor("PPPPP\nPPPPP\nPPPPP");
        assert_eq!(drag(open.clone(), &[(0, 1), (1, 1), (2, 1), (2, 0)]), ["right", "right", "up"]);
        assert_eq!(drag(open, &[(1, 2), (2, 2), (3, 2), (3, 1)]), ["right", "", "up"]);
    }

    #[test]
    fn a_drag_is_not_thrown_back_by_a_wall_or_a_slide() {
        let path = [(0, 1), (1, 1), (2, 1), (0, 1)];
        assert_eq!(drag(floor("PPPP\nPRPP\nPPPP"), &path), ["right", "", ""]);
        assert_eq!(drag(floor("PPPPP\nPUUPP\nPPPPP"), &path[..3]), ["right", ""]);
    }
}
