use super::rules::{Constellations, Quiz, Reply, magnitudes_of};
use super::sky::SKY;
use crate::engine::prelude::*;

impl Advisor for Constellations {
    /// Compares the stars on show with the atlas, as a learner would.
    fn hint(&self, seen: &Quiz, _effort: &Effort) -> Hint<Reply> {
        let question = seen.question();
        if question.answer.is_some() {
            return Hint::exact(Reply::Next, msg!("constellations-hint-next"));
        }
        let mut alike = self.candidates(question);
        alike.retain(|figure| magnitudes_of(*figure) == question.magnitudes);
        let (id, figure) = (alike[0], &SKY.figures[alike[0]]);
        let bright = question.magnitudes.iter().filter(|magnitude| **magnitude < 30).count();
        let why = msg!(
            "constellations-hint",
            latin = figure.latin,
            ukrainian = figure.names[1],
            stars = figure.stars.len(),
            bright = bright
        );
        if alike.len() == 1 {
            Hint::exact(Reply::Name(id), why)
        } else {
            Hint::guess(Reply::Name(id), why)
        }
    }
}
