//! The whole screen as square pixels, two to a cell, with characters on top.

use ihroteka::engine::scene::Ink;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::palette::{Paint, Palette};
use super::pen::Pen;
use super::rect::Rect;

const BRAILLE: u32 = 0x2800;

/// Whatever is drawn later lies on top, and whatever is off the screen is ignored.
pub struct Canvas {
    pub palette: Palette,
    /// Text that found no room, for tests.
    pub cut_off: Vec<String>,
    bounds: Rect,
    /// In pixels.
    clip: Rect,
    pixels: Vec<Paint>,
    glyphs: Vec<Option<(char, Pen)>>,
}

impl Canvas {
    pub fn new(width: u16, height: u16, palette: Palette) -> Self {
        let bounds = Rect::new(0, 0, width.into(), height.into());
        let cells = usize::from(width) * usize::from(height);
        Self {
            palette,
            cut_off: Vec::new(),
            bounds,
            clip: bounds.pixels(),
            pixels: vec![palette.background(); 2 * cells],
            glyphs: vec![None; cells],
        }
    }

    /// In cells.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn ink(&self, ink: Ink) -> Paint {
        self.palette.ink(ink)
    }

    /// Draws with everything outside these pixels left alone.
    pub fn clipped(&mut self, pixels: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.within(pixels);
        draw(self);
        self.clip = outer;
    }

    /// The part of these pixels that can be drawn on.
    pub fn visible(&self, pixels: Rect) -> Rect {
        pixels.within(self.clip)
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y * self.bounds.width + x) as usize
    }

    pub fn pixel(&self, x: i32, y: i32) -> Paint {
        let on_screen = self.bounds.pixels().contains(x, y);
        if on_screen { self.pixels[self.index(x, y)] } else { self.palette.background() }
    }

    pub fn set(&mut self, x: i32, y: i32, paint: Paint) {
        if self.clip.contains(x, y) {
            let (pixel, cell) = (self.index(x, y), self.index(x, y / 2));
            self.pixels[pixel] = paint;
            self.glyphs[cell] = None;
        }
    }

    /// Blends `paint` into a pixel. Without shades, it is drawn only if `share` is at least half.
    pub fn blend(&mut self, x: i32, y: i32, paint: Paint, share: f32) {
        let shades = self.palette.has_shades();
        if share >= if shades { 0.99 } else { 0.5 } {
            self.set(x, y, paint);
        } else if shades && share > 0.1 {
            self.set(x, y, self.pixel(x, y).mixed(paint, share));
        }
    }

    pub fn fill(&mut self, pixels: Rect, paint: Paint) {
        for (x, y) in self.visible(pixels).points() {
            self.set(x, y, paint);
        }
    }

    /// The colour behind a character in this cell.
    pub fn cell_background(&self, x: i32, row: i32) -> Paint {
        let (upper, lower) = (self.pixel(x, 2 * row), self.pixel(x, 2 * row + 1));
        if upper == lower { upper } else { lower.mixed(upper, 0.5) }
    }

    /// Whether a character here would hide nothing.
    pub fn is_plain(&self, x: i32, row: i32) -> bool {
        self.glyph(x, row).is_none() && self.pixel(x, 2 * row).is_like(self.pixel(x, 2 * row + 1))
    }

    pub fn glyph(&self, x: i32, row: i32) -> Option<char> {
        let glyph = self.bounds.contains(x, row).then(|| self.glyphs[self.index(x, row)]);
        glyph.flatten().map(|(symbol, _)| symbol)
    }

    pub fn put(&mut self, x: i32, row: i32, symbol: char, pen: Pen) {
        if self.clip.contains(x, 2 * row) || self.clip.contains(x, 2 * row + 1) {
            let cell = self.index(x, row);
            self.glyphs[cell] = Some((symbol, pen));
        }
    }

    /// Sets a braille dot, of which a pixel has two by two. It never replaces another character.
    pub fn braille_dot(&mut self, x: i32, y: i32, paint: Paint) {
        const BITS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
        let (column, row) = (x.div_euclid(2), y.div_euclid(4));
        let so_far = self.glyph(column, row).map_or(BRAILLE, u32::from);
        let bit = BITS[x.rem_euclid(2) as usize][y.rem_euclid(4) as usize];
        if let Some(symbol) = char::from_u32(so_far | bit).filter(|_| so_far & !0xff == BRAILLE) {
            self.put(column, row, symbol, Pen::new(paint));
        }
    }

    pub fn to_buffer(&self) -> Buffer {
        let Rect { width, height, .. } = self.bounds;
        let mut buffer =
            Buffer::empty(ratatui::layout::Rect::new(0, 0, width as u16, height as u16));
        for (cell, (x, row)) in buffer.content.iter_mut().zip(self.bounds.points()) {
            match self.glyphs[self.index(x, row)] {
                Some((symbol, pen)) => {
                    self.write_glyph(cell, symbol, pen, self.cell_background(x, row));
                }
                None => self.write_pixels(cell, self.pixel(x, 2 * row), self.pixel(x, 2 * row + 1)),
            }
        }
        buffer
    }

    fn write_glyph(&self, cell: &mut Cell, symbol: char, pen: Pen, background: Paint) {
        let palette = self.palette;
        cell.set_char(symbol);
        cell.modifier = pen.style;
        if palette.is_mono() && background.is_lit() {
            cell.modifier.toggle(Modifier::REVERSED);
        }
        cell.bg = palette.colour(background);
        // The terminal's own text colour reads on its own background, whatever we guessed.
        let own = cell.bg == Color::Reset && pen.paint == palette.ink(Ink::Text);
        cell.fg = if own { Color::Reset } else { palette.colour(pen.paint) };
    }

    fn write_pixels(&self, cell: &mut Cell, upper: Paint, lower: Paint) {
        if self.palette.is_mono() {
            let lit = usize::from(upper.is_lit()) + 2 * usize::from(lower.is_lit());
            cell.set_char([' ', '▀', '▄', '█'][lit]);
            return;
        }
        let (symbol, fg, bg) = match (self.palette.colour(upper), self.palette.colour(lower)) {
            (upper, lower) if upper == lower => (' ', Color::Reset, upper),
            (upper, Color::Reset) => ('▀', upper, Color::Reset),
            (upper, lower) => ('▄', lower, upper),
        };
        cell.set_char(symbol).set_fg(fg).set_bg(bg);
    }
}
