//! Advice on the next move.

use serde::{Deserialize, Serialize};

use super::technique::Technique;
use super::text::Message;

/// A move, why, and whether it is proven best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint<M = String> {
    /// The advised move and, where the way to the end is known, all that follow it.
    pub(crate) plan: Vec<M>,
    pub(crate) why: Message,
    pub(crate) exact: bool,
    /// Whether `plan` reaches the end.
    pub(crate) complete: bool,
    pub(crate) technique: Option<Box<Technique>>,
}

impl<M> Hint<M> {
    /// The move to make. `None` means wait a tick or, in a puzzle, that no move helps.
    pub fn next_move(&self) -> Option<&M> {
        self.plan.first()
    }

    /// One sentence of why.
    pub fn why(&self) -> &Message {
        &self.why
    }

    /// Proven best, as opposed to a good guess.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

#[doc(hidden)]
impl<M> Hint<M> {
    pub fn exact(advised: M, why: Message) -> Self {
        Self { exact: true, ..Self::guess(advised, why) }
    }

    pub fn guess(advised: M, why: Message) -> Self {
        Self { plan: vec![advised], why, exact: false, complete: false, technique: None }
    }

    /// A whole solution. The playthrough keeps to it unless a later hint is proven or shorter,
    /// so following hints always finishes.
    pub fn route(plan: Vec<M>, why: Message, exact: bool) -> Self {
        Self { plan, why, exact, complete: true, technique: None }
    }

    /// Let time pass.
    pub fn wait(why: Message) -> Self {
        Self { plan: Vec::new(), why, exact: false, complete: false, technique: None }
    }

    /// It is proven that no move helps.
    pub fn dead_end(why: Message) -> Self {
        Self { exact: true, ..Self::wait(why) }
    }

    pub fn teaching(self, technique: Technique) -> Self {
        Self { technique: Some(Box::new(technique)), ..self }
    }

    pub fn technique(&self) -> Option<&Technique> {
        self.technique.as_deref()
    }
}

impl<M: ToString> Hint<M> {
    pub(crate) fn into_text(self) -> Hint {
        let plan = self.plan.iter().map(M::to_string).collect();
        Hint {
            plan,
            why: self.why,
            exact: self.exact,
            complete: self.complete,
            technique: self.technique,
        }
    }
}
