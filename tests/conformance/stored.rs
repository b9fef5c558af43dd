//! What released versions have stored must open for good. `tests/stored/v1/games/` has a record
//! of each game, and beside it a share code and what the two must show. `BLESS=1` adds the files
//! of a new game and the deals of a new setting, and never replaces any.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write as _;
use std::path::{Path, PathBuf};

use ihroteka::engine::course::levels_of;
use ihroteka::engine::rng::Rng;
use ihroteka::{Entry, Playthrough};
use serde_json::{Value, json};

use crate::{find, games, is_blessing, open_code, open_record, random_line, send, start, variants};

fn file(entry: &Entry, ending: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/stored/v1/games/{}.{ending}.json", entry.id()))
}

fn state(game: &Playthrough) -> Value {
    let mut state = json!(game.report());
    state.as_object_mut().unwrap().remove("legal");
    state
}

/// The states as saved, after all that can be redone, and after all that can be undone.
fn history(mut game: Playthrough) -> Value {
    let saved = state(&game);
    while game.redo().is_ok() {}
    let redone = state(&game);
    while game.undo().is_ok() {}
    json!({ "saved": saved, "redone": redone, "undone": state(&game) })
}

/// A game with a restart behind it, and a move to redo.
fn store(entry: &'static Entry) {
    let mut rng = Rng::new(1);
    let mut play_on = |game: &mut Playthrough, lines| {
        for _ in 0..lines {
            random_line(game, &mut rng).inspect(|line| send(game, line));
        }
    };
    let mut game = start(variants(entry).iter().take(2).next_back().unwrap(), 1);
    let code = game.share_code();
    let dealt = state(&open_code(&code));
    play_on(&mut game, 4);
    game.restart();
    play_on(&mut game, 12);
    game.undo().unwrap();
    fs::write(file(entry, "record"), game.to_record()).unwrap();
    let shown = json!({ "code": code, "dealt": dealt, "history": history(game) });
    fs::write(file(entry, "shown"), format!("{shown:#}\n")).unwrap();
}

/// Later releases may add fields, and may drop none.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            for (key, field) in fields {
                assert_holds(&now[key], field, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn the_first_release_s_records_and_codes_open_whole() {
    for entry in games() {
        if is_blessing() && !file(entry, "record").exists() {
            store(entry);
        }
        let [record, shown] = ["record", "shown"].map(|ending| {
            fs::read_to_string(file(entry, ending)).expect("a new game needs BLESS=1")
        });
        let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        let (game, shown) = (open_record(&record), parse(&shown));
        assert_holds(&parse(&game.to_record()), &parse(&record), entry.id());
        assert_holds(&history(game), &shown["history"], entry.id());
        let dealt = open_code(shown["code"].as_str().unwrap());
        assert_holds(&state(&dealt), &shown["dealt"], entry.id());
    }
}

/// Share codes hold only a seed, so `deals.jsonl` keeps a deal of every variant.
#[test]
fn released_seeds_give_the_released_deals() {
    const SEED: u64 = 2026;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1/deals.jsonl");
    let mut pinned = Vec::new();
    for line in fs::read_to_string(&path).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let settings = case["set"].as_object().unwrap().iter();
        let settings: Vec<_> =
            settings.map(|(key, value)| (&**key, value.as_str().unwrap())).collect();
        let variant = find(case["game"].as_str().unwrap()).unwrap().variant(&settings).unwrap();
        let deal = variant.deal(case["seed"].as_u64().unwrap());
        assert_eq!(deal.to_string(), case["deal"], "{line}");
        pinned.push((variant.entry().id(), variant.settings().clone()));
    }
    for variant in games().flat_map(variants) {
        let (game, settings) = (variant.entry().id(), variant.settings());
        if !pinned.contains(&(game, settings.clone())) {
            assert!(is_blessing(), "{variant:?} is new, and needs BLESS=1");
            let set: BTreeMap<_, _> = settings.unusual().collect();
            let deal = variant.deal(SEED).to_string();
            let mut file = fs::File::options().append(true).open(&path).unwrap();
            writeln!(file, "{}", json!({ "game": game, "set": set, "seed": SEED, "deal": deal }))
                .unwrap();
        }
    }
}

/// Results and addresses name levels, so `levels.txt` keeps every id that has been released.
#[test]
fn released_levels_keep_their_ids() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v2/levels.txt");
    let pinned = fs::read_to_string(&path).unwrap();
    for (game, id) in pinned.lines().map(|line| line.split_once(' ').unwrap()) {
        assert!(levels_of(find(game).unwrap()).iter().any(|level| level.id == id), "{game} {id}");
    }
    for entry in games() {
        let all = levels_of(entry).iter().map(|level| format!("{} {}", entry.id(), level.id));
        for new in all.filter(|line| !pinned.lines().any(|known| known == line)) {
            assert!(is_blessing(), "{new} is new, and needs BLESS=1");
            writeln!(fs::File::options().append(true).open(&path).unwrap(), "{new}").unwrap();
        }
    }
}

/// These have settings and positions that the first release's codes could not.
#[test]
fn later_share_codes_open_their_positions() {
    for line in include_str!("../stored/v2/codes.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let game = open_code(case["code"].as_str().unwrap());
        assert_eq!(game.position().to_string(), case["position"], "{line}");
    }
}

/// The sample's text has been shortened, and is otherwise as it was written.
#[test]
fn a_record_opens_with_its_long_text() {
    let game = open_record(include_str!("../stored/v2/long-text.record.json"));
    assert_eq!(game.variant().settings().get("words"), Some("badger\notter\n"));
    assert_eq!(game.report().position, "a__a__ tried=a");
}
