//! Which playthrough a game's screen starts with.

use ihroteka::engine::coach::{Daily, Date};
use ihroteka::{Entry, Error, Playthrough, Status, Variant};

use crate::store::now;
use crate::tui::context::{Context, entropy};

/// Whatever is opened, the game's earlier autosave stays reachable by undo.
#[derive(Debug)]
pub enum Opening {
    /// The unfinished autosave, or else a new deal.
    Resume(&'static Entry),
    /// With the settings that the player last chose.
    NewDeal(&'static Entry),
    /// A new deal with these settings.
    Deal(Variant),
    /// Today's puzzle, from where it was left.
    Daily,
    Given(Box<Playthrough>),
}

impl Opening {
    pub fn playthrough(self, context: &mut Context) -> Result<Playthrough, Error> {
        let next = match self {
            Self::Resume(entry) if let Some(saved) = unfinished(entry, context) => {
                return Ok(saved);
            }
            Self::Resume(entry) if let Some(saved) = unplayed_adaptive_deal(entry, context) => {
                return Ok(saved);
            }
            Self::Resume(entry) | Self::NewDeal(entry) => {
                deal(&context.preferred_variant(entry)?, context)?
            }
            Self::Deal(variant) => deal(&variant, context)?,
            Self::Daily => {
                let daily = Daily::on(Date::at(now()))?;
                match unfinished(daily.variant.entry(), context) {
                    Some(saved) if daily.is_dealt_in(&saved) => return Ok(saved),
                    _ => daily.start()?,
                }
            }
            Self::Given(playthrough) => *playthrough,
        };
        let Some(mut saved) = save_with_history(next.variant().entry(), context) else {
            return Ok(next);
        };
        saved.continue_with(next);
        Ok(saved)
    }
}

/// Whether the game has been begun and not finished.
pub fn is_under_way(game: &Playthrough) -> bool {
    game.status() == Status::Playing && game.attempt().is_begun()
}

fn deal(variant: &Variant, context: &mut Context) -> Result<Playthrough, Error> {
    let past = context.storage.result_log().quiz_answers(variant);
    Playthrough::dealt_after(variant, &past, u64::from(entropy() as u32))
}

/// A saved adaptive deal with no moves. Its quiz answers are already in the results, so dealing
/// again would waste them.
fn unplayed_adaptive_deal(entry: &'static Entry, context: &mut Context) -> Option<Playthrough> {
    let saved =
        context.storage.saved_game(entry).filter(|it| !it.position().quiz_answers().is_empty())?;
    (saved.variant().settings() == context.preferred_variant(entry).ok()?.settings())
        .then_some(saved)
}

/// The autosave, unless it holds nothing but a deal.
fn save_with_history(entry: &Entry, context: &mut Context) -> Option<Playthrough> {
    context
        .storage
        .saved_game(entry)
        .filter(|it| it.attempt().is_begun() || it.can_undo() || it.can_redo())
}

fn unfinished(entry: &Entry, context: &mut Context) -> Option<Playthrough> {
    save_with_history(entry, context).filter(|saved| saved.status() == Status::Playing)
}
