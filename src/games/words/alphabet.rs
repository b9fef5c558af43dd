//! The two alphabets, and what counts as a word in them.

use crate::engine::prelude::*;

pub const APOSTROPHE: char = '’';
pub const WORD_LENGTHS: std::ops::RangeInclusive<usize> = 2..=20;

pub fn letters(language: Language) -> std::str::Chars<'static> {
    match language {
        Language::English => "abcdefghijklmnopqrstuvwxyz".chars(),
        Language::Ukrainian => "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя".chars(),
    }
}

pub fn language_of(letter: char) -> Option<Language> {
    // Ranges, since a list may have millions of letters.
    match letter {
        'a'..='z' => Some(Language::English),
        'а'..='щ' | 'ь' | 'ю' | 'я' | 'ґ' | 'є' | 'і' | 'ї' => Some(Language::Ukrainian),
        _ => None,
    }
}

/// Apostrophes and hyphens are shown from the start.
pub fn is_sign(character: char) -> bool {
    character == APOSTROPHE || character == '-'
}

/// Unicode's whole table of capitals would add 5 KB to the site for these two alphabets.
pub fn capital(letter: char) -> String {
    const CAPITALS: &str = "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ";
    let ukrainian = letters(Language::Ukrainian).zip(CAPITALS.chars()).find(|it| it.0 == letter);
    ukrainian.map_or(letter.to_ascii_uppercase(), |(_, capital)| capital).into()
}

/// Lower case, with one kind of apostrophe, and й and ї composed: some systems decompose them.
pub fn normalise(text: &str) -> String {
    let text = text.to_lowercase();
    if text.chars().all(|letter| language_of(letter).is_some()) {
        return text;
    }
    let text = text.replace("и\u{306}", "й").replace("і\u{308}", "ї");
    // Textbooks mark the stress with an accent.
    text.replace('\u{301}', "").replace(['\'', 'ʼ', '`', '‘'], "’")
}

/// The language of a normalised word, if it is fit to be guessed.
pub fn check_word(word: &str) -> Result<Language, Message> {
    let quoted = || excerpt(word);
    let count_in = |language: &Language| {
        word.chars().filter(|letter| language_of(*letter) == Some(*language)).count()
    };
    let language = Language::ALL.iter().copied().max_by_key(count_in).unwrap_or_default();
    if let Some(foreign) =
        word.chars().find(|letter| !is_sign(*letter) && language_of(*letter) != Some(language))
    {
        let id = if language_of(foreign).is_some() {
            "words-mixed-alphabets"
        } else {
            "words-not-a-word"
        };
        return Err(msg!(id, word = quoted(), letter = foreign));
    }
    if count_in(&language) < *WORD_LENGTHS.start() || word.chars().count() > *WORD_LENGTHS.end() {
        return Err(msg!(
            "words-bad-length",
            word = quoted(),
            least = *WORD_LENGTHS.start(),
            most = *WORD_LENGTHS.end()
        ));
    }
    Ok(language)
}
