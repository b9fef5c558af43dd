//! All that can happen to the front end.

use ihroteka::engine::control::latin_twin;
use ihroteka::engine::play::JobResult;
use ihroteka::engine::scene::Key;

use crate::store::Trouble;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A key that a game may use. A letter keeps its case and alphabet.
    Key(Key),
    /// Ctrl with a Latin letter.
    Control(char),
    Function(u8),
    Escape,
    PageUp,
    PageDown,
    Home,
    End,
}

impl Stroke {
    pub const ENTER: Self = Self::Key(Key::Enter);

    pub fn letter(letter: char) -> Self {
        Self::Key(Key::Char(letter))
    }

    /// The character as a hotkey: in lower case, on a Latin layout.
    pub fn hotkey(self) -> Option<char> {
        let Self::Key(Key::Char(letter)) = self else { return None };
        letter.to_lowercase().next().map(latin_twin)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down,
    Dragged,
    Up,
    /// The right button.
    Second,
}

/// What a screen is given.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Press(Stroke),
    /// Only some terminals tell these two apart from presses.
    Repeat(Stroke),
    Release(Key),
    /// At a column and row.
    Pointer(Touch, i32, i32),
    /// Down is positive.
    Wheel(i32),
    /// The answer to the thinking that has this ticket.
    Thought(u64, JobResult),
}

impl Event {
    /// The key, for a screen that does not care whether it is being held.
    pub fn stroke(&self) -> Option<Stroke> {
        match self {
            Self::Press(stroke) => Some(*stroke),
            // A held Enter or Esc would fall through screen after screen.
            Self::Repeat(stroke) => {
                Some(*stroke).filter(|it| ![Stroke::ENTER, Stroke::Escape].contains(it))
            }
            _ => None,
        }
    }
}

/// What other threads send to the one that draws.
#[derive(Debug)]
pub enum News {
    Event(Event),
    /// The terminal's background colour.
    Page([u8; 3]),
    FocusLost,
    /// The screen may no longer show what was drawn.
    Repaint,
    /// The sound device has begun or ceased to work.
    Sound,
    Trouble(Trouble),
    Suspend,
    Quit,
    /// End with this exit status.
    Stop(i32),
}
