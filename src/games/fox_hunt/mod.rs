//! Fox hunt: find hidden foxes from the number on each named cell's lines.

mod clues;
mod critic;
mod deduction;
mod hints;
mod lookahead;
mod notation;
mod odds;
mod rules;
mod teacher;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;

static TEXTS: Texts = texts!("fox-hunt");

const FOXES: Setting =
    Setting::number("foxes", 1, clues::MAX_FOXES as u32, clues::MAX_FOXES as u32);
const SETTINGS: &[Setting] = &[FOXES];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(21, "fox-hunt", Group::Deduction, &TEXTS, |settings| {
        Ok(rules::FoxHunt { foxes: settings.number("foxes") as usize }.into())
    })
    .with_course(course!("fox-hunt"))
    .with_settings(SETTINGS)
    .with_preview(1, "e6 b2 h8 i5 h5 c5 c9 g2 mark:j5")];
