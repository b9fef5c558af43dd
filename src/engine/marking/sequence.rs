//! Answers that show the position after each move.

use super::remarks::{Skipped, is_heading};
use super::replay::Replay;
use crate::engine::error::Error;
use crate::engine::input::boards::MAX_HELD;
use crate::engine::input::{Block, Cells, Line, Lines, Place, Text, is_row};
use crate::engine::position::Position;
use crate::engine::text::{Message, excerpt};
use crate::engine::variant::Variant;
use crate::msg;

/// Reads positions of the start's size, whatever stands between them.
pub struct Sequence<'a> {
    variant: &'a Variant,
    start: String,
    lines: Lines<'a>,
    pub titles: Vec<Skipped>,
}

/// A position in the standard notation, with its first and last lines.
pub struct Shown<'a> {
    pub text: String,
    pub lines: [Line<'a>; 2],
}

impl<'a> Sequence<'a> {
    pub fn new(text: Text<'a>, variant: &'a Variant, start: &Position) -> Self {
        Self { variant, start: start.to_string(), lines: text.lines(), titles: Vec::new() }
    }

    /// A line of signs alone, unless they are a row of the game's own cells.
    fn is_separator(&self, line: &Line) -> bool {
        let is_row = match self.variant.form().cells {
            Cells::Letters(alphabet) if self.start.contains('\n') => {
                line.text.chars().all(|sign| sign == ' ' || alphabet.contains(sign))
            }
            _ => false,
        };
        line.bare().is_empty() || !(is_row || line.text.contains(char::is_alphanumeric))
    }

    /// Takes lines until they make a position, in any notation, that is as large as the start.
    pub fn next_position(&mut self) -> Result<Option<Shown<'a>>, Error> {
        let form = self.variant.form();
        let shape = |text: &str| Block::parse(text, form).map(|block| block.shape());
        let (mut rows, mut first, mut fault) = (String::new(), None, None);
        while let Some(line) = self.lines.next() {
            let is_title = line.is_prose() && line.words().nth(1).is_some() && !is_row(&line, form);
            if is_heading(&line) || self.is_separator(&line) {
                continue;
            }
            // The last line has no position under it to be the title of.
            if is_title && first.is_none() && self.lines.clone().next().is_some() {
                self.titles.push(Skipped::of(&line));
                continue;
            }
            let first = *first.get_or_insert(line);
            rows.extend([line.text, "\n"]);
            match self.variant.read(&rows).map(|position| position.to_string()) {
                Ok(text) if shape(&text) == shape(&self.start) => {
                    return Ok(Some(Shown { text, lines: [first, line] }));
                }
                read => fault = read.err(),
            }
            // One line more than a board has rows may give its size.
            if !form.folds() || line.number() - first.number() > 2 * form.longest_side as u64 {
                break;
            }
        }
        let cause = fault.map_or_else(|| msg!("mark-other-board"), |fault| fault.cause().clone());
        first.map_or(Ok(None), |first| Err(first.error(cause)))
    }

    /// Finds the move to each position from the one before. The first may be the start.
    pub fn play(&mut self, replay: &mut Replay, is_named: bool) -> Result<(), Error> {
        let largest = self.variant.form().largest_in_play;
        if self.start.len() > 4 * largest {
            return Err(msg!("position-too-large-to-play", most = largest).into());
        }
        for index in 0..MAX_HELD {
            let Some(Shown { text, lines }) = self.next_position()? else { return Ok(()) };
            if index == 0 && text == self.start {
                continue;
            }
            // Where moves look like positions, only a right first one shows this notation.
            if index == 0 && !is_named && replay.position.reads_move(&text).is_ok() {
                move_between(&replay.position, &text)?;
            }
            let (written, place) =
                (excerpt(&text.replace('\n', " / ")), Place::start_of(lines[0].number()));
            replay.play_as(&written, place, &|now| move_between(now, &text));
        }
        Err(msg!("mark-too-many", most = MAX_HELD).into())
    }
}

fn move_between(now: &Position, next: &str) -> Result<String, Message> {
    let leads_there = |step: &String| {
        let mut after = now.clone();
        after.play(step).is_ok() && after.to_string() == next
    };
    now.legal_moves().into_iter().find(leads_there).ok_or_else(|| msg!("mark-no-such-move"))
}
