//! Which playthrough a game's screen starts with.

use ihroteka::engine::coach::{Daily, Date, ResultLog};
use ihroteka::engine::course::Lesson;
use ihroteka::engine::play::Origin;
use ihroteka::saves::{SaveName, prepare_link};
use ihroteka::{Entry, Error, Playthrough, Status, Variant, msg};

use crate::app::store::{entropy, now};
use crate::app::tui::context::Context;

/// Whatever is opened, the game's other attempts stay among the saved games.
#[derive(Debug)]
pub enum Opening {
    /// The ordinary game if it is unfinished, or else a new deal.
    Resume(&'static Entry),
    /// With the settings that the player last chose.
    NewDeal(&'static Entry),
    /// A new deal with these settings.
    Deal(Variant),
    /// Today's puzzle, from where it was left.
    Daily,
    /// The deal of a share code or a seed, from where it was left.
    Link(Box<Playthrough>),
    /// From where it was left, unless it has ended.
    Lesson(Lesson),
    Saved(SaveName),
    Given(Box<Playthrough>),
}

impl Opening {
    pub fn playthrough(
        self,
        past: &ResultLog,
        context: &mut Context,
    ) -> Result<Playthrough, Error> {
        let deal = |variant: &Variant| {
            Playthrough::dealt_after(
                variant,
                &past.quiz_answers(variant),
                (entropy() as u32).into(),
            )
        };
        match self {
            Self::Resume(entry) if let Some(saved) = resumable(entry, context) => Ok(saved),
            Self::Resume(entry) | Self::NewDeal(entry) => deal(&context.preferred_variant(entry)?),
            Self::Deal(variant) => deal(&variant),
            Self::Daily => Ok(daily(context)?.1),
            Self::Link(game) => Ok(context.storage.saves.resume_or(prepare_link(*game))),
            Self::Lesson(lesson) => {
                let fresh = lesson.start(context.language())?;
                Ok(context.storage.saves.resume_lesson(fresh))
            }
            Self::Saved(name) => Ok(context.storage.saves.open(name).ok_or(msg!("saves-gone"))?),
            Self::Given(game) => Ok(*game),
        }
    }
}

/// Today's puzzle, and the player's attempt at it.
pub fn daily(context: &mut Context) -> Result<(Daily, Playthrough), Error> {
    let daily = Daily::on(Date::at(now()))?;
    let game = context.storage.saves.resume_or(prepare_link(daily.start()?));
    Ok((daily, game))
}

/// Whether the game has been begun and not finished.
pub fn is_under_way(game: &Playthrough) -> bool {
    game.status() == Status::Playing && game.attempt().is_begun()
}

/// The ordinary game, if it is under way. An adaptive deal is kept even before its first move,
/// since its quiz answers are already in the results.
pub fn resumable(entry: &'static Entry, context: &mut Context) -> Option<Playthrough> {
    let saved = context.storage.saves.latest(entry, Some(Origin::Dealt))?;
    let is_unplayed_quiz = !saved.attempt().is_begun()
        && !saved.position().quiz_answers().is_empty()
        && saved.variant().settings() == context.preferred_variant(entry).ok()?.settings();
    (is_under_way(&saved) || is_unplayed_quiz).then_some(saved)
}
