//! What the targets ask of whatever a parser gives them.
#![allow(clippy::missing_panics_doc, reason = "a panic is how a target reports a finding")]

use std::sync::LazyLock;

use ihroteka::engine::marking::Mark;
use ihroteka::engine::scene::View;
use ihroteka::engine::text::{MISSING, Texts, is_control_or_bidi};
use ihroteka::{Cancel, Effort, Entry, Error, Language, Playthrough, Position, Translator};

pub static TRANSLATOR: LazyLock<Translator> = LazyLock::new(|| {
    static PROGRAM: Texts = Texts {
        prefix: "cli",
        english: include_str!("../../app/console/en.ftl"),
        ukrainian: include_str!("../../app/console/uk.ftl"),
    };
    static CLASSROOM: Texts = Texts {
        prefix: "class",
        english: include_str!("../../app/console/classroom/en.ftl"),
        ukrainian: include_str!("../../app/console/classroom/uk.ftl"),
    };
    Translator::with_texts(Language::Ukrainian, &[&PROGRAM, &CLASSROOM])
});

/// A game for any byte, so that a mutation tries the same text on another.
pub fn game(byte: u8) -> &'static Entry {
    static GAMES: LazyLock<Vec<&Entry>> = LazyLock::new(|| ihroteka::games().collect());
    GAMES[usize::from(byte) % GAMES.len()]
}

/// Searches give up at once, or the fuzzer would spend all its time in them.
pub fn no_effort() -> Effort<'static> {
    let cancel = Cancel::default();
    cancel.cancel();
    Effort::quick().cancelled_by(cancel)
}

pub fn assert_harmless(words: &str) {
    assert!(!words.contains(|sign| sign != '\n' && is_control_or_bidi(sign)), "{words:?}");
}

/// A refusal has words, and they stay text on a terminal.
pub fn assert_worded(error: &Error) {
    let words = TRANSLATOR.say(&error.message());
    // The input may hold the mark too, and be quoted.
    let is_missing = words.contains(MISSING) && !format!("{error:?}").contains(MISSING);
    assert!(!words.is_empty() && !is_missing, "{error:?}");
    assert_harmless(&words);
}

pub fn assert_explained(mark: &Mark) {
    mark.in_words(&TRANSLATOR).iter().for_each(|sentence| assert_harmless(sentence));
    mark.notes().iter().for_each(assert_worded);
}

pub fn show(position: &Position) {
    let scene = position.scene(&View::still(&TRANSLATOR));
    for text in [scene.caption, scene.description, position.to_string()] {
        assert_harmless(&text);
    }
}

/// A game that has opened can be shown, saved and shared, and comes back the same.
pub fn assert_keeps(game: &Playthrough) {
    show(game.position());
    let saved = Playthrough::from_record(&game.to_record()).expect("its own record");
    assert_eq!(saved.report(), game.report());
    let shared = Playthrough::from_share_code(&game.share_code()).expect("its own code");
    assert_eq!(shared.attempt().deal().to_string(), game.attempt().deal().to_string());
}
