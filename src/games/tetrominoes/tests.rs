use proptest::collection::vec;
use proptest::proptest;
use proptest::sample::select;

use super::ENTRIES;
use super::piece::{Kind, Tetromino};
use super::rules::{GRAVITY, Move, State, Tetrominoes};
use super::scoring::{LockResult, Spin, Streak};
use crate::engine::facts::Seed;
use crate::engine::prelude::*;
use crate::games::autoplay;
use crate::testing::cases;

fn game(changes: &[(&str, &str)]) -> Tetrominoes {
    Tetrominoes::new(ENTRIES[0].variant(changes).unwrap().settings())
}

fn position(game: &Tetrominoes, text: &str) -> State {
    game.read_position(Block::parse(text, game.form()).unwrap()).unwrap()
}

fn play(game: &Tetrominoes, state: &mut State, moves: &[Move]) {
    for step in moves {
        game.apply(state, step, &mut Vec::new()).unwrap();
    }
}

/// Ticks until the piece locks, with `between` done after each.
fn ticks_to_lock(game: &Tetrominoes, state: &mut State, between: impl Fn(&mut State, i32)) -> i32 {
    let drawn = state.drawn;
    let locks = |tick: &i32| {
        game.tick(state, &mut Vec::new());
        let locked = state.drawn != drawn;
        if !locked {
            between(state, *tick);
        }
        locked
    };
    (1..5000).find(locks).unwrap()
}

#[test]
fn the_gravity_table_follows_its_formula() {
    for (micros, below) in GRAVITY.into_iter().zip(0..) {
        let seconds = (0.8 - 0.007 * f64::from(below)).powi(below);
        assert_eq!(micros, (seconds * 1e6).round() as i32, "level {}", below + 1);
    }
}

#[test]
fn a_piece_falls_at_its_levels_speed_and_locks_half_a_second_after_landing() {
    for level in 1..=20 {
        let game = game(&[("level", &level.to_string())]);
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(level - 1);
        let landing = (18.0 * seconds * 60.0).ceil() as i32;
        assert_eq!(ticks_to_lock(&game, &mut position(&game, "piece O"), |_, _| {}), landing + 29);
    }
}

#[test]
fn moving_restarts_the_lock_delay_fifteen_times() {
    let game = game(&[]);
    let wiggle = |state: &mut State, tick: i32| match tick % 40 {
        20 => play(&game, state, &[Move::Left]),
        0 => play(&game, state, &[Move::Right]),
        _ => {}
    };
    assert_eq!(ticks_to_lock(&game, &mut position(&game, "piece O 0 4 18"), wiggle), 15 * 20 + 30);
}

#[test]
fn reaching_a_lower_row_gives_the_resets_back() {
    let game = game(&[]);
    let mut state = position(&game, "piece O 0 4 17 well ....#.....");
    (state.falling.rested, state.falling.resets) = (20, 15);
    play(&game, &mut state, &[Move::Right, Move::Down]);
    assert_eq!((state.falling.rested, state.falling.resets), (0, 0));
}

/// SRS can also be stated as five offsets for each orientation, with y upwards: a kick is the
/// old offset less the new, taken relative to the first such difference.
#[test]
fn kicks_agree_with_the_offset_form_of_srs() {
    let common = [
        [(0, 0); 5],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        [(0, 0); 5],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ];
    let long = [
        [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
        [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
        [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
        [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
    ];
    for (kind, offsets) in [(Kind::T, common), (Kind::I, long)] {
        for (turns, clockwise) in (0..4).flat_map(|turns| [(turns, true), (turns, false)]) {
            let kicks = Tetromino { kind, turns, x: 0, y: 0 }.kicks(clockwise);
            let (from, to) = (offsets[turns], offsets[kicks[0].turns]);
            let shift = |test: usize| (from[test].0 - to[test].0, from[test].1 - to[test].1);
            for (test, kick) in kicks.into_iter().enumerate() {
                let expected = (shift(test).0 - shift(0).0, shift(test).1 - shift(0).1);
                assert_eq!((kick.x, -kick.y), expected, "{kind:?} {turns} {clockwise}");
            }
        }
    }
}

#[test]
fn the_last_kick_makes_a_t_spin_triple() {
    let game = game(&[]);
    let well = "well ##........ #......... #.######## #..####### #.########";
    let mut state = position(&game, &format!("piece T 0 1 15 {well}"));
    play(&game, &mut state, &[Move::Clockwise, Move::Drop]);
    assert_eq!((state.rows, state.score, state.well.height()), (3, 1610, 2));
}

#[test]
fn every_bag_has_each_piece_once_and_random_pieces_do_not() {
    for (pieces, always_whole) in [("bag", true), ("random", false)] {
        let game = game(&[("pieces", pieces)]);
        let mut state = game.deal(&mut Rng::new(1));
        let whole = (0..100).all(|_| {
            let mut kinds = 0;
            for _ in 0..7 {
                kinds |= 1 << state.falling.piece.kind as u8;
                game.spawn_next(&mut state);
            }
            kinds == 0x7f
        });
        assert_eq!(whole, always_whole);
    }
}

#[test]
fn rows_vanish_the_rest_falls_and_the_level_rises() {
    let game = game(&[]);
    let mut state =
        position(&game, "rows 9 piece I 1 7 16 well T......... #########. #.#######. #########.");
    play(&game, &mut state, &[Move::Drop]);
    assert!(game.write_position(&state).ends_with("..........\nT........I\n#.#######I"));
    assert_eq!((state.rows, state.score, game.level(&state)), (11, 310, 2));
}

#[test]
fn every_piece_scores_and_streaks_add_to_it() {
    let mut streak = Streak::default();
    let points = [0, 4, 4, 0, 1, 4]
        .map(|rows| streak.record(LockResult { rows, spin: Spin::None, emptied: false }));
    assert_eq!(points, [10, 810, 1260, 10, 110, 860]);
}

#[test]
fn hold_works_once_for_each_piece() {
    let game = game(&[]);
    let mut state = position(&game, "piece T next I O");
    play(&game, &mut state, &[Move::Hold]);
    assert!(game.apply(&mut state, &Move::Hold, &mut Vec::new()).is_err());
    play(&game, &mut state, &[Move::Drop, Move::Hold]);
    assert_eq!((state.falling.piece.kind, state.held), (Kind::T, Some(Kind::O)));
}

#[test]
fn the_game_ends_when_a_new_piece_does_not_fit() {
    let game = game(&[]);
    let mut state = position(&game, &format!("piece O well {}", "....##.... ".repeat(18)));
    assert_eq!(game.status(&state), Status::Playing);
    play(&game, &mut state, &[Move::Drop]);
    assert_eq!(game.status(&state), Status::Over);
}

proptest! {
    #![proptest_config(cases(1))]
    #[test]
    fn unseen_pieces_never_change_a_hint_or_the_seen_position(
        seed: u64,
        unseen in vec(select(&Kind::ALL[..]), 100),
    ) {
        for preview in [0, 1, 3] {
            let game = game(&[("preview", &preview.to_string())]);
            let mut rng = Rng::new(seed);
            let mut state = game.deal(&mut rng);
            for kind in &unseen {
                let mut other = State { seed: Seed::random(&mut rng), ..state.clone() };
                other.next[preview..].fill(*kind);
                let [seen, seen_other] = [&state, &other].map(|it| game.conceal(it, Seat::First));
                let hint = game.hint(&seen, &Effort::quick());
                assert_eq!(hint, game.hint(&seen_other, &Effort::quick()));
                assert_eq!(game.write_position(&seen), game.write_position(&seen_other));
                play(&game, &mut state, &hint.plan);
            }
        }
    }
}

#[test]
fn hints_clear_a_thousand_rows_at_a_fixed_level() {
    let variant =
        ENTRIES[0].variant(&[("speed-up", "off"), ("level", "8"), ("goal", "1000")]).unwrap();
    assert_eq!(autoplay::scripted(&variant, 1).status(), Status::Won);
    assert_eq!(autoplay::watched(&variant, 2).status(), Status::Won);
}

#[test]
fn hints_cope_with_the_fastest_level() {
    let variant = ENTRIES[0].variant(&[("level", "20"), ("goal", "150")]).unwrap();
    assert_eq!(autoplay::scripted(&variant, 3).status(), Status::Won);
    assert_eq!(autoplay::watched(&variant, 3).status(), Status::Won);
}

/// The points for a T that is turned clockwise and dropped, by the classic and the guideline scores.
fn spin_points(text: &str, back_to_back: bool) -> [i64; 2] {
    ["classic", "guideline"].map(|spins| {
        let game = game(&[("spins", spins)]);
        let mut state = position(&game, text);
        state.streak.back_to_back = back_to_back;
        play(&game, &mut state, &[Move::Clockwise, Move::Drop]);
        state.score - 10
    })
}

#[test]
fn the_guideline_tells_full_spins_from_minis() {
    let full = |rows| format!("piece T 1 3 17 well ####...... {rows}");
    assert_eq!(spin_points(&full(".##...#### .###.#####"), false), [100, 400]);
    assert_eq!(spin_points(&full(".##...#### ####.#####"), false), [800, 800]);
    assert_eq!(spin_points(&full("###...#### ####.#####"), false), [1200, 1200]);
    assert_eq!(spin_points(&full("###...#### ####.#####"), true), [1800, 1800]);
    // The turn kicks it against the wall, which gives the two corners behind it.
    let mini = |row| format!("piece T 0 0 17 well {row}");
    assert_eq!(spin_points(&mini(".########."), false), [100, 100]);
    assert_eq!(spin_points(&mini(".#########"), false), [800, 200]);
    assert_eq!(spin_points(&mini(".#########"), true), [1200, 300]);
}

#[test]
fn the_last_kick_makes_a_full_spin_of_a_mini() {
    let text = "piece T 0 1 15 well ##........ #......... #.######## #..######. #..######.";
    assert_eq!(spin_points(text, false), [800, 800]);
}

#[test]
fn a_part_is_lost_by_a_hole_or_by_running_out_of_pieces() {
    let game = game(&[]);
    let after_a_drop = |text: &str, part| {
        let mut state = position(&game, text);
        play(&game, &mut state, &[Move::Drop]);
        game.part_status(&state, part)
    };
    let gap = "piece O well ####..#### ####..####";
    for (text, part, status) in [
        ("piece S", "clean-1", Status::Lost),
        ("piece O", "clean-1", Status::Won),
        ("piece O", "rows-2-in-1", Status::Lost),
        ("piece O", "rows-2-in-2", Status::Playing),
        (gap, "rows-2-in-1", Status::Won),
        (gap, "dig-2", Status::Won),
        (gap, "burst-4", Status::Playing),
        (gap, "spin-2", Status::Playing),
    ] {
        assert_eq!(after_a_drop(text, part), status, "{part} in {text}");
    }
}

#[test]
fn the_method_lasts_while_time_passes() {
    for (level, seed) in [("1", 1), ("8", 2), ("15", 3)] {
        let game = game(&[("level", level), ("goal", "40")]);
        let mut state = game.deal(&mut Rng::new(seed));
        while game.status(&state) == Status::Playing {
            let hint = game.teach(&game.conceal(&state, Seat::First), None, &Effort::quick());
            play(&game, &mut state, &[*hint.next_move().unwrap()]);
            (0..game.watch_pace()).for_each(|_| game.tick(&mut state, &mut Vec::new()));
        }
        assert_eq!(game.status(&state), Status::Won, "level {level}");
    }
}

#[test]
fn a_review_judges_the_step_before_each_lock() {
    let game = game(&[]);
    let judged = |text: &str, step, locks| {
        let seen = position(&game, text);
        let mut next = seen.clone();
        play(&game, &mut next, &[step]);
        if locks {
            ticks_to_lock(&game, &mut next, |_, _| {});
        }
        let judgement = game.judge(&seen, &step, &next, &Effort::quick())?;
        Some((judgement.comment.id().to_owned(), judgement.better.map(|(step, _)| step)))
    };
    let said = |id: &str, better| Some((format!("tetrominoes-review-{id}"), better));
    let gap = "piece O well #####..### #####..###";
    assert_eq!(judged(gap, Move::Drop, false), said("hole", Some(Move::Right)));
    assert_eq!(judged(gap, Move::Right, false), None);
    assert_eq!(judged(gap, Move::Right, true), said("good", None));
    assert_eq!(judged("piece S", Move::Drop, false), said("awkward", None));
    let tower = "piece I 1 2 0 well ....#..... ....#.....";
    assert_eq!(judged(tower, Move::Drop, false).unwrap().0, "tetrominoes-review-tower");
}

#[test]
fn the_method_slides_under_a_ledge_where_kicks_are_as_short() {
    let game = game(&[("hold", "off")]);
    let seen = position(&game, "piece J 0 3 17 well ..#...#### ..#.....##");
    assert_eq!(game.hint(&seen, &Effort::quick()).next_move(), Some(&Move::Clockwise));
    assert_eq!(game.teach(&seen, None, &Effort::quick()).next_move(), Some(&Move::Down));
}
