//! What a scene lets a person do. The controller turns each of these into moves.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::geometry::{Area, Point};
use super::look::Look;
use super::view::View;
use crate::engine::grid::Direction;
use crate::engine::hand::HandShape;
use crate::engine::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Backspace,
    /// In lower case.
    Char(char),
}

impl Key {
    pub fn arrow(direction: Direction) -> Self {
        [Self::Up, Self::Down, Self::Left, Self::Right][direction as usize]
    }

    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| Self::arrow(*direction) == self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// These moves, in order. `{}` in one stands for the name of the spot under the cursor.
    Play(Vec<String>),
    /// These moves, one every so many ticks, until other input takes over.
    Walk {
        steps: Vec<String>,
        every: u32,
    },
    /// Only says why nothing happens.
    Refuse(Message),
    /// For spots: choosing two, or dragging one to another, plays `FIRST:SECOND`.
    Pick,
    /// For spots: only puts the cursor there, for a choice to act on.
    Select,
    /// Sets [`View::mode`].
    Mode(u32),
    Undo,
}

impl Action {
    pub fn play(step: impl Display) -> Self {
        Self::Play(vec![step.to_string()])
    }
}

/// A part of the stage that can be tapped, dragged, or reached with the cursor. Where spots
/// overlap, the later one is on top.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub area: Area,
    /// As moves spell it.
    pub name: String,
    /// What a screen reader calls it.
    pub label: String,
    /// Typing these characters acts on it.
    pub keys: String,
    pub action: Action,
    /// For a right click, a long press or Backspace.
    pub second: Option<Action>,
    /// What follows a pointer that starts here.
    pub drag: Option<Drag>,
}

/// Pieces that are dragged together, and the places where dropping them is a legal move.
#[derive(Clone, Debug, PartialEq)]
pub struct Drag {
    /// By [`Piece::id`](super::Piece::id).
    pub pieces: Vec<u32>,
    pub targets: Vec<Area>,
}

impl Spot {
    pub fn new(area: Area, name: impl Display, action: Action) -> Self {
        let name = name.to_string();
        Self {
            area,
            label: name.clone(),
            name,
            keys: String::new(),
            action,
            second: None,
            drag: None,
        }
    }

    pub fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn keyed(self, keys: impl Display) -> Self {
        Self { keys: keys.to_string().to_lowercase(), ..self }
    }

    pub fn or_else(self, second: Action) -> Self {
        Self { second: Some(second), ..self }
    }

    pub fn dragging(self, piece: u32, targets: Vec<Area>) -> Self {
        Self { drag: Some(Drag { pieces: vec![piece], targets }), ..self }
    }
}

/// A button under the stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    /// A swatch or picture on the button.
    pub look: Option<Look>,
    /// Typing these characters presses it.
    pub keys: String,
    pub action: Action,
    /// A disabled choice still sends its move, so that the rules can say why not.
    pub enabled: bool,
    /// A switch that is on.
    pub active: bool,
    /// The hand shape that presses it when playing by camera.
    pub gesture: Option<HandShape>,
}

impl Choice {
    pub fn new(label: impl Display, action: Action) -> Self {
        Self {
            label: label.to_string(),
            look: None,
            keys: String::new(),
            action,
            enabled: true,
            active: false,
            gesture: None,
        }
    }

    pub fn keyed(self, keys: impl Display) -> Self {
        Self { keys: keys.to_string().to_lowercase(), ..self }
    }

    pub fn showing(self, look: Look) -> Self {
        Self { look: Some(look), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn active(self, active: bool) -> Self {
        Self { active, ..self }
    }

    pub fn by_hand(self, shape: HandShape) -> Self {
        Self { gesture: Some(shape), ..self }
    }
}

/// Auto-repeat of a held key, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub delay: u32,
    pub every: u32,
}

impl Repeat {
    /// For stepping over a board.
    pub const WALK: Self = Self { delay: 15, every: 6 };
}

/// A key that makes a move. On a touch screen it is a button, and an arrow is also a swipe.
#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    /// The first is the one shown.
    pub keys: Vec<Key>,
    /// A word or two.
    pub label: String,
    /// One character for its button, where an arrow key's own arrow would mislead.
    pub symbol: Option<char>,
    pub step: String,
    pub repeat: Option<Repeat>,
}

impl Binding {
    pub fn new(key: Key, label: String, step: impl Display) -> Self {
        Self { keys: vec![key], label, symbol: None, step: step.to_string(), repeat: None }
    }

    /// The four arrows, for moves that are directions.
    pub fn arrows(view: &View, repeat: Repeat) -> Vec<Self> {
        let bind = |way| Self::new(Key::arrow(way), view.say(&way.word()), way).repeating(repeat);
        Direction::ALL.map(bind).into()
    }

    pub fn or_key(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }

    pub fn drawn_as(self, symbol: char) -> Self {
        Self { symbol: Some(symbol), ..self }
    }

    pub fn repeating(self, repeat: Repeat) -> Self {
        Self { repeat: Some(repeat), ..self }
    }
}

/// What becomes of typed characters that no control claims.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typing {
    None,
    /// Each letter is a move, and is never taken for its twin on another keyboard layout.
    Letters,
    /// They gather into a line, which Enter plays. This is its prompt.
    Line(String),
}

/// Something that follows a finger or the mouse. While the pointer is down, the controller
/// presses the arrow bindings that bring it nearer, at their own rate of repeat.
#[derive(Clone, Debug, PartialEq)]
pub struct Steering {
    pub at: Point,
    /// How far one move takes it.
    pub step: f32,
    /// A move to make once the pointer is lifted and it has arrived.
    pub on_arrival: Option<String>,
}
