//! Positions that are not rows of cells, written as named facts: `level 3`, `ball 40 12`.

use std::fmt::{self, Display, Write as _};
use std::ops::RangeInclusive;

use super::error::Error;
use super::input::is_separator;
use super::rng::Rng;
use super::text::{Message, excerpt};
use crate::msg;

/// The largest count or score that is read. It is low enough that play cannot overflow it.
pub const MAX_COUNT: i32 = 1_000_000_000;

/// The seed of a game's future random events. It is secret, so the position that a player
/// reads has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(Option<i32>);

impl Seed {
    pub const HIDDEN: Self = Self(None);

    pub fn random(rng: &mut Rng) -> Self {
        Self(Some((rng.next_u32() >> 1) as i32))
    }

    /// The random numbers for one numbered event, such as a wave. Earlier play does not change them.
    pub fn rng(self, event: i32) -> Rng {
        Rng::stream(self.0.unwrap_or(0) as u64, event as u64)
    }
}

/// Writes a position as facts.
#[derive(Debug, Default)]
pub struct FactSheet(String);

impl FactSheet {
    /// Begins with the fact `seed`, unless it is concealed.
    pub fn new(seed: Seed) -> Self {
        let mut sheet = Self::default();
        if let Seed(Some(seed)) = seed {
            sheet.add("seed", &[&seed]);
        }
        sheet
    }

    pub fn add(&mut self, name: &str, values: &[&dyn Display]) {
        self.0.push_str(name);
        for value in values {
            // Writing to a string cannot fail.
            let _ = write!(self.0, " {value}");
        }
        self.0.push('\n');
    }
}

impl Display for FactSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.trim_end())
    }
}

/// A name and the words after it, which are taken one by one.
#[derive(Clone, Debug)]
pub struct Fact {
    name: &'static str,
    /// The line and column of the word that was taken last.
    place: (u64, u64),
    /// In lower case, with their places, the next one last.
    words: Vec<(String, (u64, u64))>,
}

impl Fact {
    pub fn is_spent(&self) -> bool {
        self.words.is_empty()
    }

    pub fn word(&mut self) -> Result<String, Error> {
        let (word, place) =
            self.words.pop().ok_or_else(|| self.error(msg!("fact-cut-short", name = self.name)))?;
        self.place = place;
        Ok(word)
    }

    pub fn number(&mut self, range: RangeInclusive<i32>) -> Result<i32, Error> {
        let word = self.word()?;
        let digits = word.strip_suffix(".0").unwrap_or(&word).replace('−', "-");
        digits.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            let (key, value) = (self.name, excerpt(&word));
            self.error(msg!(
                "setting-not-in-range",
                key = key,
                value = value,
                least = least,
                most = most
            ))
        })
    }

    /// The place of the next word among `known`.
    pub fn one_of(&mut self, known: &[&str]) -> Result<usize, Error> {
        let word = self.word()?;
        known.iter().position(|name| name.eq_ignore_ascii_case(&word)).ok_or_else(|| {
            let (key, value, values) = (self.name, excerpt(&word), known.join(", "));
            self.error(msg!("setting-not-a-choice", key = key, value = value, values = values))
        })
    }

    /// Refuses words that are left over.
    pub fn end(&mut self) -> Result<(), Error> {
        let Ok(word) = self.word() else { return Ok(()) };
        Err(self.error(msg!("fact-runs-on", name = self.name, text = excerpt(&word))))
    }

    /// A fault at the word that was taken last.
    pub fn error(&self, cause: Message) -> Error {
        Error::at(cause, self.place.0, Some(self.place.1))
    }
}

/// A position's facts, in any order and letter case. A fact runs on to the next name.
#[derive(Debug)]
pub struct Facts(Vec<Fact>);

impl Facts {
    pub fn read(text: &str, names: &[&'static str]) -> Result<Self, Error> {
        let mut facts: Vec<Fact> = Vec::new();
        for (row, line) in text.to_lowercase().lines().zip(1..) {
            let mut next_column = 1;
            for word in row.split(separates_words) {
                let place = (line, next_column);
                next_column += word.chars().count() as u64 + 1;
                if word.is_empty() {
                    continue;
                }
                if let Some(name) = names.iter().find(|name| **name == word) {
                    facts.push(Fact { name, place, words: Vec::new() });
                } else if let Some(fact) = facts.last_mut() {
                    fact.words.push((word.to_owned(), place));
                } else {
                    let cause =
                        msg!("fact-unknown", text = excerpt(word), names = names.join(", "));
                    return Err(Error::at(cause, line, Some(place.1)));
                }
            }
        }
        for fact in &mut facts {
            fact.words.reverse();
        }
        Ok(Self(facts))
    }

    /// Every fact of this name, which may stand at most `most` times.
    pub fn all(&self, name: &str, most: usize) -> Result<Vec<Fact>, Error> {
        let found: Vec<_> = self.0.iter().filter(|fact| fact.name == name).cloned().collect();
        match found.get(most) {
            Some(extra) => Err(extra.error(msg!("fact-repeated", name = name, most = most))),
            None => Ok(found),
        }
    }

    pub fn get(&self, name: &str) -> Result<Option<Fact>, Error> {
        Ok(self.all(name, 1)?.pop())
    }

    /// A fact that is one number, or `usual` if it is left out.
    pub fn number(&self, name: &str, range: RangeInclusive<i32>, usual: i32) -> Result<i32, Error> {
        let Some(mut fact) = self.get(name)? else { return Ok(usual) };
        let number = fact.number(range)?;
        fact.end().map(|()| number)
    }

    /// A fact that counts something up from 0.
    pub fn count(&self, name: &str) -> Result<i32, Error> {
        self.number(name, 0..=MAX_COUNT, 0)
    }

    /// The fact `seed`.
    pub fn seed(&self) -> Result<Seed, Error> {
        self.number("seed", 0..=i32::MAX, 0).map(|seed| Seed(Some(seed)))
    }
}

fn separates_words(sign: char) -> bool {
    is_separator(sign) || sign == ':'
}

/// Whether a line is a title, as opposed to one of the facts `names` or a misspelling of one.
pub fn is_title(line: &str, names: &[&str]) -> bool {
    let words: Vec<_> =
        line.split(separates_words).filter(|word| !word.is_empty()).take(32).collect();
    let is_prose = |word: &&str| word.chars().all(|sign| sign.is_alphabetic() || sign == '-');
    let has_digit = |word: &&str| word.contains(|sign: char| sign.is_ascii_digit());
    let typos = |word: &str| {
        let word = excerpt(word).to_lowercase();
        names.iter().map(|name| strsim::osa_distance(&word, name)).min()
    };
    let [first, values @ ..] = &words[..] else { return false };
    let is_small = !first.starts_with(char::is_uppercase);
    let figures = values.iter().filter(|word| has_digit(word)).count();
    let is_fact = match typos(first) {
        Some(0) => true,
        Some(1) => is_small || figures > 0,
        _ => figures == values.len() && figures + usize::from(is_small) > 1,
    };
    let holds_fact = words.windows(2).any(|pair| typos(pair[0]) == Some(0) && has_digit(&pair[1]));
    !is_fact && !holds_fact && words.iter().any(is_prose)
}

/// The place of a move among the `names` of a game whose moves are single words.
pub fn read_named_move(text: &str, names: &[&str]) -> Result<usize, Message> {
    let unknown = || msg!("move-not-among", text = excerpt(text), moves = names.join(", "));
    names.iter().position(|name| *name == text).ok_or_else(unknown)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: &[&str] = &["seed", "ball", "level"];

    #[test]
    fn facts_are_read_in_any_order_case_and_spacing() {
        let facts = Facts::read("LEVEL 3; ball 4,\n\t-5", NAMES).unwrap();
        let mut ball = facts.get("ball").unwrap().unwrap();
        assert_eq!((ball.number(0..=9), ball.number(-9..=9), ball.end()), (Ok(4), Ok(-5), Ok(())));
        assert_eq!((facts.count("level"), facts.count("seed")), (Ok(3), Ok(0)));
    }

    #[test]
    fn a_damaged_fact_is_no_title() {
        for title in ["Balls", "My game, 3 of 10", "# Puzzle", "Puzzle 1", "Гра для класу:"]
        {
            assert!(is_title(title, NAMES), "{title}");
        }
        for fact in ["LEVEL: 3", "Levle 3", "sead", "xx 3", "Xx 4 5", "- ball 4 5", "II..##...."] {
            assert!(!is_title(fact, NAMES), "{fact}");
        }
    }

    #[test]
    fn each_fault_has_its_cause_and_line() {
        for (text, id, line) in [
            ("levle 3", "fact-unknown", 1),
            ("seed 1\nlevel", "fact-cut-short", 2),
            ("level 3\nbal 4", "fact-runs-on", 2),
            ("level 3\nlevel 3", "fact-repeated", 2),
            ("level\n-1", "setting-not-in-range", 2),
        ] {
            let error = Facts::read(text, NAMES).and_then(|it| it.count("level")).unwrap_err();
            assert_eq!((error.cause().id(), error.line()), (id, Some(line)), "{text}");
        }
    }
}
