//! The colour and style of text.

use ratatui::style::Modifier;

use super::palette::Paint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub paint: Paint,
    pub style: Modifier,
}

impl Pen {
    pub fn new(paint: Paint) -> Self {
        Self { paint, style: Modifier::empty() }
    }

    pub fn styled(self, style: Modifier) -> Self {
        Self { style: self.style | style, ..self }
    }

    pub fn bold(self) -> Self {
        self.styled(Modifier::BOLD)
    }
}
