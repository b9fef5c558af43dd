use std::sync::LazyLock;

use proptest::{prop_assume, proptest};

use super::ENTRIES;
use super::beach::{Beach, Circle, MAX_WARMTH, Place};
use super::rules::{HotCold, State};
use crate::engine::facts::Seed;
use crate::engine::view_prelude::*;
use crate::games::autoplay;
use crate::games::view_testing::{SCREENS, UPRIGHT, areas_of, assert_fills};
use crate::testing::cases;
use crate::{Position, Translator, Variant};

static ENGLISH: LazyLock<Translator> = LazyLock::new(|| Translator::new(Language::English));

fn variant(level: u64, rounds: u64) -> Variant {
    ENTRIES[0].variant(&[("level", &level.to_string()), ("rounds", &rounds.to_string())]).unwrap()
}

#[test]
fn warmth_never_falls_on_the_way_in_and_is_highest_only_inside() {
    for (beach, radius) in [Beach::WIDE, Beach::TALL]
        .into_iter()
        .flat_map(|it| (1..=5).map(move |radius| (it, radius)))
    {
        let circle = Circle { centre: Place { x: radius, y: radius }, radius };
        let mut places: Vec<_> = beach.places().collect();
        places.sort_by_key(|place| (place.x - radius).pow(2) + (place.y - radius).pow(2));
        assert!(places.is_sorted_by_key(|place| -circle.warmth(*place)));
        for place in places {
            assert!(circle.warmth(place) >= 0);
            assert_eq!(circle.warmth(place) == MAX_WARMTH, circle.contains(place));
        }
    }
}

proptest! {
    #![proptest_config(cases(25))]
    #[test]
    fn it_can_be_won_from_the_tone_alone(level in 1..=5_u64, seed: u64) {
        let listener = View { audible: true, ..View::still(&ENGLISH) };
        let mut position = variant(level, 1).deal(seed);
        // Keep going while the tone clearly rises, and otherwise turn. There is none after the win.
        let mut ways = ["right", "down", "left", "up"].into_iter().cycle().peekable();
        let tone = |position: &Position| position.scene(&listener).tone;
        for _ in 0..200 {
            let Some(before) = tone(&position) else { break };
            let moved = position.play(ways.peek().unwrap()).is_ok();
            if !moved || tone(&position).is_some_and(|after| after < before + 0.004) {
                ways.next();
            }
        }
        assert_eq!(position.status(), Status::Won, "{position:?}");
    }
}

#[test]
fn only_the_meter_shows_the_warmth_and_it_stands_in_for_sound() {
    let [near, far] = ["28 12", "4 4"].map(|centre| {
        let mut position = variant(3, 1).read(&format!("circle {centre}")).unwrap();
        position.play("right").unwrap();
        position
    });
    for (audible, mode, shows) in [(true, 0, false), (true, 1, true), (false, 0, true)] {
        let view = View { mode, audible, ..View::still(&ENGLISH) };
        let [near, far] = [&near, &far].map(|it| it.scene(&view));
        assert_eq!(near.stage != far.stage, shows);
        assert_eq!((near.caption, near.counters) != (far.caption, far.counters), shows);
        assert!(near.tone > far.tone);
    }
}

#[test]
fn harder_levels_shrink_the_circle_and_detours_cost_points() {
    for (level, detours, steps, score) in [(1, 0, 5, 100), (5, 0, 9, 500), (1, 5, 5, 46)] {
        let mut position = variant(level, 1).read("circle 32 12").unwrap();
        for step in ["up", "down"].repeat(detours).into_iter().chain(["right"].repeat(steps)) {
            position.play(step).unwrap();
        }
        assert_eq!((position.status(), position.score(Seat::First)), (Status::Won, Some(score)));
    }
}

proptest! {
    #![proptest_config(cases(20))]
    #[test]
    fn moving_the_circle_where_it_sounds_the_same_changes_no_hint(seed: u64) {
        let (game, mut rng) = (HotCold::new(variant(3, 1).settings()), Rng::new(seed));
        let mut state = game.deal(&mut rng);
        game.apply(&mut state, &Direction::Left, &mut Vec::new()).unwrap();
        let seen = game.conceal(&state, Seat::First);
        let others: Vec<_> =
            game.beach.fitting_circles(3, &state.readings).filter(|it| Some(*it) != state.circle).collect();
        prop_assume!(!others.is_empty());
        for circle in others.into_iter().map(Some) {
            let other = State { circle, seed: Seed::random(&mut rng), ..state.clone() };
            let other = game.conceal(&other, Seat::First);
            assert_eq!(game.hint(&other, &Effort::quick()), game.hint(&seen, &Effort::quick()));
            assert_eq!(game.write_position(&other), game.write_position(&seen));
        }
    }
}

proptest! {
    #![proptest_config(cases(6))]
    #[test]
    fn hints_find_every_treasure_by_a_short_way(seed: u64) {
        for play in [autoplay::scripted, autoplay::watched] {
            let game = play(&variant(1, 5), seed);
            assert_eq!(game.status(), Status::Won);
            assert!(game.score() > Some(1200), "{:?} of 1500", game.score());
        }
    }
}

fn tall(level: u64, rounds: u64) -> Variant {
    let mut settings = variant(level, rounds).settings().clone();
    ENTRIES[0].fit_to_screen(&mut settings, true).unwrap();
    ENTRIES[0].configure(settings).unwrap()
}

#[test]
fn an_upright_phone_gets_a_tall_beach_on_which_hints_win() {
    assert!(tall(3, 1).read("circle 4 35").is_ok() && tall(3, 1).read("circle 35 4").is_err());
    for seed in 0..3 {
        let game = autoplay::watched(&tall(1, 5), seed);
        assert_eq!(game.status(), Status::Won);
        assert!(game.score() > Some(1200), "{:?} of 1500", game.score());
    }
}

#[test]
fn a_treasure_lies_about_as_far_away_on_either_beach() {
    for radius in 1..=5 {
        let [wide, tall] = [Beach::WIDE, Beach::TALL].map(|beach| {
            let (start, mut rng) = (beach.middle(), Rng::new(1));
            let way = |_| beach.steps_into(beach.hide_circle(radius, start, &mut rng), start);
            (0..200).map(way).sum::<i32>()
        });
        assert!((tall - wide).abs() * 10 < wide, "{radius}: {wide} and {tall}");
    }
}

#[test]
fn a_phone_shows_the_thermometer_whatever_it_says_of_sound_and_that_is_no_help() {
    let position = tall(3, 1).deal(1);
    let [heard, silent] = [true, false].map(|audible| {
        position.scene(&View { surface: UPRIGHT, audible, ..View::still(&ENGLISH) })
    });
    assert_eq!(heard, silent);
    assert!(heard.stage.pieces().iter().any(|piece| piece.look.label.ends_with('°')));
    assert!(!heard.assists);
}

#[test]
fn either_beach_fills_any_screen_and_a_finger_reaches_its_corners_from_under_the_coil() {
    for (variant, beach) in [(variant(5, 1), Beach::WIDE), (tall(5, 1), Beach::TALL)] {
        for (x, y) in [(0, 0), (beach.columns - 1, beach.rows - 1)] {
            let position = variant.read(&format!("circle 10 10 start {x} {y}")).unwrap();
            for surface in SCREENS {
                let scene = position.scene(&View { surface, ..View::still(&ENGLISH) });
                assert_fills(&scene, surface);
                let (finger, (width, height)) =
                    (scene.steering.as_ref().unwrap().at, scene.stage.size());
                let coil = areas_of(&scene, "hot-cold-coil")[0];
                assert!(Area::new(0.0, 0.0, width, height).contains(finger));
                assert!(finger.y - coil.y - coil.height > surface.units(25.0, (width, height)));
            }
        }
    }
}

#[test]
fn the_chest_rises_before_the_result_is_shown() {
    let mut position = variant(1, 1).read("circle 28 12").unwrap();
    position.play("right").unwrap();
    let [first, last] =
        [0, u32::MAX].map(|age| position.scene(&View { age, ..View::still(&ENGLISH) }));
    assert!(first.moving && !last.moving);
    let stars = |scene| areas_of(scene, "scenery-star").len();
    assert_eq!(stars(&last) - stars(&first), 3);
}

#[test]
fn the_method_finds_every_circle_with_few_steps_to_spare_after_any_straying() {
    for seed in 0..600 {
        let (level, beach) = ((seed % 5 + 1).to_string(), ["wide", "tall"][seed as usize % 2]);
        let variant = ENTRIES[0].variant(&[("level", &level), ("beach", beach)]).unwrap();
        let (game, mut rng) = (HotCold::new(variant.settings()), Rng::new(seed));
        let mut state = game.deal(&mut rng);
        for _ in 0..seed % 9 {
            game.apply(&mut state, rng.pick(&Direction::ALL).unwrap(), &mut Vec::new()).unwrap();
        }
        let most = state.steps + state.now().at.steps_to(state.circle.unwrap().centre) + 10;
        while game.status(&state) == Status::Playing {
            let hint = game.teach(&game.conceal(&state, Seat::First), None, &Effort::quick());
            game.apply(&mut state, hint.next_move().unwrap(), &mut Vec::new()).unwrap();
            assert!(state.steps <= most, "seed {seed}");
        }
    }
}
