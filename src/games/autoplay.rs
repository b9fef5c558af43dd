//! For tests: plays a real-time game to its end by following the hints.

use std::sync::Arc;

use crate::engine::control::{Command, Controller, Input};
use crate::{Effort, Language, Playthrough, Status, Translator, Variant};

/// A game that is not over after this many moves or ticks is taken to be stuck.
const MAX_STEPS: u32 = 500_000;

/// Plays as a script would: no time passes unless a hint says to wait.
pub fn scripted(variant: &Variant, seed: u64) -> Playthrough {
    let mut game = Playthrough::new(variant, seed).unwrap();
    for _ in 0..MAX_STEPS {
        if game.status() != Status::Playing {
            return game;
        }
        match game.hint(&Effort::quick()).next_move() {
            Some(step) => game.play(step).unwrap(),
            None => game.tick(1).unwrap(),
        }
    }
    panic!("hints do not finish {:?}", game.position());
}

/// Plays as the computer does for a watcher, and checks that the record replays.
pub fn watched(variant: &Variant, seed: u64) -> Playthrough {
    let translator = Arc::new(Translator::new(Language::English));
    let mut controller = Controller::new(Playthrough::new(variant, seed).unwrap(), translator, 0);
    controller.input(Input::Command(Command::Solution));
    for _ in 0..MAX_STEPS {
        let game = controller.playthrough();
        if game.status() != Status::Playing {
            let replayed = Playthrough::from_record(&game.to_record()).unwrap();
            assert_eq!(replayed.report(), game.report());
            return replayed;
        }
        controller.tick(1);
    }
    panic!("watching does not finish {:?}", controller.playthrough().position());
}
