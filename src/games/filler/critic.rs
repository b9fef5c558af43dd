//! Judges a move that cannot be proven by the land that it seems to give up.

use super::analysis::Analysis;
use super::grid::{Colour, Grid};
use super::rules::Filler;
use crate::engine::prelude::*;

/// The estimate is too rough to blame a loss of fewer cells, or of a smaller part of the field.
const LEAST_LOSS: usize = 2;
const LEAST_PART: usize = 128;

impl Critic<Self> for Filler {
    /// It measures against the teacher's colour, so following the hints is never a mistake.
    fn judge(
        &self,
        grid: &Grid,
        &played: &Colour,
        _next: &Grid,
        effort: &Effort,
    ) -> Option<Judgement<Colour>> {
        if grid.options(grid.to_move()).len() == 1 {
            return Some(Judgement::new(Verdict::Moot, msg!("filler-review-only")));
        }
        let taught = self.teach(grid, None, effort);
        let advised = *taught.next_move()?;
        if played == advised {
            return Some(Judgement::new(Verdict::Best, msg!("filler-review-best")));
        }
        let margins = Analysis::of(grid, grid.to_move()).margins(effort);
        let margin = |colour| margins.iter().find(|it| it.0 == colour).map_or(0, |it| it.1);
        // A cell that changes hands moves the margin by two.
        let loss = |colour| (margin(advised) - margin(colour)).max(0) as u32 / 2;
        let is_sound =
            |colour| (loss(colour) as usize) < LEAST_LOSS.max(grid.colours.len() / LEAST_PART);
        if is_sound(played) {
            return Some(Judgement::new(Verdict::Moot, msg!("filler-review-sound")));
        }
        let loses_lead = margin(advised) > 0 && margin(played) < 0;
        let comment = msg!("filler-review-loss", cells = loss(played), lead = u8::from(loses_lead));
        Some(Judgement {
            loss: loss(played),
            better: Some((advised, taught.why().clone())),
            good: margins.iter().map(|it| it.0).filter(|colour| is_sound(*colour)).collect(),
            ..Judgement::new(if loses_lead { Verdict::Losing } else { Verdict::Wasteful }, comment)
        })
    }
}
