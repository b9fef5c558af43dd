//! Noticing that a position or an answer was made for another of the game's goals.

use crate::engine::error::{Error, Suggestion};
use crate::engine::game::Status;
use crate::engine::input::Block;
use crate::engine::order::Sorting;
use crate::engine::position::Position;
use crate::engine::variant::Variant;
use crate::msg;

#[doc(hidden)]
impl Variant {
    /// The same position under each of the other goals.
    fn under_other_goals(&self, position: &Position) -> Vec<(Suggestion, Position)> {
        let Some(setting) = self.entry.settings().iter().find(|setting| setting.is_goal) else {
            return Vec::new();
        };
        let (key, text) = (setting.key, position.to_string());
        let under = |&value: &&'static str| {
            let mut settings = self.settings.clone();
            settings.set(key, value).ok().filter(|()| settings != self.settings)?;
            let variant = self.entry.configure(settings).ok()?;
            let position = variant.read_block(Block::parse(&text, variant.form()).ok()?).ok()?;
            Some((Suggestion::Setting { key, value }, position))
        };
        setting.values().iter().filter_map(under).collect()
    }

    /// Names the goals that make more sense of a start that is solved, unsolvable, or at least
    /// twice as far from its own goal.
    pub fn doubt_goal(&self, start: &Position) -> Option<Error> {
        let (own, is_solved) = (start.0.estimate(), start.status() == Status::Won);
        if own == Some(0) && !is_solved {
            return None;
        }
        let others = self.under_other_goals(start).into_iter();
        let mut others: Vec<_> =
            others.filter_map(|(option, start)| Some((start.0.estimate()?, option))).collect();
        others.order_by_key(|(estimate, _)| *estimate);
        let id = match own {
            _ if is_solved => "notation-goal-solved",
            None => "notation-goal-unsolvable",
            Some(own) => {
                others.retain(|(estimate, _)| 2 * estimate <= own);
                "notation-goal-nearer"
            }
        };
        let options: Vec<_> = others.into_iter().map(|(_, option)| option).collect();
        (!options.is_empty()).then(|| Error::from(msg!(id)).suggesting(options))
    }

    /// Says which goal is assumed for a file from elsewhere, unless the user has chosen one.
    pub(super) fn assumed_goal(&self, start: &Position) -> Option<Error> {
        let setting = self.entry.settings().iter().find(|setting| setting.is_goal)?;
        let is_chosen = self.settings.unusual().any(|(key, _)| key == setting.key);
        let goal = start.goal().filter(|_| !is_chosen)?;
        let options = self.under_other_goals(start).into_iter().map(|(option, _)| option);
        Some(Error::from(msg!("notation-goal-assumed", goal = goal)).suggesting(options.collect()))
    }

    /// Names the goal that an unfinished answer has reached instead.
    pub(crate) fn goal_reached_instead(&self, end: &Position) -> Option<Error> {
        let mut others = self.under_other_goals(end).into_iter();
        let (option, _) = others.find(|(_, end)| end.status() == Status::Won)?;
        Some(Error::from(msg!("notation-goal-reached")).suggesting(vec![option]))
    }
}
