//! A byte for the game, then between zero bytes: settings, positions, lines to play, a word list.
//! A word of the settings with no `=` names a notation.
#![no_main]

use ihroteka::engine::input::{Comments, Ordinal, Text, unify_line_ends};
use ihroteka::engine::notation::{Formats, Input, PositionReader};
use ihroteka::engine::rng::fingerprint;
use ihroteka::{Effort, Error, Playthrough, Position, Variant};
use ihroteka_fuzz::{
    TRANSLATOR, assert_explained, assert_harmless, assert_keeps, assert_worded, game, no_effort,
};

/// Longer waits only repeat shorter ones.
const MAX_LINE: usize = ":tick 9999".len();

fn read_in_pieces(
    text: &str,
    variant: &Variant,
    formats: Formats,
    size: usize,
) -> Vec<Result<String, Error>> {
    let (mut reader, letters) =
        (PositionReader::new(variant, formats), text.chars().collect::<Vec<_>>());
    let mut items: Vec<_> =
        letters.chunks(size).flat_map(|piece| reader.push(&String::from_iter(piece))).collect();
    items.extend(reader.finish());
    let read = |item| match item {
        Input::Position(read) => Ok(read.position.to_string()),
        Input::Fault(error) | Input::Note(error) => Err(error),
    };
    items.into_iter().take(8).map(read).collect()
}

/// The lines as an answer, and as single moves, in the named notation.
fn use_notation(variant: &Variant, start: &Position, lines: &str, formats: Formats) {
    let answer = unify_line_ends(lines);
    let answer = Text::new(&answer, Comments::Slashes);
    assert_explained(&variant.mark_in(start, answer, formats, &no_effort()));
    for line in lines.lines().take(4) {
        start.read_move(line, formats).err().inspect(assert_worded);
    }
    if let Ok(written) = variant.write_position(start.to_string(), formats, Ordinal::ONLY) {
        assert_harmless(&written);
    }
}

fn run(byte: u8, text: &str) -> Result<(), Error> {
    let mut parts = text.split('\0');
    let [settings, position, lines, words] = [(); 4].map(|()| parts.next().unwrap_or_default());
    let mut pairs: Vec<_> = settings.split(' ').filter_map(|pair| pair.split_once('=')).collect();
    pairs.extend((!words.is_empty()).then_some(("words", words)));
    let variant = game(byte).variant(&pairs)?;
    let names = settings.split(' ').filter(|word| !word.is_empty() && !word.contains('='));
    let formats = variant.formats(&names.map(String::from).collect::<Vec<_>>())?;
    let found = read_in_pieces(position, &variant, formats, usize::MAX);
    assert!(!found.is_empty());
    assert_eq!(found, read_in_pieces(position, &variant, formats, 3));
    found.iter().filter_map(|it| it.as_ref().err()).for_each(assert_worded);
    let seed = fingerprint(text);
    let mut game = match position {
        "" => Playthrough::new(&variant, seed),
        _ if formats.position.is_none() => Playthrough::from_position(&variant, position, seed),
        _ => {
            let standard = variant.read_in(position, formats)?.to_string();
            Playthrough::from_position(&variant, &standard, seed)
        }
    }?;
    use_notation(&variant, game.position(), lines, formats);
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
