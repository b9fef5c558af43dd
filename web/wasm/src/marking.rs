//! Marks the player's answer to a pasted position.

use ihroteka::engine::input::{Comments, Text, unify_line_ends};
use ihroteka::engine::marking::{Content, Skipped, split_answers};
use ihroteka::{Effort, Verdict};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;
use crate::json::{from_json, to_json};
use crate::pasted::{Diagnostic, PastedText, Positions};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarkInfo {
    right: bool,
    /// Empty if the answer could not be read.
    sentences: Vec<String>,
    error: Option<Diagnostic>,
    notes: Vec<Diagnostic>,
}

#[wasm_bindgen]
impl Engine {
    /// The [`MarkInfo`] of an answer to the shown position of a [`PastedText`].
    pub fn mark(
        &self,
        game: &str,
        settings: &str,
        pasted: &str,
        answer: &str,
    ) -> Result<String, String> {
        let variant = self.variant(game, settings)?;
        let Positions { all, shown, formats, .. } = from_json::<PastedText>(pasted)?.read(&variant);
        let start = self.translate_error(all[shown].clone())?.position;
        let answer = unify_line_ends(answer);
        let whole = Text::new(&answer, Comments::Slashes);
        let mark_of = |text| variant.mark_in(&start, text, formats, &Effort::quick());
        let mut mark = mark_of(whole);
        // With many positions, the text may answer the shown one or all of them.
        if all.len() > 1 && !mark.reaches_a_goal() {
            let starts: Vec<_> =
                all.iter().map(|it| it.as_ref().ok().map(|it| &it.position)).collect();
            mark = split_answers(whole, &starts).map_or(mark, |answers| mark_of(answers[shown]));
        }
        let notes: Vec<_> =
            mark.notes().iter().cloned().chain(mark.skipped().iter().map(Skipped::note)).collect();
        let error = match mark.content() {
            Content::Unreadable(error) => Some(Diagnostic::of(error, &variant, self)),
            _ => None,
        };
        Ok(to_json(&MarkInfo {
            right: matches!(mark.verdict(), Verdict::Accepted | Verdict::NotShortest),
            sentences: if error.is_some() { Vec::new() } else { mark.in_words(&self.translator) },
            error,
            notes: Diagnostic::list(&notes, &variant, self),
        }))
    }
}
