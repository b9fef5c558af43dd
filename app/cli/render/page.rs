//! Lays out one picture alone, or many on a column of A4 pages.

use std::fmt::Write as _;
use std::ops::Range;

use ihroteka::engine::picture::{Painter, Picture, escape};
use ihroteka::engine::scene::{Area, Scene, Stage, Theme};
use ihroteka::{Entry, say};

use super::drawing::Drawing;
use super::figure::Figure;
use crate::app::console::Console;
use crate::app::console::layout::wrap;

/// A4 in CSS pixels. Browsers round the paper up, so whole pages are not cut.
const PAGE: (f32, f32) = (793.0, 1123.0);
const MARGIN: f32 = 56.0;
const GUTTER: f32 = 32.0;
const FONT_SIZE: f32 = 13.0;
const LINE_HEIGHT: f32 = 18.0;
/// A generous mean width of a letter, in parts of its size: SVG cannot wrap text itself.
const LETTER_WIDTH: f32 = 0.58;
const RULED_LINE: f32 = 24.0;
const NUMBER_WIDTH: f32 = 34.0;
const PRINT_STYLE: &str = "<style>@page{size:A4;margin:0}</style>";

struct Sheet {
    painter: Painter,
    body: String,
}

impl Sheet {
    fn new() -> Self {
        Self { painter: Painter::new(Theme::Light), body: String::new() }
    }

    fn text(&mut self, (x, y): (f32, f32), size: f32, anchor: &str, text: &str) {
        let (weight, text) = (if size > FONT_SIZE { 800 } else { 400 }, escape(text));
        let _ = write!(
            self.body,
            r##"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="#222">{text}</text>"##
        );
    }

    /// Writes lines from `top` down, and gives where they end.
    fn lines(&mut self, x: f32, mut top: f32, lines: &[String]) -> f32 {
        for line in lines {
            top += LINE_HEIGHT;
            self.text((x, top - 4.0), FONT_SIZE, "start", line);
        }
        top
    }

    fn rule(&mut self, x: f32, y: f32, width: f32) {
        let _ = write!(self.body, r##"<path d="M{x:.1} {y:.1}h{width:.1}" stroke="#bbb"/>"##);
    }

    /// Draws the legend in as many rows as it needs, and returns its bottom.
    fn legend(&mut self, scene: &Scene, left: f32, mut top: f32, width: f32) -> f32 {
        let mut x = left;
        for (look, meaning) in &scene.legend {
            let needed = 26.0 + meaning.chars().count() as f32 * FONT_SIZE * LETTER_WIDTH;
            if x > left && x + needed > left + width {
                (x, top) = (left, top + RULED_LINE);
            }
            self.body += &self.painter.look(look).placed(Area::new(x, top + 3.0, 20.0, 20.0));
            self.text((x + 26.0, top + 18.0), FONT_SIZE, "start", meaning);
            x += needed + 10.0;
        }
        if scene.legend.is_empty() { top } else { top + RULED_LINE }
    }

    fn into_drawing(
        self,
        title: String,
        page_size: (f32, f32),
        height: f32,
        parts: Vec<[Range<usize>; 2]>,
    ) -> Drawing {
        Drawing { title, painter: self.painter, page_size, height, body: self.body, parts }
    }
}

fn wrapped(paragraphs: &[String], width: f32) -> Vec<String> {
    let letters = (width / (FONT_SIZE * LETTER_WIDTH)) as usize;
    let lines = paragraphs.iter().flat_map(|paragraph| wrap(paragraph, letters, false));
    lines.filter(|line| !line.is_empty()).collect()
}

/// The size of a picture that is as large as fits.
fn fitted(picture: &Picture, width: f32, height: f32) -> (f32, f32) {
    let zoom = (width / picture.view.width).min(height / picture.view.height);
    (picture.view.width * zoom, picture.view.height * zoom)
}

pub fn picture(figure: &Figure, entry: &Entry, console: &Console) -> Drawing {
    const EDGE: f32 = 16.0;
    let mut sheet = Sheet::new();
    let picture = sheet.painter.stage(&figure.scene.stage);
    let (columns, rows) = figure.scene.stage.size();
    let is_board = matches!(figure.scene.stage, Stage::Board(_));
    let most = if is_board { (12.0 * columns.max(rows)).clamp(560.0, 2400.0) } else { 640.0 };
    let (width, height) = fitted(&picture, most, most);
    let room = if figure.answer.is_empty() { width } else { width.max(360.0) };
    sheet.body += &picture.placed(Area::new(EDGE, EDGE, room, height));
    let gap = if figure.answer.is_empty() { 0.0 } else { 6.0 };
    let bottom = sheet.lines(EDGE, EDGE + height + gap, &wrapped(&figure.answer, room));
    let (size, all) = (((room + 2.0 * EDGE).ceil(), (bottom + EDGE).ceil()), 0..sheet.body.len());
    sheet.into_drawing(console.say(&entry.name()), size, size.1, vec![[all, 0..0]])
}

/// One numbered place of a worksheet.
struct Slot {
    picture: Option<Picture>,
    lines: Vec<String>,
}

/// How many pictures stand side by side, and how tall one may be.
fn arrangement(scenes: &[&Scene]) -> (usize, f32) {
    let any = |test: fn(f32, f32, bool) -> bool| {
        scenes.iter().any(|scene| {
            let (width, height) = scene.stage.size();
            test(width, height, matches!(scene.stage, Stage::Board(_)))
        })
    };
    if any(|width, height, is_board| is_board && width.max(height) > 64.0) {
        (1, 760.0)
    } else if any(|width, height, is_board| is_board && width.max(height) > 24.0) {
        (1, 380.0)
    } else if any(|width, height, _| width > 3.0 * height) {
        (1, 90.0)
    } else {
        (2, 205.0)
    }
}

/// A figure that is `None` could not be read, and keeps its number so that the rest keep theirs.
pub fn worksheet(
    figures: &[Option<Figure>],
    entry: &Entry,
    answers: bool,
    console: &Console,
) -> Drawing {
    let scenes: Vec<_> = figures.iter().flatten().map(|figure| &figure.scene).collect();
    let (columns, tallest) = arrangement(&scenes);
    let step = (PAGE.0 - 2.0 * MARGIN + GUTTER) / columns as f32;
    let room = step - GUTTER - NUMBER_WIDTH;
    let name = console.say(&entry.name());
    let title = if answers { say!(console, "cli-render-answers", game = name) } else { name };
    let mut sheet = Sheet::new();
    sheet.body += PRINT_STYLE;
    let unreadable = [say!(console, "cli-render-unreadable")];
    let slot = |figure: &Option<Figure>| Slot {
        picture: figure.as_ref().map(|figure| sheet.painter.stage(&figure.scene.stage)),
        lines: wrapped(figure.as_ref().map_or(&unreadable, |figure| &figure.answer), room),
    };
    let slots: Vec<_> = figures.iter().map(slot).collect();
    let size =
        |slot: &Slot| slot.picture.as_ref().map_or((0.0, 0.0), |it| fitted(it, room, tallest));
    let is_drawn_on = figures.iter().flatten().all(|figure| figure.is_drawn_on);
    let ruled = if answers || is_drawn_on { 0 } else { 2_u8 };
    let (mut pages, mut top, mut page_start) = (0, 0.0, 0.0);
    // The number of each page that has a heading, and where in the body that begins.
    let mut starts = Vec::new();
    for (row, slots) in slots.chunks(columns).enumerate() {
        let height_of = |slot: &Slot| size(slot).1 + slot.lines.len() as f32 * LINE_HEIGHT;
        let height =
            slots.iter().map(height_of).fold(0.0, f32::max) + f32::from(ruled) * RULED_LINE;
        if pages == 0 || (top > page_start && top + height > pages as f32 * PAGE.1 - MARGIN) {
            // A row taller than a page runs on into the next one.
            pages = (top / PAGE.1).ceil() as usize + 1;
            starts.push((pages, sheet.body.len()));
            page_start = heading(&mut sheet, pages, &title, entry, scenes[0], answers, console);
            top = page_start;
        }
        for (column, slot) in slots.iter().enumerate() {
            let (x, (width, height)) = (MARGIN + column as f32 * step + NUMBER_WIDTH, size(slot));
            let number = format!("{}.", row * columns + column + 1);
            sheet.text((x - 8.0, top + 16.0), 16.0, "end", &number);
            if let Some(picture) = &slot.picture {
                sheet.body += &picture.placed(Area::new(x, top, width, height));
            }
            let bottom = sheet.lines(x, top + height + 2.0, &slot.lines);
            (1..=ruled).for_each(|line| sheet.rule(x, bottom + f32::from(line) * RULED_LINE, room));
        }
        top += height + 22.0;
    }
    let pages = pages.max(((top - 22.0) / PAGE.1).ceil() as usize);
    starts.push((pages + 1, sheet.body.len()));
    let mut parts = Vec::new();
    for page in 1..=pages {
        let (next, before) = (starts.partition_point(|start| start.0 <= page), sheet.body.len());
        let place = (PAGE.0 / 2.0, page as f32 * PAGE.1 - 28.0);
        sheet.text(place, 11.0, "middle", &format!("{page} / {pages}"));
        parts.push([starts[next - 1].1..starts[next].1, before..sheet.body.len()]);
    }
    // One pixel is taken off, or rounding could print an empty last page.
    sheet.into_drawing(title, PAGE, pages as f32 * PAGE.1 - 1.0, parts)
}

/// Draws the heading of a page, counted from 1, and returns its bottom.
fn heading(
    sheet: &mut Sheet,
    page: usize,
    title: &str,
    entry: &Entry,
    scene: &Scene,
    answers: bool,
    console: &Console,
) -> f32 {
    let (top, width) = ((page - 1) as f32 * PAGE.1 + MARGIN, PAGE.0 - 2.0 * MARGIN);
    sheet.text((MARGIN, top + 12.0), 24.0, "start", title);
    if !answers {
        let line = PAGE.0 - MARGIN - 170.0;
        sheet.text((line - 6.0, top + 12.0), FONT_SIZE, "end", &say!(console, "cli-render-name"));
        sheet.rule(line, top + 14.0, 170.0);
    }
    let mut task = vec![console.say(&entry.goal())];
    task.extend(entry.on_paper(&console.translator).filter(|_| !answers));
    let goal = sheet.lines(MARGIN, top + 24.0, &wrapped(&task, width));
    let bottom = if answers { goal } else { sheet.legend(scene, MARGIN, goal + 2.0, width) };
    sheet.rule(MARGIN, bottom + 10.0, width);
    bottom + 28.0
}
