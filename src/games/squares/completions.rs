//! Chooses the search that suits a kind of square.

use super::spec::{Completions, Kind, Spec};
use super::{latin, sums};
use crate::engine::prelude::*;

/// Counts no further than `limit`.
pub fn completions(
    spec: Spec,
    values: &[u8],
    limit: u64,
    budget: &mut Budget,
) -> Result<Completions, OutOfBudget> {
    match spec.kind {
        Kind::Latin => latin::completions(spec.side, values, limit, budget),
        _ => Ok(sums::completions(spec, values, limit)),
    }
}
