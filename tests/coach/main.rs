//! Reviews, replays, statistics and the daily puzzle, through the library.

mod guidance;
mod replay;
mod review;
mod statistics;
#[path = "../../src/testing.rs"]
mod testing;
mod word_lists;

use ihroteka::{Effort, Language, Playthrough, Translator};

fn english() -> Translator {
    Translator::new(Language::English)
}

fn start(game: &str, settings: &[(&str, &str)], position: &str) -> Playthrough {
    Playthrough::from_position(
        &ihroteka::find(game).unwrap().variant(settings).unwrap(),
        position,
        1,
    )
    .unwrap()
}

fn play(game: &mut Playthrough, moves: &str) {
    for step in moves.split_whitespace() {
        game.play(step).unwrap();
        game.reply(&Effort::quick()).unwrap();
    }
}
