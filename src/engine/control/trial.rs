//! The two ways in which hints play a real-time game, for the tests of such games.

use std::sync::Arc;

use super::{Command, Controller, Input};
use crate::{Effort, Language, Playthrough, Status, Translator, Variant};

/// A game that is not over after this many moves or ticks is taken to be stuck.
const PATIENCE: u32 = 500_000;

/// Played to the end as a script would: no time passes unless a hint says to wait.
pub fn scripted(variant: &Variant, seed: u64) -> Playthrough {
    let mut game = Playthrough::new(variant, seed).unwrap();
    for _ in 0..PATIENCE {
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

/// Played to the end for a watcher, then replayed from its record.
pub fn watched(variant: &Variant, seed: u64) -> Playthrough {
    let translator = Arc::new(Translator::new(Language::English));
    let mut controller = Controller::new(Playthrough::new(variant, seed).unwrap(), translator, 0);
    controller.input(Input::Command(Command::Solution));
    for _ in 0..PATIENCE {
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
