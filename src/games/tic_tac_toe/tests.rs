use std::collections::HashMap;

use super::rules::{Grid, TicTacToe, cells_of, name};
use crate::engine::prelude::*;

fn after(game: &TicTacToe, grid: &Grid, step: CellName) -> Grid {
    let mut next = grid.clone();
    game.apply(&mut next, &step, &mut Events::default()).unwrap();
    next
}

fn played(game: &TicTacToe, moves: &str) -> Grid {
    let steps = moves.split_whitespace().map(|text| CellName::read(text).unwrap());
    steps.fold(Grid::default(), |grid, step| after(game, &grid, step))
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
            .map(|cell| -minimax(game, &after(game, grid, name(cell)), seen))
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
    let mut grid = Grid::default();
    while grid.empty().count_ones() > empty {
        let next = game.legal_moves(&grid).into_iter().map(|step| after(game, &grid, step));
        let quiet: Vec<_> =
            next.filter(|next| game.threats(next.sides().1, next.sides().0) == 0).collect();
        grid = rng.pick(&quiet).cloned().unwrap_or_default();
    }
    grid
}

#[test]
fn values_and_hints_agree_with_plain_minimax() {
    let mut values = Vec::new();
    for (length, count) in [(3, 10), (4, 40), (5, 5)] {
        let (game, mut rng) = (TicTacToe::new(length), Rng::new(length.into()));
        for round in 0..count {
            let (grid, mut seen) = (quiet_position(&game, 9 + round % 3, &mut rng), HashMap::new());
            let top = minimax(&game, &grid, &mut seen);
            let mut score = |step| -minimax(&game, &after(&game, &grid, step), &mut seen);
            let mut best = game.legal_moves(&grid);
            best.retain(|step| score(*step).signum() == top.signum());
            let value = [Value::Loss, Value::Draw, Value::Win][(top.signum() + 1) as usize];
            assert_eq!(solved(&game, &grid), (value, best.clone()), "{grid:?}");

            let advised = *game.hint(&grid, &Effort::quick()).next_move().unwrap();
            assert!(best.contains(&advised), "{grid:?}");
            assert!(top <= 0 || score(advised) == top, "a slow win in {grid:?}");
            values.push(value);
        }
    }
    assert!(values.contains(&Value::Win) && values.contains(&Value::Draw));
}

#[test]
fn the_empty_board_has_its_known_values() {
    for (length, lines, value) in [(3, 48, Value::Win), (4, 28, Value::Draw), (5, 12, Value::Draw)]
    {
        let game = TicTacToe::new(length);
        assert_eq!((game.lines.len(), solved(&game, &Grid::default()).0), (lines, value));
    }
}

#[test]
fn only_the_four_diagonal_neighbours_hold_against_the_centre() {
    let game = TicTacToe::new(4);
    let (value, best) = solved(&game, &played(&game, "c3"));
    let best: Vec<_> = best.iter().map(ToString::to_string).collect();
    assert_eq!((value, best.join(" ").as_str()), (Value::Draw, "b2 d2 b4 d4"));
}

#[test]
fn hints_name_the_idea_behind_the_move() {
    let game = TicTacToe::new(4);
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
    let (game, mut wins) = (TicTacToe::new(4), [0, 0]);
    for round in 0..20 {
        let (mut grid, mut rng) = (Grid::default(), Rng::new(round as u64));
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
        ("X..\n.O.\n...", "tic-tac-toe-bad-size"),
        ("O....\n.....\n.....\n.....\n.....", "tic-tac-toe-bad-count"),
        ("XXXX.\nOOO..\nO....\n.....\n.....", "tic-tac-toe-played-on"),
    ] {
        assert_eq!(variant.read(board).unwrap_err().cause().id(), fault);
    }
}
