use proptest::collection::vec;
use proptest::proptest;

use super::ENTRIES;
use super::rules::{Move, Planes, State};
use crate::engine::facts::Seed;
use crate::engine::view_prelude::*;
use crate::games::autoplay;
use crate::games::view_testing::{SCREENS, UPRIGHT, areas_of, assert_fills, scene_on};
use crate::testing::cases;

fn game() -> Planes {
    Planes::new(ENTRIES[0].variant(&[]).unwrap().settings())
}

fn read(game: &Planes, text: &str) -> State {
    game.read_position(Block::parse(text, game.form()).unwrap()).unwrap()
}

/// A position in which no new plane comes for six seconds.
fn position(text: &str) -> State {
    read(&game(), &format!("wait 360 {text}"))
}

fn wait(state: &mut State, ticks: u32) {
    let game = game();
    (0..ticks).for_each(|_| game.tick(state, &mut Vec::new()));
}

fn after_a_shot(text: &str) -> State {
    let mut state = position(text);
    game().apply(&mut state, &Move::Fire, &mut Vec::new()).unwrap();
    wait(&mut state, 60);
    state
}

#[test]
fn a_target_must_be_led() {
    let straight_at_it = after_a_shot("launcher 2050 streak 3 plane jet 2050 0 30 1");
    assert_eq!((straight_at_it.sky.planes.len(), straight_at_it.tally.streak), (1, 0));
    assert_eq!(straight_at_it.tally.accuracy(), Some(0));
    let ahead_of_it = after_a_shot("launcher 3450 plane jet 2050 0 30 1");
    assert_eq!((ahead_of_it.sky.planes.len(), ahead_of_it.tally.score), (0, 50));
    assert_eq!(ahead_of_it.tally.accuracy(), Some(100));
}

#[test]
fn streaks_multiply_airships_endure_and_balloons_cost() {
    let shot = |text: &str| after_a_shot(&format!("launcher 2050 score 100 streak 8 plane {text}"));
    assert_eq!(shot("biplane 2050 4 1 1").tally.score, 130);
    assert_eq!(shot("airship 2050 4 1 3").sky.planes[0].armour, 2);
    let tally = shot("balloon 2050 4 1 1").tally;
    assert_eq!((tally.score, tally.streak), (50, 0));
}

#[test]
fn the_launcher_must_reload() {
    let (game, mut state) = (game(), position(""));
    game.apply(&mut state, &Move::Fire, &mut Vec::new()).unwrap();
    wait(&mut state, 19);
    assert!(!game.legal_moves(&state).contains(&Move::Fire));
    wait(&mut state, 1);
    assert!(game.legal_moves(&state).contains(&Move::Fire));
}

#[test]
fn escapes_cost_lives_but_balloons_do_not_and_a_flawless_wave_gives_one_back() {
    for (kind, lives) in [("jet", 2), ("balloon", 4)] {
        let mut state = position(&format!("sent 6 lives 3 plane {kind} 5400 0 50 1"));
        wait(&mut state, 20);
        assert_eq!((state.wave, state.lives), (2, lives));
    }
    let mut idle = ENTRIES[0].variant(&[]).unwrap().deal(1);
    idle.tick(3000, &mut Effects::ignored());
    assert_eq!(idle.status(), Status::Lost);
}

proptest! {
    #![proptest_config(cases(1))]
    #[test]
    fn planes_to_come_never_change_a_hint_and_positions_read_back(
        secrets in vec((0..u64::MAX, 0..100), 1500),
    ) {
        let (game, mut state) = (game(), position("wave 6"));
        for (seed, ticks) in secrets {
            let seed = Seed::random(&mut Rng::new(seed));
            let other = State { seed, wait: Some(ticks), ..state.clone() };
            let [seen, seen_other] = [&state, &other].map(|it| game.conceal(it, Seat::First));
            let hint = game.hint(&seen, &Effort::quick());
            assert_eq!(hint, game.hint(&seen_other, &Effort::quick()));
            assert_eq!(game.write_position(&seen), game.write_position(&seen_other));
            let text = game.write_position(&state);
            assert_eq!(game.write_position(&read(&game, &text)), text);
            if let Some(step) = hint.next_move() {
                game.apply(&mut state, step, &mut Vec::new()).unwrap();
            }
            wait(&mut state, 1);
        }
    }
}

#[test]
fn hints_win_at_every_difficulty() {
    for (difficulty, seed) in ["easy", "medium", "hard"].into_iter().zip(0..) {
        let variant = ENTRIES[0].variant(&[("difficulty", difficulty)]).unwrap();
        assert_eq!(autoplay::scripted(&variant, seed).status(), Status::Won);
        assert_eq!(autoplay::watched(&variant, seed).status(), Status::Won);
    }
}

fn scene(text: &str, surface: Surface) -> Scene {
    scene_on(&ENTRIES[0].variant(&[]).unwrap().read(text).unwrap(), surface)
}

#[test]
fn the_sky_fills_a_phone_and_the_knob_lies_under_the_launcher() {
    for surface in SCREENS {
        let scene = scene("launcher 1050", surface);
        assert_fills(&scene, surface);
        let (launcher, knob) =
            (areas_of(&scene, "planes-launcher")[0], areas_of(&scene, "planes-rocket")[0]);
        assert!((knob.centre().x - launcher.centre().x).abs() < 0.01);
        assert!(
            knob.y > launcher.y + launcher.height && knob.y + knob.height < scene.stage.size().1
        );
        assert_eq!(scene.counters.len(), 2);
    }
}

#[test]
fn a_rocket_meets_a_plane_where_both_are_drawn_however_tall_the_sky() {
    for surface in SCREENS {
        let scene = scene("plane jet 2050 1 30 1 rocket 2050 950", surface);
        let tip = areas_of(&scene, "planes-rocket")[0];
        assert!(areas_of(&scene, "planes-jet")[0].contains(Point::new(tip.centre().x, tip.y)));
    }
}

#[test]
fn a_finger_is_told_what_to_do_until_its_first_shot() {
    let is_told = |text, surface| {
        scene(text, surface).stage.pieces().iter().any(|it| it.look.label.contains("let go"))
    };
    assert!(is_told("shots 0", UPRIGHT));
    assert!(!is_told("shots 1", UPRIGHT) && !is_told("shots 0", Surface::default()));
}

/// How many of the first `seeds` games are won by making the move of `choose` every other tick.
fn wins(
    changes: &[(&str, &str)],
    seeds: u64,
    choose: impl Fn(&Planes, &State) -> Option<Move>,
) -> usize {
    let game = Planes::new(ENTRIES[0].variant(changes).unwrap().settings());
    let is_won = |seed: &u64| {
        let mut state = game.deal(&mut Rng::new(*seed));
        while game.status(&state) == Status::Playing {
            if let Some(step) = choose(&game, &state).filter(|_| state.clock.is_multiple_of(2)) {
                game.apply(&mut state, &step, &mut Vec::new()).ok();
            }
            game.tick(&mut state, &mut Vec::new());
        }
        game.status(&state) == Status::Won
    };
    (0..seeds).filter(is_won).count()
}

fn parked_at(x: i32) -> impl Fn(&Planes, &State) -> Option<Move> {
    move |_, state| {
        Some(Move::ALL[if state.launcher == x { 2 } else { usize::from(state.launcher < x) }])
    }
}

#[test]
fn where_misses_jam_parking_loses_and_aiming_wins() {
    assert_eq!(wins(&[], 5, parked_at(350)), 5);
    let taught = |game: &Planes, state: &State| {
        game.teach(&game.conceal(state, Seat::First), None, &Effort::quick()).next_move().copied()
    };
    for difficulty in ["easy", "medium", "hard"] {
        let changes = [("misses", "jam"), ("difficulty", difficulty)];
        for x in [350, 1450, 2650, 3850, 5050] {
            let won = wins(&changes, 20, parked_at(x));
            assert!(won <= 1, "{won} wins from {x} on {difficulty}");
        }
        assert_eq!(wins(&changes, 1, taught), 1, "{difficulty}");
    }
}

#[test]
fn a_drill_is_lost_by_hitting_a_balloon() {
    let status = |kind| {
        let state = after_a_shot(&format!("launcher 2050 plane {kind} 2050 4 1 1"));
        game().part_status(&state, "spare-balloons")
    };
    assert_eq!((status("balloon"), status("jet")), (Status::Lost, Status::Playing));
}
