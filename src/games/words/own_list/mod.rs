//! A teacher's list of words. Each form that it may have has a reader, and all of them hand
//! their entries to one [`Collector`].

mod collector;
mod columns;
mod headed;
mod hunspell;
mod json;
mod plain;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod unheaded;

use std::sync::{Arc, Mutex, PoisonError};

use crate::engine::input::{Comments, Line, Text, unify_line_ends};
use crate::engine::prelude::*;
use collector::Collector;

/// A list's form is judged by so many of its first lines.
const SAMPLE: usize = 200;

#[derive(Debug)]
pub struct OwnList {
    /// In order, each once, and never none. A seed picks a word by its place here.
    pub words: Vec<String>,
    /// How many words were read, and then how.
    pub notes: Vec<Error>,
}

impl OwnList {
    /// The list of `text`. The latest is kept, since every change of a setting asks for it again,
    /// and so does every hint on the site.
    pub fn shared(text: &str, is_restored: bool) -> Result<Arc<Self>, Error> {
        static LATEST: Mutex<Option<(String, Arc<OwnList>)>> = Mutex::new(None);
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, list)) = latest.as_ref().filter(|(known, _)| known == text) {
            return Ok(Arc::clone(list));
        }
        match Self::read(text) {
            Ok(list) => Ok(Arc::clone(&latest.insert((text.to_owned(), Arc::new(list))).1)),
            Err(_) if is_restored => Self::read_at_every_space(text).map(Arc::new),
            Err(error) => Err(error),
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
            plain::read(text, plain::is_parted_by_spaces(text), &mut collector);
        }
        collector.finish()
    }

    /// As the first release read a list of nothing but phrases, which its saves and share codes
    /// may hold.
    fn read_at_every_space(text: &str) -> Result<Self, Error> {
        let mut collector = Collector::default();
        let text = unify_line_ends(text);
        plain::read(Text::new(&text, Comments::SlashesAndHash), true, &mut collector);
        collector.finish()
    }
}

/// The lines that may have entries. No word begins with `#`, so here `#1` is a comment too.
fn entry_lines(text: Text<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().filter(|line| !line.bare().starts_with('#'))
}
