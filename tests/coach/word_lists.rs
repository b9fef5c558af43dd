//! A teacher's list in play: no repeats, and lists too long for a save or a share code.

use std::collections::BTreeSet;
use std::sync::Arc;

use ihroteka::engine::coach::{GameResult, ResultLog};
use ihroteka::engine::control::{Command, Controller, Input};
use ihroteka::engine::play::Origin;
use ihroteka::engine::rng::fingerprint;
use ihroteka::engine::settings::MAX_INLINE_TEXT;
use ihroteka::{Language, Playthrough, Translator, Variant};

fn with_list(list: &str) -> Variant {
    ihroteka::find("word-guess").unwrap().variant(&[("words", list)]).unwrap()
}

fn word(game: &Playthrough) -> String {
    game.attempt().deal().to_string()
}

/// One run of a program, which deals three words: one is guessed, one given up and one skipped.
fn sitting(variant: &Variant, results: &mut String, seed: u64) -> Vec<String> {
    let result_log = ResultLog::read(results);
    let first = Playthrough::dealt_after(variant, &result_log.quiz_answers(variant), seed).unwrap();
    let mut controller = Controller::new(first, Arc::new(Translator::new(Language::English)), seed);
    controller.set_results(result_log);
    let mut words = Vec::new();
    for letters in [usize::MAX, 1, 0] {
        if !words.is_empty() {
            controller.input(Input::Command(Command::NewDeal));
        }
        let hidden = word(controller.playthrough());
        let shared = Playthrough::from_share_code(&controller.playthrough().share_code());
        assert_eq!(word(&shared.unwrap()), hidden);
        for letter in hidden.chars().take(letters) {
            controller.input(Input::Move(letter.into()));
        }
        controller.tick(600);
        words.push(hidden);
    }
    results.extend(controller.take_results(seed).iter().map(GameResult::line));
    words
}

#[test]
fn every_word_is_dealt_before_one_repeats() {
    let (variant, mut results) = (with_list("ant\nbee\ncat\ndog\nelk\nfox\nowl"), String::new());
    // Another list with some of the same words has rounds of its own.
    sitting(&with_list("ant\nbee\ncat"), &mut results, 0);
    let words: Vec<_> = (1..=14).flat_map(|seed| sitting(&variant, &mut results, seed)).collect();
    for round in words.chunks(7) {
        assert_eq!(round.iter().collect::<BTreeSet<_>>().len(), 7, "{words:?}");
    }
    assert!(words.windows(2).all(|pair| pair[0] != pair[1]), "{words:?}");
    let summary = ResultLog::read(&results).unassisted(&variant, Origin::Dealt).unwrap();
    assert_eq!((summary.played, summary.won), (28, Some(14)));
}

fn long_list(last: &str) -> String {
    "cat\ndog\n".repeat(MAX_INLINE_TEXT / 8) + last
}

#[test]
fn a_long_list_is_in_a_record_once_and_outside_an_autosave() {
    let list = long_list("owl");
    let variant = with_list(&list);
    let mut game = Playthrough::new(&variant, 0).unwrap();
    (0..10).for_each(|_| game.restart());
    let (record, autosave) = (game.to_record(), game.to_autosave());
    assert!(record.len() < 2 * list.len() && autosave.len() < 5000);
    assert_eq!(Playthrough::from_record(&record).unwrap().to_record(), record);

    let find_text = |name: &str| (name == game.long_texts()[0].0).then(|| list.clone());
    let opened = Playthrough::open_autosave(&autosave, &ihroteka::find, &find_text).unwrap();
    assert_eq!(opened.to_record(), record);
    let refusal = Playthrough::from_record(&autosave).unwrap_err().to_string();
    assert!(refusal.contains("no longer stored"), "{refusal}");
}

#[test]
fn a_share_code_has_the_word_in_place_of_a_long_list() {
    let game = Playthrough::new(&with_list(&long_list("owl")), 5).unwrap();
    let code = game.share_code();
    let opened = Playthrough::from_share_code(&code).unwrap();
    assert!(code.len() < 60, "{code}");
    assert_eq!((word(&opened), opened.share_code()), (word(&game), code));
}

#[test]
fn a_list_of_phrases_that_the_first_release_stored_still_opens() {
    let game = Playthrough::from_share_code(
        "word-guess.7.language=en.words=Y2F0IGRvZwpmb3ggb3dsCmJlZSBhbnQK.1921",
    )
    .unwrap();
    assert_eq!(word(&game), "dog");
    assert_eq!(word(&Playthrough::from_record(&game.to_record()).unwrap()), "dog");
}

#[test]
fn a_code_opens_the_word_that_it_was_made_for() {
    // otter, polar bear, bird of paradise, lynx
    let list = "b3R0ZXIKcG9sYXIgYmVhcgpiaXJkIG9mIHBhcmFkaXNlCmx5bngK";
    for (seed, released) in [(1, "paradise"), (2, "lynx"), (4, "of")] {
        let body = format!("word-guess.{seed}.language=en.words={list}");
        let code = format!("{body}.1{:03x}", fingerprint(&body) & 0xfff);
        let old = Playthrough::from_share_code(&code).unwrap();
        assert_eq!((word(&old), old.share_code()), (released.to_owned(), code));
        let new = Playthrough::new(old.variant(), seed).unwrap();
        assert!(["otter", "lynx"].contains(&&*word(&new)));
        assert_eq!(word(&Playthrough::from_share_code(&new.share_code()).unwrap()), word(&new));
    }
}
