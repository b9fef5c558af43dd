//! A hunt as text:
//!
//! ```text
//! foxes c7 ? ? ? ? ? ? ?
//! bearings e5=2 c7=3
//! marks a1
//! ```
//!
//! Each `?` is a fox that the reader may not see. Lines with nothing to list are left out.

use super::clues::{MAX_FOXES, SIDE, cells_of, contains, name};
use super::rules::{FoxHunt, Hunt, Step};
use crate::engine::facts::{Facts, is_title};
use crate::engine::prelude::*;

const NAMES: &[&str] = &["foxes", "bearings", "marks"];

impl TextFormat for FoxHunt {
    fn form(&self) -> Form {
        Form::FREE.titled_by(|line| is_title(line, NAMES))
    }

    fn read_position(&self, block: Block) -> Result<Hunt, Error> {
        let facts = Facts::read(block.text(), NAMES)?;
        let cell = |word: &str| CellName::read(word)?.index(SIDE, SIDE);
        let mut foxes = Vec::new();
        each_word(&facts, "foxes", &mut |word| match word {
            "?" => Err(msg!("fox-hunt-unseen-foxes")),
            _ => cell(word).map(|fox| foxes.push(fox)),
        })?;
        if !(1..=MAX_FOXES).contains(&foxes.len()) {
            return Err(msg!("fox-hunt-bad-count", count = foxes.len(), most = MAX_FOXES).into());
        }
        let mut hunt = Hunt::new(foxes);
        each_word(&facts, "marks", &mut |word| cell(word).map(|marked| hunt.marks |= 1 << marked))?;
        each_word(&facts, "bearings", &mut |word| {
            let (named, claimed) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
            let searched = cell(named)?;
            if contains(hunt.clues.searched(), searched) {
                return Err(msg!("fox-hunt-repeated", cell = named));
            }
            let foxes = hunt.search(searched).foxes;
            if claimed.is_some_and(|count| count.parse() != Ok(foxes)) {
                return Err(msg!("fox-hunt-wrong-bearing", text = excerpt(word), foxes = foxes));
            }
            Ok(())
        })?;
        Ok(hunt)
    }

    fn write_position(&self, hunt: &Hunt) -> String {
        let mut known = [&hunt.clues.found[..], &hunt.hidden].concat();
        known.order();
        let unseen = std::iter::repeat_n("?".to_owned(), hunt.clues.missing - hunt.hidden.len());
        let spell = |cell| name(cell).to_string();
        let bearings =
            hunt.clues.bearings.iter().map(|one| format!("{}={}", name(one.cell), one.foxes));
        let lists: [(&str, Vec<String>); 3] = [
            ("foxes", known.into_iter().map(spell).chain(unseen).collect()),
            ("bearings", bearings.collect()),
            ("marks", cells_of(hunt.marks).map(spell).collect()),
        ];
        let lines = lists.iter().filter(|(_, words)| !words.is_empty());
        lines
            .map(|(heading, words)| format!("{heading} {}", words.join(" ")))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn read_move(&self, text: &str) -> Result<Step, Message> {
        match text.strip_prefix("mark") {
            Some(cell) => CellName::read(cell.trim_start_matches([':', ' '])).map(Step::Mark),
            None => CellName::read(text).map(Step::Search),
        }
    }
}

fn each_word(
    facts: &Facts,
    name: &str,
    take: &mut dyn FnMut(&str) -> Result<(), Message>,
) -> Result<(), Error> {
    let Some(mut fact) = facts.get(name)? else { return Ok(()) };
    while !fact.is_spent() {
        take(&fact.word()?).map_err(|cause| fact.error(cause))?;
    }
    Ok(())
}
