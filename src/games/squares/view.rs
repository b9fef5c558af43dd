use super::conflict::conflict_at;
use super::rules::{Event, Fill, FillIn, Grid};
use super::spec::{EMPTY, Kind, Line, Spec, uses};
use crate::engine::view_prelude::*;

/// Red is kept for conflicts.
const INKS: [Ink; 9] = [
    Ink::Yellow,
    Ink::Cyan,
    Ink::Pink,
    Ink::Purple,
    Ink::Orange,
    Ink::Green,
    Ink::Blue,
    Ink::Sand,
    Ink::Brown,
];

/// A given value lies flat, and one that can be changed is a raised tile.
fn entry(grid: &Grid, cell: usize) -> Look {
    let (spec, value, given) = (grid.spec, grid.values[cell], grid.is_given(cell));
    let ink = match spec.kind {
        Kind::Magic if given => Ink::Wood,
        Kind::Magic => Ink::Sand,
        _ => INKS[usize::from(value - 1)],
    };
    Look::new(if given { Shape::Cell } else { Shape::Tile }, ink).labelled(spec.spell(value))
}

/// A square of sums is this many field units wide, inside margins for the names of its rows and
/// columns and for its sums. The units are terminal pixels at 80×24.
const SUMS_WIDTH: f32 = 24.0;
const MARGIN: f32 = 4.0;
const SUM_WIDTH: f32 = 6.0;
/// Entries have ids below this, and the parts of the background above.
const BACKGROUND_ID: u32 = 1 << 16;

fn area_of(spec: Spec, cell: usize) -> Area {
    let on_board = Area::cell(cell, spec.side);
    if spec.sum().is_none() {
        return on_board;
    }
    let size = SUMS_WIDTH / spec.side as f32;
    Area::new(MARGIN + on_board.x * size, MARGIN + on_board.y * size, size, size)
}

fn sum_look(grid: &Grid, line: Line, view: &View) -> Look {
    let (total, empty) = grid.spec.sum_and_empty(&grid.values, line);
    if view.on_paper {
        Look::text(grid.spec.sum().unwrap_or_default(), Ink::Accent)
    } else if grid.spec.misses_sum(&grid.values, line) {
        Look::text(format!("{total}!"), Ink::Red)
    } else if empty == 0 {
        Look::text(format!("{total}✓"), Ink::Green)
    } else {
        Look::text(total, Ink::Accent)
    }
}

/// The empty cells, with each line's name at its start and its sum at its end.
fn background_with_sums(grid: &Grid, view: &View) -> Field {
    let (spec, far) = (grid.spec, MARGIN + SUMS_WIDTH);
    let (top, bottom, right) = (MARGIN / 2.0, far + MARGIN / 2.0, far + SUM_WIDTH / 2.0);
    let name = |x, y, name| (Area::around(Point::new(x, y), 3.0, 3.0), Look::text(name, Ink::Grey));
    let empty = |cell| (area_of(spec, cell), Look::new(Shape::Cell, Ink::Surface));
    let mut parts: Vec<_> = (0..spec.cells()).map(empty).collect();
    for line in spec.lines() {
        let (x, y) = match line {
            Line::Row(row) => {
                let y = area_of(spec, row * spec.side).centre().y;
                parts.push(name(MARGIN / 2.0, y, char::from(b'1' + row as u8)));
                (right, y)
            }
            Line::Column(column) => {
                let x = area_of(spec, column).centre().x;
                parts.push(name(x, top, char::from(b'a' + column as u8)));
                (x, bottom)
            }
            Line::Falling => (right, bottom),
            Line::Rising => (right, top),
        };
        parts.push((Area::around(Point::new(x, y), SUM_WIDTH, MARGIN), sum_look(grid, line, view)));
    }
    let mut field = Field::new(far + SUM_WIDTH, far + MARGIN, None);
    let piece = |(id, (area, look))| Piece::new(id, area, look).moving(Motion::Instant);
    field.pieces = (BACKGROUND_ID..).zip(parts).map(piece).collect();
    field
}

impl Presenter for FillIn {
    fn scene(&self, grid: &Grid, view: &View) -> Scene {
        let (spec, values) = (grid.spec, &grid.values);
        let (mut entries, mut spots) = (Vec::new(), Vec::new());
        for (cell, &value) in values.iter().enumerate() {
            let (area, name) = (area_of(spec, cell), spec.name_of(cell));
            let (state, emphasis) = match value {
                EMPTY => ("empty", Emphasis::None),
                _ if spec.is_repeated(values, cell) => ("repeated", Emphasis::Bad),
                _ if grid.is_given(cell) => ("given", Emphasis::Strong),
                _ => ("entered", Emphasis::None),
            };
            if value != EMPTY {
                let id = (cell as u32) << 8 | u32::from(value);
                entries.push(Piece::new(id, area, entry(grid, cell).emphasised(emphasis)));
            }
            let label = say!(
                view,
                "squares-spot",
                cell = name.as_str(),
                value = spec.spell(value),
                state = state
            );
            spots.push(
                Spot::new(area, name, Action::Select).labelled(label).or_else(Action::play("{}=.")),
            );
        }

        let mut scene = if spec.sum().is_some() {
            let mut field = background_with_sums(grid, view);
            field.pieces.extend(entries);
            Scene::new(field)
        } else {
            let board = Board::new(spec.side, spec.side, |_| Look::new(Shape::Cell, Ink::Surface));
            Scene::new(Board { pieces: entries, rulers: true, ..board })
        };
        scene.spots = spots;
        scene.caption = view.say(&caption(grid));
        add_counters_and_choices(&mut scene, grid, view);
        scene
    }

    fn present(&self, event: Event, grid: &Grid, effects: &mut Effects) {
        let (spec, values) = (grid.spec, &grid.values);
        let about =
            |id, cell| msg!(id, cell = spec.name_of(cell), value = spec.spell(values[cell]));
        match event {
            Event::Emptied { cell } => {
                effects.cue(Cue::Take);
                effects.remark(about("squares-emptied", cell));
            }
            Event::Filled { cell } => {
                effects.remark(about("squares-filled", cell));
                if let Some(conflict) = conflict_at(spec, values, cell) {
                    effects.cue(Cue::Bad);
                    effects.remark(conflict);
                } else {
                    let is_full = |line| spec.sum_and_empty(values, line).1 == 0;
                    let completes = spec.lines_through(cell).any(is_full);
                    effects.cue(if completes { Cue::Good } else { Cue::Place });
                }
            }
        }
    }

    fn solution_scene(&self, grid: &Grid, path: &[Fill], view: &View) -> Option<Scene> {
        let mut completed = grid.clone();
        for fill in path {
            self.apply(&mut completed, fill, &mut Vec::new()).ok()?;
        }
        Some(self.scene(&completed, view))
    }
}

fn caption(grid: &Grid) -> Message {
    let (spec, values) = (grid.spec, &grid.values);
    let latest_first = grid.entered.iter().rev().copied();
    let mut filled = latest_first.chain((0..spec.cells()).filter(|cell| grid.is_given(*cell)));
    filled.find_map(|cell| conflict_at(spec, values, cell)).unwrap_or_else(|| match spec.sum() {
        _ if !values.contains(&EMPTY) => msg!("squares-done"),
        Some(sum) => msg!("squares-prompt-sum", sum = sum),
        None => msg!("squares-prompt-latin"),
    })
}

fn add_counters_and_choices(scene: &mut Scene, grid: &Grid, view: &View) {
    let (spec, values) = (grid.spec, &grid.values);
    for value in 1..=spec.max_value() {
        let name = spec.spell(value);
        let choice = Choice::new(&name, Action::play(format!("{{}}={name}"))).keyed(&name);
        scene.choices.push(choice.enabled(uses(values, value) < spec.max_uses()));
    }
    scene.choices.push(Choice::new(say!(view, "squares-erase"), Action::play("{}=.")).keyed('.'));
    let filled = spec.cells() - uses(values, EMPTY);
    scene.counters.push(
        Counter::new(say!(view, "squares-filled-count"), format!("{filled}/{}", spec.cells()))
            .with_gauge(filled as f32 / spec.cells() as f32, Ink::Green),
    );
    if let Some(sum) = spec.sum() {
        scene.counters.push(Counter::new(say!(view, "squares-sum"), sum));
        let totals: Vec<_> =
            spec.lines().map(|it| spec.sum_and_empty(values, it).0.to_string()).collect();
        let totals: Vec<_> = totals.chunks(spec.side).map(|part| part.join(", ")).collect();
        let spelled: Vec<_> = values.iter().map(|value| spec.spell(*value)).collect();
        let grid: Vec<_> = spelled.chunks(spec.side).map(|row| row.join(" ")).collect();
        scene.description = say!(
            view,
            "squares-description",
            grid = grid.join(" / "),
            rows = totals[0].as_str(),
            columns = totals[1].as_str(),
            diagonals = totals[2].as_str()
        );
    }
}
