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
    pub(super) fn playthrough(self, context: &mut Context) -> Result<Playthrough, Error> {
        let next = match self {
            Self::Resume(entry) if let Some(saved) = unfinished(entry, context) => {
                return Ok(saved);
            }
            Self::Resume(entry) if let Some(saved) = waiting_lesson(entry, context) => {
                return Ok(saved);
            }
            Self::Resume(entry) | Self::NewDeal(entry) => {
                deal(&context.preferred(entry)?, context)?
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
        let Some(mut saved) = touched(next.variant().entry(), context) else { return Ok(next) };
        saved.continue_with(next);
        Ok(saved)
    }
}

fn deal(variant: &Variant, context: &mut Context) -> Result<Playthrough, Error> {
    let past = context.shelf.result_log().quiz_answers(variant);
    Playthrough::dealt_after(variant, &past, u64::from(entropy() as u32))
}

/// An untouched deal that counts as a lesson already, and that another would waste.
fn waiting_lesson(entry: &'static Entry, context: &mut Context) -> Option<Playthrough> {
    let saved =
        context.shelf.autosave(entry).filter(|it| !it.position().quiz_answers().is_empty())?;
    (saved.variant().settings() == context.preferred(entry).ok()?.settings()).then_some(saved)
}

/// The autosave, unless it holds nothing but a deal.
fn touched(entry: &Entry, context: &mut Context) -> Option<Playthrough> {
    context
        .shelf
        .autosave(entry)
        .filter(|it| it.attempt().is_begun() || it.can_undo() || it.can_redo())
}

fn unfinished(entry: &Entry, context: &mut Context) -> Option<Playthrough> {
    touched(entry, context).filter(|saved| saved.status() == Status::Playing)
}
