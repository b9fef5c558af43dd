//! Reading a text that holds exactly one position, in the standard notation.

use super::block::Block;
use super::form::Form;
use super::found::Item;
use super::reader::Reader;
use crate::engine::error::Error;
use crate::msg;

impl Block {
    pub fn parse(text: &str, form: Form) -> Result<Self, Error> {
        Self::parse_after_lines(text, form, 0)
    }

    /// For a text that follows so many lines of a file.
    pub fn parse_after_lines(text: &str, form: Form, lines: u64) -> Result<Self, Error> {
        let (mut reader, mut only) = (Reader::after_lines(form, lines), None);
        let mut take = |items: Vec<Item>| {
            items.into_iter().try_for_each(|item| match item {
                Item::Skipped(_) => Ok(()),
                Item::Fault(error) => Err(error),
                Item::Position(second) if only.is_some() => {
                    Err(second.error(msg!("input-second-position")))
                }
                Item::Position(block) => {
                    only = Some(block);
                    Ok(())
                }
            })
        };
        // A line at a time, so that a text of very many positions is refused at its second.
        for line in text.split_inclusive(['\n', '\r']) {
            take(reader.push(line))?;
        }
        take(reader.finish())?;
        only.ok_or_else(|| msg!("input-empty").into())
    }
}
