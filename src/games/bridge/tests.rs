use proptest::proptest;

use super::ENTRIES;
use super::course::{Course, TRACK, WIDTH};
use super::rules::Bridge;
use crate::engine::facts::Seed;
use crate::engine::view_prelude::*;
use crate::games::autoplay;
use crate::games::view_testing::{SCREENS, assert_fills, scene_on};
use crate::testing::cases;

/// The score after one roll at a wide and a narrow arch.
fn rolled(facts: &str) -> i64 {
    let text = format!("arch 500 1800 arch 3000 3400 phase aiming {facts}");
    let mut position = ENTRIES[0].variant(&[]).unwrap().read(&text).unwrap();
    position.play("roll").unwrap();
    position.tick(60, &mut Effects::ignored());
    position.score(Seat::First).unwrap()
}

#[test]
fn a_narrow_arch_scores_more_and_a_pier_nothing() {
    let scores = [1000, 2400, 3099, 3100, 3300, 3301].map(|x| rolled(&format!("ball {x} 20")));
    assert_eq!(scores, [10, 0, 0, 100, 100, 0]);
}

#[test]
fn wind_carries_the_ball_and_a_streak_adds_to_its_points() {
    assert_eq!((rolled("ball 3200 20 wind 300"), rolled("ball 2900 20 wind 300")), (0, 100));
    assert_eq!(rolled("ball 1000 20 scores 10 0 10 15"), 35 + 10 + 2 * 5);
}

proptest! {
    #![proptest_config(cases(50))]
    #[test]
    fn bridges_get_harder_and_every_arch_can_be_reached(seed: u64) {
        let (mut rng, mut open_before) = (Rng::new(seed), WIDTH);
        for stage in 0..10 {
            let course = Course::new(stage, true, &mut rng);
            let open = course.arches.iter().map(|arch| arch.right - arch.left).sum();
            assert!(open <= open_before && (course.wind != 0) == (stage >= 5));
            open_before = open;
            for arch in &course.arches {
                let places =
                    (TRACK.0..=TRACK.1).step_by(10).filter(|x| course.arch_from(*x) == Some(*arch));
                assert!(places.count() >= 20, "{course:?}");
            }
        }
    }
}

#[test]
fn bridges_to_come_never_change_a_hint_or_the_seen_position() {
    let variant = ENTRIES[0].variant(&[]).unwrap();
    let text = "arch 500 1800 arch 3000 3400 ball 150 30 wind 0 phase aiming";
    let mut pair = [1, 2].map(|seed| variant.read(&format!("seed {seed} {text}")).unwrap());
    for _ in 0..200 {
        let [one, other] =
            pair.each_ref().map(|it| (it.hint(&Effort::quick()), it.seen_by(Seat::First)));
        assert_eq!(one, other);
        for position in &mut pair {
            position.tick(1, &mut Effects::ignored());
        }
    }
}

#[test]
fn hints_make_a_perfect_score_with_ten_balls() {
    for (difficulty, seed) in ["easy", "medium", "hard"].into_iter().zip(0..) {
        let variant = ENTRIES[0].variant(&[("difficulty", difficulty)]).unwrap();
        let perfect = Bridge::new(variant.settings()).perfect_score().into();
        for game in [autoplay::scripted(&variant, seed), autoplay::watched(&variant, seed)] {
            assert_eq!(
                (game.status(), game.moves(), game.score()),
                (Status::Over, 10, Some(perfect))
            );
        }
    }
}

#[test]
fn the_picture_fills_a_phone_and_a_tap_anywhere_rolls() {
    let position = ENTRIES[0].variant(&[]).unwrap().read("phase aiming").unwrap();
    for surface in SCREENS {
        let scene = scene_on(&position, surface);
        assert_fills(&scene, surface);
        let Spot { area, action, .. } = &scene.spots[0];
        assert_eq!(
            ((area.width, area.height), action),
            (scene.stage.size(), &Action::play("roll"))
        );
    }
}

#[test]
fn a_longer_lawn_leaves_no_more_of_the_roll_to_judge() {
    let position = ENTRIES[0].variant(&[]).unwrap().read("phase aiming").unwrap();
    for surface in SCREENS.into_iter().chain([Surface::terminal(80, 24)]) {
        let scene = scene_on(&position, surface);
        let of_ink = |ink| scene.stage.pieces().iter().filter(move |it| it.look.ink == ink);
        let foot = of_ink(Ink::Brown).map(|it| it.area.y + it.area.height).fold(0.0, f32::max);
        let marks = of_ink(Ink::Text).filter(|it| it.look.shape == Shape::Bar);
        let gap = marks.map(|it| it.area.y).fold(f32::MAX, f32::min) - foot;
        assert!((5.5..7.0).contains(&gap), "{gap} on {surface:?}");
    }
}

#[test]
fn the_method_rolls_at_the_middle_of_the_arch_less_the_wind() {
    let game = Bridge::new(ENTRIES[0].variant(&[]).unwrap().settings());
    let text = "arch 500 1800 arch 3000 3400 phase aiming ball 200 20 wind 300";
    for (part, x) in [(None, 2900), (Some("wide-1-3"), 840)] {
        let mut state = game.read_position(Block::parse(text, game.form()).unwrap()).unwrap();
        while game.teach(&state, part, &Effort::quick()).next_move().is_none() {
            game.tick(&mut state, &mut Vec::new());
        }
        assert_eq!(state.ball.x, x);
    }
}

#[test]
fn a_streak_is_lost_only_by_a_pier_among_its_own_balls() {
    let game = Bridge::new(ENTRIES[0].variant(&[]).unwrap().settings());
    let status =
        |scores: &[i32], part| game.part_status(&game.ready(Seed::HIDDEN, scores.to_vec()), part);
    assert_eq!(status(&[0, 10], "streak-2-3"), Status::Playing);
    assert_eq!(status(&[0, 10, 15], "streak-2-3"), Status::Won);
    assert_eq!(status(&[0, 10, 0], "streak-2-3"), Status::Lost);
    assert_eq!(status(&[0, 10, 0], "wide-2-3"), Status::Won);
}
