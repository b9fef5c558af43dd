//! Deciding which notation a file of positions is in.

use super::formats::{Named, PositionFormat, offer, read_as};
use super::input::Input;
use crate::engine::error::Error;
use crate::engine::input::{Fit, PositionNotation, Text, check_brackets};
use crate::engine::position::Position;
use crate::engine::variant::Variant;
use crate::msg;

/// One notation's reading of a file.
struct Candidate {
    format: PositionFormat,
    inputs: Vec<Input>,
    fit: Fit,
}

impl Candidate {
    fn named(&self) -> Named {
        (self.format.name(), self.format.about())
    }

    fn starts(&self) -> impl Iterator<Item = &Position> {
        self.inputs.iter().filter_map(|input| match input {
            Input::Position(read) => Some(&read.position),
            _ => None,
        })
    }

    fn valid(&self) -> usize {
        self.starts().count()
    }

    fn faults(&self) -> usize {
        self.inputs.iter().filter(|input| matches!(input, Input::Fault(_))).count()
    }

    fn is_sound(&self) -> bool {
        self.faults() == 0 && self.valid() > 0
    }

    fn is_empty(&self) -> bool {
        matches!(&self.inputs[..], [.., Input::Fault(it)] if it.cause().id() == "input-empty")
    }

    /// Its inputs, with a note on the notation and a doubt that names the `others`.
    fn chosen(mut self, others: &[Named], variant: &Variant) -> Choice {
        if let Some(doubt) = offer("notation-could-be", others) {
            for input in &mut self.inputs {
                if let Input::Position(read) = input {
                    read.doubts.insert(0, doubt.clone());
                }
            }
        }
        let is_standard = matches!(self.format, PositionFormat::Standard);
        if !is_standard {
            let first = self.starts().next();
            // A position that shows which goal it was made for gets a better note later.
            let first = first.filter(|start| variant.doubt_goal(start).is_none());
            let goal = first.and_then(|start| variant.assumed_goal(start));
            let notes = [read_as(&self.named())].into_iter().chain(goal).map(Input::Note);
            self.inputs = notes.chain(self.inputs).collect();
        }
        Choice { inputs: self.inputs, is_standard }
    }
}

pub struct Choice {
    pub inputs: Vec<Input>,
    pub is_standard: bool,
}

/// The positions and notes of a file, or an error if it is not in this notation.
pub fn read_in(
    notation: &PositionNotation,
    text: Text,
    variant: &Variant,
) -> Result<(Vec<Input>, Fit), Error> {
    let reading = (notation.read)(text, variant.form())?;
    check_brackets(text)?;
    if reading.positions.is_empty() {
        return Err(msg!("input-empty").into());
    }
    let positions = reading.positions.into_iter().map(|block| Input::of(block, variant));
    Ok((reading.notes.into_iter().map(Input::Note).chain(positions).collect(), reading.fit))
}

/// Compares the standard reading of `text` with those in the game's other notations.
pub fn choose(standard: Vec<Input>, text: Text, variant: &Variant) -> Choice {
    let standard =
        Candidate { format: PositionFormat::Standard, inputs: standard, fit: Fit::Likely };
    let (mut sound, mut faulty) = (Vec::<Candidate>::new(), Vec::new());
    for notation in variant.game.position_notations() {
        let Ok((inputs, fit)) = read_in(notation, text, variant) else { continue };
        let candidate = Candidate { format: PositionFormat::Own(notation), inputs, fit };
        let is_same = |other: &Candidate| {
            other.is_sound()
                && other
                    .starts()
                    .map(Position::to_string)
                    .eq(candidate.starts().map(Position::to_string))
        };
        if !candidate.is_sound() {
            faulty.extend((fit >= Fit::Likely && !candidate.is_empty()).then_some(candidate));
        } else if fit > Fit::Unlikely && !is_same(&standard) && !sound.iter().any(is_same) {
            sound.push(candidate);
        }
    }
    let mut names: Vec<_> = sound.iter().map(Candidate::named).collect();
    if let Some(certain) = sound.iter().position(|candidate| candidate.fit == Fit::Certain) {
        let others = if standard.is_sound() { vec![standard.named()] } else { Vec::new() };
        return sound.swap_remove(certain).chosen(&others, variant);
    }
    if standard.is_sound() {
        names.extend(faulty.iter().filter(|other| other.fit == Fit::Certain).map(Candidate::named));
        return standard.chosen(&names, variant);
    }
    if let Some(refusal) = offer("notation-ambiguous", &names).filter(|_| names.len() > 1) {
        return Choice { inputs: vec![Input::Fault(refusal)], is_standard: false };
    }
    // If every reading has errors, show those of the one that found the most positions.
    let is_better = |other: &Candidate| {
        standard.valid() == 0
            || other.fit == Fit::Certain
            || (other.valid() >= standard.valid() && other.faults() < standard.faults())
    };
    let best = faulty.into_iter().filter(is_better).rev().max_by_key(Candidate::valid);
    sound.pop().or(best).unwrap_or(standard).chosen(&[], variant)
}
