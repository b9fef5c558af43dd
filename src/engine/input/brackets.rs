//! Matching brackets. A pair that does not match is a sign of a list that was copied in part.

use super::places::Place;
use super::text::Text;
use crate::engine::error::Error;
use crate::msg;

pub const OPENING: [char; 3] = ['[', '(', '{'];
pub const CLOSING: [char; 3] = [']', ')', '}'];
const MAX_DEPTH: usize = 32;

/// The brackets that are open.
#[derive(Debug, Default)]
pub struct Brackets(Vec<(char, Place)>);

impl Brackets {
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Takes the next sign, which need not be a bracket.
    pub fn read(&mut self, sign: char, place: Place) -> Result<(), Error> {
        if OPENING.contains(&sign) {
            self.0.push((sign, place));
            return if self.depth() > MAX_DEPTH { self.finish() } else { Ok(()) };
        }
        let Some(kind) = CLOSING.iter().position(|closing| *closing == sign) else { return Ok(()) };
        match self.0.pop() {
            Some((opening, _)) if opening == OPENING[kind] => Ok(()),
            _ => Err(place.error(msg!("input-stray-bracket", text = sign))),
        }
    }

    pub fn finish(&self) -> Result<(), Error> {
        self.0.first().map_or(Ok(()), |(_, place)| Err(place.error(msg!("input-open-bracket"))))
    }
}

/// Checks a whole text, in which a lone `)` may follow the number of a step.
pub fn check_brackets(text: Text) -> Result<(), Error> {
    let mut brackets = Brackets::default();
    for line in text.all_lines().filter(|line| line.text.bytes().any(|it| b"[](){}".contains(&it)))
    {
        for (column, sign) in line.text.chars().enumerate() {
            if sign != ')' || brackets.depth() > 0 {
                brackets.read(sign, line.start.right(column))?;
            }
        }
    }
    brackets.finish()
}
