use std::cell::RefCell;
use std::collections::HashMap;

use proptest::proptest;

use super::lines::cells_of;
use super::rules::{Grid, TicTacToe};
use crate::engine::prelude::*;
use crate::testing::cases;

fn after(game: &TicTacToe, grid: &Grid, step: CellName) -> Grid {
    let mut next = grid.clone();
    game.apply(&mut next, &step, &mut Vec::new()).unwrap();
    next
}

fn start(game: &TicTacToe) -> Grid {
    game.deal(&mut Rng::new(0))
}

fn played(game: &TicTacToe, moves: &str) -> Grid {
    let steps = moves.split_whitespace().map(|text| CellName::read(text).unwrap());
    steps.fold(start(game), |grid, step| after(game, &grid, step))
}

fn solved(game: &TicTacToe, grid: &Grid) -> (Value, Vec<CellName>) {
    match game.solve(grid, &Effort::thorough()) {
        Answer::Value { value, best, optimal: true } => (value, best),
        other => panic!("{other:?}"),
    }
}

/// Minimax by the rules alone: 0 for a draw, and further from 0 the sooner the game is decided.
fn minimax(game: &TicTacToe, grid: &Grid, seen: &mut HashMap<[u32; 2], i32>) -> i32 {
    if let Some(known) = seen.get(&grid.marks) {
        return *known;
    }
    let score = match game.status(grid) {
        Status::Playing => cells_of(grid.empty())
            .map(|cell| -minimax(game, &after(game, grid, grid.name(cell)), seen))
            .max()
            .unwrap(),
        Status::Drawn => 0,
        _ => -1 - grid.empty().count_ones() as i32,
    };
    seen.insert(grid.marks, score);
    score
}

/// A position with `empty` empty cells, reached by random moves that neither win nor threaten to.
fn quiet_position(game: &TicTacToe, empty: u32, rng: &mut Rng) -> Grid {
    let mut grid = start(game);
    while grid.empty().count_ones() > empty {
        let next = game.legal_moves(&grid).into_iter().map(|step| after(game, &grid, step));
        let quiet: Vec<_> = next
            .filter(|next| game.lines(next).threats(next.sides().1, next.sides().0) == 0)
            .collect();
        grid = rng.pick(&quiet).cloned().unwrap_or_else(|| start(game));
    }
    grid
}

/// Checks the value, the best moves and the hint, and gives the value.
fn check(game: &TicTacToe, grid: &Grid, seen: &mut HashMap<[u32; 2], i32>) -> Value {
    let top = minimax(game, grid, seen);
    let mut score = |step| -minimax(game, &after(game, grid, step), seen);
    let mut best = game.legal_moves(grid);
    best.retain(|step| score(*step).signum() == top.signum());
    let value = [Value::Loss, Value::Draw, Value::Win][(top.signum() + 1) as usize];
    assert_eq!(solved(game, grid), (value, best.clone()), "{grid:?}");

    let advised = *game.hint(grid, &Effort::quick()).next_move().unwrap();
    assert!(best.contains(&advised), "{grid:?}");
    assert!(top <= 0 || score(advised) == top, "a slow win in {grid:?}");
    value
}

#[test]
fn values_and_hints_agree_with_plain_minimax() {
    let values = RefCell::new(Vec::new());
    for (side, length, count) in [(5, 3, 10), (5, 4, 40), (5, 5, 5), (4, 3, 20), (4, 4, 20)] {
        let game = TicTacToe::new(side, length);
        proptest!(cases(count), |(empty in 9..=11_u32, seed: u64)| {
                let grid = quiet_position(&game, empty, &mut Rng::new(seed));
                values.borrow_mut().push(check(&game, &grid, &mut HashMap::new()));
        });
    }
    assert!([Value::Win, Value::Draw].iter().all(|value| values.borrow().contains(value)));
}

#[test]
fn every_position_of_three_by_three_agrees_with_plain_minimax() {
    let (game, mut seen) = (TicTacToe::new(3, 4), HashMap::new());
    minimax(&game, &start(&game), &mut seen);
    assert_eq!(seen.len(), 5478);
    for marks in seen.clone().into_keys() {
        let grid = Grid { marks, ..start(&game) };
        if game.status(&grid) == Status::Playing {
            check(&game, &grid, &mut seen);
        }
    }
}

/// Only these positions are looked up in their turns and reflections.
#[test]
fn openings_of_four_by_four_agree_with_plain_minimax() {
    let (game, mut seen) = (TicTacToe::new(4, 3), HashMap::new());
    for moves in ["a1 b2", "b1 c2", "a2 d4 d1", "b2 c3 a4"] {
        check(&game, &played(&game, moves), &mut seen);
    }
}

#[test]
fn the_empty_board_has_its_known_values() {
    use Value::{Draw, Win};
    for (side, length, lines, value) in [
        (5, 3, 48, Win),
        (5, 4, 28, Draw),
        (5, 5, 12, Draw),
        (4, 3, 24, Win),
        (4, 5, 10, Draw),
        (3, 4, 8, Draw),
    ] {
        let game = TicTacToe::new(side, length);
        let grid = start(&game);
        assert_eq!((game.lines(&grid).all.len(), solved(&game, &grid).0), (lines, value));
    }
}

#[test]
fn a_position_keeps_its_own_size() {
    let variant = crate::find("tic-tac-toe").unwrap().variant(&[("size", "4")]).unwrap();
    let mut position = variant.read("XX.OO....").unwrap();
    assert!(position.play("d1").is_err());
    position.play("c1").unwrap();
    assert_eq!(position.to_string(), "XXX\nOO.\n...");
    assert_eq!(position.status(), Status::won_by(Seat::BOTH[0]));
    assert_eq!(variant.deal(0).legal_moves().len(), 16);
}

#[test]
fn only_the_four_diagonal_neighbours_hold_against_the_centre() {
    let game = TicTacToe::new(5, 4);
    let (value, best) = solved(&game, &played(&game, "c3"));
    let best: Vec<_> = best.iter().map(ToString::to_string).collect();
    assert_eq!((value, best.join(" ").as_str()), (Value::Draw, "b2 d2 b4 d4"));
}

#[test]
fn hints_name_the_idea_behind_the_move() {
    let game = TicTacToe::new(5, 4);
    for (moves, idea) in [
        ("c3 b2", "trap"),
        ("c3", "hold"),
        ("c3 a1 b3 e1", "fork"),
        ("a1 a5 b1 e5 c1", "block"),
        ("a1 a5 b1 b5 c1 c5", "complete"),
    ] {
        let hint = game.hint(&played(&game, moves), &Effort::quick());
        assert!(hint.is_exact() && hint.why().id().ends_with(idea), "{moves}: {hint:?}");
    }
}

/// The wins of each of two players in 20 games, taking turns to start.
fn wins(names: [&str; 2]) -> [u32; 2] {
    let (game, mut wins) = (TicTacToe::new(5, 4), [0, 0]);
    for round in 0..20 {
        let (mut grid, mut rng) = (start(&game), Rng::new(round as u64));
        let mover = |grid: &Grid| (grid.to_move() as usize + round) % 2;
        while game.status(&grid) == Status::Playing {
            let step =
                game.player(names[mover(&grid)]).choose(&game, &grid, &mut rng, &Effort::quick());
            grid = after(&game, &grid, step);
        }
        wins[1 - mover(&grid)] += u32::from(game.status(&grid) != Status::Drawn);
    }
    wins
}

#[test]
fn each_level_beats_the_one_below_and_hard_never_loses() {
    let [hard, medium] = wins(["hard", "medium"]);
    assert!(hard >= 5 && medium == 0, "{hard}:{medium}");
    let [medium, easy] = wins(["medium", "easy"]);
    assert!(medium >= 10 && easy <= 3, "{medium}:{easy}");
}

#[test]
fn boards_that_no_game_reaches_are_refused() {
    let variant = crate::find("tic-tac-toe").unwrap().variant(&[]).unwrap();
    for (board, fault) in [
        ("X.\n.O", "tic-tac-toe-bad-size"),
        ("O....\n.....\n.....\n.....\n.....", "tic-tac-toe-bad-count"),
        ("XXXX.\nOOO..\nO....\n.....\n.....", "tic-tac-toe-played-on"),
    ] {
        assert_eq!(variant.read(board).unwrap_err().cause().id(), fault);
    }
}

mod on_a_phone {
    use super::*;
    use crate::Translator;
    use crate::engine::presenter::Presenter;
    use crate::engine::scene::*;
    use crate::games::view_testing::{board, phone};

    #[test]
    fn the_last_mark_is_drawn_and_then_its_line_is_struck_through() {
        let (game, translator) = (TicTacToe::new(3, 3), Translator::new(Language::English));
        let won = played(&game, "a1 a2 b1 b2 c1");
        let scene = |age| game.scene(&won, &View { age, ..phone(&translator) });
        let lines = |age, ink| board(scene(age)).lines.into_iter().filter(move |it| it.ink == ink);
        assert_eq!([0, 5, 14].map(|age| lines(age, Ink::Red).count()), [4, 5, 6]);
        assert_eq!(lines(14, Ink::Black).count(), 0);
        let strike = lines(u32::MAX, Ink::Black).next().unwrap().points;
        assert!(strike[0].x < 0.5 && strike[1].x > 2.5 && strike[1].y < 1.0);
        assert!(scene(20).moving && !scene(60).moving);
    }

    #[test]
    fn without_rulers_a_hinted_cell_shows_its_name() {
        let (game, translator) = (TicTacToe::new(3, 3), Translator::new(Language::English));
        let shown =
            board(game.scene(&start(&game), &View { hinted: Some("b2"), ..phone(&translator) }));
        assert!(!shown.rulers && shown.cells[4].label == "b2");
    }
}

#[test]
fn the_teacher_is_perfect_in_every_position_of_three_by_three() {
    let (game, mut seen) = (TicTacToe::new(3, 3), HashMap::new());
    minimax(&game, &start(&game), &mut seen);
    for (marks, top) in seen.clone() {
        let grid = Grid { marks, ..start(&game) };
        if game.status(&grid) == Status::Playing {
            let hint = game.teach(&grid, None, &Effort::quick());
            let score = -seen[&after(&game, &grid, *hint.next_move().unwrap()).marks];
            assert!(score == top || top < 0, "{grid:?}");
        }
    }
}

#[test]
fn the_teacher_names_its_rule_and_marks_its_cells() {
    for (side, moves, rule, marked) in [
        (3, "", "centre", "b2"),
        (3, "a1 a2 b1 b2", "win", "a1 b1 c1"),
        (3, "a1 b2 b1", "block", "a1 b1 c1"),
        (3, "a1 b1 c2 a2", "fork", "a1 c1 b2 c2 c3"),
        (3, "b1 b2 c2", "stop-fork", "a1 b1 c1 c2 c3"),
        (3, "a1 b2 c3", "counter", "c1 a3"),
        (3, "a1 b1 c1 b2 a2 c2 b3 a3", "blocked", ""),
        (5, "c3 a1 b3 e1", "fork", "a3 b3 c3 d3 e3"),
    ] {
        let game = TicTacToe::new(side, 4);
        let grid = played(&game, moves);
        let hint = game.teach(&grid, None, &Effort::quick());
        let technique = hint.technique().unwrap();
        let cells: Vec<_> = technique.cells.iter().map(|it| grid.name(*it).to_string()).collect();
        assert_eq!((technique.id(), cells.join(" ").as_str()), (rule, marked), "{moves}");
    }
}
