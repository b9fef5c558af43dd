use super::chart::{Chart, HEIGHT, WIDTH};
use super::naming::{Slug, read};
use super::quiz::{Region, choose};
use super::sky::{Figure, SKY, Star};
use crate::engine::view_prelude::*;
use crate::{Playthrough, Translator, Variant};

fn figure(name: &str) -> &'static Figure {
    &SKY.figures[read(name).unwrap()]
}

fn star_at(name: &str, right_ascension: i32, declination: i32) -> Star {
    *figure(name)
        .stars
        .iter()
        .find(|star| (star.right_ascension, star.declination) == (right_ascension, declination))
        .unwrap()
}

fn variant() -> Variant {
    crate::find("constellations").unwrap().variant(&[]).unwrap()
}

#[test]
fn there_are_88_and_every_name_finds_its_own() {
    assert_eq!(SKY.figures.len(), 88);
    for (id, figure) in SKY.figures.iter().enumerate() {
        let spelled = Slug(id).to_string();
        let names = [figure.latin, figure.abbreviation, &spelled]
            .into_iter()
            .chain(figure.names)
            .chain(figure.other_names.split(','));
        for name in names.filter(|name| !name.is_empty()) {
            assert_eq!(read(name), Ok(id), "{name}");
        }
    }
}

#[test]
fn small_slips_are_forgiven_but_not_guessed_at() {
    for (typed, meant) in [
        ("Casiopea", "Cas"),
        ("the great baer", "UMa"),
        ("велика ведмидиця", "UMa"),
        ("bootes", "Boo"),
        ("Оріан", "Ori"),
    ] {
        assert_eq!(figure(typed).abbreviation, meant);
    }
    assert_eq!(read("ursa mijor").unwrap_err().id(), "constellations-ambiguous");
    assert_eq!(read("teapot").unwrap_err().id(), "constellations-unknown");
}

#[test]
fn orion_is_seen_from_the_ground() {
    let chart = Chart::of(figure("orion"), 0.0, 1.0, (WIDTH, HEIGHT));
    let (betelgeuse, rigel) =
        (chart.star(star_at("orion", 8879, 741)), chart.star(figure("orion").brightest));
    assert!(betelgeuse.at.x < rigel.at.x && betelgeuse.at.y < rigel.at.y);
    assert_eq!((betelgeuse.ink, rigel.ink), (Ink::Red, Ink::White));
    assert_eq!(star_at("ursa minor", 3795, 8926), figure("ursa minor").brightest);
}

#[test]
fn every_figure_fits_and_keeps_its_proportions() {
    let degrees = |a: Star, b: Star| {
        let [(ra, da), (rb, db)] = [a, b].map(|star| {
            (
                (f64::from(star.right_ascension) / 100.0).to_radians(),
                (f64::from(star.declination) / 100.0).to_radians(),
            )
        });
        (da.sin() * db.sin() + da.cos() * db.cos() * (ra - rb).cos()).acos().to_degrees()
    };
    for figure in &SKY.figures {
        let chart = Chart::of(figure, 77.0, 1.0, (WIDTH, HEIGHT));
        assert!(figure.stars.iter().all(|star| {
            Area::new(2.0, 2.0, WIDTH - 4.0, HEIGHT - 4.0).contains(chart.place(*star))
        }));
        let scale = |pair: &[Star]| {
            let (a, b) = (chart.place(pair[0]), chart.place(pair[1]));
            f64::from((a.x - b.x).hypot(a.y - b.y)) / degrees(pair[0], pair[1])
        };
        let scales: Vec<f64> = figure
            .lines
            .iter()
            .flat_map(|line| line.windows(2))
            .filter(|pair| pair[0] != pair[1])
            .map(scale)
            .collect();
        assert!(
            scales.iter().all(|scale| (0.7..1.4).contains(&(scale / scales[0]))),
            "{}: {scales:?}",
            figure.latin
        );
    }
}

#[test]
fn well_known_facts_hold() {
    for (name, hemisphere, season, star) in [
        ("orion", "equator", 0, "Rigel"),
        ("crux", "south", 1, "Acrux"),
        ("cygnus", "north", 2, "Deneb"),
        ("pisces", "north", 3, "Alpherg"),
        ("serpens", "equator", 2, "Unukalhai"),
        ("ara", "south", 2, "β Ara"),
    ] {
        let figure = figure(name);
        assert_eq!(
            (
                figure.hemisphere(),
                figure.season(),
                figure.brightest_name(Language::English).as_str()
            ),
            (hemisphere, season, star)
        );
    }
}

#[test]
fn a_missed_figure_comes_back_until_it_is_learnt() {
    let times_asked = |answers: &[bool]| {
        let past: Vec<_> =
            answers.iter().map(|right| QuizAnswer { topic: "Lyr".into(), right: *right }).collect();
        let is_asked = |seed: &u64| {
            choose(Region::All, &past, &mut Rng::new(*seed))
                .iter()
                .any(|(id, _)| Ok(*id) == read("lyra"))
        };
        (0..200).filter(is_asked).count()
    };
    let (never_met, missed, learnt) =
        (times_asked(&[]), times_asked(&[false]), times_asked(&[false, true, true]));
    assert!(missed > 170 && never_met < 40 && learnt < never_met, "{never_met} {missed} {learnt}");
}

#[test]
fn the_questions_to_come_never_change_a_hint_or_the_position() {
    let [one, other] = ["leo", "lyra"].map(|later| {
        let text = format!("crux crux leo orion lyra 40\n{later} crux leo orion lyra 50");
        Playthrough::from_position(&variant(), &text, 0).unwrap()
    });
    assert_eq!(one.report(), other.report());
    assert!(!one.report().position.contains("crux"));
    assert_eq!(one.position().hint(&Effort::quick()), other.position().hint(&Effort::quick()));
}

#[test]
fn following_the_hints_scores_ten_of_ten() {
    let mut game = Playthrough::new(&variant(), 5).unwrap();
    while let Some(step) = game.hint(&Effort::quick()).next_move() {
        game.play(step).unwrap();
    }
    assert_eq!((game.status(), game.score(), game.moves()), (Status::Over, Some(10), 10));
    assert_eq!(game.position().quiz_answers().iter().filter(|answer| answer.right).count(), 10);
}

const PHONE: Surface = Surface { medium: Medium::Vector, width: 380, height: 405, touch: true };

#[test]
fn a_phone_has_four_choices_and_types_only_when_it_must() {
    let translator = Translator::new(Language::English);
    let scene = |answers, surface| {
        let variant = super::ENTRIES[0].variant(&[("answers", answers)]).unwrap();
        variant.deal(1).scene(&View { surface, ..View::still(&translator) })
    };
    let phone = scene("choice", PHONE);
    assert_eq!((phone.choices.len(), &phone.typing), (4, &Typing::None));
    assert!(matches!(phone.spots[..], [Spot { action: Action::Mode(1), .. }]));
    let (width, height) = phone.stage.size();
    assert!((width / height - PHONE.shape().unwrap()).abs() < 0.01);
    assert_ne!(scene("typed", PHONE).typing, Typing::None);
    assert_ne!(scene("choice", Surface::default()).typing, Typing::None);
}

#[test]
fn a_sideways_swipe_turns_a_page_of_the_atlas() {
    let (position, translator) = (variant().deal(1), Translator::new(Language::English));
    let swipe = |mode, x, y| {
        let mut stroke = Stroke::new(StrokePhase::Lifted, Point::default(), Point::new(x, y));
        position.stroke(&mut stroke, &View { mode, surface: PHONE, ..View::still(&translator) })
    };
    assert_eq!(swipe(1, -10.0, 1.0), Some(Action::Mode(2)));
    assert_eq!(swipe(1, 10.0, 1.0), Some(Action::Mode(88)));
    assert_eq!(
        [swipe(1, -2.0, 0.0), swipe(1, -6.0, 20.0), swipe(0, -10.0, 0.0)],
        [None, None, None]
    );
}

#[test]
fn a_hop_starts_at_a_known_star_and_ends_in_its_figure() {
    for hop in &super::hops::HOPS {
        let figure = SKY.figures.iter().find(|figure| figure.abbreviation == hop.to).unwrap();
        let way: Vec<_> = hop.way().collect();
        assert!(figure.stars.contains(way.last().unwrap()), "{}", hop.to);
        let is_known = |star| hop.landmarks().any(|landmark| landmark.stars.contains(star));
        assert!(way.iter().any(is_known), "{}", hop.to);
    }
}

#[test]
fn every_figure_is_taught_without_its_name_before_the_last_step() {
    let variant = crate::find("constellations").unwrap().variant(&[]).unwrap();
    for id in 0..SKY.figures.len() {
        let slug = |offset| super::naming::Slug((id + offset) % SKY.figures.len()).to_string();
        let text = [0, 0, 1, 2, 3].map(slug).join(" ") + " 0";
        let hint = variant.read(&text).unwrap().teach(&Effort::quick());
        assert_eq!(hint.next_move(), Some(&slug(0)));
        for &language in Language::ALL {
            let translator = crate::Translator::new(language);
            let technique = hint.technique().unwrap();
            for step in [technique.nudge(), technique.idea()] {
                let words = translator.say(&step);
                assert!(words.chars().count() <= 140, "{words}");
                let name = SKY.figures[id].name(language);
                // A star with no name goes by the abbreviation, which for Ara is the whole name.
                assert!(
                    name == "Ara" || !words.split([' ', '.', ',']).any(|word| word == name),
                    "{words}"
                );
            }
        }
    }
}

#[test]
fn the_marked_star_is_one_that_is_drawn_in_every_level() {
    let (entry, translator) =
        (crate::find("constellations").unwrap(), Translator::new(Language::English));
    for level in crate::engine::course::levels_of(entry) {
        let (game, view) =
            (level.start(entry, Language::English).unwrap(), View::still(&translator));
        let (hint, scene) = (game.position().teach(&Effort::quick()), game.position().scene(&view));
        let mark =
            game.position().marked_areas(hint.technique().unwrap(), &scene, &view)[0].centre();
        let Stage::Field(field) = &scene.stage else { panic!("{}", level.id) };
        let is_marked = |dot: &Dot| (dot.at.x - mark.x).abs() + (dot.at.y - mark.y).abs() < 0.01;
        assert!(field.dots.iter().any(is_marked), "{}", level.id);
    }
}
