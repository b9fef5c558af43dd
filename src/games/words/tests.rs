use std::collections::BTreeSet;

use super::alphabet::{check_word, language_of, letters};
use super::lists::{ANY_THEME, THEMES, built_in};
use crate::{Effort, Language, Playthrough, Status};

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
