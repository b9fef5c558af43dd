//! Who takes part.

use std::sync::Arc;

use ihroteka::engine::error::closest;
use ihroteka::engine::play::Report;
use ihroteka::engine::text::excerpt;
use ihroteka::{Message, Variant, msg};

use super::bot::Launcher;

/// Answers a state as a program would, or says why it forfeits. The flag is set on its first turn
/// of a match.
pub type Function = Arc<dyn Fn(Report, bool) -> Result<String, Message> + Send + Sync>;

pub struct Entrant {
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    /// One of the game's own computer players.
    BuiltIn(&'static str),
    Random,
    Hint,
    Program(Launcher),
    Function(Function),
}

impl Kind {
    /// The player that needs no program, if there is one of this name.
    pub fn named(name: &str, variant: &Variant) -> Option<Self> {
        let wanted = name.trim().to_lowercase();
        match variant.players().iter().find(|own| **own == wanted) {
            Some(own) => Some(Self::BuiltIn(own)),
            None if wanted == "random" => Some(Self::Random),
            None => (wanted == "hint").then_some(Self::Hint),
        }
    }

    /// Says with `message` that no player has this name, and lists those that there are.
    pub fn unknown(message: &'static str, name: &str, variant: &Variant) -> Message {
        let own = variant.players().iter().copied().filter(|own| *own != "random");
        let known: Vec<_> = own.chain(["random", "hint"]).collect();
        let cause = msg!(message, name = excerpt(name), known = known.join(", "));
        match closest(&name.trim().to_lowercase(), known) {
            Some(likely) => msg!("cli-usage-suggestion", cause = cause, likely = likely),
            None => cause,
        }
    }

    pub fn cheats(&self, variant: &Variant) -> bool {
        matches!(self, Self::BuiltIn(name) if variant.player(name).is_some_and(|it| it.cheats()))
    }
}
