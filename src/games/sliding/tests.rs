use std::collections::{BTreeMap, VecDeque};

use super::board::Board;
use super::solver::{self, Guess, manhattan};
use crate::engine::rng::Rng;
use crate::engine::scene::{Action, View};
use crate::{Answer, Cancel, Effort, Language, Playthrough, Position, Status, Translator};

/// The goal after `moves` random moves, none of them straight back.
pub fn wandered(side: usize, moves: usize, rng: &mut Rng) -> Board {
    let mut board = Board::solved(side);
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

fn read(game: &str, text: &str) -> Result<Position, crate::Error> {
    crate::find(game).unwrap().variant(&[]).unwrap().read(text)
}

fn length(game: &str, text: &str) -> Option<u64> {
    match read(game, text).unwrap().solve(&Effort::thorough()).unwrap() {
        Answer::Path { length, optimal: true, .. } => Some(length),
        Answer::Unsolvable(_) => None,
        other => panic!("{other:?}"),
    }
}

fn spelled(board: &Board) -> String {
    board.tiles().iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn three_by_three_agrees_with_breadth_first_search() {
    let goal = Board::solved(3);
    let mut distances = BTreeMap::from([(goal.tiles().to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.clone(), 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for cell in board.neighbours(board.gap()) {
            let mut next = board.clone();
            next.slide_from(cell);
            distances.entry(next.tiles().to_vec()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    assert_eq!((distances.len(), distances.values().max()), (181_440, Some(&31)));

    let (mut rng, mut tiles) = (Rng::new(1), goal.tiles().to_vec());
    for _ in 0..300 {
        rng.shuffle(&mut tiles);
        let text = spelled(&Board::new(tiles.clone()));
        assert_eq!(length("fifteen", &text), distances.get(&tiles).copied(), "{text}");
    }
}

#[test]
fn the_two_orders_share_their_solvable_boards_at_four_and_none_at_three() {
    let mut rng = Rng::new(2);
    for (side, shared) in [(3, false), (4, true)] {
        let mut tiles = Board::solved(side).tiles().to_vec();
        for _ in 0..50 {
            rng.shuffle(&mut tiles);
            let board = Board::new(tiles.clone());
            assert_eq!(board.is_solvable() == board.transposed().is_solvable(), shared);
        }
    }
    assert_eq!(length("fifteen-columns", "1 5 9 13 2 6 10 14 3 7 11 0 4 8 12 15"), Some(1));
    assert_eq!(length("fifteen", "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 _"), None);
}

#[test]
fn deals_put_every_tile_in_every_cell_equally_often() {
    let mut counts = [[0; 9]; 9];
    for seed in 0..9000 {
        let board = Board::shuffled(3, &mut Rng::new(seed));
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
        let board = Board::shuffled(side, &mut rng);
        let [short, plain] = [Guess::Short, Guess::Plain]
            .map(|guess| solver::route(&board, guess, &Effort::quick()).unwrap());
        assert_solves(&board, &short.moves);
        assert_solves(&board, &plain.moves);
        assert!(!short.optimal && !plain.optimal);
        assert!(short.moves.len() < plain.moves.len());
        assert!(short.moves.len() < 2 * manhattan::bound(&board));
    }
}

#[test]
fn a_large_board_near_the_goal_is_proven() {
    let board = wandered(7, 24, &mut Rng::new(4));
    let route = solver::route(&board, Guess::Short, &Effort::quick()).unwrap();
    assert_solves(&board, &route.moves);
    assert!(route.optimal && route.moves.len() <= 24);
}

#[test]
fn a_board_too_hard_to_prove_quickly_gets_a_labelled_guess() {
    let reversed = "0 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1";
    let hint = read("fifteen", reversed).unwrap().hint(&Effort::quick());
    assert!(!hint.is_exact() && hint.plan.len() < 100);
    let moves: Vec<_> = hint.plan.iter().map(|tile| tile.parse().unwrap()).collect();
    assert_solves(&Board::new((0..16).map(|cell| (16 - cell) % 16).collect()), &moves);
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
        let board = Board::shuffled(side, &mut Rng::new(6));
        let effort = Effort::thorough().cancelled_by(cancel.clone());
        assert!(solver::route(&board, Guess::Short, &effort).is_err());
    }
}

#[test]
fn a_faulty_board_is_refused_with_the_mend() {
    for (text, cause) in [
        ("1 2 3 4 5 5 7 8 0", "Tile 5 is given twice. Tile 6 is missing."),
        ("1 2 3 4 5 6 7 8 9", "There is no tile 9: this board has 1 to 8. The gap is missing"),
        ("1 2 3 4 . 6 7 8 0", "There is a second gap. Tile 5 is missing."),
        ("1 2 3 0", "from 3×3 to 8×8"),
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
