//! A byte for the game, then between zero bytes: settings, positions, lines to play, a word list.
#![no_main]

use ihroteka::engine::notation::{Formats, Input, PositionReader};
use ihroteka::engine::rng::fingerprint;
use ihroteka::{Effort, Error, Playthrough, Variant};
use ihroteka_fuzz::{TRANSLATOR, assert_harmless, assert_keeps, assert_worded, game, no_effort};

/// Longer waits only repeat shorter ones.
const MAX_LINE: usize = ":tick 9999".len();

fn read_in_pieces(text: &str, variant: &Variant, size: usize) -> Vec<Result<String, Error>> {
    let (mut reader, letters) =
        (PositionReader::new(variant, Formats::default()), text.chars().collect::<Vec<_>>());
    let mut items: Vec<_> =
        letters.chunks(size).flat_map(|piece| reader.push(&String::from_iter(piece))).collect();
    items.extend(reader.finish());
    let read = |item| match item {
        Input::Position(read) => Ok(read.position.to_string()),
        Input::Fault(error) | Input::Note(error) => Err(error),
    };
    items.into_iter().take(8).map(read).collect()
}

fn run(byte: u8, text: &str) -> Result<(), Error> {
    let mut parts = text.split('\0');
    let [settings, position, lines, words] = [(); 4].map(|()| parts.next().unwrap_or_default());
    let mut pairs: Vec<_> = settings.split(' ').filter_map(|pair| pair.split_once('=')).collect();
    pairs.extend((!words.is_empty()).then_some(("words", words)));
    let variant = game(byte).variant(&pairs)?;
    let found = read_in_pieces(position, &variant, usize::MAX);
    assert!(!found.is_empty());
    assert_eq!(found, read_in_pieces(position, &variant, 3));
    found.iter().filter_map(|it| it.as_ref().err()).for_each(assert_worded);
    let seed = fingerprint(text);
    let mut game = match position {
        "" => Playthrough::new(&variant, seed),
        _ => Playthrough::from_position(&variant, position, seed),
    }?;
    let effort = if seed.is_multiple_of(256) { Effort::quick() } else { no_effort() };
    for line in lines.lines().take(24).filter(|it| !it.contains(":t") || it.len() <= MAX_LINE) {
        let report = game.play_line(line, &effort, &TRANSLATOR);
        assert_harmless(&report.error.unwrap_or_default());
    }
    game.position().solve(&effort);
    assert_keeps(&game);
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [byte, rest @ ..] = data
        && let Err(error) = run(*byte, &String::from_utf8_lossy(rest))
    {
        assert_worded(&error);
    }
});
