//! Two puzzles of changing black and white balls over through one empty hole. They differ in
//! whether a ball may go back.

mod notation;
mod rules;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::{Holes, MAX_IN_PLAY, Traffic};

static TEXTS: Texts = texts!("holes");

const fn balls(key: &'static str, traffic: Traffic, default: u32) -> Setting {
    Setting::number(key, 1, traffic.most_balls() as u32 / 2, default).in_play_up_to(MAX_IN_PLAY)
}

const SCATTERED: Setting = Setting::switch("scattered", false);
const TWO_WAY_BLACK: Setting = balls("black", Traffic::TwoWay, 3);
const TWO_WAY_WHITE: Setting = balls("white", Traffic::TwoWay, 3);
const ONE_WAY_BLACK: Setting = balls("black", Traffic::OneWay, 4);
const ONE_WAY_WHITE: Setting = balls("white", Traffic::OneWay, 3);

pub static ENTRIES: [Entry; 2] = [
    Entry::new(1, "seven-holes", Group::Puzzles, &TEXTS, |settings| {
        Ok(Holes::new(Traffic::TwoWay, settings).into())
    })
    .with_ladder(&[
        SCATTERED.named("on"),
        TWO_WAY_BLACK.at(4),
        TWO_WAY_WHITE.at(4),
        TWO_WAY_BLACK.at(5),
        TWO_WAY_WHITE.at(5),
    ])
    .with_settings(&[TWO_WAY_BLACK, TWO_WAY_WHITE, SCATTERED])
    .with_preview(1, "3 5"),
    Entry::new(2, "jumping-balls", Group::Puzzles, &TEXTS, |settings| {
        Ok(Holes::new(Traffic::OneWay, settings).into())
    })
    .with_ladder(&[
        ONE_WAY_BLACK.at(4),
        ONE_WAY_WHITE.at(4),
        ONE_WAY_BLACK.at(5),
        ONE_WAY_WHITE.at(5),
        SCATTERED.named("on"),
    ])
    .with_settings(&[ONE_WAY_BLACK, ONE_WAY_WHITE, SCATTERED])
    .with_preview(1, "4 6 7 5"),
];
