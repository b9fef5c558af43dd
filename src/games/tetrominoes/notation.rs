//! A position as text.

use std::fmt::Display;

use super::piece::{Kind, Tetromino};
use super::rules::{Falling, MAX_PREVIEW, Move, State, Tetrominoes};
use super::well::{FULL_ROW, HEIGHT, HIDDEN_ROWS, ROWS, WIDTH, Well};
use crate::engine::facts::{Fact, FactSheet, Facts, is_title, read_named_move};
use crate::engine::prelude::*;

const NAMES: &[&str] = &["seed", "drawn", "rows", "score", "piece", "next", "hold", "well"];

impl TextFormat for Tetrominoes {
    fn form(&self) -> Form {
        Form::FREE.titled_by(|line| is_title(line, NAMES))
    }

    fn read_position(&self, block: Block) -> Result<State, Error> {
        let facts = Facts::read(block.text(), NAMES)?;
        let mut state = Tetrominoes::blank(facts.seed()?);
        state.drawn = facts.count("drawn")?;
        state.rows = facts.count("rows")?;
        state.score = facts.count("score")?.into();
        if let Some(mut fact) = facts.get("well")? {
            read_well(&mut fact, &mut state)?;
        }
        if let Some(mut fact) = facts.get("next")? {
            while !fact.is_spent() && state.next.len() < MAX_PREVIEW {
                state.next.push(read_kind(&mut fact)?);
            }
            fact.end()?;
        }
        if let Some(mut fact) = facts.get("piece")? {
            state.falling = Falling::new(read_piece(&mut fact)?);
            self.fill_queue(&mut state);
        } else {
            self.spawn_next(&mut state);
        }
        if let Some(mut fact) = facts.get("hold")? {
            state.held = Some(read_kind(&mut fact)?);
            state.falling.swapped = !fact.is_spent() && fact.one_of(&["ready", "used"])? == 1;
            fact.end()?;
        }
        Ok(state)
    }

    fn write_position(&self, state: &State) -> String {
        let mut sheet = FactSheet::new(state.seed);
        sheet.add("drawn", &[&state.drawn]);
        sheet.add("rows", &[&state.rows]);
        sheet.add("score", &[&state.score]);
        let piece = state.falling.piece;
        sheet.add("piece", &[&piece.kind.name(), &piece.turns, &piece.x, &piece.y]);
        let next: Vec<_> =
            state.next.iter().map(|kind| &Kind::NAMES[*kind as usize] as &dyn Display).collect();
        sheet.add("next", &next);
        if let Some(kind) = state.held {
            sheet.add(
                "hold",
                &[&kind.name(), &if state.falling.swapped { "used" } else { "ready" }],
            );
        }
        sheet.add("well", &[]);
        let top = (HEIGHT - state.well.height()).min(piece.bounds().0.1).min(0);
        for y in top..HEIGHT {
            let letter = |x: i32| match state.kinds[(y + HIDDEN_ROWS) as usize][x as usize] {
                Some(kind) => kind.name(),
                None if state.well.is_taken((x, y)) => "#",
                None if piece.squares().contains(&(x, y)) => "*",
                None => ".",
            };
            sheet.add(&(0..WIDTH).map(letter).collect::<String>(), &[]);
        }
        sheet.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        read_named_move(text, &Move::NAMES).map(|index| Move::ALL[index])
    }
}

fn read_kind(fact: &mut Fact) -> Result<Kind, Error> {
    fact.one_of(&Kind::NAMES).map(|index| Kind::ALL[index])
}

fn read_piece(fact: &mut Fact) -> Result<Tetromino, Error> {
    let mut piece = Tetromino::entering(read_kind(fact)?);
    if !fact.is_spent() {
        piece.turns = fact.number(0..=3)? as usize;
        (piece.x, piece.y) = (fact.number(-2..=WIDTH)?, fact.number(-HIDDEN_ROWS - 2..=HEIGHT)?);
    }
    fact.end()?;
    if Well::default().fits(piece) {
        Ok(piece)
    } else {
        Err(fact.error(msg!("tetrominoes-piece-outside")))
    }
}

/// The rows given are the bottom ones.
fn read_well(fact: &mut Fact, state: &mut State) -> Result<(), Error> {
    for _ in 0..ROWS {
        let Ok(row) = fact.word() else { break };
        let bad_row = || fact.error(msg!("tetrominoes-bad-row", text = excerpt(&row)));
        if row.len() != WIDTH as usize {
            return Err(bad_row());
        }
        let (mut taken, mut kinds) = (0, [None; WIDTH as usize]);
        for (x, letter) in row.bytes().enumerate().filter(|(_, letter)| !b".*".contains(letter)) {
            let is_named = |kind: &Kind| kind.name().as_bytes().eq_ignore_ascii_case(&[letter]);
            kinds[x] = Kind::ALL.into_iter().find(is_named);
            if kinds[x].is_none() && letter != b'#' {
                return Err(bad_row());
            }
            taken |= 1 << x;
        }
        if taken == FULL_ROW {
            return Err(bad_row());
        }
        state.well.0.rotate_left(1);
        state.kinds.rotate_left(1);
        (state.well.0[ROWS - 1], state.kinds[ROWS - 1]) = (taken, kinds);
    }
    fact.end()
}
