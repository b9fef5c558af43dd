use super::method::{Aim, next_step};
use crate::engine::coach::Reviewer;
use crate::engine::course::levels_of;
use crate::engine::rng::Rng;
use crate::engine::scene::{Area, Ink, View};
use crate::games::sliding::board::{Board, GAP};
use crate::games::sliding::tests::{classic, random_goal};
use crate::games::sliding::{goal::Goal, part};
use crate::{Effort, Language, Playthrough, Status, Translator};

/// Follows the method until `is_done`, checks each step against its words, and gives the moves.
fn follow(mut board: Board, is_done: impl Fn(&Board) -> bool) -> Vec<u8> {
    let mut moves = Vec::new();
    while !is_done(&board) {
        let step = next_step(&board).unwrap_or_else(|| panic!("stuck at {board:?}"));
        if board.tiles()[step.from] == step.tiles[0] {
            let away = |cell| board.steps(cell, step.targets[0]);
            assert!(away(board.gap()) < away(step.from), "{:?} in {board:?}", step.aim);
        }
        moves.push(board.slide_from(step.from));
        assert!(moves.len() < 3000, "it circles at {board:?}");
    }
    moves
}

#[test]
fn a_row_s_last_two_go_in_from_anywhere() {
    for (width, height) in [(2, 3), (2, 5), (3, 3), (4, 4)] {
        let goal = Goal::GapLast.board(width, height);
        let (first, cells) = (width - 2, width * height);
        let pair = [first as u8 + 1, first as u8 + 2, GAP];
        for code in 0..cells.pow(3) {
            let at = [code % cells, code / cells % cells, code / cells / cells];
            if at.iter().any(|&cell| cell < first) || at[0] == at[1] || at[..2].contains(&at[2]) {
                continue;
            }
            let mut tiles = goal.tiles().to_vec();
            for (tile, cell) in pair.into_iter().zip(at) {
                let from = tiles.iter().position(|&it| it == tile).unwrap();
                tiles.swap(from, cell);
            }
            follow(goal.rearranged(tiles), |it| (0..width).all(|cell| it.is_home(cell)));
        }
    }
}

#[test]
fn it_solves_any_shape_with_the_gap_s_place_anywhere() {
    let mut rng = Rng::new(1);
    for (width, height) in [(2, 2), (3, 2), (2, 4), (3, 3), (5, 2), (4, 4), (5, 3)] {
        for gap in 0..width * height {
            follow(random_goal(width, height, gap, &mut rng).shuffled(&mut rng), Board::is_solved);
        }
    }
}

#[test]
fn the_top_row_is_finished_first_and_then_left_alone() {
    let mut rng = Rng::new(2);
    for _ in 0..20 {
        let board = classic(4).shuffled(&mut rng);
        let top_row = follow(board.clone(), |it| (0..4).all(|cell| it.is_home(cell))).len();
        let all = follow(board, Board::is_solved);
        assert!(top_row < 90 && all[top_row..].iter().all(|&tile| tile > 4), "{all:?}");
    }
}

#[test]
fn a_tile_that_parking_would_shut_in_is_led_away() {
    let step = next_step(&classic(3).rearranged(vec![1, 3, 2, 5, 4, 0, 7, 8, 6])).unwrap();
    assert_eq!((step.aim, step.tiles), (Aim::LeadAway, [3, 2]));
}

#[test]
fn a_pair_that_is_lined_up_the_other_way_round_just_goes_in() {
    let board = classic(3).rearranged(vec![1, 3, 6, 4, 2, 0, 7, 5, 8]);
    assert_eq!(follow(board, |it| (0..3).all(|cell| it.is_home(cell))), [6, 3, 2]);
}

#[test]
fn an_unsolvable_board_ends_with_two_tiles_exchanged() {
    let board = classic(3).rearranged(vec![2, 1, 3, 4, 0, 5, 7, 8, 6]);
    assert!(!board.is_solvable());
    follow(board, part::is_all_but_two);
}

#[test]
fn a_review_marks_only_the_detours_from_the_method() {
    let variant = crate::find("fifteen").unwrap().variant(&[("size", "3")]).unwrap();
    let (effort, english) = (Effort::quick(), Translator::new(Language::English));
    // The numbers of the marked moves, when the move after `detour` is taken back and made again.
    let marked = |detour: Option<u32>| {
        let mut game = Playthrough::from_position(&variant, "8 6 7 2 5 4 3 0 1", 1).unwrap();
        while game.status() == Status::Playing {
            let taught = game.teach(&effort).next_move().unwrap().clone();
            for _ in 0..if Some(game.moves()) == detour { 3 } else { 1 } {
                game.play_line(&taught, &effort, &english);
            }
        }
        let mut reviewer = Reviewer::new(&game).unwrap();
        while reviewer.advance(&effort, &english) {}
        let review = reviewer.review(&english);
        assert!(review.summary.contains("The step that cost most"), "{}", review.summary);
        review.moves.iter().filter(|it| it.is_mistake()).map(|it| it.number).collect::<Vec<_>>()
    };
    assert_eq!(marked(None), [0; 0]);
    let found: Vec<_> = (0..6).map(|detour| marked(Some(detour))).collect();
    assert!(found.iter().zip(2..).all(|(it, back)| it.is_empty() || *it == [back]), "{found:?}");
    assert!(found.iter().any(|it| !it.is_empty()));
}

#[test]
fn the_game_by_columns_marks_the_cells_that_the_player_sees() {
    let english = Translator::new(Language::English);
    let position = crate::games::oracle::position("fifteen-columns", "1 7 4 2 5 0 8 6 3");
    let (hint, view) = (position.teach(&Effort::quick()), View::still(&english));
    let areas = position.marked_areas(hint.technique().unwrap(), &position.scene(&view), &view);
    // The place of 3, where 2 is to be parked, and 2 itself.
    assert_eq!(areas, [Area::cell(6, 3), Area::cell(3, 3)]);
}

#[test]
fn only_the_tiles_of_a_part_have_colours() {
    let english = Translator::new(Language::English);
    let entry = crate::find("fifteen").unwrap();
    let level = levels_of(entry).iter().find(|level| level.id == "first-tiles").unwrap();
    let scene =
        level.start(entry, Language::English).unwrap().position().scene(&View::still(&english));
    let tiles = scene.stage.pieces().iter().filter(|it| it.id < 12 && it.look.ink != Ink::Grey);
    assert_eq!(tiles.map(|it| it.id).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(scene.caption, "Bring the coloured tiles to their places: 1, 2.");
}
