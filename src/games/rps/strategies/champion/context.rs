//! Context models: what both players have thrown in situations like the present one.

use super::bias::Bias;
use crate::games::rps::strategies::matcher::{HistoryMatcher, Whose};
use crate::games::rps::throw::{Round, Throw};

#[derive(Clone, Copy, Debug)]
pub enum Context {
    /// The latest rounds, so many of them.
    Run(Whose, usize),
    /// The same, turned so that their latest throw is rock: "stay" and "shift" whatever the throw.
    Shape(Whose, usize),
    /// The round's number modulo this period, with throws taken relative to their latest.
    Period(usize),
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    theirs: Bias,
    mine: Bias,
    total: f32,
}

#[derive(Clone, Debug)]
pub struct ContextModel {
    pub context: Context,
    /// What is left of a cell's counts after each visit.
    keep: f32,
    cells: Vec<Counts>,
    current: usize,
    /// The throw that the current cell calls rock.
    frame: Bias,
}

impl ContextModel {
    pub fn new(context: Context, keep: f32) -> Self {
        let size = match context {
            Context::Run(whose, order) | Context::Shape(whose, order) => {
                whose.symbols().pow(order as u32)
            }
            Context::Period(period) => period,
        };
        let frame = if matches!(context, Context::Run(_, 0)) {
            Bias::towards(Throw::Rock)
        } else {
            Bias::NONE
        };
        Self { context, keep, cells: vec![Counts::default(); size], current: 0, frame }
    }

    /// `matcher` already holds `round`.
    pub fn observe(&mut self, round: Round, matcher: &HistoryMatcher) {
        let (cell, unturn) = (&mut self.cells[self.current], self.frame.conjugate());
        cell.theirs =
            cell.theirs * self.keep + Bias::towards(round.theirs) * unturn + Bias::EPSILON;
        cell.mine = cell.mine * self.keep + Bias::towards(round.mine) * unturn + Bias::EPSILON;
        cell.total = cell.total * self.keep + unturn.norm_squared();

        let origin =
            if matches!(self.context, Context::Run(..)) { Throw::Rock } else { round.theirs };
        let turned = |throw: Throw| Throw::ALL[throw.steps_from(origin)];
        self.frame = Bias::towards(origin);
        self.current = match self.context {
            Context::Period(period) => (self.current + 1) % period,
            Context::Run(whose, _) => {
                (self.current * whose.symbols() + whose.symbol(round)) % self.cells.len()
            }
            Context::Shape(whose, order) => {
                (0..order).filter_map(|age| matcher.back(age)).fold(0, |key, past| {
                    key * whose.symbols()
                        + whose
                            .symbol(Round { mine: turned(past.mine), theirs: turned(past.theirs) })
                })
            }
        };
    }

    /// Their next throw and ours, each weaker while there is little evidence.
    pub fn expected(&self) -> (Bias, Bias) {
        let cell = self.cells[self.current];
        let frame = self.frame * (8.0 / (cell.total + 3.0));
        (cell.theirs * frame, cell.mine * frame)
    }
}
