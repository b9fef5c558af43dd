use std::collections::{BTreeMap, VecDeque};

use proptest::prelude::{prop_assert_eq, proptest};

use super::board::Board;
use super::goal::Goal;
use super::solver::{self, Fallback};
use crate::engine::rng::Rng;
use crate::engine::scene::{Action, View};
use crate::games::oracle::permutations;
use crate::testing::cases;
use crate::{Answer, Cancel, Effort, Language, Playthrough, Position, Status, Translator, Variant};

pub fn classic(side: usize) -> Board {
    Goal::GapLast.board(side, side)
}

/// The goal after `moves` random moves, none of them straight back.
pub fn scrambled(goal: &Board, moves: usize, rng: &mut Rng) -> Board {
    let mut board = goal.clone();
    let mut before = board.gap();
    for _ in 0..moves {
        let ways: Vec<_> = board.neighbours(board.gap()).filter(|&cell| cell != before).collect();
        before = board.gap();
        board.slide_from(*rng.pick(&ways).unwrap());
    }
    board
}

pub fn assert_solves(board: &Board, moves: &[u8]) {
    let mut board = board.clone();
    for &tile in moves {
        let cell = board.cell_of(tile).unwrap();
        assert_eq!(board.steps(cell, board.gap()), 1, "{tile} in {board:?}");
        board.slide_from(cell);
    }
    assert!(board.is_solved(), "{board:?}");
}

/// A goal with the tiles in any order and the gap in the cell `gap`.
pub fn random_goal(width: usize, height: usize, gap: usize, rng: &mut Rng) -> Board {
    let mut tiles: Vec<_> = (1..(width * height) as u8).collect();
    rng.shuffle(&mut tiles);
    tiles.insert(gap, 0);
    Board::solved(width, tiles)
}

/// The moves from `goal` to each of the nearest `count` arrangements, found without the game's code.
pub fn breadth_first(goal: &Board, count: usize) -> BTreeMap<Vec<u8>, usize> {
    let (width, tiles) = (goal.width(), goal.tiles().to_vec());
    let mut distances = BTreeMap::from([(tiles.clone(), 0)]);
    let mut queue = VecDeque::from([(tiles, 0)]);
    while let Some((tiles, distance)) = queue.pop_front().filter(|_| distances.len() < count) {
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        let is_beside = |cell: &usize| {
            (cell / width).abs_diff(gap / width) + (cell % width).abs_diff(gap % width) == 1
        };
        for cell in (0..tiles.len()).filter(is_beside) {
            let mut next = tiles.clone();
            next.swap(cell, gap);
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// `settings` are such as `size=3&goal=spiral`.
fn variant(game: &str, settings: &str) -> Result<Variant, crate::Error> {
    let pairs: Vec<_> = settings.split('&').filter_map(|pair| pair.split_once('=')).collect();
    crate::find(game).unwrap().variant(&pairs)
}

fn read(game: &str, text: &str) -> Result<Position, crate::Error> {
    variant(game, "").unwrap().read(text)
}

fn length(game: &str, text: &str) -> Option<u64> {
    match read(game, text).unwrap().solve(&Effort::thorough()).unwrap() {
        Answer::Path { length, optimal: true, .. } => Some(length),
        Answer::Unsolvable(_) => None,
        other => panic!("{other:?}"),
    }
}

/// The first shortest solution in reading order of the moves, by the plainest search that finds it.
pub fn plain_shortest(board: &Board) -> Vec<u8> {
    fn finishes(board: &mut Board, distance: usize, left: usize, moves: &mut Vec<u8>) -> bool {
        let gap = board.gap();
        distance == 0
            || board.neighbours(gap).any(|cell| {
                let distance = if board.is_homeward(cell) { distance - 1 } else { distance + 1 };
                if distance >= left || moves.last() == Some(&board.tiles()[cell]) {
                    return false;
                }
                moves.push(board.slide_from(cell));
                finishes(board, distance, left - 1, moves) || {
                    board.slide_from(gap);
                    moves.pop();
                    false
                }
            })
    }
    let (mut board, mut moves, distance) = (board.clone(), Vec::new(), board.manhattan_distance());
    (distance..200).step_by(2).find(|&left| finishes(&mut board, distance, left, &mut moves));
    moves
}

fn spelled(board: &Board) -> String {
    board.tiles().iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn three_by_three_agrees_with_breadth_first_search() {
    let goal = classic(3);
    let distances = breadth_first(&goal, usize::MAX);
    assert_eq!((distances.len(), distances.values().max()), (181_440, Some(&31)));
    proptest!(cases(300), |(tiles in permutations(9))| {
        let expected = distances.get(&tiles).map(|&moves| moves as u64);
        prop_assert_eq!(length("fifteen", &spelled(&goal.rearranged(tiles))), expected);
    });
}

#[test]
fn the_smallest_boards_agree_with_breadth_first_search_for_any_goal() {
    let mut rng = Rng::new(7);
    for (width, height, gap) in [(2, 2, 1), (3, 2, 1), (2, 3, 0), (2, 4, 5), (3, 3, 4)] {
        let goal = random_goal(width, height, gap, &mut rng);
        let distances = breadth_first(&goal, usize::MAX);
        proptest!(cases(40), |(tiles in permutations(width * height))| {
            let (expected, board) = (distances.get(&tiles).copied(), goal.rearranged(tiles));
            let solve = || solver::route(&board, Fallback::Short, &Effort::quick()).unwrap().moves;
            prop_assert_eq!(board.is_solvable().then(|| solve().len()), expected);
        });
    }
}

#[test]
fn rectangles_and_other_goals_agree_with_breadth_first_search() {
    let mut rng = Rng::new(8);
    for (width, height, gap) in
        [(5, 2, 2), (2, 6, 11), (4, 3, 5), (3, 5, 0), (8, 2, 3), (4, 4, 1), (4, 4, 6), (5, 4, 7)]
    {
        let goal = random_goal(width, height, gap, &mut rng);
        for (tiles, distance) in breadth_first(&goal, 30_000).into_iter().step_by(300) {
            let board = goal.rearranged(tiles);
            let route = solver::route(&board, Fallback::Short, &Effort::quick()).unwrap();
            assert_solves(&board, &route.moves);
            assert_eq!((route.moves.len(), route.is_optimal()), (distance, true), "{board:?}");
        }
    }
}

#[test]
fn every_shape_is_solved_wherever_the_gap_belongs() {
    let mut rng = Rng::new(9);
    for (width, height) in (2..=8).flat_map(|width| (2..=8).map(move |height| (width, height))) {
        let gap = rng.index(width * height);
        let board = random_goal(width, height, gap, &mut rng).shuffled(&mut rng);
        let fallback = if (width + height) % 3 == 0 { Fallback::Short } else { Fallback::ByStages };
        let route = solver::route(&board, fallback, &Effort::quick()).unwrap();
        assert_solves(&board, &route.moves);
        assert!(route.is_optimal() || width * height > 14, "{board:?}");
    }
}

#[test]
fn each_goal_is_won_as_it_is_written_and_is_put_in_words() {
    let own = "goal=3 1 2 / 4 _ 5 // mine";
    for (game, settings, solved, words) in [
        ("fifteen", "size=3&goal=spiral", "1 2 3 8 0 4 7 6 5", "1 to 8 in a clockwise spiral"),
        ("fifteen", "goal=spiral", "1 2 3 4 12 13 14 5 11 0 15 6 10 9 8 7", "1 to 15 in a"),
        ("fifteen", "width=2&height=3&goal=spiral", "1 2\n0 3\n5 4", "1 to 5 in a"),
        ("fifteen", "size=2&goal=gap-first", "0 1\n2 3", "gap first, then 1 to 3 by rows"),
        ("fifteen", own, "3 1 2\n4 0 5", "Goal: 3 1 2 / 4 0 5."),
        ("fifteen-columns", own, "3 1 2\n4 0 5", "Goal: 3 1 2 / 4 0 5."),
        ("fifteen-columns", "size=3&goal=spiral", "1 8 7 2 0 6 3 4 5", "anticlockwise"),
        ("fifteen-columns", "width=3&height=2", "1 3 5\n2 4 0", "1 to 5 in order down the"),
    ] {
        let mut position = variant(game, settings).unwrap().deal(1);
        let caption = position.scene(&View::still(&Translator::new(Language::English))).caption;
        assert!(caption.contains(words), "{caption}");
        for step in position.hint(&Effort::quick()).plan {
            position.play(&step).unwrap();
        }
        assert_eq!((position.to_string().as_str(), position.status()), (solved, Status::Won));
    }
}

#[test]
fn a_line_is_folded_to_the_set_shape_and_every_board_reads_back() {
    let narrow = variant("fifteen", "width=8&height=2").unwrap();
    let line = spelled(&classic(4));
    let square = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0";
    for (text, written) in [
        (line.as_str(), "1 2 3 4 5 6 7 8\n9 10 11 12 13 14 15 0"),
        (square, square),
        ("123\n456\n780", "1 2 3 4 5 6 7 8 0"),
        ("1 2 3 0", "1 2\n3 0"),
    ] {
        assert_eq!(narrow.read(text).unwrap().to_string(), written);
    }
}

#[test]
fn a_faulty_goal_or_a_board_of_another_shape_is_refused_with_the_cause() {
    for (goal, cause) in [
        ("goal=spirla", "“spirla”. Choose from: gap-last, gap-first, spiral"),
        ("goal=1 2 / 2 0", "Tile 2 is given twice. Tile 3 is missing."),
        ("goal=1 2 / 2 0", "gap-last, gap-first, spiral"),
    ] {
        let error = variant("fifteen", goal).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let own = variant("fifteen-columns", "goal=1 2 3 / 4 5 0").unwrap();
    assert_eq!(own.read("1 2 3 4 5 0").unwrap().status(), Status::Won);
    for (text, cause) in [("1 2\n3 4\n5 0", "is 2 wide and 3 high"), ("1 2 3 0", "has 4 cells")] {
        let error = own.read(text).unwrap_err().to_string();
        assert!(
            error.contains("The goal is 3 wide and 2 high") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn hints_on_a_large_board_begin_far_from_the_gaps_home() {
    let position = variant("fifteen", "size=6&height=5&goal=gap-first").unwrap().deal(2);
    let why = position.hint(&Effort::quick()).why().to_string();
    assert!(why.contains("begin the next column by bringing 29 home"), "{why}");
}

#[test]
fn the_two_orders_share_their_solvable_boards_at_four_and_none_at_three() {
    for (side, shared) in [(3, false), (4, true)] {
        proptest!(cases(50), |(tiles in permutations(side * side))| {
            let board = classic(side).rearranged(tiles.clone());
            let by_columns = classic(side).transposed().rearranged(tiles);
            prop_assert_eq!(board.is_solvable() == by_columns.is_solvable(), shared);
        });
    }
    assert_eq!(length("fifteen-columns", "1 5 9 13 2 6 10 14 3 7 11 0 4 8 12 15"), Some(1));
    assert_eq!(length("fifteen", "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 _"), None);
}

#[test]
fn deals_put_every_tile_in_every_cell_equally_often() {
    let mut counts = [[0; 9]; 9];
    for seed in 0..9000 {
        let board = classic(3).shuffled(&mut Rng::new(seed));
        assert!(board.is_solvable() && !board.is_solved());
        for (cell, &tile) in board.tiles().iter().enumerate() {
            counts[cell][usize::from(tile)] += 1;
        }
    }
    assert!(counts.as_flattened().iter().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn large_boards_are_solved_and_the_search_beats_the_plain_method() {
    let mut rng = Rng::new(3);
    for side in 5..=8 {
        let board = classic(side).shuffled(&mut rng);
        let [short, plain] = [Fallback::Short, Fallback::ByStages]
            .map(|fallback| solver::route(&board, fallback, &Effort::quick()).unwrap());
        assert_solves(&board, &short.moves);
        assert_solves(&board, &plain.moves);
        assert!(!short.is_optimal() && !plain.is_optimal());
        assert!(short.moves.len() < plain.moves.len());
        assert!(short.moves.len() < 2 * board.manhattan_distance());
    }
}

#[test]
fn a_large_board_near_the_goal_is_proven() {
    let board = scrambled(&classic(7), 24, &mut Rng::new(4));
    let route = solver::route(&board, Fallback::Short, &Effort::quick()).unwrap();
    assert_solves(&board, &route.moves);
    assert!(route.is_optimal() && route.moves.len() <= 24);
}

#[test]
fn a_board_too_hard_to_prove_quickly_gets_a_labelled_guess() {
    let reversed = "0 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1";
    let hint = read("fifteen", reversed).unwrap().hint(&Effort::quick());
    assert!(!hint.is_exact() && hint.plan.len() < 100);
    let moves: Vec<_> = hint.plan.iter().map(|tile| tile.parse::<u8>().unwrap()).collect();
    assert_solves(&classic(4).rearranged((0..16).map(|cell| (16 - cell) % 16).collect()), &moves);
}

#[test]
fn hints_on_a_large_board_name_the_tiles_in_hand_and_finish() {
    let variant = crate::find("fifteen-columns").unwrap().variant(&[("size", "5")]).unwrap();
    let mut game = Playthrough::new(&variant, 5).unwrap();
    let mut reasons = Vec::new();
    while game.status() == Status::Playing {
        let hint = game.hint(&Effort::quick());
        reasons.push(hint.why().to_string());
        game.play(hint.next_move().unwrap()).unwrap();
        assert!(game.moves() < 250);
    }
    assert!(
        reasons.iter().any(|why| why.contains("4 and 5, which end their column")),
        "{reasons:?}"
    );
    assert!(reasons.iter().any(|why| why.contains("6 and 11, which come next in their row")));
}

#[test]
fn a_proven_hint_says_what_its_move_is_for() {
    for (text, why) in [
        ("1 2 3 4 5 6 7 0 8", "Slide 8 left, and the board is in order."),
        ("1 2 3 4 5 6 0 7 8", "Slide 7 left into its place, where it can stay (2 moves to go)."),
        ("1 2 3 4 8 5 7 6 0", "Slide 6 right, a step nearer its place (4 moves to go)."),
    ] {
        let hint = read("fifteen", text).unwrap().hint(&Effort::quick());
        assert_eq!((hint.is_exact(), hint.why().to_string()), (true, why.to_owned()));
    }
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    for side in 3..=5 {
        let board = classic(side).shuffled(&mut Rng::new(6));
        let effort = Effort::thorough().cancelled_by(cancel.clone());
        assert!(solver::route(&board, Fallback::Short, &effort).is_err());
    }
}

#[test]
fn a_faulty_board_is_refused_with_the_remedy() {
    for (text, cause) in [
        ("1 2 3 4 5 5 7 8 0", "Tile 5 is given twice. Tile 6 is missing."),
        ("1 2 3 4 5 6 7 8 9", "There is no tile 9: this board has 1 to 8. The gap is missing"),
        ("1 2 3 4 . 6 7 8 0", "There is a second gap. Tile 5 is missing."),
        ("1\n2\n3\n0", "from 2 to 8 cells"),
        ("1 2 3 4 5 0", "6, makes no square, as 4 or 9 would"),
        ("1 2 3 4 5 0", "set “width” and “height”"),
    ] {
        let error = read("fifteen", text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn pointing_along_the_gaps_line_slides_several_and_arrows_push_tiles() {
    let translator = Translator::new(Language::English);
    for game in ["fifteen", "fifteen-columns"] {
        let scene = read(game, "0 1 2 3 4 5 6 7 8").unwrap().scene(&View::still(&translator));
        let action = |name| &scene.spots.iter().find(|spot| spot.name == name).unwrap().action;
        assert_eq!(action("2"), &Action::Play(vec!["1".into(), "2".into()]));
        assert_eq!(action("6"), &Action::Play(vec!["3".into(), "6".into()]));
        assert_eq!(action("4"), &Action::play(4));
        let arrows: Vec<_> = scene.bindings.iter().map(|binding| binding.step.as_str()).collect();
        assert_eq!(arrows, ["3", "0", "1", "0"]);
    }
}
