//! Drawing, with no knowledge of any game or screen.

mod canvas;
mod fit;
mod font;
mod label;
mod lines;
mod look;
mod marks;
mod palette;
mod pen;
mod rect;
mod shape;
mod stage;
#[cfg(test)]
mod tests;
mod text;

pub use canvas::Canvas;
pub use fit::{Fit, Placement};
pub use font::Font;
pub use look::swatch;
pub use marks::Mark;
pub use palette::{Depth, Palette};
pub use pen::Pen;
pub use rect::Rect;
pub use text::{width_of, wrap};
