//! `tests/golden/GAME.jsonl` pins a game's rules, replies and hints. The first line has
//! the seed and the state at the start; each other line, an input and the state after it. The
//! browser's tests replay the same files in wasm.

use std::fmt::Write as _;

use ihroteka::engine::play::Report;
use ihroteka::engine::rng::Rng;
use ihroteka::{Effort, Entry};
use serde_json::{Value, json};

use crate::{TRANSLATORS, classic, games, is_blessing, random_line, start};

const SEED: u64 = 2026;

/// Wording may improve freely, so it is left out.
fn state(report: &Report) -> Value {
    let mut state = json!(report);
    if let Some(hint) = state.get_mut("hint").and_then(Value::as_object_mut) {
        hint.remove("why");
    }
    state
}

fn playthrough(entry: &'static Entry) -> String {
    let (mut game, mut rng) = (start(&classic(entry), SEED), Rng::new(SEED));
    let mut lines = format!("{}\n", json!({ "seed": SEED, "state": state(&game.report()) }));
    for turn in 0..16 {
        let Some(line) = random_line(&game, &mut rng) else { break };
        let line = if turn % 8 == 0 { ":hint".to_owned() } else { line };
        let report = game.play_line(&line, &Effort::quick(), &TRANSLATORS[0]);
        writeln!(lines, "{}", json!({ "input": line, "state": state(&report) })).unwrap();
    }
    lines
}

#[test]
fn every_game_plays_as_its_golden_file_says() {
    for entry in games() {
        let path = format!("{}/tests/golden/{}.jsonl", env!("CARGO_MANIFEST_DIR"), entry.id());
        let played = playthrough(entry);
        if is_blessing() {
            std::fs::write(&path, &played).unwrap();
        }
        let golden = std::fs::read_to_string(&path)
            .unwrap_or_else(|_| panic!("{path} is missing: set BLESS=1"));
        for (played, golden) in played.lines().zip(golden.lines()) {
            assert_eq!(played, golden, "{path}");
        }
        assert_eq!(played.lines().count(), golden.lines().count(), "{path}");
    }
}
