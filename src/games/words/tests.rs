use std::collections::BTreeSet;

use super::alphabet::check_word;
use super::lists::{ANY_THEME, THEMES, built_in, read};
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
fn a_list_is_read_as_people_save_it() {
    for text in [
        "cat\nм’яч\nїжак",
        "\u{feff}Cat\r\n\r\nМ'ЯЧ\r\n  і\u{308}жак \r\ncat\r\n",
        "Words for week three\n1. cat\n2) мʼяч\n3.їжа\u{301}к",
        "слово;\ncat;\rм’яч;\rїжак;",
        "```json\n[\"cat\", \"м’яч\",\n 'їжак']\n```",
        "# Pets\nFor Monday:\n- cat // easy\n- м’яч\u{a0}\n* їжак",
        "cat м’яч\tїжак",
    ] {
        assert_eq!(read(text).unwrap().words, ["cat", "м’яч", "їжак"], "{text}");
    }
}

#[test]
fn a_faulty_list_names_the_line_and_the_cause() {
    for (text, cause) in
        [("cat\nкiт", "mixes"), ("cat\nd\u{1b}g", "\\u{1b}"), ("cat\nx", "from 2 to 20")]
    {
        let error = read(text).unwrap_err();
        assert!(error.line() == Some(2) && error.to_string().contains(cause), "{error}");
    }
    assert_eq!(read("// nothing").unwrap_err().cause().id(), "words-empty-list");
}
