//! Choosing the ten questions.

use super::sky::{Figure, FigureId, SKY};
use crate::engine::prelude::*;

pub const QUESTIONS: usize = 10;
pub const OPTIONS: usize = 4;

const ZODIAC: [&str; 12] =
    ["Ari", "Tau", "Gem", "Cnc", "Leo", "Vir", "Lib", "Sco", "Sgr", "Cap", "Aqr", "Psc"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    All,
    North,
    South,
    Zodiac,
}

impl Region {
    pub fn figures(self) -> Vec<FigureId> {
        let includes = |figure: &Figure| match self {
            Self::All => true,
            Self::North => figure.hemisphere() != "south",
            Self::South => figure.hemisphere() != "north",
            Self::Zodiac => ZODIAC.contains(&figure.abbreviation),
        };
        (0..SKY.figures.len()).filter(|id| includes(&SKY.figures[*id])).collect()
    }
}

/// How likely a figure is to be asked. Well-known ones come first for a beginner. A miss makes
/// one likely until it has been named twice in a row. Right answers make it rarer.
fn weight(figure: &Figure, past: &[QuizAnswer]) -> u32 {
    let answers = || past.iter().rev().filter(|answer| answer.topic == figure.abbreviation);
    let streak = answers().take_while(|answer| answer.right).count();
    match (answers().any(|answer| !answer.right), streak) {
        (true, 0) => 240,
        (true, 1) => 60,
        _ => ([24, 10, 4][figure.rank as usize - 1] >> streak.min(3)).max(1),
    }
}

/// Each question's figure and its options, the best-known figures first.
pub fn choose(
    region: Region,
    past: &[QuizAnswer],
    rng: &mut Rng,
) -> Vec<(FigureId, [FigureId; OPTIONS])> {
    let mut weighted: Vec<_> =
        region.figures().into_iter().map(|id| (id, weight(&SKY.figures[id], past))).collect();
    let mut asked = Vec::new();
    while asked.len() < QUESTIONS {
        let mut ticket = rng.below(weighted.iter().map(|(_, weight)| weight).sum());
        let mut index = 0;
        while let Some(rest) = ticket.checked_sub(weighted[index].1) {
            (ticket, index) = (rest, index + 1);
        }
        asked.push(weighted.remove(index).0);
    }
    asked.order_by_key(|id| SKY.figures[*id].rank);
    let with_options = |answer: FigureId| {
        let mut others = region.figures();
        others.retain(|id| *id != answer);
        rng.shuffle(&mut others);
        // The wrong options are as well known as the right one, or fame would give it away.
        others.order_by_key(|id| SKY.figures[*id].rank.abs_diff(SKY.figures[answer].rank));
        let mut options = [answer, others[0], others[1], others[2]];
        rng.shuffle(&mut options);
        (answer, options)
    };
    asked.into_iter().map(with_options).collect()
}
