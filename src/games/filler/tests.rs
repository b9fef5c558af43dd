use std::collections::HashMap;

use super::rules::{Colour, Filler, Land};
use crate::Playthrough;
use crate::engine::prelude::*;

fn filler(width: usize, height: usize, colours: u8) -> Filler {
    Filler { width, height, colours, starter: Seat::First }
}

fn read(text: &str) -> Land {
    let game = filler(8, 7, 6);
    game.read_position(Block::parse(text, game.form()).unwrap()).unwrap()
}

fn after(land: &Land, colour: Colour) -> Land {
    let mut next = land.clone();
    filler(8, 7, 6).apply(&mut next, &colour, &mut Vec::new()).unwrap();
    next
}

fn solved(land: &Land, effort: &Effort) -> (Value, Vec<Colour>, bool) {
    match filler(8, 7, 6).solve(land, effort) {
        Answer::Value { value, best, optimal } => (value, best, optimal),
        other => panic!("{other:?}"),
    }
}

/// The value for `seat` by minimax on the cells, with no regions, bounds or estimates.
fn minimax(land: &Land, seat: Seat, seen: &mut HashMap<(Vec<Colour>, usize), Value>) -> Value {
    let Some(mover) = land.mover() else {
        let order = land.count(seat).cmp(&land.count(seat.other()));
        return [Value::Loss, Value::Draw, Value::Win][(order as i32 + 1) as usize];
    };
    let key = (land.colours.clone(), mover as usize);
    let value = seen.get(&key).copied().unwrap_or_else(|| {
        let values = land
            .options(mover)
            .into_iter()
            .map(|colour| minimax(&after(land, colour), mover, seen));
        values.max().unwrap()
    });
    seen.insert(key, value);
    if mover == seat { value } else { value.reversed() }
}

#[test]
fn values_and_hints_agree_with_plain_minimax() {
    let (mut rng, mut values) = (Rng::new(1), Vec::new());
    for round in 0..400 {
        // Few colours and narrow fields make for passes and for cells that nobody gets.
        let (width, height) = [(4, 4), (5, 3), (8, 2), (5, 4)][round % 4];
        let count = 3 + rng.below(4);
        let colours: Vec<_> = (0..width * height).map(|_| rng.below(count) as Colour).collect();
        if colours.first() == colours.last() {
            continue;
        }
        let (land, mut seen) =
            (Land::new(width, colours, Seat::BOTH[rng.index(2)]), HashMap::new());
        let value = minimax(&land, land.turn, &mut seen);
        let mut best = land.options(land.turn);
        best.retain(|colour| minimax(&after(&land, *colour), land.turn, &mut seen) == value);
        assert_eq!(solved(&land, &Effort::thorough()), (value, best.clone(), true), "{land:?}");
        if round % 8 == 0 && !best.is_empty() {
            let hint = filler(8, 7, 6).hint(&land, &Effort::quick());
            assert!(hint.is_exact() && best.contains(hint.next_move().unwrap()), "{land:?}");
        }
        values.push(value);
    }
    assert!([Value::Loss, Value::Draw, Value::Win].iter().all(|value| values.contains(value)));
}

#[test]
fn a_move_absorbs_every_connected_cell_but_none_across_a_corner() {
    let land = after(&read("top\n1223\n4324\n2435"), 2);
    assert_eq!(filler(8, 7, 6).write_position(&land), "bottom\n2223\n4324\n2435");
    assert_eq!(land.count(Seat::First), 4);
}

#[test]
fn each_refusal_has_its_own_reason() {
    let mut land = read("top\n123\n453\n362");
    for (colour, reason) in [(1, "own-colour"), (2, "opponents-colour"), (5, "out-of-touch")] {
        let refusal = filler(8, 7, 6).apply(&mut land, &colour, &mut Vec::new());
        assert!(refusal.unwrap_err().id().ends_with(reason));
    }
}

#[test]
fn a_side_with_no_colour_passes_and_cells_may_stay_free() {
    let land = read("top\n1233\n2332");
    assert_eq!(land.mover(), Some(Seat::Second));
    assert_eq!(solved(&land, &Effort::thorough()), (Value::Loss, Vec::new(), true));

    assert_eq!(filler(8, 7, 6).status(&read("top\n1231\n2312")), Status::Drawn);
}

#[test]
fn the_small_field_is_proven_and_the_large_one_is_only_judged() {
    let small = filler(8, 7, 6).deal(&mut Rng::new(1));
    assert!(solved(&small, &Effort::thorough()).2);
    let (_, best, optimal) = solved(&filler(24, 16, 6).deal(&mut Rng::new(1)), &Effort::quick());
    assert_eq!((best.len(), optimal), (1, false));
}

#[test]
fn each_side_starts_with_one_cell_and_two_colours_to_choose_from() {
    for seed in 0..30 {
        let land = filler(4 + seed as usize, 7, 4 + seed % 5).deal(&mut Rng::new(seed.into()));
        for seat in Seat::BOTH {
            assert_eq!((land.count(seat), land.options(seat).len()), (1, 2));
        }
    }
}

#[test]
fn the_player_keeps_the_top_corner_when_the_computer_starts() {
    let variant = crate::find("filler").unwrap().variant(&[("first", "computer")]).unwrap();
    let game = Playthrough::new(&variant, 1).unwrap();
    assert!(game.attempt().is_computers_turn());
    assert_eq!(game.attempt().seat(), Seat::First);
}

#[test]
fn each_level_beats_the_one_below() {
    let game = filler(12, 9, 6);
    for (names, rounds) in
        [(["hard", "medium"], 8), (["medium", "greedy"], 40), (["greedy", "easy"], 40)]
    {
        // A small field often favours one seat under good play, so cells are counted, not wins.
        let margins = (0..rounds).map(|round| {
            let (mut rng, seat) = (Rng::new(round as u64 / 2), Seat::BOTH[round % 2]);
            let mut land = game.deal(&mut rng);
            while let Some(mover) = land.mover() {
                let mut player = game.player(names[usize::from(mover != seat)]);
                land = after(&land, player.choose(&game, &land, &mut rng, &Effort::quick()));
            }
            land.count(seat) as i32 - land.count(seat.other()) as i32
        });
        assert!(margins.sum::<i32>() > 2 * rounds as i32, "{names:?}");
    }
}
