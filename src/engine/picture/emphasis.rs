//! How a look stands out: always by a pattern, an outline or a badge as well as by colour.

use super::markup::{N, Rounded, put};
use super::{Colour, Painter};
use crate::engine::scene::{Emphasis, Ink, Look, Shape};

/// Badges, in a circle of radius 10.
const TICK: &str = "M-4.6 .4l3.2 3.4 6-7";
const EXCLAMATION: &str = "M0-5.2v5.6M0 5.2v0";

impl Painter {
    /// `drawn` is the look's shape and face.
    pub(super) fn emphasised(&mut self, look: &Look, body: Rounded, drawn: String) -> String {
        let (side, colour) = (body.side(), self.colour(look.ink));
        let faded = |opacity: &str| match drawn.as_str() {
            "" => String::new(),
            _ => format!(r#"<g opacity="{opacity}">{drawn}</g>"#),
        };
        match (look.emphasis, look.shape) {
            (Emphasis::None, _) => drawn,
            (Emphasis::Dim, Shape::Cell) => faded(".5") + &body.filled(&self.hatching()),
            (Emphasis::Dim, _) => faded(".4"),
            (Emphasis::Ghost, Shape::Bare) => faded(".3"),
            (Emphasis::Ghost, _) => {
                let plain = look.ink == Ink::Surface || colour.is_near_black();
                let line = if plain { self.colour(Ink::Grey) } else { colour.darker(8) };
                let dashes =
                    format!(r#" stroke-dasharray="{} {}""#, N(side * 0.15), N(side * 0.09));
                body.painted(format_args!(r#"fill="{colour}" opacity=".18""#))
                    + &body.outlined(&line, side * 0.05, &dashes)
                    + &faded(".55")
            }
            (Emphasis::Strong, Shape::Bare) => self.halo(body, colour) + &drawn,
            (Emphasis::Strong, _) => {
                drawn + &body.outlined(&self.colour(Ink::Text), side * 0.045, r#" opacity=".8""#)
            }
            (Emphasis::Good, _) => self.judged(look, body, &drawn, Ink::Green, TICK),
            (Emphasis::Bad, _) => self.judged(look, body, &drawn, Ink::Red, EXCLAMATION),
        }
    }

    fn judged(&mut self, look: &Look, body: Rounded, drawn: &str, ink: Ink, sign: &str) -> String {
        let (side, colour) = (body.side(), self.colour(ink));
        let mut svg = match look.shape {
            Shape::Bare => self.halo(body, colour) + drawn,
            // A whole board of tiles in their places should look calm.
            Shape::Tile | Shape::Ball | Shape::Bar if ink == Ink::Green => drawn.to_owned(),
            _ => drawn.to_owned() + &body.outlined(&colour, side * 0.055, ""),
        };
        let badge = self.define(format!("badge-{}", colour.code()), &|id| {
            format!(
                r##"<g id="{id}" stroke="#fff" stroke-linecap="round" stroke-linejoin="round"><circle r="10" fill="{}" stroke-width="1.6"/><path d="{sign}" fill="none" stroke-width="3"/></g>"##,
                colour.darker(10)
            )
        });
        let (radius, area) = (side * 0.12, body.area);
        let (x, y) = (area.x + area.width - radius * 1.25, area.y + radius * 1.25);
        put!(svg, r##"<use href="#{badge}" transform="translate({} {}) "##, N(x), N(y));
        put!(svg, r#"scale({})"/>"#, (radius * 10.0).round() / 100.0);
        svg
    }

    /// A soft light behind something that has no shape of its own to outline.
    fn halo(&mut self, body: Rounded, colour: Colour) -> String {
        let (across, down) = (N(body.area.width * 0.62), N(body.area.height * 0.62));
        format!(r#"<ellipse rx="{across}" ry="{down}" fill="{}"/>"#, self.glow(colour))
    }

    /// A fill that fades from `colour` to nothing.
    pub(super) fn glow(&mut self, colour: Colour) -> String {
        let id = self.define(format!("glow-{}", colour.code()), &|id| {
            let mut svg = format!(r#"<radialGradient id="{id}">"#);
            for (offset, opacity) in [("0", ".6"), (".45", ".24"), ("1", "0")] {
                put!(svg, r#"<stop offset="{offset}" stop-color="{colour}" "#);
                put!(svg, r#"stop-opacity="{opacity}"/>"#);
            }
            svg + "</radialGradient>"
        });
        format!("url(#{id})")
    }

    fn hatching(&mut self) -> String {
        let id = self.define("hatching".into(), &|id| {
            format!(
                r##"<pattern id="{id}" width="16" height="16" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M8 0v16" stroke="#8d91a0" stroke-width="3" opacity=".35"/></pattern>"##
            )
        });
        format!("url(#{id})")
    }
}
