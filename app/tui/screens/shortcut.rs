//! The keys that mean the same in every game.

use ihroteka::engine::control::{Command, Controller};
use ihroteka::engine::scene::Key;
use ihroteka::{Message, Status, msg};

use crate::app::tui::event::Keystroke;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Command(Command),
    Help,
    Settings,
    Sound,
    Review,
    Replay,
    NextLesson,
    Course,
    SwitchHints,
    GoBack,
    Quit,
}

impl Shortcut {
    pub fn all() -> impl Iterator<Item = Self> {
        let own = [
            Self::GoBack,
            Self::Settings,
            Self::Sound,
            Self::Review,
            Self::Replay,
            Self::SwitchHints,
            Self::NextLesson,
            Self::Course,
            Self::Help,
            Self::Quit,
        ];
        Command::ALL.map(Self::Command).into_iter().chain(own)
    }

    pub fn name(self) -> Message {
        match self {
            Self::Command(command) => command.name(),
            Self::Help => msg!("tui-help"),
            Self::Settings => msg!("tui-settings"),
            Self::Sound => msg!("tui-sound-switch"),
            Self::Review => msg!("coach-review"),
            Self::Replay => msg!("coach-replay"),
            Self::NextLesson => msg!("course-next"),
            Self::Course => msg!("course-title"),
            Self::SwitchHints => msg!("tui-switch-hints"),
            Self::GoBack => msg!("tui-go-back"),
            Self::Quit => msg!("tui-quit"),
        }
    }

    /// The first works only while the game has no use for that letter; the others always do.
    pub fn strokes(self) -> impl Iterator<Item = Keystroke> {
        let (letter, function, control) = match self {
            // Terminals send Ctrl+H for Backspace.
            Self::Command(it @ Command::Hint) => (it.letter(), Some(it.function_key()), Some('t')),
            Self::Command(it) => (it.letter(), Some(it.function_key()), Some(it.letter())),
            Self::Help => ('?', Some(1), None),
            Self::Settings => ('o', Some(9), Some('o')),
            Self::Sound => ('m', Some(10), Some('g')),
            Self::Review => ('v', None, Some('e')),
            Self::Replay => ('w', None, Some('w')),
            Self::GoBack => ('b', None, Some('x')),
            Self::NextLesson => ('+', None, Some('f')),
            Self::Course => ('k', None, Some('k')),
            Self::SwitchHints => ('!', None, Some('a')),
            Self::Quit => ('q', None, Some('q')),
        };
        [
            Some(Keystroke::letter(letter)),
            function.map(Keystroke::Function),
            control.map(Keystroke::Control),
        ]
        .into_iter()
        .flatten()
    }

    pub fn of(stroke: Keystroke, controller: &Controller) -> Option<Self> {
        let plain = stroke.hotkey().map_or(stroke, Keystroke::letter);
        let shortcut = Self::all().find(|shortcut| shortcut.strokes().any(|own| own == plain))?;
        let claimed =
            matches!(stroke, Keystroke::Key(Key::Char(letter)) if controller.claims(letter));
        // These would give away a game that is still being played.
        let early = matches!(shortcut, Self::Review | Self::Replay)
            && controller.playthrough().status() == Status::Playing;
        (!claimed && !early).then_some(shortcut)
    }

    /// The simplest key that works now.
    pub fn stroke(self, controller: &Controller) -> Keystroke {
        let works =
            |stroke: &Keystroke| stroke.hotkey().is_none_or(|letter| !controller.claims(letter));
        self.strokes().find(works).unwrap_or(Keystroke::Escape)
    }
}
