//! A byte for the game and one for a notation, then a file in any encoding, which is read as
//! lines, by `judge`, and as an answer to be marked.
#![no_main]
// The program uses more of these modules than a fuzzer can reach.
#![allow(dead_code)]

#[path = "../../app/console/cause.rs"]
mod cause;
#[path = "../../app/console/encoding.rs"]
mod encoding;
#[path = "../../app/judge/referee.rs"]
mod referee;
#[path = "../../app/console/source.rs"]
mod source;
#[path = "../../app/judge/words.rs"]
mod words;

use std::io::Cursor;
use std::sync::LazyLock;

use ihroteka::engine::input::{Comments, Text};
use ihroteka::engine::marking::split_answers;
use ihroteka::engine::notation::Formats;
use ihroteka::{Position, Variant};
use ihroteka_fuzz::{assert_explained, assert_worded, game, no_effort};
use referee::{Decision, Referee};
use source::{Lines, Source, SourceName};

static STARTS: LazyLock<Vec<(Variant, Position)>> = LazyLock::new(|| {
    let start = |(byte, _)| {
        let variant = game(byte).variant(&[]).expect("the classic game");
        let start = variant.sample().unwrap_or_else(|| variant.deal(1));
        (variant, start)
    };
    (0..).zip(ihroteka::games()).map(start).collect()
});

fn judge<'a>(pieces: impl Iterator<Item = &'a str>) -> String {
    let mut referee = Referee::default();
    pieces.for_each(|piece| referee.read(piece));
    referee.finish();
    for decision in &referee.decisions {
        match decision {
            Decision::Verdict { rounds, wins, .. } => assert!(wins[0] + wins[1] <= *rounds),
            Decision::Fault(error) | Decision::Skipped(error) => assert_worded(error),
        }
    }
    format!("{:?}", referee.decisions)
}

/// The lowest bit is `counted`. The rest number the game's notations, and past them name none.
fn formats(variant: &Variant, byte: u8) -> Formats {
    let moves = variant.move_formats().get(usize::from(byte >> 1)).copied();
    Formats { moves, counted: byte & 1 == 1, ..Formats::default() }
}

fn mark(text: &str, (variant, start): &(Variant, Position), notation: u8) {
    let text = Text::new(text, Comments::Slashes);
    assert_explained(&variant.mark_in(start, text, formats(variant, notation), &no_effort()));
    let answers = split_answers(text, &[Some(start), None, Some(start)]);
    assert!(answers.is_none_or(|answers| answers.len() == 3));
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [byte, notation, file @ ..] = data else { return };
    let source =
        || Source::of(SourceName(cause::verbatim("file")), Box::new(Cursor::new(file.to_vec())));
    let text = match source().into_string(1 << 20) {
        Ok(text) => text,
        Err(cause) => return assert_worded(&cause.into()),
    };
    assert!(!text.contains('\r'));
    let mut lines = Lines::new(source(), 1 << 20);
    assert!(std::iter::from_fn(|| lines.next_line().expect("a short line")).eq(text.lines()));
    // Small pieces leave no room for the quick way with plain rounds.
    assert_eq!(judge([&*text].into_iter()), judge(text.split_inclusive(|_| true)));
    mark(&text, &STARTS[usize::from(*byte) % STARTS.len()], *notation);
});
