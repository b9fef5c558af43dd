//! The keys that mean the same in every game.

use ihroteka::engine::control::{Command, Controller};
use ihroteka::engine::scene::Key;
use ihroteka::{Message, msg};

use crate::tui::event::Stroke;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Command(Command),
    Help,
    Settings,
    Quit,
}

impl Shortcut {
    fn all() -> impl Iterator<Item = Self> {
        Command::ALL.map(Self::Command).into_iter().chain([Self::Help, Self::Settings, Self::Quit])
    }

    pub fn name(self) -> Message {
        match self {
            Self::Command(command) => command.name(),
            Self::Help => msg!("tui-help"),
            Self::Settings => msg!("tui-settings"),
            Self::Quit => msg!("tui-quit"),
        }
    }

    /// The first works only while the game has no use for that letter; the others always do.
    pub fn strokes(self) -> impl Iterator<Item = Stroke> {
        let (letter, function, control) = match self {
            // Terminals send Ctrl+H for Backspace.
            Self::Command(it @ Command::Hint) => (it.letter(), Some(it.function_key()), Some('t')),
            Self::Command(it) => (it.letter(), Some(it.function_key()), Some(it.letter())),
            Self::Help => ('?', Some(1), None),
            Self::Settings => ('o', Some(9), Some('o')),
            Self::Quit => ('q', None, Some('q')),
        };
        [Some(Stroke::letter(letter)), function.map(Stroke::Function), control.map(Stroke::Control)]
            .into_iter()
            .flatten()
    }

    pub fn of(stroke: Stroke, controller: &Controller) -> Option<Self> {
        let plain = stroke.hotkey().map_or(stroke, Stroke::letter);
        let shortcut = Self::all().find(|shortcut| shortcut.strokes().any(|own| own == plain))?;
        let claimed = matches!(stroke, Stroke::Key(Key::Char(letter)) if controller.claims(letter));
        (!claimed).then_some(shortcut)
    }

    /// The simplest key that works now.
    pub fn stroke(self, controller: &Controller) -> Stroke {
        let works =
            |stroke: &Stroke| stroke.hotkey().is_none_or(|letter| !controller.claims(letter));
        self.strokes().find(works).unwrap_or(Stroke::Escape)
    }
}
