//! Cutting a file that answers many positions into one answer for each.

use super::claim::claim_in;
use super::picture::{blank_drawing, is_solvable, shows_row};
use super::remarks::is_heading;
use crate::engine::effort::Effort;
use crate::engine::input::{Comments, Line, Text};
use crate::engine::position::Position;

/// The answers to `starts`, separated as `solve` prints them, by empty lines, or one to a line.
/// A start that is `None` could not be read, and may have been left out of the answers.
pub fn split_answers<'a>(text: Text<'a>, starts: &[Option<&Position>]) -> Option<Vec<Text<'a>>> {
    let text = text.with_comments(Comments::SlashesAndHash);
    split_plainly_parted(text, starts)
        .or_else(|| {
            assign(text.paragraphs().filter(|it| it.lines().next().is_some()), text, starts)
        })
        .or_else(|| assign(text.lines().map(|line| text.only(&line)), text, starts))
        // A board that is solved already may have an empty line for its answer.
        .or_else(|| assign(text.all_lines().map(|line| text.only(&line)), text, starts))
}

/// Splits only at what cannot occur within one answer: lines of JSON, drawings, and headings.
pub fn split_plainly_parted<'a>(
    text: Text<'a>,
    starts: &[Option<&Position>],
) -> Option<Vec<Text<'a>>> {
    let text = text.with_comments(Comments::Slashes);
    let is_object = |line: Line| line.bare().starts_with("{\"");
    if text.lines().next().is_some() && text.lines().all(is_object) {
        return assign(text.lines().map(|line| text.only(&line)), text, starts);
    }
    let drawings = starts.iter().flatten().next().filter(|start| start.is_drawn());
    drawings.and_then(|_| split_drawings(text, starts)).or_else(|| {
        let begins = |line: &Line| is_heading(line) || claim_in(line).is_some();
        let firsts = text.paragraphs().filter_map(|paragraph| paragraph.lines().next());
        let firsts: Vec<_> = firsts.filter(begins).take(starts.len() + 1).collect();
        text.before(firsts.first()?).lines().next().is_none().then_some(())?;
        let answer = |(index, first): (usize, &Line)| {
            let rest = text.from(first, first.text);
            firsts.get(index + 1).map_or(rest, |next| rest.before(next))
        };
        assign(firsts.iter().enumerate().map(answer), text, starts)
    })
}

/// Gives the parts to all the starts or, if there are fewer, to those that could be read.
fn assign<'a>(
    parts: impl Iterator<Item = Text<'a>>,
    text: Text<'a>,
    starts: &[Option<&Position>],
) -> Option<Vec<Text<'a>>> {
    let parts: Vec<_> = parts.take(starts.len() + 1).collect();
    if parts.len() == starts.len() {
        return Some(parts);
    }
    let mut parts = parts.into_iter();
    let answer =
        |start: &Option<_>| if start.is_some() { parts.next() } else { Some(text.until(text)) };
    starts.iter().map(answer).collect::<Option<_>>().filter(|_| parts.next().is_none())
}

/// A puzzle without a solution has no drawing, so each drawing is matched with its board.
fn split_drawings<'a>(mut text: Text<'a>, starts: &[Option<&Position>]) -> Option<Vec<Text<'a>>> {
    let mut answers = Vec::new();
    for start in starts {
        let solvable = start.filter(|start| is_solvable(start, &Effort::quick()));
        let blank = solvable.map(blank_drawing).unwrap_or_default();
        let rows = text.lines().zip(&blank).filter(|(line, blank)| shows_row(line.bare(), blank));
        let last = match rows.enumerate().last() {
            Some((index, (line, _))) if index + 1 == blank.len() => Some(line),
            _ => text.lines().next().filter(|line| start.is_some() && claim_in(line).is_some()),
        };
        let rest = last.map_or(text, |line| text.after(&line));
        answers.push(text.until(rest));
        text = rest;
    }
    text.lines().next().is_none().then_some(answers)
}
