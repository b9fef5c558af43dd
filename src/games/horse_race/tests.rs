use proptest::proptest;

use super::ENTRIES;
use super::card::Card;
use super::race::{Finish, LENGTH, Race};
use crate::engine::facts::Seed;
use crate::engine::view_prelude::*;
use crate::games::autoplay;
use crate::games::view_testing::{SCREENS, UPRIGHT, areas_of, assert_fills, scene_on};
use crate::testing::cases;
use crate::{Playthrough, Variant};

fn series(races: &str) -> Variant {
    ENTRIES[0].variant(&[("races", races)]).unwrap()
}

/// The finish that comes in the next tick, in the middle of a stage.
fn last_tick(noses: [i32; 3], speeds: [i32; 3], seed: Seed) -> Finish {
    let noses = noses.map(|short| LENGTH - short);
    Race { tick: 1, noses, speeds, card: None }.advance(seed, 1).unwrap()
}

#[test]
fn thirty_thousand_races_favour_no_lane() {
    let (mut wins, mut photos) = ([0_i32; 3], 0);
    for seed in 0..30_000 {
        let (seed, mut race) = (Seed::random(&mut Rng::new(seed)), Race::default());
        let finish = std::iter::repeat_with(|| race.advance(seed, 1)).flatten().next().unwrap();
        wins[finish.order[0]] += 1;
        photos += i32::from(finish.is_close());
    }
    // With two degrees of freedom, fair lanes give a χ² above 9.21 once in a hundred times.
    let chi_squared =
        wins.iter().map(|won| f64::from((won - 10_000).pow(2)) / 10_000.0).sum::<f64>();
    assert!(chi_squared < 9.21, "{wins:?}");
    assert!((4000..7000).contains(&photos), "{photos}");
}

#[test]
fn the_photograph_shows_who_touched_the_line_first_not_who_went_further() {
    let finish = last_tick([20, 500, 14], [48, 40, 36], Seed::HIDDEN);
    assert_eq!((finish.order, finish.behind), ([2, 0, 1], [2, 485, 0]));
    assert!(finish.is_close());
    assert!(!last_tick([10, 500, 900], [40; 3], Seed::HIDDEN).is_close());
}

#[test]
fn a_dead_heat_goes_to_each_lane_equally_often() {
    let (mut wins, mut rng) = ([0; 3], Rng::new(1));
    for _ in 0..3000 {
        wins[last_tick([18, 20, 24], [36, 40, 48], Seed::random(&mut rng)).order[0]] += 1;
    }
    assert!(wins.iter().all(|won| (900..1100).contains(won)), "{wins:?}");
}

proptest! {
    #![proptest_config(cases(10))]
    #[test]
    fn exactly_one_pick_wins_a_race_whatever_the_cheering(seed: u64) {
        let wins = |pick: &&str| {
            let mut game = Playthrough::new(&series("1"), seed).unwrap();
            game.play(pick).unwrap();
            while game.status() == Status::Playing {
                game.play("cheer").unwrap();
                game.tick(pick.parse().unwrap()).unwrap();
            }
            game.status() == Status::Won
        };
        assert_eq!(["1", "2", "3"].into_iter().filter(wins).count(), 1);
    }
}

#[test]
fn the_last_race_of_a_series_counts_double_and_totals_decide() {
    for (points, status) in
        [("0 3 1", Status::Won), ("0 4 0", Status::Drawn), ("0 0 7", Status::Lost)]
    {
        let text = format!("race 2 points {points} pick 3 tick 700 horses 28000 27000 29990");
        let mut position = series("2").read(&text).unwrap();
        position.tick(500, &mut Effects::ignored());
        assert_eq!((position.status(), position.score(Seat::First)), (status, Some(6)));
    }
}

#[test]
fn hints_finish_a_series_and_know_nothing_of_the_result() {
    let variant = series("3");
    assert_eq!(autoplay::scripted(&variant, 1).report(), autoplay::watched(&variant, 1).report());
    let seen = |seed| {
        let deal = variant.deal(seed);
        (deal.hint(&Effort::quick()), deal.seen_by(Seat::First))
    };
    assert!((1..20).all(|seed| seen(seed) == seen(0)));
}

#[test]
fn the_photograph_has_the_winners_nose_on_the_line() {
    let translator = crate::Translator::new(Language::English);
    let mut position = series("1").read("pick 1 tick 700 horses 29900 29990 29000").unwrap();
    position.tick(150, &mut Effects::ignored());
    let scene = position.scene(&View::still(&translator));
    let area_of =
        |ink| scene.stage.pieces().iter().rfind(|it| it.look.ink == ink && it.area.height > 9.0);
    let line = scene.stage.pieces().iter().find(|it| it.look.ink == Ink::Black).unwrap().area.x;
    let nose = |ink| area_of(ink).map(|jockey| jockey.area.x + jockey.area.width).unwrap();
    assert!((nose(Ink::Blue) - line).abs() < 0.01 && nose(Ink::Red) < line - 1.0);
}

#[test]
fn the_course_fills_a_phone_and_the_last_horse_stays_in_sight() {
    let position = series("1").read("pick 1 tick 500 horses 18000 24000 21000").unwrap();
    for surface in SCREENS {
        let scene = scene_on(&position, surface);
        assert_fills(&scene, surface);
        let noses: Vec<_> =
            areas_of(&scene, "horse-race-jockey").iter().map(|it| it.x + it.width).collect();
        assert!(8.0 < noses[0] && noses[0] < noses[2] && noses[2] < noses[1], "{noses:?}");
        assert!(scene.counters.is_empty() && scene.omitted.contains(&Standard::Undo));
    }
}

#[test]
fn a_finger_picks_a_horse_by_its_body_and_then_cheers_anywhere() {
    let mut position = series("1").deal(1);
    let scene = scene_on(&position, UPRIGHT);
    assert_eq!(scene.choices, []);
    for (horse, lane) in areas_of(&scene, "horse-race-standing").into_iter().zip(1..) {
        let spot = scene.spots.iter().rfind(|spot| spot.area.contains(horse.centre())).unwrap();
        assert_eq!(spot.action, Action::play(lane));
    }
    position.play("2").unwrap();
    let scene = scene_on(&position, UPRIGHT);
    let Spot { area, action, .. } = &scene.spots[0];
    assert_eq!(((area.width, area.height), action), (scene.stage.size(), &Action::play("cheer")));
}

#[test]
fn the_winner_stands_highest_on_the_podium() {
    let mut position = series("1").read("pick 1 tick 700 horses 29000 28000 29990").unwrap();
    position.tick(500, &mut Effects::ignored());
    let scene = scene_on(&position, UPRIGHT);
    let top = |ink| {
        let is_jockey =
            |it: &&Piece| it.look.sprite == Some(&super::art::JOCKEY) && it.look.ink == ink;
        scene.stage.pieces().iter().find(is_jockey).unwrap().area.y
    };
    assert!(top(Ink::Green) < top(Ink::Red) && top(Ink::Red) < top(Ink::Blue));
}

fn varied() -> Variant {
    ENTRIES[0].variant(&[("track", "varied")]).unwrap()
}

#[test]
fn on_a_varied_track_the_favourite_usually_wins_and_the_worst_pick_seldom() {
    let (mut wins_by_rank, mut favourites) = ([0; 3], [0; 3]);
    for seed in 0..3000 {
        let mut rng = Rng::new(seed);
        let (seed, card) = (Seed::random(&mut rng), Card::draw(&mut rng));
        let mut race = Race { card: Some(card), ..Race::default() };
        let finish = std::iter::repeat_with(|| race.advance(seed, 1)).flatten().next().unwrap();
        wins_by_rank[card.ranking().iter().position(|it| *it == finish.order[0]).unwrap()] += 1;
        favourites[card.ranking()[0]] += 1;
    }
    assert!((1950..2400).contains(&wins_by_rank[0]), "{wins_by_rank:?}");
    assert!((90..300).contains(&wins_by_rank[2]), "{wins_by_rank:?}");
    assert!(favourites.iter().all(|count| (900..1100).contains(count)), "{favourites:?}");
}

#[test]
fn the_hint_adds_up_what_is_shown() {
    let text = "track mud flat mud hill mud strengths 5 3 1 strengths 1 4 4 strengths 2 2 5";
    let hint = varied().read(text).unwrap().teach(&Effort::quick());
    let why = crate::Translator::new(Language::English).say(hint.why());
    assert_eq!(hint.next_move().unwrap(), "3");
    assert!(why.contains("5 + 2 + 5 + 2 + 5 = 19") && why.contains("17 and 11"), "{why}");
    assert!(series("1").read(text).is_err());
}

#[test]
fn the_track_and_the_strengths_are_large_enough_to_read_on_a_phone() {
    let translator = crate::Translator::new(Language::Ukrainian);
    for surface in SCREENS.into_iter().chain([Surface { width: 340, height: 300, ..UPRIGHT }]) {
        let scene = varied().deal(1).scene(&View { surface, ..View::still(&translator) });
        let pixel = surface.units(1.0, scene.stage.size());
        let signs = scene.stage.pieces().iter().filter(|it| !it.look.label.is_empty());
        let signs: Vec<_> = signs.collect();
        assert_eq!(signs.len(), 5 + 3 + 3 * 4);
        for sign in signs {
            // A cell's letters are a little under half its height, and 0.65 as wide as they are high.
            let (Area { width, height, .. }, letters) =
                (sign.area, sign.look.label.chars().count());
            let size = (0.48 * height).min(0.92 * (width - 0.2 * height) / (0.65 * letters as f32));
            assert!(size >= 12.0 * pixel, "{} on {surface:?}", sign.look.label);
        }
    }
}
