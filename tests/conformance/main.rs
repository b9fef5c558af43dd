//! What every game must do, the example too. `GAME=tiles,maze cargo test --test conformance`
//! checks only those, and `BLESS=1` writes their golden playthroughs anew.

mod assignments;
mod controller;
mod courses;
mod environments;
mod golden;
mod hints;
mod messages;
mod notations;
mod paper;
mod rules;
mod scenes;
mod snapshots;
mod stored;
mod teaching;
#[path = "../../src/testing.rs"]
mod testing;

use std::sync::{Arc, LazyLock};

use ihroteka::engine::rng::Rng;
use ihroteka::engine::settings::Kind;
use ihroteka::engine::text::MISSING;
use ihroteka::{Effort, Entry, Language, Message, Playthrough, Status, Translator, Variant};

static TRANSLATORS: LazyLock<Vec<Arc<Translator>>> = LazyLock::new(|| {
    let texts: Vec<_> = unlisted().map(Entry::texts).collect();
    Language::ALL.iter().map(|it| Arc::new(Translator::with_texts(*it, &texts))).collect()
});

/// The example game, unless its feature has put it in the catalogue.
fn unlisted() -> impl Iterator<Item = &'static Entry> {
    ihroteka::EXAMPLE_ENTRIES.iter().filter(|entry| ihroteka::find(entry.id()).is_err())
}

fn games() -> impl Iterator<Item = &'static Entry> {
    let only = std::env::var("GAME").ok();
    ihroteka::games().chain(unlisted()).filter(move |entry| {
        only.as_ref().is_none_or(|ids| ids.split(',').any(|id| id == entry.id()))
    })
}

fn find(name: &str) -> Result<&'static Entry, ihroteka::Error> {
    unlisted().find(|entry| entry.id() == name).map_or_else(|| ihroteka::find(name), Ok)
}

fn open_record(record: &str) -> Playthrough {
    Playthrough::open_record(record, &find).unwrap()
}

fn open_code(code: &str) -> Playthrough {
    Playthrough::open_code(code, &find).unwrap()
}

fn is_blessing() -> bool {
    std::env::var_os("BLESS").is_some()
}

fn classic(entry: &'static Entry) -> Variant {
    entry.variant(&[]).unwrap()
}

/// The classic game, then each setting changed alone to each value or to its extremes.
fn variants(entry: &'static Entry) -> Vec<Variant> {
    let mut all = vec![classic(entry)];
    for setting in entry.settings() {
        let values: Vec<String> = match setting.kind {
            Kind::Number { least, most_in_play, .. } => {
                vec![least.to_string(), most_in_play.to_string()]
            }
            _ => setting.values().iter().map(ToString::to_string).collect(),
        };
        for value in
            values.iter().filter(|value| **value != setting.default_value(Language::English))
        {
            match entry.variant(&[(setting.key, value)]) {
                Ok(variant) => all.push(variant),
                Err(error) => assert_worded(&error.message()),
            }
        }
    }
    all
}

fn start(variant: &Variant, seed: u64) -> Playthrough {
    let mut game =
        Playthrough::new(variant, seed).unwrap_or_else(|error| panic!("{variant:?}: {error}"));
    game.reply(&Effort::quick()).unwrap();
    game
}

/// A line that a random player might send, unless the game is over.
fn random_line(game: &Playthrough, rng: &mut Rng) -> Option<String> {
    let legal = game.position().legal_moves();
    let real_time = game.variant().capabilities().real_time();
    if game.status() != Status::Playing {
        assert_eq!(legal, Vec::<String>::new());
        None
    } else if real_time && (legal.is_empty() || rng.chance(1, 2)) {
        Some(format!(":tick {}", 1 + rng.below(60)))
    } else {
        Some(rng.pick(&legal).unwrap_or_else(|| panic!("no move, yet not over: {game:?}")).clone())
    }
}

fn send(game: &mut Playthrough, line: &str) {
    let report = game.play_line(line, &Effort::quick(), &TRANSLATORS[0]);
    assert_eq!(report.error, None, "{line} in {game:?}");
}

/// Plays at random, showing `visit` the start and every state after it.
fn wander(variant: &Variant, seed: u64, mut visit: impl FnMut(&mut Playthrough)) -> Playthrough {
    let is_classic = variant.settings() == classic(variant.entry()).settings();
    let (mut game, mut rng) = (start(variant, seed), Rng::stream(seed, 999));
    visit(&mut game);
    for _ in 0..if is_classic { 80 } else { 6 } {
        let Some(line) = random_line(&game, &mut rng) else { break };
        send(&mut game, &line);
        visit(&mut game);
    }
    game
}

#[track_caller]
fn assert_worded(message: &Message) {
    for translator in TRANSLATORS.iter() {
        let words = translator.say(message);
        assert!(
            !words.is_empty() && !words.contains(MISSING),
            "{message:?} in {:?}: {words}",
            translator.language()
        );
    }
}
