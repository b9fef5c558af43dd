use std::collections::BTreeSet;

use super::alphabet::{check_word, language_of, letters};
use super::lists::{ANY_THEME, THEMES, built_in};
use crate::engine::scene::{Area, Medium, Piece, Scene, Shape, Standard, Surface, View};
use crate::{Effort, Language, Playthrough, Status, Translator};

fn hiding(position: &str) -> Playthrough {
    Playthrough::from_position(
        &crate::find("word-guess").unwrap().variant(&[]).unwrap(),
        position,
        0,
    )
    .unwrap()
}

#[test]
fn each_language_has_enough_different_words_in_every_theme() {
    for &language in Language::ALL {
        let all: Vec<_> = built_in(language, ANY_THEME).collect();
        assert_eq!(all.iter().map(|(word, _)| word).collect::<BTreeSet<_>>().len(), all.len());
        assert!(all.len() >= 1500);
        for (word, theme) in all {
            assert_eq!(check_word(word), Ok(language));
            assert!(
                THEMES.contains(&theme) && !format!("theme={theme} tried=").contains(word),
                "{word}"
            );
        }
        assert!(THEMES.iter().all(|theme| built_in(language, theme).count() >= 30));
    }
}

#[test]
fn only_a_new_wrong_letter_of_the_right_alphabet_costs_a_point() {
    let mut game = hiding("Хом'як");
    assert_eq!(game.report().position, "___’__");
    game.play("О").unwrap();
    game.play("ґ").unwrap();
    assert_eq!(game.play("ґ").unwrap_err().cause().id(), "words-repeated");
    assert_eq!(game.play("x").unwrap_err().cause().id(), "words-wrong-alphabet");
    assert_eq!(
        (game.report().position.as_str(), game.score(), game.moves()),
        ("_о_’__ tried=о,ґ", Some(14), 2)
    );
    assert_eq!(game.position().legal_moves().len(), 31);
}

#[test]
fn similar_letters_are_distinct_and_a_letter_fills_all_its_places() {
    let mut game = hiding("ії-ийі");
    game.play("і").unwrap();
    assert_eq!(game.report().position, "і_-__і tried=і");
}

#[test]
fn the_fifteenth_miss_loses() {
    let mut game = hiding("zoo");
    for letter in "abcdefghijklmnp".chars() {
        assert_eq!(game.status(), Status::Playing);
        game.play(&letter.to_string()).unwrap();
    }
    assert_eq!((game.status(), game.score()), (Status::Lost, Some(0)));
    assert!(!game.report().position.contains("zoo"));
}

#[test]
fn the_hidden_letters_never_change_a_hint() {
    let hints = ["cat", "bat", "zax"]
        .map(|word| hiding(&format!("{word} theme=animals tried=a,e")).hint(&Effort::quick()));
    assert!(hints.iter().all(|hint| *hint == hints[0]));
    assert_eq!(hints[0].next_move().unwrap(), "t");
}

#[test]
fn a_letter_has_a_language_exactly_when_an_alphabet_has_it() {
    for letter in '\0'..'\u{500}' {
        let has = |language: &Language| letters(*language).any(|known| known == letter);
        assert_eq!(language_of(letter), Language::ALL.iter().copied().find(has), "{letter}");
    }
}

const PHONE: Surface = Surface { medium: Medium::Vector, width: 380, height: 300, touch: true };

fn scene_on(position: &str, surface: Surface) -> Scene {
    let translator = Translator::new(Language::English);
    hiding(position).position().scene(&View { surface, ..View::still(&translator) })
}

#[test]
fn a_word_takes_a_second_row_before_its_tiles_get_small() {
    for (letters, surface, rows) in [(9, PHONE, 1), (19, PHONE, 2), (20, Surface::default(), 1)] {
        let stage = scene_on(&"a".repeat(letters), surface).stage;
        let (width, height) = stage.size();
        assert!((width / height - surface.shape().unwrap()).abs() < 0.01);
        let is_tile = |piece: &&Piece| piece.look.shape == Shape::Cell;
        let mut tiles: Vec<_> = stage.pieces().iter().filter(is_tile).map(|it| it.area).collect();
        let fits =
            |it: &Area| it.x >= 0.0 && it.x + it.width <= width && it.y + it.height <= height;
        assert!(tiles.iter().all(|it| fits(it) && it.width >= surface.units(26.0, stage.size())));
        tiles.dedup_by_key(|tile| tile.y.to_bits());
        assert_eq!(tiles.len(), rows);
    }
}

#[test]
fn the_walker_sinks_as_balloons_burst_and_they_are_the_only_score() {
    let depth = |position| {
        let scene = scene_on(position, PHONE);
        assert_eq!(scene.omitted, [Standard::Score]);
        let is_walker = |it: &&Piece| it.look.sprite.is_some_and(|it| it.name == "walker");
        scene.stage.pieces().iter().find(is_walker).unwrap().area.y
    };
    assert!(depth("zoo tried=o") < depth("zoo tried=a,b,o"));
}

#[test]
fn the_teacher_goes_from_vowels_to_reading_the_word() {
    for (position, letter, technique) in [
        ("banana theme=harvest", "a", "vowels"),
        ("pumpkin theme=harvest tried=u,m,n", "i", "gap"),
        ("полуниця theme=harvest tried=о,у,и,я", "ц", "ending"),
        ("parrot theme=birds tried=a,r,o,t", "p", "theme"),
        ("goat theme=animals tried=o,a", "t", "several"),
    ] {
        let hint = hiding(position).teach(&Effort::quick());
        assert_eq!(hint.technique().unwrap().id(), technique, "{position}");
        assert_eq!(hint.next_move().unwrap(), letter, "{position}");
    }
}

#[test]
fn a_review_blames_an_unlikely_letter_but_not_bad_luck() {
    let judged = |position: &str, letter: &str| {
        let before = hiding(position).position().clone();
        let mut after = before.clone();
        after.play(letter).unwrap();
        before.judge(letter, &after, &Effort::quick()).unwrap()
    };
    // Boar, foal, goat and toad fit.
    let foal = "foal theme=animals tried=o,a";
    assert!(!judged(foal, "t").verdict.is_mistake() && !judged(foal, "b").verdict.is_mistake());
    let poor = judged(foal, "z");
    assert!(poor.verdict.is_mistake() && !poor.exact);
    assert!(poor.good.contains(&"f".to_owned()) && !poor.good.contains(&"q".to_owned()));
    // With nothing shown, a rare letter is poor and a vowel is a fair try.
    assert!(judged("banana theme=harvest", "j").verdict.is_mistake());
    assert!(!judged("banana theme=harvest", "i").verdict.is_mistake());
}
