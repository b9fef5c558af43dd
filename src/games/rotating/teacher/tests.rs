use super::method::{Aim, CYCLE, LAST_BLOCK, next_step};
use crate::engine::prelude::{Game, Rng};
use crate::games::rotating::rules::{Rotating, State};
use crate::games::rotating::square::{CELLS, Square, ring};

/// The aim of each move by which the method orders a square.
fn follow(square: Square, has_swap: bool) -> Vec<Aim> {
    let entry = crate::find("rotating-square").unwrap();
    let game = Rotating::new(entry.variant(&[]).unwrap().settings());
    let (mut state, mut aims) = (State { square, has_swap, last_turn: None }, Vec::new());
    while state.square != Square::SOLVED {
        let step = next_step(&state).unwrap_or_else(|| panic!("stuck at {state:?}"));
        game.apply(&mut state, &step.advised, &mut Vec::new()).unwrap();
        aims.push(step.aim);
        assert!(aims.len() <= 100, "{square:?}: {aims:?}");
    }
    aims
}

#[test]
fn it_orders_any_square_in_a_bearable_number_of_moves() {
    let (mut rng, mut letters) = (Rng::new(1), (0..CELLS as u8).collect::<Vec<_>>());
    for (has_swap, most_on_average) in [(true, 50), (false, 60)] {
        let mut moves = 0;
        for _ in 0..100 {
            rng.shuffle(&mut letters);
            moves += follow(Square::of(&letters), has_swap).len();
        }
        assert!(moves <= 100 * most_on_average, "{moves}");
    }
}

#[test]
fn the_last_block_is_finished_from_every_order() {
    let cells = ring(LAST_BLOCK);
    for code in 0..24 {
        let square = (Square::SOLVED.swapped(cells[3], cells[code % 4]))
            .swapped(cells[2], cells[code / 4 % 3])
            .swapped(cells[1], cells[code / 12]);
        assert!(follow(square, true).len() <= 4, "{square:?}");
        let aims = follow(square, false);
        assert!(aims.iter().all(|aim| matches!(aim, Aim::Cycle(_) | Aim::OneBlock)), "{aims:?}");
    }
}

#[test]
fn the_cycle_moves_three_letters_and_is_taught_turn_by_turn() {
    let square = Square::SOLVED.swapped(10, 11).swapped(10, 14);
    assert_eq!(square.misplaced(), 3);
    let turns: Vec<_> = (0..CYCLE.len()).map(|done| Aim::Cycle(Some(done))).collect();
    assert_eq!(follow(square, false), turns);
}
