//! One look: its shape, sprite and label, drawn about the origin.

use super::markup::{N, Rounded, escape, put};
use super::{Colour, Node, Painter};
use crate::engine::scene::{Area, Emphasis, Ink, Look, Motion, Point, Shape, Sprite, Theme};

/// The part of its place that a shape covers.
pub(super) fn body_of(shape: Shape, width: f32, height: f32) -> Rounded {
    let side = width.min(height);
    let about_origin = |width, height, radius| Rounded {
        area: Area::around(Point::default(), width, height),
        radius,
    };
    match shape {
        Shape::Flat => about_origin(width, height, 0.0),
        Shape::Bare => about_origin(width, height, side * 0.16),
        Shape::Cell => about_origin(width, height, side * 0.17).inset(side * 0.04),
        Shape::Tile => about_origin(width, height, side * 0.17).inset(side * 0.03),
        Shape::Ball => about_origin(side * 0.82, side * 0.82, side),
        Shape::Hole => about_origin(side * 0.9, side * 0.9, side),
        Shape::Bar => about_origin(width, height, side).inset(side * 0.02),
    }
}

/// How far a tile's face stands above its base, as a share of its side.
const TILE_DEPTH: f32 = 0.07;

impl Painter {
    pub(super) fn colour(&self, ink: Ink) -> Colour {
        Colour::of(ink, self.theme)
    }

    pub(super) fn node(&mut self, key: u32, area: Area, look: &Look, motion: Motion) -> Node {
        let body = body_of(look.shape, area.width, area.height);
        let shape = match look.emphasis {
            Emphasis::Ghost => String::new(),
            _ => self.shape(look.shape, body, self.colour(look.ink)),
        };
        let svg = shape + &self.face(look, body);
        Node { key, area, motion, svg: self.emphasised(look, body, svg) }
    }

    /// The sprite and the label.
    pub(super) fn face(&mut self, look: &Look, body: Rounded) -> String {
        let face = match look.shape {
            Shape::Tile => body.shortened(body.side() * TILE_DEPTH),
            _ => body,
        };
        let margin = match look.shape {
            Shape::Bare | Shape::Flat => 0.0,
            Shape::Cell | Shape::Tile | Shape::Bar => 0.06,
            Shape::Ball | Shape::Hole => 0.14,
        };
        let room = face.inset(face.side() * margin).area;
        let mut svg = look.sprite.map_or_else(String::new, |it| self.sprite(it, look, room));
        if !look.label.is_empty() {
            svg += &self.label(look, room);
        }
        svg
    }

    fn shape(&mut self, shape: Shape, body: Rounded, colour: Colour) -> String {
        let (side, edge) = (body.side(), colour.edge(self.theme));
        match shape {
            Shape::Bare => String::new(),
            Shape::Flat | Shape::Cell => body.filled(&colour),
            Shape::Tile => {
                let face = body.shortened(side * TILE_DEPTH);
                let sheen = self.gradient("face", colour);
                [
                    body.lowered(side * 0.025).shadow(".16"),
                    body.filled(&colour.darker(26)),
                    face.filled(&sheen),
                    face.outlined(&colour.lighter(45), side * 0.018, r#" opacity=".55""#),
                ]
                .concat()
            }
            Shape::Ball => {
                let (sheen, radius) = (self.gradient("ball", colour), side / 2.0);
                let mut svg = body.inset(side * 0.02).lowered(side * 0.07).shadow(".22");
                svg += &body.filled(&sheen);
                svg += &body.outlined(&edge, side * 0.018, r#" opacity=".7""#);
                put!(svg, r#"<ellipse transform="rotate(-35)" cy="{}" "#, N(radius * -0.66));
                put!(svg, r#"rx="{}" ry="{}" "#, N(radius * 0.27), N(radius * 0.14));
                svg + r##"fill="#fff" opacity=".6"/>"##
            }
            Shape::Hole => {
                let lip = body.lowered(side * 0.025);
                lip.painted(format_args!(r##"fill="#fff" opacity=".3""##))
                    + &body.filled(&self.gradient("hole", colour))
            }
            Shape::Bar => {
                let lying = body.area.width >= body.area.height;
                let sheen = self.gradient(if lying { "bar" } else { "post" }, colour);
                body.filled(&sheen) + &body.outlined(&edge, side * 0.035, r#" opacity=".6""#)
            }
        }
    }

    /// A fill that shades `colour` as the named kind of surface.
    pub(super) fn gradient(&mut self, kind: &str, colour: Colour) -> String {
        let id = self.define(format!("{kind}-{}", colour.code()), &|id| {
            let (light, dark) = (|by| colour.lighter(by), |by| colour.darker(by));
            let downward = r#"x2="0" y2="1""#;
            let (element, geometry, stops) = match kind {
                "ball" => (
                    "radial",
                    r#"cx=".38" cy=".32" r=".75""#,
                    [(0, light(34)), (50, colour), (100, dark(36))],
                ),
                "hole" => (
                    "radial",
                    r#"cy=".64" r=".66""#,
                    [(0, dark(8)), (62, dark(18)), (100, dark(52))],
                ),
                "bar" => ("linear", downward, [(0, light(38)), (42, colour), (100, dark(24))]),
                "post" => ("linear", "", [(0, light(30)), (42, colour), (100, dark(24))]),
                _ => ("linear", downward, [(0, light(16)), (60, colour), (100, dark(3))]),
            };
            let mut svg = format!(r#"<{element}Gradient id="{id}" {geometry}>"#);
            for (offset, colour) in stops {
                put!(svg, r#"<stop offset="{offset}%" stop-color="{colour}"/>"#);
            }
            put!(svg, "</{element}Gradient>");
            svg
        });
        format!("url(#{id})")
    }

    fn sprite(&mut self, sprite: &Sprite, look: &Look, room: Area) -> String {
        let (width, height) = sprite.size();
        let theme = self.theme;
        let shade = if theme == Theme::Light { "l" } else { "d" };
        let id = self.define(format!("{}-{}-{shade}", sprite.name, look.ink.name()), &|id| {
            let (x, y, art) = (N(-width / 2.0), N(-height / 2.0), inked(sprite, look.ink, theme));
            format!(r#"<g id="{id}" transform="translate({x} {y})">{art}</g>"#)
        });
        let zoom = ((room.width / width).min(room.height / height) * 1000.0).round() / 1000.0;
        let (across, y) = (if look.mirrored { -zoom } else { zoom }, N(room.centre().y));
        format!(r##"<use href="#{id}" transform="matrix({across} 0 0 {zoom} 0 {y})"/>"##)
    }

    fn label(&self, look: &Look, room: Area) -> String {
        let alone = look.shape == Shape::Bare && look.sprite.is_none();
        let tallest = match look.shape {
            // In a line of its own, text fills the height; in a square, it matches a tile's.
            _ if alone => (0.5 * room.width / room.height).clamp(0.5, 0.74),
            Shape::Bare => 0.5,
            Shape::Bar | Shape::Ball | Shape::Hole => 0.72,
            _ => 0.6,
        };
        let mut ems: f32 = look.label.chars().map(advance).sum();
        // Single letters stand side by side, so a narrow one must not come out larger.
        if look.label.chars().count() == 1 && look.label.chars().all(char::is_uppercase) {
            ems = advance('W');
        }
        let size = (room.height * tallest).min(room.width * 0.92 / ems);
        let ink = match look.emphasis {
            _ if alone => look.ink,
            Emphasis::Ghost => Ink::Text,
            _ => look.ink.lettering(self.theme),
        };
        let weight = if look.emphasis == Emphasis::Strong { 900 } else { 750 };
        // Not every renderer knows `dominant-baseline`; capitals are 0.7 em tall.
        let baseline = N(room.centre().y + size * 0.35);
        let mut svg = format!(r#"<text y="{baseline}" font-size="{}" "#, N(size));
        put!(svg, r#"font-weight="{weight}" fill="{}""#, self.colour(ink));
        if look.sprite.is_some() {
            put!(svg, r#" stroke="{}" stroke-width="{}""#, self.colour(look.ink), N(size * 0.16));
            svg += r#" stroke-linejoin="round" paint-order="stroke""#;
        }
        put!(svg, ">{}</text>", escape(&look.label));
        svg
    }
}

/// About how wide a character is, in ems.
fn advance(letter: char) -> f32 {
    match letter {
        ' ' | '.' | ',' | ':' | '!' | '’' | '\'' | 'i' | 'l' | 'I' | 'і' | 'ї' | 'І' | 'Ї' => {
            0.34
        }
        'M' | 'W' | 'Ж' | 'М' | 'Ф' | 'Ш' | 'Щ' | 'Ю' | '%' | '—' => 1.08,
        'm' | 'w' | 'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ю' => 0.88,
        _ if letter.is_uppercase() => 0.74,
        _ if letter.is_alphanumeric() || letter.is_ascii() => 0.61,
        _ => 0.85,
    }
}

/// A sprite's elements with each `var(--INK)` replaced by its colour.
fn inked(sprite: &Sprite, own: Ink, theme: Theme) -> String {
    let mut parts = sprite.elements().split("var(--");
    let mut svg = parts.next().unwrap_or_default().to_owned();
    for (name, rest) in parts.filter_map(|part| part.split_once(')')) {
        let (ink, shade) = name.split_once('-').unwrap_or((name, ""));
        let colour = Colour::of(Ink::all().find(|known| known.name() == ink).unwrap_or(own), theme);
        let colour = match shade {
            "light" => colour.lighter(42),
            "dark" => colour.darker(30),
            _ => colour,
        };
        put!(svg, "{colour}{rest}");
    }
    svg
}
