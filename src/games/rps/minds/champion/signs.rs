//! Everything in the history that might tell their next throw.

use std::cmp::Ordering;

use super::lean::Lean;
use super::table::{Context, Table};
use crate::games::rps::minds::Clue;
use crate::games::rps::minds::recall::{MEMORY, Recall, Track};
use crate::games::rps::throw::{Round, Throw};

/// What is left of a table's counts after a visit.
const LASTING: f32 = 0.9995;
const FLEETING: f32 = 0.77;

/// One pointer to their next throw. What it is worth, and which way to turn it, is learned.
#[derive(Clone, Copy, Debug)]
pub struct Sign {
    pub lean: Lean,
    pub clue: Clue,
    /// How plausible it is before any evidence: simple habits come first.
    pub prior: f32,
    /// How far to believe it before any evidence.
    pub hunch: f32,
}

impl Sign {
    fn new(lean: Lean, clue: Clue, prior: f32) -> Self {
        Self { lean, clue, prior, hunch: 0.0 }
    }
}

#[derive(Clone, Debug)]
pub struct Signs {
    recall: Recall,
    tables: Vec<Table>,
}

impl Default for Signs {
    fn default() -> Self {
        let mut tables = Vec::new();
        let mut add = |context, keep| tables.push(Table::new(context, keep));
        for keep in [LASTING, 0.98, 0.93, FLEETING] {
            add(Context::Run(Track::Theirs, 0), keep);
        }
        for track in Track::ALL {
            let (deepest, first_shape) = if track == Track::Both { (3, 1) } else { (4, 2) };
            (1..=deepest).for_each(|order| add(Context::Run(track, order), LASTING));
            (1..=2).for_each(|order| add(Context::Run(track, order), FLEETING));
            (first_shape..=3).for_each(|order| add(Context::Shape(track, order), LASTING));
        }
        add(Context::Shape(Track::Both, 1), FLEETING);
        (2..=10).for_each(|bar| add(Context::Beat(bar), 0.99));
        Self { recall: Recall::default(), tables }
    }
}

impl Signs {
    pub fn observe(&mut self, round: Round) {
        self.recall.observe(round);
        for table in &mut self.tables {
            table.observe(round, &self.recall);
        }
    }

    /// Always the same signs in the same order.
    pub fn list(&self, signs: &mut Vec<Sign>) {
        signs.clear();
        self.habits(signs);
        self.echoes(signs);
        self.counts(signs);
        self.matches(signs);
    }

    /// What people do: favour rock, keep a throw that won and drop one that lost (Wang, Xu and
    /// Zhou 2014), repeat less often than chance would, or follow some other rule for each result.
    fn habits(&self, signs: &mut Vec<Sign>) {
        let after = |result| {
            leans(self.recall.back(0).filter(|round| round.flipped().result() == result)).0
        };
        let [won, tied, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(after);
        signs.push(Sign {
            hunch: 0.05,
            ..Sign::new(Lean::towards(Throw::Rock), Clue::Favourite, 40.0)
        });
        signs.push(Sign { hunch: 0.15, ..Sign::new(won - lost * 0.5, Clue::Reaction, 30.0) });
        signs.push(Sign {
            hunch: 0.15,
            ..Sign::new(won - (lost + tied) * 0.5, Clue::Reaction, 20.0)
        });
        signs.push(Sign {
            hunch: 0.1,
            ..Sign::new((won + tied + lost) * -0.5, Clue::Sequence, 20.0)
        });
        signs.extend([won, tied, lost].map(|lean| Sign::new(lean, Clue::Reaction, 5.0)));
    }

    /// The latest throws themselves, and every sum and difference of the last two.
    fn echoes(&self, signs: &mut Vec<Sign>) {
        for age in 0..10 {
            let (theirs, mine) = leans(self.recall.back(age));
            let prior = 40.0 / ((age + 1) * (age + 1)) as f32;
            signs.extend([
                Sign::new(theirs, Clue::Sequence, prior),
                Sign::new(mine, Clue::Answer, prior),
            ]);
        }
        let (theirs, mine) = leans(self.recall.back(0));
        let (sum, difference) = (theirs * mine, theirs * mine.mirrored());
        let rules = [
            sum,
            difference,
            sum.mirrored(),
            difference.mirrored(),
            theirs.mirrored(),
            mine.mirrored(),
        ];
        signs.extend(rules.map(|lean| Sign::new(lean, Clue::Reaction, 1.0)));
    }

    /// What they threw in this context, and what we did, in case they are counting too.
    fn counts(&self, signs: &mut Vec<Sign>) {
        for table in &self.tables {
            let (theirs, mine) = table.expected();
            let (clue, prior) = match table.context {
                Context::Run(_, 0) => (Clue::Favourite, 2.0),
                Context::Run(track, order) | Context::Shape(track, order) => {
                    (Clue::from(track), 2.0 / order as f32)
                }
                Context::Beat(_) => (Clue::Rhythm, 0.3),
            };
            signs.push(Sign::new(theirs, clue, prior));
            if matches!(table.context, Context::Run(..)) {
                let views = [mine, mine.likeliest(), mine.best_reply()];
                signs.extend(views.map(|lean| Sign::new(lean, Clue::SecondGuess, prior * 0.3)));
            }
        }
    }

    /// What followed the longest earlier runs like the present one.
    fn matches(&self, signs: &mut Vec<Sign>) {
        for track in Track::ALL {
            let votes = self.recall.sequels(track).take(16).map(|round| leans(Some(round)));
            let (theirs, mine) =
                votes.fold(leans(None), |sum, vote| (sum.0 + vote.0, sum.1 + vote.1));
            let majority = (theirs.likeliest(), mine.likeliest());
            let oldest = leans(self.recall.sequels(track).next_back());
            let newest = [MEMORY, 100, 20].map(|horizon| leans(self.recall.sequel(track, horizon)));
            for (theirs, mine) in [majority, oldest].into_iter().chain(newest) {
                signs.extend([
                    Sign::new(theirs, Clue::from(track), 0.5),
                    Sign::new(mine, Clue::SecondGuess, 0.5),
                ]);
            }
        }
    }
}

/// Their throw and ours.
fn leans(round: Option<Round>) -> (Lean, Lean) {
    round.map_or((Lean::NONE, Lean::NONE), |round| {
        (Lean::towards(round.theirs), Lean::towards(round.mine))
    })
}
