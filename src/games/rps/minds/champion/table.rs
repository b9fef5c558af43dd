//! Context models: what both players have thrown in situations like the present one.

use super::lean::Lean;
use crate::games::rps::minds::recall::{Recall, Track};
use crate::games::rps::throw::{Round, Throw};

#[derive(Clone, Copy, Debug)]
pub enum Context {
    /// The latest rounds, so many of them.
    Run(Track, usize),
    /// The same, turned so that their latest throw is rock: "stay" and "shift" whatever the throw.
    Shape(Track, usize),
    /// The place in a bar of so many rounds, with throws seen from their latest.
    Beat(usize),
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    theirs: Lean,
    mine: Lean,
    total: f32,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub context: Context,
    /// What is left of a cell's counts after each visit.
    keep: f32,
    cells: Vec<Counts>,
    current: usize,
    /// The throw that the current cell calls rock.
    frame: Lean,
}

impl Table {
    pub fn new(context: Context, keep: f32) -> Self {
        let size = match context {
            Context::Run(track, order) | Context::Shape(track, order) => {
                track.symbols().pow(order as u32)
            }
            Context::Beat(bar) => bar,
        };
        let frame = if matches!(context, Context::Run(_, 0)) {
            Lean::towards(Throw::Rock)
        } else {
            Lean::NONE
        };
        Self { context, keep, cells: vec![Counts::default(); size], current: 0, frame }
    }

    /// `recall` already holds `round`.
    pub fn observe(&mut self, round: Round, recall: &Recall) {
        let (cell, unturn) = (&mut self.cells[self.current], self.frame.mirrored());
        cell.theirs = cell.theirs * self.keep + Lean::towards(round.theirs) * unturn + Lean::TRACE;
        cell.mine = cell.mine * self.keep + Lean::towards(round.mine) * unturn + Lean::TRACE;
        cell.total = cell.total * self.keep + unturn.power();

        let origin =
            if matches!(self.context, Context::Run(..)) { Throw::Rock } else { round.theirs };
        let turned = |throw: Throw| Throw::ALL[throw.steps_from(origin)];
        self.frame = Lean::towards(origin);
        self.current = match self.context {
            Context::Beat(bar) => (self.current + 1) % bar,
            Context::Run(track, _) => {
                (self.current * track.symbols() + track.symbol(round)) % self.cells.len()
            }
            Context::Shape(track, order) => {
                (0..order).filter_map(|age| recall.back(age)).fold(0, |key, past| {
                    key * track.symbols()
                        + track
                            .symbol(Round { mine: turned(past.mine), theirs: turned(past.theirs) })
                })
            }
        };
    }

    /// Their next throw and ours, each weaker while there is little evidence.
    pub fn expected(&self) -> (Lean, Lean) {
        let cell = self.cells[self.current];
        let frame = self.frame * (8.0 / (cell.total + 3.0));
        (cell.theirs * frame, cell.mine * frame)
    }
}
