//! What a table's columns are called, and what they hold.

use super::collector::{bare_entry, has_letters, is_word};
use crate::engine::input::is_space;

pub const SINGULAR_NAMES: &[&str] = &["word", "слово"];
pub const PLURAL_NAMES: &[&str] = &["words", "слова"];
const SYNONYMS: &[&str] = &["term", "vocabulary", "answer", "термін", "лексика", "відповідь"];
const OTHER_NAMES: &str = "clue hint topic theme category definition meaning description \
    translation example sentence notes level english ukrainian \
    підказка тема категорія означення визначення значення опис переклад приклад речення примітка рівень \
    англійська українська";

/// What a header's cell says of its column. The earlier a variant, the surer it is to hold words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    Word,
    Words,
    Synonym,
    /// Such as `Spelling word`.
    WordAmongOthers,
    WordsAmongOthers,
    /// Such as `Clue`.
    Other,
    Unknown,
}

impl Name {
    pub fn of(cell: &str) -> Self {
        let cell = bare_entry(cell);
        let cell = cell.trim_end_matches(':');
        let parts = || cell.split(|sign| is_space(sign) || sign == '_');
        let has = |names: &[&str]| parts().count() <= 3 && parts().any(|it| names.contains(&it));
        match cell {
            _ if SINGULAR_NAMES.contains(&cell) => Self::Word,
            _ if PLURAL_NAMES.contains(&cell) => Self::Words,
            _ if SYNONYMS.contains(&cell) => Self::Synonym,
            _ if parts().any(|part| OTHER_NAMES.split(' ').any(|name| name == part))
                && !has(SINGULAR_NAMES) =>
            {
                if parts().count() <= 2 {
                    Self::Other
                } else {
                    Self::Unknown
                }
            }
            _ if has(SINGULAR_NAMES) => Self::WordAmongOthers,
            _ if has(PLURAL_NAMES) => Self::WordsAmongOthers,
            _ => Self::Unknown,
        }
    }
}

/// What a column holds, judging by its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// Numbers, or nothing.
    NoText,
    Words,
    /// As many words as other cells.
    Mixed,
    /// Phrases, as clues are, or the same few words again, as topics are.
    OtherText,
}

/// What each of the first columns holds.
pub fn contents(rows: &[Vec<String>]) -> Vec<Content> {
    const MAX_COLUMNS: usize = 32;
    let content = |column: usize| {
        let cells: Vec<&String> =
            rows.iter().filter_map(|row| row.get(column)).filter(|it| has_letters(it)).collect();
        let is_repeated = |cell: &String| cells.iter().filter(|other| **other == cell).count() > 1;
        let words = cells.iter().filter(|cell| is_word(cell) && !is_repeated(cell)).count();
        match cells.len() {
            0 => Content::NoText,
            all if 2 * words > all => Content::Words,
            all if 2 * words == all => Content::Mixed,
            _ => Content::OtherText,
        }
    };
    (0..rows.iter().map(Vec::len).max().unwrap_or(0).min(MAX_COLUMNS)).map(content).collect()
}
