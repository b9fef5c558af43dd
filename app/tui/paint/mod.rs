//! Drawing, with no knowledge of any game or screen.

mod canvas;
mod fit;
mod font;
mod label;
mod look;
mod marks;
mod palette;
mod rect;
mod shape;
mod stage;
mod strokes;
#[cfg(test)]
mod tests;
mod text;

pub use canvas::Canvas;
pub use fit::{Fit, Placement};
pub use font::Font;
pub use look::swatch;
pub use marks::Mark;
pub use palette::{Depth, Paint, Palette};
pub use rect::Rect;
pub use text::{Pen, width_of, wrap};
