//! The program's own readers: a byte for the game, then a file in any encoding, which is read as
//! lines, by `judge`, and as a list of moves or a completed picture for `check`.
#![no_main]
// The program uses more of these modules than a fuzzer can reach.
#![allow(dead_code)]

#[path = "../../app/cli/cause.rs"]
mod cause;
#[path = "../../app/cli/check/list.rs"]
mod list;
#[path = "../../app/cli/check/picture.rs"]
mod picture;
#[path = "../../app/cli/judge/referee.rs"]
mod referee;
#[path = "../../app/cli/source.rs"]
mod source;
#[path = "../../app/cli/judge/words.rs"]
mod words;

use std::io::Cursor;
use std::sync::LazyLock;

use ihroteka::{Position, Variant};
use ihroteka_fuzz::{assert_worded, game, no_effort};
use referee::{Call, Referee};
use source::{Lines, Name, Source};

static STARTS: LazyLock<Vec<(Variant, Position)>> = LazyLock::new(|| {
    let start = |(byte, _)| {
        let variant = game(byte).variant(&[]).expect("the classic game");
        let deal = variant.deal(1);
        (variant, deal)
    };
    (0..).zip(ihroteka::games()).map(start).collect()
});

fn judge<'a>(pieces: impl Iterator<Item = &'a str>) -> String {
    let mut referee = Referee::default();
    pieces.for_each(|piece| referee.read(piece));
    referee.finish();
    for call in &referee.calls {
        match call {
            Call::Verdict { rounds, wins, .. } => assert!(wins[0] + wins[1] <= *rounds),
            Call::Fault(error) | Call::Skipped(error) => assert_worded(error),
        }
    }
    format!("{:?}", referee.calls)
}

fn check(text: &str, (variant, start): &(Variant, Position)) -> Result<(), ihroteka::Error> {
    let shown = picture::moves_shown(text, variant, start, &no_effort())?;
    let mut position = start.clone();
    list::read(shown.as_deref().unwrap_or(text), &|step| start.reads_move(step), &mut |entry| {
        match entry {
            list::Entry::Move(written) => position.play(&written.text).err(),
            list::Entry::Skipped(note) => Some(note),
        }
        .inspect(assert_worded)
        .is_none_or(|_| position.status() == ihroteka::Status::Playing)
    })
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [byte, file @ ..] = data else { return };
    let source = || Source::of(Name(cause::verbatim("file")), Box::new(Cursor::new(file.to_vec())));
    let text = match source().into_string(1 << 20) {
        Ok(text) => text,
        Err(cause) => return assert_worded(&cause.into()),
    };
    assert!(!text.contains('\r'));
    let mut lines = Lines::new(source(), 1 << 20);
    assert!(std::iter::from_fn(|| lines.next_line().expect("a short line")).eq(text.lines()));
    // Small pieces leave no room for the quick way with plain rounds.
    assert_eq!(judge([&*text].into_iter()), judge(text.split_inclusive(|_| true)));
    if let Err(error) = check(&text, &STARTS[usize::from(*byte) % STARTS.len()]) {
        assert_worded(&error);
    }
});
