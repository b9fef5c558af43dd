//! Small pieces of SVG syntax.

use std::fmt;

use crate::engine::scene::Area;

/// `write!` to a string, which cannot fail.
macro_rules! put {
    ($svg:expr, $($format:tt)*) => {{
        let _ = std::fmt::Write::write_fmt(&mut $svg, format_args!($($format)*));
    }};
}
pub(super) use put;

/// A coordinate, to a tenth of a unit.
#[derive(Clone, Copy)]
pub(super) struct N(pub f32);

impl fmt::Display for N {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        let sign = if tenths < 0 { "-" } else { "" };
        match (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (whole, tenth) => write!(f, "{sign}{whole}.{tenth}"),
        }
    }
}

/// Text as it may stand in an element or an attribute. What XML forbids becomes U+FFFD.
pub fn escape(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\'' => safe += "&#39;",
            '\n' | '\r' | '\t' => safe.push(' '),
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(letter),
        }
    }
    safe
}

pub(super) fn bounds(area: Area) -> String {
    let (width, height) = (N(area.width.max(0.0)), N(area.height.max(0.0)));
    format!(r#"x="{}" y="{}" width="{width}" height="{height}""#, N(area.x), N(area.y))
}

/// A rectangle with round corners, which may be so round that it is a circle.
#[derive(Clone, Copy)]
pub(super) struct Rounded {
    pub area: Area,
    pub radius: f32,
}

impl Rounded {
    /// Smaller by `margin` on every side, with concentric corners.
    pub fn inset(self, margin: f32) -> Self {
        let Area { x, y, width, height } = self.area;
        let area = Area::new(x + margin, y + margin, width - 2.0 * margin, height - 2.0 * margin);
        Self { area, radius: (self.radius - margin).max(0.0) }
    }

    pub fn lowered(mut self, by: f32) -> Self {
        self.area.y += by;
        self
    }

    pub fn shortened(mut self, by: f32) -> Self {
        self.area.height -= by;
        self
    }

    pub fn side(self) -> f32 {
        self.area.width.min(self.area.height)
    }

    /// The element, with `paint` as its other attributes.
    pub fn painted(self, paint: fmt::Arguments) -> String {
        let radius = N(self.radius.min(self.side() / 2.0).max(0.0));
        format!(r#"<rect {} rx="{radius}" {paint}/>"#, bounds(self.area))
    }

    pub fn filled(self, fill: &dyn fmt::Display) -> String {
        self.painted(format_args!(r#"fill="{fill}""#))
    }

    pub fn shadow(self, opacity: &str) -> String {
        self.painted(format_args!(r##"fill="#1a1208" opacity="{opacity}""##))
    }

    /// A line of `width` just inside the edge.
    pub fn outlined(self, stroke: &dyn fmt::Display, width: f32, more: &str) -> String {
        self.inset(width / 2.0).painted(format_args!(
            r#"fill="none" stroke="{stroke}" stroke-width="{}"{more}"#,
            N(width)
        ))
    }
}
