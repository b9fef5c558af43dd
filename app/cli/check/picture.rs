//! Answers that are a picture and not a list: a completed square, or a drawn path.

use ihroteka::engine::input::{Block, Layout};
use ihroteka::{Answer, Effort, Error, Position, Variant, msg};

/// The moves, one to a line, that such an answer stands for. `None` if `text` is not one.
pub fn moves_shown(
    text: &str,
    variant: &Variant,
    start: &Position,
    effort: &Effort,
) -> Result<Option<String>, Error> {
    if text.contains('*') && start.solution_text(&mut std::iter::empty()).is_some() {
        return drawn_path(text, start, effort);
    }
    if variant.form().layout != Layout::Square || text.contains('=') {
        return Ok(None);
    }
    let is_filled_in = || matches!(start.solve(&Effort::quick()), Some(Answer::Filled { .. }));
    if !is_filled_in() || text.trim().is_empty() {
        return Ok(None);
    }
    let rows =
        text.lines().map(|line| line.split("//").next().unwrap_or_default().replace('/', " "));
    entries(&Block::parse(&rows.collect::<Vec<_>>().join("\n"), variant.form())?, variant, start)
        .map(Some)
}

/// A drawing does not give the order of the moves, so only the solver's own can be replayed.
fn drawn_path(text: &str, start: &Position, effort: &Effort) -> Result<Option<String>, Error> {
    let first_row = start.to_string().lines().next().map(str::to_owned);
    if text.split_whitespace().next() != first_row.as_deref() {
        return Ok(None);
    }
    if let Some(Answer::Path { moves, .. }) = start.solve(effort) {
        let moves: Vec<_> = moves.collect();
        let own = start.solution_text(&mut moves.iter().cloned()).unwrap_or_default();
        if own.split_whitespace().eq(text.split_whitespace()) {
            return Ok(Some(moves.join("\n")));
        }
    }
    Err(msg!("cli-check-drawing").into())
}

/// The entries that make `start` into `wanted`: those legal moves that mend a cell.
fn entries(wanted: &Block, variant: &Variant, start: &Position) -> Result<String, Error> {
    let differences = |position: &Position| -> Result<Vec<usize>, Error> {
        let now = Block::parse(&position.to_string(), variant.form())?;
        if now.width() != wanted.width() {
            return Err(wanted.error(msg!("cli-check-other-size", side = now.width())));
        }
        let differs = |cell: &usize| {
            now.letters().get(*cell) != wanted.letters().get(*cell)
                || now.numbers().get(*cell) != wanted.numbers().get(*cell)
        };
        Ok((0..now.width() * now.height()).filter(differs).collect())
    };
    let (mut position, mut moves) = (start.clone(), String::from("\n"));
    let mut left = differences(start)?;
    for step in start.legal_moves() {
        let mut next = position.clone();
        if next.play(&step).is_ok()
            && let Some(fewer) = Some(differences(&next)?).filter(|it| it.len() < left.len())
        {
            (position, left) = (next, fewer);
            moves.extend([&step, " "]);
        }
    }
    match left.first() {
        Some(cell) => Err(wanted.error_at(*cell, msg!("cli-check-other-square"))),
        None => Ok(moves),
    }
}
