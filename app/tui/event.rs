//! The events of the terminal front end.

use ihroteka::engine::control::latin_twin;
use ihroteka::engine::play::JobResult;
use ihroteka::engine::scene::Key;

use crate::app::store::StorageProblem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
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

impl Keystroke {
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
pub enum MouseAction {
    Down,
    Dragged,
    Up,
    RightClick,
}

/// What a screen is given.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Press(Keystroke),
    /// Only some terminals report repeats and releases.
    Repeat(Keystroke),
    Release(Key),
    /// At a column and row.
    Pointer(MouseAction, i32, i32),
    /// Down is positive.
    Wheel(i32),
    /// The result of the background job with this id.
    JobDone(u64, JobResult),
}

impl Event {
    /// The key, for a screen that does not care whether it is being held.
    pub fn stroke(&self) -> Option<Keystroke> {
        match self {
            Self::Press(stroke) => Some(*stroke),
            // A held Enter or Esc would fall through screen after screen.
            Self::Repeat(stroke) => {
                Some(*stroke).filter(|it| ![Keystroke::ENTER, Keystroke::Escape].contains(it))
            }
            _ => None,
        }
    }
}

/// What a suspension stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// This process alone, which was sent the signal.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Process,
    /// Any script that started it too, as Ctrl+Z does. The shell waits for them all.
    Job,
}

/// What other threads send to the drawing thread.
#[derive(Debug)]
pub enum AppEvent {
    Screen(Event),
    /// The terminal's background colour.
    Background([u8; 3]),
    FocusLost,
    /// The screen may no longer show what was drawn.
    Repaint,
    /// The sound device has begun or ceased to work.
    SoundDevice,
    StorageProblem(StorageProblem),
    Warning(ihroteka::Message),
    /// The terminal reports when a key is released.
    HasReleases,
    Paste(String),
    Suspend(Scope),
    Quit,
    /// End with this exit status.
    Stop(i32),
}
