//! Reviews, replays, statistics and the daily puzzle, through the library.

mod guidance;
mod hints;
mod lessons;
mod mistakes;
mod replay;
mod review;
mod statistics;
#[path = "../../src/testing.rs"]
mod testing;
mod word_lists;

use std::sync::Arc;

use ihroteka::engine::control::Controller;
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

fn on_screen(game: Playthrough) -> Controller {
    Controller::new(game, Arc::new(english()), 1)
}

fn pass(controller: &mut Controller, ticks: u32) {
    for _ in 0..ticks {
        while let Some(request) = controller.wanted() {
            let result = controller.playthrough().job(request.question).run(&Effort::quick());
            controller.accept(request, result);
        }
        controller.tick(1);
    }
}
