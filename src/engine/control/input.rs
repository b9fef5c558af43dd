//! What a person does, in terms that both front ends share.

use serde::{Deserialize, Serialize};

use crate::engine::scene::{Key, Point};
use crate::engine::text::Message;

/// The commands that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Command {
    Hint,
    Undo,
    Redo,
    Restart,
    NewDeal,
    Pause,
    /// Starts or stops playing the hints out, move by move.
    Solution,
}

impl Command {
    pub const ALL: [Self; 7] = [
        Self::Hint,
        Self::Undo,
        Self::Redo,
        Self::Restart,
        Self::NewDeal,
        Self::Pause,
        Self::Solution,
    ];

    /// Its key wherever the game does not claim that letter.
    pub fn letter(self) -> char {
        ['h', 'u', 'y', 'r', 'n', 'p', 's'][self as usize]
    }

    /// The number of the function key that works in every game. F1 is help.
    pub fn function_key(self) -> u8 {
        self as u8 + 2
    }

    pub fn name(self) -> Message {
        let id =
            ["hint", "undo", "redo", "restart", "new-deal", "pause", "solution"][self as usize];
        Message::new(format!("command-{id}"))
    }
}

/// Spots, choices and bindings are numbered as in the latest frame's scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Input {
    /// A key was struck, and no release will be reported. A swipe is its arrow.
    Press(Key),
    /// A key went down, and repeats as its binding says until it is released.
    Hold(Key),
    Release(Key),
    Spot(usize),
    /// A right click or a long press.
    SpotSecond(usize),
    /// A drag from a spot that ended on another, or on none.
    Drag(usize, Option<usize>),
    Choice(usize),
    /// The pointer is down at this place of a stage that has steering, or was lifted.
    Steer(Option<Point>),
    /// A tap on no spot, in a scene that takes strokes.
    Tap(Point),
    /// A drag in such a scene began here.
    StrokeStart(Point),
    StrokeMove(Point),
    StrokeEnd(Point),
    /// A move as text, such as a line typed in a field of the page.
    Move(String),
    Command(Command),
    /// Opens the lesson that is on offer.
    NextLesson,
    /// Changes between hints that teach the method and hints that take the shortest way.
    SwitchHints,
    /// Returns to the game that a restart or a new deal replaced.
    GoBack,
    /// A tap that no control took, which shows that the player is still tapping.
    StrayTap,
    /// Drops a half-made move, or stops the solution.
    Cancel,
}

/// The Latin letter on the same key as a letter of the ЙЦУКЕН layout; any other stays itself.
pub fn latin_twin(letter: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзхїфівапролджєячсмитьбюыэъ";
    const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.s']";
    CYRILLIC
        .chars()
        .zip(LATIN.chars())
        .find(|(cyrillic, _)| *cyrillic == letter)
        .map_or(letter, |pair| pair.1)
}
