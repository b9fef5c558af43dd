//! Boards and fields: rims, rulers, floors, lines and dots.

use std::collections::BTreeMap;

use super::look::body_of;
use super::markup::{N, Rounded, put};
use super::{CELL, Colour, Node, Painter, Picture};
use crate::engine::scene::{
    Area, Board, Dot, Emphasis, Field, Ink, Line, Look, Motion, Piece, Rim, Shape, Stage,
};

/// A field's longer side, in a picture's units.
const FIELD: f32 = 1000.0;

/// Whether a cell's colour is part of the floor.
fn is_floor(look: &Look) -> bool {
    look.shape == Shape::Flat && look.emphasis != Emphasis::Ghost
}

impl Painter {
    pub fn stage(&mut self, stage: &Stage) -> Picture {
        match stage {
            Stage::Board(board) => self.board(board),
            Stage::Field(field) => self.field(field),
        }
    }

    pub fn board(&mut self, board: &Board) -> Picture {
        let area = Area::new(0.0, 0.0, board.columns as f32 * CELL, board.rows as f32 * CELL);
        // Rims and rulers keep their weight on the screen as the cells shrink.
        let unit = (area.width.max(area.height) / 50.0).max(9.0);
        let floored = board.cells.first().is_some_and(is_floor);
        let inside = Rounded { area, radius: if floored { unit.min(30.0) } else { 17.0 } };
        let (mut ground, outside) = self.rim(board.rim, inside, unit);
        let mut view = outside.inset(-unit * 0.7).area;
        if board.rulers {
            let size = (unit * 2.7).max(28.0);
            let numbers = size * if board.rows < 10 { 0.85 } else { 1.3 };
            ground += &self.rulers(board, outside.area, size, numbers);
            let (x, y) = (outside.area.x - numbers, outside.area.y - size * 1.05);
            view = Area::new(x, y, view.x + view.width - x, view.y + view.height - y);
        }
        let cells = board.cells.iter().enumerate();
        Picture {
            view,
            scale: CELL,
            ground,
            clip: floored.then(|| self.clip(inside)),
            floor: self.floor(board),
            cells: cells.filter_map(|(cell, look)| self.cell(cell, board.columns, look)).collect(),
            lines: self.lines(&board.lines, CELL),
            pieces: self.pieces(&board.pieces, CELL),
        }
    }

    /// Paints a board's lines and pieces anew, in a picture that has its cells already.
    pub fn repaint_pieces(&mut self, picture: &mut Picture, stage: &Stage) {
        picture.lines = self.lines(stage.lines(), picture.scale);
        picture.pieces = self.pieces(stage.pieces(), picture.scale);
    }

    fn field(&mut self, field: &Field) -> Picture {
        let scale = FIELD / field.width.max(field.height);
        let area = Area::new(0.0, 0.0, field.width, field.height).scaled(scale);
        let edge = Rounded { area, radius: if field.backdrop.is_some() { 24.0 } else { 0.0 } };
        let ground = field.backdrop.map_or_else(String::new, |ink| self.backdrop(ink, edge));
        let glowing = field.backdrop == Some(Ink::Night);
        Picture {
            view: area,
            scale,
            ground,
            clip: Some(self.clip(edge)),
            lines: self.lines(&field.lines, scale) + &self.dots(&field.dots, scale, glowing),
            pieces: self.pieces(&field.pieces, scale),
            ..Picture::default()
        }
    }

    /// The rim's elements and its outer edge.
    fn rim(&mut self, rim: Rim, inside: Rounded, unit: f32) -> (String, Rounded) {
        match rim {
            Rim::None => (String::new(), inside),
            Rim::Plain => {
                let (card, outside) = (Colour::card(self.theme), inside.inset(-unit));
                let line = card.mixed(self.colour(Ink::Grey), 30);
                let layers = [
                    outside.lowered(unit * 0.4).shadow(".08"),
                    outside.filled(&card),
                    outside.outlined(&line, unit * 0.14, ""),
                ];
                (layers.concat(), outside)
            }
            Rim::Wood => {
                let wood = self.colour(Ink::Wood);
                let (well, outside) = (inside.inset(-unit * 0.5), inside.inset(-unit * 2.1));
                let bed = wood.mixed(self.colour(Ink::Brown), 38);
                let layers = [
                    outside.lowered(unit * 0.65).filled(&wood.darker(34)),
                    outside.filled(&self.gradient("face", wood)),
                    outside.outlined(&wood.lighter(40), unit * 0.16, r#" opacity=".7""#),
                    well.lowered(unit * 0.18).filled(&wood.lighter(40)),
                    well.filled(&bed.darker(28)),
                    well.lowered(unit * 0.5).shortened(unit * 0.5).filled(&bed),
                ];
                (layers.concat(), outside)
            }
        }
    }

    fn backdrop(&mut self, ink: Ink, edge: Rounded) -> String {
        let colour = self.colour(ink);
        let horizon = match ink {
            Ink::Night => colour.mixed(self.colour(Ink::Blue), 16),
            Ink::Sky => colour.lighter(if colour.is_near_black() { 12 } else { 26 }),
            _ => return edge.filled(&colour),
        };
        let id = self.define(format!("sky-{}", colour.code()), &|id| {
            format!(
                r#"<linearGradient id="{id}" x2="0" y2="1"><stop stop-color="{colour}"/><stop offset="1" stop-color="{horizon}"/></linearGradient>"#
            )
        });
        edge.filled(&format_args!("url(#{id})"))
    }

    /// `size` is the type's, and `numbers` the width of the left margin.
    fn rulers(&self, board: &Board, around: Area, size: f32, numbers: f32) -> String {
        let ink = self.colour(Ink::Grey).mixed(self.colour(Ink::Text), 40);
        let mut svg = format!(r#"<g font-size="{}" font-weight="700" fill="{ink}">"#, N(size));
        for (column, letter) in ('a'..='z').take(board.columns).enumerate() {
            let (x, y) = ((column as f32 + 0.5) * CELL, around.y - size * 0.25);
            put!(svg, r#"<text x="{}" y="{}">{letter}</text>"#, N(x), N(y));
        }
        for row in 0..board.rows {
            let (x, y) = (around.x - numbers * 0.52, (row as f32 + 0.5) * CELL + size * 0.35);
            put!(svg, r#"<text x="{}" y="{}">{}</text>"#, N(x), N(y), row + 1);
        }
        svg + "</g>"
    }

    fn clip(&mut self, edge: Rounded) -> String {
        let (width, height) = (N(edge.area.width), N(edge.area.height));
        self.define(format!("clip-{width}-{height}-{}", N(edge.radius)), &|id| {
            format!(r#"<clipPath id="{id}">{}</clipPath>"#, edge.painted(format_args!("")))
        })
    }

    /// One path of each colour, without smoothing, which would let the ground show at the joins.
    fn floor(&self, board: &Board) -> String {
        let shade =
            |look: &Look| is_floor(look).then_some((look.ink, look.emphasis == Emphasis::Dim));
        let mut paths = BTreeMap::<String, String>::new();
        for (row, looks) in board.cells.chunks(board.columns.max(1)).enumerate() {
            let mut column = 0;
            for run in looks.chunk_by(|left, right| shade(left) == shade(right)) {
                if let Some((ink, dim)) = shade(&run[0]) {
                    let colour =
                        self.colour(ink).mixed(Colour::card(self.theme), if dim { 55 } else { 0 });
                    let (path, length) = (paths.entry(colour.to_string()).or_default(), run.len());
                    put!(*path, "M{column} {row}h{length}v1h-{length}z");
                }
                column += run.len();
            }
        }
        if paths.is_empty() {
            return String::new();
        }
        let mut svg = format!(r#"<g transform="scale({})" shape-rendering="crispEdges">"#, N(CELL));
        for (colour, path) in paths {
            put!(svg, r#"<path fill="{colour}" d="{path}"/>"#);
        }
        svg + "</g>"
    }

    /// `None` where the floor is all there is to it.
    fn cell(&mut self, cell: usize, columns: usize, look: &Look) -> Option<Node> {
        let (key, area) = (cell as u32, Area::cell(cell, columns).scaled(CELL));
        let node = if is_floor(look) {
            let body = body_of(look.shape, CELL, CELL);
            let face = self.face(look, body);
            Node { key, area, motion: Motion::Instant, svg: self.emphasised(look, body, face) }
        } else {
            self.node(key, area, look, Motion::Instant)
        };
        (!node.svg.is_empty()).then_some(node)
    }

    fn pieces(&mut self, pieces: &[Piece], scale: f32) -> Vec<Node> {
        pieces.iter().map(|piece| self.piece(piece, scale)).collect()
    }

    fn piece(&mut self, piece: &Piece, scale: f32) -> Node {
        let mut node = self.node(piece.id, piece.area.scaled(scale), &piece.look, piece.motion);
        for part in &piece.parts {
            let (at, svg) = (piece.offset_of(part), self.piece(part, scale).svg);
            let (x, y) = (N(at.x * scale), N(at.y * scale));
            put!(node.svg, r#"<g transform="translate({x} {y})">{svg}</g>"#);
        }
        if (piece.rotation, piece.scale) != (0.0, 1.0) {
            let (degrees, zoom) = (N(piece.rotation), (piece.scale * 1000.0).round() / 1000.0);
            node.svg =
                format!(r#"<g transform="rotate({degrees}) scale({zoom})">{}</g>"#, node.svg);
        }
        node
    }

    fn lines(&self, lines: &[Line], scale: f32) -> String {
        let mut svg = String::new();
        for line in lines {
            let width = line.width * scale;
            svg += r#"<polyline fill="none" stroke-linecap="round" stroke-linejoin="round" "#;
            put!(svg, r#"stroke="{}" stroke-width="{}" "#, self.colour(line.ink), N(width));
            if line.dashed {
                put!(svg, r#"stroke-dasharray="{} {}" "#, N(width * 1.2), N(width * 2.4));
            }
            svg += r#"points=""#;
            for point in &line.points {
                put!(svg, "{},{} ", N(point.x * scale), N(point.y * scale));
            }
            svg += r#""/>"#;
        }
        svg
    }

    fn dots(&mut self, dots: &[Dot], scale: f32, glowing: bool) -> String {
        let mut svg = String::new();
        for dot in dots {
            let (x, y, radius) = (N(dot.at.x * scale), N(dot.at.y * scale), dot.radius * scale);
            let colour = self.colour(dot.ink);
            // The glow of a faint star would not be seen.
            if glowing && radius > 2.5 {
                let (glow, reach) = (self.glow(colour), N(radius * 3.2));
                put!(svg, r#"<circle cx="{x}" cy="{y}" r="{reach}" fill="{glow}"/>"#);
            }
            put!(svg, r#"<circle cx="{x}" cy="{y}" r="{}" fill="{colour}"/>"#, N(radius));
        }
        svg
    }
}
