//! Watch dots appear, then point to them in the same order.

mod art;
mod hints;
mod layout;
mod notation;
mod rules;
mod teacher;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::MemoryDots;

static TEXTS: Texts = texts!("memory-dots");

const PLACES: Setting = Setting::choice("places", &["kept", "new"], "kept");
const SETTINGS: &[Setting] =
    &[Setting::DIFFICULTY, Setting::number("first-dots", 1, 10, 2), PLACES];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(17, "memory-dots", Group::Deduction, &TEXTS, |settings| {
        Ok(MemoryDots::new(settings).into())
    })
    .with_course(course!("memory-dots"))
    .with_settings(SETTINGS)
    .with_preview(
        1,
        "start +132 b4 c4 +235 b4 c4 a1 +276 b4 c4 a1 e3 +315 b4 c4 a1 e3 a2 +352 b4 c4 a1 e3",
    )];
