//! Which playthrough a game's screen starts with.

use ihroteka::{Entry, Error, Playthrough, Status};

use crate::tui::context::{Context, entropy};

/// Whatever is opened, the game's earlier autosave stays reachable by undo.
#[derive(Debug)]
pub enum Opening {
    /// The unfinished autosave, or else a new deal.
    Resume(&'static Entry),
    /// With the settings that the player last chose.
    NewDeal(&'static Entry),
    Given(Box<Playthrough>),
}

impl Opening {
    pub(super) fn playthrough(self, context: &mut Context) -> Result<Playthrough, Error> {
        let entry = match &self {
            Self::Resume(entry) | Self::NewDeal(entry) => entry,
            Self::Given(playthrough) => playthrough.variant().entry(),
        };
        let touched = |saved: &Playthrough| {
            saved.attempt().is_begun() || saved.can_undo() || saved.can_redo()
        };
        let mut saved = context.shelf.autosave(entry).filter(touched);
        let next = match self {
            Self::Given(playthrough) => *playthrough,
            Self::Resume(_)
                if let Some(saved) = saved.take_if(|it| it.status() == Status::Playing) =>
            {
                saved
            }
            Self::Resume(_) | Self::NewDeal(_) => {
                let variant = context.preferences.variant(entry, context.language())?;
                let seed = u64::from(entropy() as u32);
                Playthrough::dealt_after(&variant, &context.shelf.lessons(entry), seed)?
            }
        };
        let Some(mut saved) = saved else { return Ok(next) };
        saved.continue_with(next);
        Ok(saved)
    }
}
