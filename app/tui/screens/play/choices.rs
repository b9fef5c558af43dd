//! A scene's choices, as rows of buttons.

use ihroteka::engine::control::{Marks, Target};
use ihroteka::engine::scene::{Choice, Emphasis, Ink};
use ratatui::style::Modifier;

use crate::app::tui::paint::{Canvas, Mark, Pen, Rect, swatch, width_of};

const SWATCH: i32 = 2;

/// The characters of the label that are also its keys, if the label contains them.
fn keys_in_label(choice: &Choice) -> Option<std::ops::Range<usize>> {
    let (label, keys) = (choice.label.to_lowercase(), choice.keys.chars().count());
    let length = label.chars().count();
    if label.starts_with(&choice.keys) {
        Some(0..keys)
    } else {
        (label.parse::<u32>().is_ok() && label.ends_with(&choice.keys))
            .then(|| length - keys..length)
    }
}

/// The label is left out if the swatch already shows it.
fn label_of(choice: &Choice) -> &str {
    let repeated = choice.look.as_ref().is_some_and(|look| look.label == choice.label);
    if repeated && keys_in_label(choice).is_some() { "" } else { &choice.label }
}

fn content_width(choice: &Choice) -> i32 {
    let parts = [
        if keys_in_label(choice).is_some() { 0 } else { width_of(&choice.keys) },
        choice.look.as_ref().map_or(0, |look| swatch_width(&look.label)),
        width_of(label_of(choice)),
    ];
    (parts.into_iter().filter(|width| *width > 0).map(|width| width + 1).sum::<i32>() - 1).max(1)
}

fn swatch_width(label: &str) -> i32 {
    if label.is_empty() { SWATCH } else { width_of(label) + 2 }
}

/// Buttons of one width, in as few rows as will hold them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grid {
    button: i32,
    columns: i32,
    pub rows: i32,
}

impl Grid {
    pub fn of(choices: &[Choice], width: i32) -> Self {
        let Some(content) = choices.iter().map(content_width).max() else { return Self::default() };
        let count = choices.len() as i32;
        let rows_for = |button: i32| (count - 1) / ((width + 1) / (button + 1)).max(1) + 1;
        let rows = rows_for(content + 2);
        let button = content + if rows_for(content + 4) == rows { 4 } else { 2 };
        Self { button: button.min(width), columns: (count - 1) / rows + 1, rows }
    }

    /// The rows of the screen that it wants.
    pub fn height(self) -> i32 {
        if self.rows == 0 { 0 } else { self.rows.max(3) }
    }

    /// The height with a blank row between its rows.
    pub fn spaced_height(self) -> i32 {
        if self.rows > 1 { 2 * self.rows } else { self.height() }
    }

    /// Returns the cells of each button.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        room: Rect,
        choices: &[Choice],
        marks: &Marks,
    ) -> Vec<Rect> {
        let pitch = if 2 * self.rows - 1 <= room.height { 2 } else { 1 };
        let tall = self.rows == 1 && room.height >= 3;
        let top = room.bottom() - i32::from(tall) - 1 - pitch * (self.rows - 1);
        let mut buttons = Vec::new();
        for (y, row) in (0..).zip(choices.chunks(self.columns.max(1) as usize)) {
            let left = room.centred(row.len() as i32 * (self.button + 1) - 1, 1).x;
            for (x, choice) in (0..).zip(row) {
                let target = Target::Choice(buttons.len());
                let cursor = (marks.cursor == Some(target)).then_some(Mark::Cursor);
                let mark = marks.hinted.contains(&target).then_some(Mark::Hinted).or(cursor);
                let cells =
                    Rect::new(left + x * (self.button + 1), top + y * pitch, self.button, 1);
                draw_button(canvas, cells, tall, choice, mark);
                buttons.push(cells.grown(0, tall.into()));
            }
        }
        buttons
    }
}

fn draw_button(canvas: &mut Canvas, cells: Rect, tall: bool, choice: &Choice, mark: Option<Mark>) {
    let (palette, surface) = (canvas.palette, canvas.ink(Ink::Surface));
    let background = match mark {
        _ if choice.active => canvas.ink(Ink::Accent),
        Some(mark) if palette.has_shades() => surface.mixed(canvas.mark_paint(mark), 0.18),
        _ if !choice.enabled => surface.mixed(palette.background(), 0.6),
        _ => surface,
    };
    canvas.fill(cells.pixels().grown(0, tall.into()), background);
    if palette.is_mono() && tall && !choice.active {
        canvas.frame(cells.grown(0, 1), canvas.muted());
    }
    let mut pen = match (choice.enabled, palette.has_shades()) {
        _ if choice.active => Pen::new(palette.text_colour_on(background)).bold(),
        (true, _) => canvas.pen(Ink::Text).bold(),
        (false, true) => canvas.muted().styled(Modifier::DIM),
        (false, false) => canvas.muted().styled(Modifier::DIM | Modifier::CROSSED_OUT),
    };
    let mut x = cells.centred(content_width(choice), 1).x.max(cells.x);
    let keys = keys_in_label(choice);
    if keys.is_none() {
        let key_pen = if choice.enabled { canvas.pen(Ink::Accent).bold() } else { pen };
        x = canvas.write(x, cells.y, &choice.keys, key_pen) + 1;
    }
    if let Some(look) = &choice.look {
        let width = swatch_width(&look.label);
        let mut look = look.clone();
        if !choice.enabled {
            look.emphasis = Emphasis::Dim;
        }
        swatch(canvas, &look, Rect { x, width, ..cells }.pixels());
        x += width + 1;
    }
    let label = label_of(choice);
    let start = x;
    canvas.write_in(Rect::new(x, cells.y, cells.right() - x, 1), label, pen);
    pen = pen.styled(Modifier::UNDERLINED);
    for index in keys.filter(|keys| keys.len() < label.chars().count()).unwrap_or_default() {
        let letter: String = label.chars().skip(index).take(1).collect();
        canvas.write(start + index as i32, cells.y, &letter, pen);
    }
    if let Some(mark) = mark {
        let pen = Pen::new(canvas.mark_paint(mark)).bold();
        for (x, bracket) in [cells.x, cells.right() - 1].into_iter().zip(mark.brackets()) {
            canvas.write(x, cells.y, &bracket.to_string(), pen);
        }
    }
}
