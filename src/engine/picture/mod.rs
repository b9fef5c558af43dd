//! Stages and looks as SVG, in the project's one style. The site shows a [`Picture`] node by
//! node so that it can animate them; files and gallery pictures get the same nodes as one string.

mod animation;
mod colour;
mod emphasis;
mod look;
mod markup;
mod stage;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use colour::Colour;
pub use markup::escape;

use super::scene::{Area, Look, Motion, Shape, Theme};
use markup::{N, put};

/// The lettering of every picture.
pub const FONT: &str = "'Nunito Variable',Nunito,'Segoe UI',Verdana,'DejaVu Sans',sans-serif";

/// The side of a board's cell in a picture's units. Renderers set very small type badly, so a
/// stage's own units are not used.
const CELL: f32 = 100.0;

/// A cell or a piece, drawn about the origin so that it can be moved and scaled.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// A cell's number, or a piece's id.
    pub key: u32,
    /// Where it belongs, in the picture's units.
    pub area: Area,
    pub motion: Motion,
    pub svg: String,
}

/// Layers of SVG elements, the lowest first. They refer to their [`Painter`]'s definitions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// All that is drawn. The stage's top left corner is at the origin.
    pub view: Area,
    /// The picture's units in one of the stage's.
    pub scale: f32,
    /// The rim, rulers and backdrop.
    pub ground: String,
    /// The id of the clip path for all the layers that follow.
    pub clip: Option<String>,
    /// Flat cells, joined by colour.
    pub floor: String,
    pub cells: Vec<Node>,
    /// Lines and dots.
    pub lines: String,
    pub pieces: Vec<Node>,
}

impl Picture {
    /// An `<svg>` element that fits the picture into `place` of a larger drawing, centred.
    pub fn placed(&self, place: Area) -> String {
        let Area { x, y, width, height } = self.view;
        let mut svg = String::new();
        put!(svg, "<svg {} ", markup::bounds(place));
        put!(svg, r#"viewBox="{} {} {} {}">"#, N(x), N(y), N(width), N(height));
        svg += &self.ground;
        match &self.clip {
            Some(id) => put!(svg, r#"<g clip-path="url(#{id})">"#),
            None => svg += "<g>",
        }
        for (under, nodes) in [(&self.floor, &self.cells), (&self.lines, &self.pieces)] {
            svg += under;
            for node in nodes {
                let at = node.area.centre();
                put!(svg, r#"<g transform="translate({} {})">{}</g>"#, N(at.x), N(at.y), node.svg);
            }
        }
        svg + "</g></svg>"
    }
}

/// Paints in one theme, and gathers the gradients and sprites that its pictures share.
#[derive(Debug)]
pub struct Painter {
    theme: Theme,
    /// An id says all about its content, so pictures of several painters can share a page.
    definitions: BTreeMap<String, String>,
}

impl Painter {
    pub fn new(theme: Theme) -> Self {
        Self { theme, definitions: BTreeMap::new() }
    }

    /// A look by itself, for a button or a legend.
    pub fn look(&mut self, look: &Look) -> Picture {
        let height = if look.shape == Shape::Bar { CELL / 2.0 } else { CELL };
        let area = Area::new(0.0, (CELL - height) / 2.0, CELL, height);
        Picture {
            view: Area::new(0.0, 0.0, CELL, CELL),
            scale: CELL,
            pieces: vec![self.node(0, area, look, Motion::Instant)],
            ..Picture::default()
        }
    }

    /// The contents of a `<defs>` element for all that has been painted. It only ever grows.
    pub fn definitions(&self) -> impl ExactSizeIterator<Item = &str> {
        self.definitions.values().map(String::as_str)
    }

    /// A whole SVG file around `body`, which may hold [placed](Picture::placed) pictures. Text
    /// in it is centred on its `x` unless it says otherwise.
    pub fn document(&self, width: f32, height: f32, title: &str, body: &str) -> String {
        let (width, height) = (N(width), N(height));
        let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#);
        put!(svg, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" "#);
        put!(svg, r#"font-family="{FONT}" text-anchor="middle">"#);
        put!(svg, "<title>{}</title><defs>", escape(title));
        svg.extend(self.definitions());
        svg + "</defs>" + body + "</svg>\n"
    }

    /// A whole SVG file of one picture, whose longer side is `side` pixels.
    pub fn standalone(&self, picture: &Picture, side: f32, title: &str) -> String {
        let zoom = side / picture.view.width.max(picture.view.height);
        let (width, height) = (picture.view.width * zoom, picture.view.height * zoom);
        self.document(width, height, title, &picture.placed(Area::new(0.0, 0.0, width, height)))
    }

    /// Returns `id`, having made sure that it is defined.
    fn define(&mut self, id: String, element: &dyn Fn(&str) -> String) -> String {
        if !self.definitions.contains_key(&id) {
            self.definitions.insert(id.clone(), element(&id));
        }
        id
    }
}
