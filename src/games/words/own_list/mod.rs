//! A teacher's list of words. Each form that it may have has a reader, and all of them hand
//! their entries to one [`Collector`].

mod collector;
mod columns;
mod first_release;
mod headed;
mod hunspell;
mod json;
mod lines;
mod plain;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod unheaded;

use std::sync::{Arc, Mutex, PoisonError};

use crate::engine::input::{Comments, Text, unify_line_ends};
use crate::engine::prelude::*;
use crate::engine::settings::MAX_INLINE_TEXT;
use collector::Collector;

#[derive(Debug)]
pub struct OwnList {
    /// Sorted, without repeats, and never empty. A seed picks a word by its place here.
    pub words: Vec<String>,
    /// For the user: how many words were read, then what was guessed or skipped.
    pub notes: Vec<Error>,
    /// The words among which a share code's seed picks, for a list that the first release read.
    pub shared_words: Option<Vec<String>>,
}

impl OwnList {
    /// The list of `text`. The latest is kept, since every change of a setting asks for it again,
    /// and so does every hint on the site.
    pub fn cached(text: &str, is_restored: bool) -> Result<Arc<Self>, Error> {
        static LATEST: Mutex<Option<(String, Arc<OwnList>)>> = Mutex::new(None);
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, list)) = latest.as_ref().filter(|(known, _)| known == text) {
            return Ok(Arc::clone(list));
        }
        let shared_words =
            (text.len() <= MAX_INLINE_TEXT).then(|| first_release::read(text)).flatten();
        match (Self::read(text), shared_words) {
            (Ok(list), shared_words) => {
                let list = Arc::new(Self { shared_words, ..list });
                Ok(Arc::clone(&latest.insert((text.to_owned(), list)).1))
            }
            // A save or a share code may hold a list of nothing but phrases.
            (Err(_), Some(words)) if is_restored => {
                Ok(Arc::new(Self { words, notes: Vec::new(), shared_words: None }))
            }
            (Err(error), _) => Err(error),
        }
    }

    fn read(text: &str) -> Result<Self, Error> {
        let text = unify_line_ends(text);
        let text = Text::new(&text, Comments::SlashesAndHash);
        let mut collector = Collector::default();
        if let Some(object) = text.lines().next().filter(|first| first.bare().starts_with('{')) {
            return Err(object.error(msg!("words-json-object")));
        } else if let Some(entries) = json::entries(text) {
            for entry in entries {
                collector.add(&entry, None);
            }
        } else if hunspell::is_dictionary(text) {
            hunspell::read(text, &mut collector);
        } else if let Some(table) =
            headed::find(text, &mut collector).or_else(|| unheaded::find(text, &mut collector))
        {
            table.read(&mut collector);
        } else {
            plain::read(text, &mut collector);
        }
        let (words, notes) = collector.finish()?;
        Ok(Self { words, notes, shared_words: None })
    }
}
