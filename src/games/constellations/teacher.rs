//! Leads up to a name by way of a landmark, the figure's shape or its brightest star.

use super::hops::Hop;
use super::rules::{Constellations, Quiz, Reply};
use super::sky::SKY;
use crate::engine::prelude::*;

/// The figures whose shapes have words, beside those that a hop leads to.
const STARTING_POINTS: [&str; 3] = ["UMa", "Ori", "Cru"];

impl Teacher<Self> for Constellations {
    fn teach(&self, seen: &Quiz, part: Option<&str>, effort: &Effort) -> Hint<Reply> {
        let plain = self.hint(seen, effort);
        let Some(&Reply::Name(id)) = plain.next_move() else {
            return plain.teaching(Technique::new(msg!("constellations-technique-remember")));
        };
        let figure = &SKY.figures[id];
        let short = figure.abbreviation;
        let has_shape = STARTING_POINTS.contains(&short) || Hop::to(figure).is_some();
        let id = match Hop::shown(figure, part) {
            Some(_) => "constellations-technique-hop",
            None if has_shape => "constellations-technique-shape",
            None => "constellations-technique-brightest",
        };
        let name = msg!(id, figure = short, stars = figure.stars.len())
            .with("star", figure.brightest_name(Language::English))
            .with("star-uk", figure.brightest_name(Language::Ukrainian));
        let brightest = SKY.stars.iter().position(|star| *star == figure.brightest);
        plain.teaching(Technique::new(name).marking(brightest.into_iter().collect()))
    }

    /// The only part is `hop`: the whole quiz, with each figure shown beside its landmark.
    fn part_status(&self, quiz: &Quiz, _part: &str) -> Status {
        if self.status(quiz) == Status::Playing { Status::Playing } else { Status::Won }
    }
}
