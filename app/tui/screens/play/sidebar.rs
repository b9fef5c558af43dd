//! What is shown beside or under the stage: the result, figures, panels, legend, keys and notes.

use ihroteka::engine::control::{Ending, Frame, Input, Target};
use ihroteka::engine::grid::Direction;
use ihroteka::engine::scene::{Binding, Counter, Ink, Key, Look, Panel, Standard};
use ihroteka::engine::text::clock_text;
use ihroteka::{Entry, Status, say};
use ratatui::style::Modifier;

use crate::app::console::layout::stars;
use crate::app::tui::context::Context;
use crate::app::tui::event::Keystroke;
use crate::app::tui::paint::{Canvas, Fit, Mark, Pen, Rect, swatch, width_of, wrap};
use crate::app::tui::screens::page::stroke_name;

enum Row<'a> {
    Blank,
    /// Drawn over the rows above and below it too.
    Banner(&'a Ending),
    Text(String),
    Muted(String),
    Figure(String, String),
    Gauge(f32, Ink),
    /// A look, whether this is its first row, and its meaning.
    Legend(&'a Look, bool, String),
    /// A binding, its key's name, the width of the column of keys, and whether it is hinted.
    Key(&'a Binding, String, i32, bool),
    /// One row for four plain arrow keys: the index of the hinted one, and the label.
    Arrows(Option<usize>, String),
    /// Drawn over the rows below it too.
    Panels(Vec<(&'a Panel, Fit)>),
}

/// Rows that belong together.
struct Block<'a> {
    rows: Vec<Row<'a>>,
    /// It is left out unless all of it fits.
    optional: bool,
}

/// The rows that a game in play needs, apart from panels and notes.
pub fn rows_needed(frame: &Frame, is_puzzle: bool) -> i32 {
    let scene = &frame.scene;
    let gauges = scene.counters.iter().filter(|counter| counter.gauge.is_some()).count();
    let figures = 2 + usize::from(frame.score.is_some()) + usize::from(is_puzzle);
    let keys = scene.bindings.len() - if starts_with_arrows(&scene.bindings) { 3 } else { 0 };
    let lists = [scene.legend.len(), keys].map(|rows| rows + rows.min(1));
    (figures + scene.counters.len() + gauges + lists[0] + lists[1]) as i32
}

fn figures<'a>(frame: &Frame, width: i32, context: &Context) -> Vec<Row<'a>> {
    let own = |id: &'static str, value: String| Counter::new(say!(context, id), value);
    let mut counters = Vec::new();
    if frame.ending.is_none() {
        let standard = [
            (Standard::Score, "label-score", frame.score.map(|score| score.to_string())),
            (Standard::Time, "label-time", Some(clock_text(frame.seconds))),
            (Standard::Moves, "label-moves", Some(frame.moves.to_string())),
        ];
        // A lesson's par means nothing without the count of moves beside it.
        let has_par = frame.lesson.is_some() && frame.par.is_some();
        let shown = standard.into_iter().filter(|(it, ..)| {
            !frame.scene.omitted.contains(it) || (has_par && *it == Standard::Moves)
        });
        counters.extend(shown.filter_map(|(_, id, value)| Some(own(id, value?))));
        let par_label = if frame.lesson.is_some() { "course-par" } else { "label-par" };
        let bound = |proven| if proven { "" } else { "≤ " };
        counters.extend(
            frame.par.map(|par| own(par_label, format!("{}{}", bound(par.proven), par.moves))),
        );
    }
    let mut rows = Vec::new();
    for Counter { mut label, value, gauge } in
        counters.into_iter().chain(frame.scene.counters.clone())
    {
        if width_of(&label) + 1 + width_of(&value) > width {
            rows.push(Row::Muted(std::mem::take(&mut label)));
        }
        rows.push(Row::Figure(label, value));
        rows.extend(gauge.map(|(filled, ink)| Row::Gauge(filled, ink)));
    }
    rows
}

/// Panels stand side by side while there is width for them.
fn panels(panels: &[Panel], column: Rect, cell: i32) -> Vec<Block<'_>> {
    let mut groups: Vec<Vec<(&Panel, Fit)>> = Vec::new();
    for panel in panels {
        let item = (panel, Fit::of_board(&panel.board, column.width, column.height - 1, cell));
        let fits = |group: &[_]| {
            group.iter().chain([&item]).map(|it| panel_width(it) + 2).sum::<i32>() - 2
                <= column.width
        };
        match groups.last_mut() {
            Some(group) if fits(group) => group.push(item),
            _ => groups.push(vec![item]),
        }
    }
    let block = |group: Vec<(_, Fit)>| {
        let height = group.iter().map(|(_, fit)| fit.height).max().unwrap_or(0);
        let rows = [Row::Panels(group)].into_iter().chain((0..height).map(|_| Row::Blank));
        Block { rows: rows.collect(), optional: false }
    };
    groups.into_iter().map(block).collect()
}

fn swatch_width(look: &Look) -> i32 {
    width_of(&look.label).max(2)
}

fn panel_width((panel, fit): &(&Panel, Fit)) -> i32 {
    fit.width.max(width_of(&panel.title))
}

/// Whether the first four are [`Binding::arrows`], which need only one row between them.
fn starts_with_arrows(bindings: &[Binding]) -> bool {
    let goes = |(way, binding): (&Direction, &Binding)| {
        binding.keys.first() == Some(&Key::arrow(*way)) && binding.step == way.to_string()
    };
    bindings.len() >= 4 && Direction::ALL.iter().zip(bindings).all(goes)
}

fn keys<'a>(frame: &'a Frame, context: &Context) -> Vec<Row<'a>> {
    let name = |binding: &Binding| {
        binding
            .keys
            .first()
            .map(|key| stroke_name(Keystroke::Key(*key), context))
            .unwrap_or_default()
    };
    let bindings = &frame.scene.bindings;
    let width = bindings.iter().map(|binding| width_of(&name(binding))).max().unwrap_or(0);
    let hinted = |index| frame.marks.hinted.contains(&Target::Binding(index));
    let arrows = starts_with_arrows(bindings)
        .then(|| Row::Arrows((0..4).find(|it| hinted(*it)), say!(context, "tui-move")));
    let rest = bindings.iter().enumerate().skip(if arrows.is_some() { 4 } else { 0 });
    arrows
        .into_iter()
        .chain(rest.map(|(index, it)| Row::Key(it, name(it), width, hinted(index))))
        .collect()
}

fn blocks<'a>(
    frame: &'a Frame,
    entry: &Entry,
    column: Rect,
    cell: i32,
    context: &Context,
) -> Vec<Block<'a>> {
    let (scene, ended) = (&frame.scene, frame.ending.is_some());
    let text = |lines: &[String]| {
        wrap(&lines.join("\n"), column.width).into_iter().map(Row::Text).collect()
    };
    let muted =
        |message| wrap(&context.say(&message), column.width).into_iter().map(Row::Muted).collect();
    let mut blocks = Vec::new();
    let mut add = |rows: Vec<_>, optional| blocks.push(Block { rows, optional });
    if let Some(ending) = &frame.ending {
        let mut rows = vec![Row::Blank, Row::Banner(ending), Row::Blank];
        rows.extend::<Vec<_>>(text(&ending.lines));
        add(rows, false);
        add(text(&scene.notes), false);
    }
    add(figures(frame, column.width, context), ended);
    if !ended {
        add(text(&scene.notes), false);
        add(keys(frame, context), !scene.notes.is_empty());
    }
    let legend = scene.legend.iter().flat_map(|(look, meaning)| {
        let lines = wrap(meaning, column.width - swatch_width(look) - 1).into_iter().enumerate();
        lines.map(move |(index, line)| Row::Legend(look, index == 0, line))
    });
    add(legend.collect(), ended || !scene.notes.is_empty());
    let panels = panels(&scene.panels, column, cell).into_iter();
    blocks.extend(panels.map(|block| Block { optional: ended, ..block }));
    if !ended {
        let rows = match &frame.lesson {
            Some(lesson) if lesson.text.is_empty() => Vec::new(),
            Some(lesson) => text(std::slice::from_ref(&lesson.text)),
            None if context.say(&entry.goal()) == scene.caption => Vec::new(),
            None => muted(entry.goal()),
        };
        blocks.push(Block { rows, optional: true });
        blocks.push(Block { rows: muted(entry.controls()), optional: true });
    }
    blocks.retain(|block| !block.rows.is_empty());
    blocks
}

/// Gives each block its place, if it has room, and says whether every required block fits.
fn place_blocks(blocks: &[Block], columns: &[Rect], gap: i32) -> (Vec<Option<Rect>>, bool) {
    let mut free = columns.to_vec();
    let mut complete = true;
    let mut place = |block: &Block| {
        let height = block.rows.len() as i32;
        // Panels take the last column, across the stage from the figures.
        let first = if matches!(block.rows[0], Row::Panels(_)) { free.len() - 1 } else { 0 };
        let order = (first..free.len()).chain(0..first);
        let fitting = order.clone().find(|index| free[*index].height >= height);
        complete &= fitting.is_some() || block.optional;
        let roomiest = || order.max_by_key(|index| free[*index].height).filter(|_| !block.optional);
        let index = fitting.or_else(roomiest)?;
        let room = free[index];
        free[index] = room.below(height + gap);
        Some(room)
    };
    (blocks.iter().map(&mut place).collect(), complete)
}

pub struct Drawn {
    /// The rows that can be clicked.
    pub buttons: Vec<(Rect, Input)>,
    /// There was room for the goal and the controls.
    pub explained: bool,
}

/// `cell` is the pixels to a cell in panels.
pub fn draw(
    canvas: &mut Canvas,
    columns: &[Rect],
    frame: &Frame,
    entry: &Entry,
    cell: i32,
    context: &Context,
) -> Drawn {
    let arranged = |(cell, gap)| {
        let blocks = blocks(frame, entry, columns[0], cell, context);
        let (places, complete) = place_blocks(&blocks, columns, gap);
        (blocks, places, complete)
    };
    let roomy = [(cell, 1), (2, 1)].into_iter().map(arranged).find(|(.., complete)| *complete);
    let (blocks, places, complete) = roomy.unwrap_or_else(|| arranged((2, 0)));
    if !complete {
        canvas.cut_off.push("the facts beside the stage".into());
    }
    let (mut buttons, explained) = (Vec::new(), places.iter().all(Option::is_some));
    for (block, room) in blocks.iter().zip(places).filter_map(|(block, room)| Some((block, room?)))
    {
        canvas.clipped(room.grown(2, 0).pixels(), |canvas| {
            for (index, row) in (0..room.height).zip(&block.rows) {
                draw_row(canvas, room.row(index), row);
                let line = room.row(index);
                match row {
                    Row::Key(binding, ..) => {
                        buttons.push((line, Input::Move(binding.step.clone())));
                    }
                    Row::Arrows(..) => {
                        buttons.extend((0..).zip(Direction::ALL).map(|(place, way)| {
                            (
                                Rect::new(line.x + 2 * place, line.y, 2, 1),
                                Input::Press(Key::arrow(way)),
                            )
                        }));
                    }
                    _ => {}
                }
            }
        });
    }
    Drawn { buttons, explained }
}

fn draw_row(canvas: &mut Canvas, line: Rect, row: &Row) {
    let (text, muted) = (canvas.pen(Ink::Text), canvas.muted());
    let from = |x: i32| Rect::new(x, line.y, line.right() - x, 1);
    match row {
        Row::Blank => {}
        Row::Banner(ending) => draw_banner(canvas, line, ending),
        Row::Text(words) => drop(canvas.write_in(line, words, text)),
        Row::Muted(words) => drop(canvas.write_in(line, words, muted)),
        Row::Figure(label, value) => canvas.figure(line, label, value),
        Row::Gauge(filled, ink) => {
            let length = (filled * line.width as f32).ceil() as i32;
            for step in 0..line.width {
                let (symbol, paint) = if step < length {
                    ('━', canvas.ink(*ink))
                } else {
                    ('─', canvas.palette.faint())
                };
                canvas.put(line.x + step, line.y, symbol, Pen::new(paint));
            }
        }
        Row::Legend(look, first, meaning) => {
            let width = swatch_width(look);
            if *first {
                swatch(canvas, look, Rect { width, ..line }.pixels());
            }
            canvas.write_in(from(line.x + width + 1), meaning, muted);
        }
        Row::Key(binding, key, width, hinted) => {
            let hint = Pen::new(canvas.mark_paint(Mark::Hinted)).bold();
            let (key_pen, pen) =
                if *hinted { (hint, hint) } else { (canvas.pen(Ink::Accent).bold(), muted) };
            canvas.write(line.x, line.y, key, key_pen);
            let crowded = width + 1 + width_of(&binding.label) > line.width;
            let indent = if crowded { width_of(key) } else { *width };
            canvas.write_in(from(line.x + indent + 1), &binding.label, pen);
            if *hinted {
                canvas.write(line.x - 1, line.y, "▸", hint);
            }
        }
        Row::Arrows(hinted, word) => {
            let hint = Pen::new(canvas.mark_paint(Mark::Hinted)).styled(Modifier::REVERSED);
            for (index, arrow) in Direction::ALL.map(Direction::arrow).into_iter().enumerate() {
                let pen = if *hinted == Some(index) { hint } else { canvas.pen(Ink::Accent) };
                canvas.write(line.x + 2 * index as i32, line.y, arrow, pen.bold());
            }
            canvas.write_in(from(line.x + 8), word, muted);
        }
        Row::Panels(panels) => {
            let mut x = line.x;
            for item @ (panel, fit) in panels {
                canvas.write_in(from(x), &panel.title, muted);
                let room = Rect::new(x, line.y + 1, fit.width, fit.height);
                canvas.board(&panel.board, &fit.place(room, panel.board.focus));
                x += panel_width(item) + 2;
            }
        }
    }
}

fn draw_banner(canvas: &mut Canvas, line: Rect, ending: &Ending) {
    let (ink, title) = match ending.status {
        Status::Won if let Some(won) = ending.stars => {
            (Ink::Green, format!("{} {}", stars(won), ending.title))
        }
        Status::Won if width_of(&ending.title) + 4 <= line.width => {
            (Ink::Green, format!("★ {} ★", ending.title))
        }
        Status::Won => (Ink::Green, ending.title.clone()),
        Status::Lost => (Ink::Red, ending.title.clone()),
        _ => (Ink::Blue, ending.title.clone()),
    };
    let background = canvas.ink(ink);
    canvas.fill(line.pixels().grown(0, 1), background);
    canvas.write_centred(line, &title, Pen::new(canvas.palette.text_colour_on(background)).bold());
}
