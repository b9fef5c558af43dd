mod art;
mod mat;
mod plain;
#[cfg(test)]
mod tests;
mod touch;

use super::conflict::conflict_at;
use super::rules::{Event, Fill, FillIn, Grid};
use super::spec::{EMPTY, Kind, uses};
use crate::engine::view_prelude::*;

/// In ticks: a swell runs across the finished square, and lasts so long in each cell.
const SWEEP: u32 = 32;
const SWELL: u32 = 22;

/// Whether the square lies on its [`mat`], and is not the [`plain`] one.
fn is_on_mat(view: &View) -> bool {
    view.surface.medium == Medium::Vector && !view.on_paper
}

fn area_of(grid: &Grid, cell: usize, view: &View) -> Area {
    if is_on_mat(view) { mat::area_of(grid.spec, cell) } else { plain::area_of(grid.spec, cell) }
}

/// What a cell holds, as a screen reader says it and as it stands out.
fn state_of(grid: &Grid, cell: usize) -> (&'static str, Emphasis) {
    match grid.values[cell] {
        EMPTY => ("empty", Emphasis::None),
        _ if grid.spec.is_repeated(&grid.values, cell) => ("repeated", Emphasis::Bad),
        _ if grid.is_given(cell) => ("given", Emphasis::Strong),
        _ => ("entered", Emphasis::None),
    }
}

fn entry(grid: &Grid, cell: usize, is_solved: bool, view: &View) -> Piece {
    let (spec, value) = (grid.spec, grid.values[cell]);
    let mut piece = if is_on_mat(view) {
        mat::entry(spec, cell, value, grid.is_given(cell))
    } else {
        Piece::part(plain::area_of(spec, cell), plain::entry(grid, cell))
    };
    piece.id = (cell as u32) << 8 | u32::from(value);
    piece.look.emphasis = state_of(grid, cell).1;
    if is_solved {
        // A Latin square shows off each letter in turn, and a square of sums each diagonal.
        let (step, steps) = match spec.kind {
            Kind::Latin => (usize::from(value), spec.side),
            _ => (cell / spec.side + cell % spec.side + 1, 2 * spec.side - 1),
        };
        let start = SWEEP * step as u32 / steps as u32;
        let part = (view.age.saturating_sub(start) as f32 / SWELL as f32).min(1.0);
        piece.scale = 1.0 + 0.7 * part * (1.0 - part);
    }
    piece
}

impl FillIn {
    /// The hinted value, faint in its cell.
    fn ghost(&self, grid: &Grid, view: &View) -> Option<Piece> {
        let (spec, fill) = (grid.spec, self.read_move(view.hinted?).ok()?);
        let cell = fill.cell.index(spec.side, spec.side).ok().filter(|_| fill.value != EMPTY)?;
        let mut piece = mat::entry(spec, cell, fill.value, false);
        piece.look.emphasis = Emphasis::Dim;
        for part in &mut piece.parts {
            part.look.emphasis = Emphasis::Dim;
        }
        Some(piece)
    }
}

impl Presenter for FillIn {
    fn scene(&self, grid: &Grid, view: &View) -> Scene {
        let (spec, values, on_mat) = (grid.spec, &grid.values, is_on_mat(view));
        let is_solved = on_mat && spec.is_solved(values);
        let held = view.stroke.and_then(|stroke| Some((touch::held_cell(grid, &stroke)?, stroke)));
        let is_lying = |cell: &usize| values[*cell] != EMPTY && held.is_none_or(|it| it.0 != *cell);
        let lying = (0..spec.cells()).filter(is_lying);
        let entries = lying.map(|cell| entry(grid, cell, is_solved, view)).collect();

        let mut scene = if on_mat {
            let mut field = mat::field(grid);
            field.pieces.extend::<Vec<_>>(entries);
            field.pieces.extend(self.ghost(grid, view));
            if let Some((cell, stroke)) = held {
                field.pieces.extend(touch::target(grid, &stroke));
                field.pieces.push(touch::carried(entry(grid, cell, false, view), &stroke));
            }
            Scene::new(field)
        } else {
            Scene::new(plain::stage(grid, entries, view))
        };
        scene.takes_strokes = on_mat;
        scene.moving = is_solved && view.age < SWEEP + SWELL;
        for (cell, &value) in values.iter().enumerate() {
            let area = area_of(grid, cell, view);
            let (name, value, state) =
                (spec.name_of(cell), spec.symbol(value), state_of(grid, cell).0);
            let label =
                say!(view, "squares-spot", cell = name.as_str(), value = value, state = state);
            let spot = Spot::new(area, name, Action::Select).labelled(label);
            scene.spots.push(spot.or_else(Action::play("{}=.")));
        }
        scene.caption = view.say(&caption(grid));
        scene.choices = choices(grid, view);
        add_readouts(&mut scene, grid, view);
        scene
    }

    fn marked_area(&self, grid: &Grid, cell: usize, _scene: &Scene, view: &View) -> Option<Area> {
        Some(area_of(grid, cell, view))
    }

    fn stroke(&self, grid: &Grid, stroke: &mut Stroke, _view: &View) -> Option<Action> {
        touch::act(grid, stroke)
    }

    fn present(&self, event: Event, grid: &Grid, effects: &mut Effects) {
        let (spec, values) = (grid.spec, &grid.values);
        let about =
            |id, cell| msg!(id, cell = spec.name_of(cell), value = spec.symbol(values[cell]));
        match event {
            Event::Emptied { cell } => {
                effects.cue(Cue::Take);
                effects.remark(about("squares-emptied", cell));
            }
            Event::Filled { cell } => {
                effects.remark(about("squares-filled", cell));
                if let Some(conflict) = shown_conflict(grid, cell) {
                    effects.cue(Cue::Bad);
                    effects.remark(conflict);
                } else {
                    let is_full = |line| spec.sum_and_empty(values, line).1 == 0;
                    let completes = spec.lines_through(cell).any(is_full);
                    effects.cue(Cue::Own(&art::STAMP));
                    if completes {
                        effects.cue(Cue::Own(&art::CHIME));
                    }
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

fn shown_conflict(grid: &Grid, cell: usize) -> Option<Message> {
    let conflict = conflict_at(grid.spec, &grid.values, cell)?;
    Some(conflict.with("value", grid.spec.symbol(grid.values[cell])))
}

fn caption(grid: &Grid) -> Message {
    let (spec, values) = (grid.spec, &grid.values);
    let latest_first = grid.entered.iter().rev().copied();
    let mut filled = latest_first.chain((0..spec.cells()).filter(|cell| grid.is_given(*cell)));
    filled.find_map(|cell| shown_conflict(grid, cell)).unwrap_or_else(|| match spec.sum() {
        _ if !values.contains(&EMPTY) => msg!("squares-done"),
        Some(sum) => msg!("squares-prompt-sum", sum = sum),
        None => msg!("squares-prompt-latin"),
    })
}

fn choices(grid: &Grid, view: &View) -> Vec<Choice> {
    let spec = grid.spec;
    let has_pictures = spec.kind == Kind::Latin && is_on_mat(view);
    let write = |value| {
        let name = spec.spell(value);
        let choice =
            Choice::new(spec.symbol(value), Action::play(format!("{{}}={name}"))).keyed(name);
        let look = has_pictures.then(|| art::badge(value, spec.symbol(value)));
        Choice { look, ..choice.enabled(uses(&grid.values, value) < spec.max_uses()) }
    };
    let erase = Choice::new(say!(view, "squares-erase"), Action::play("{}=.")).keyed('.');
    let look = has_pictures.then(|| Look::sprite(&art::ERASER, Ink::Text));
    (1..=spec.max_value()).map(write).chain([Choice { look, ..erase }]).collect()
}

fn add_readouts(scene: &mut Scene, grid: &Grid, view: &View) {
    let (spec, values) = (grid.spec, &grid.values);
    // On a phone the square needs the room, and the caption gives the sum.
    if !view.surface.touch {
        let filled = spec.cells() - uses(values, EMPTY);
        scene.counters.push(
            Counter::new(say!(view, "squares-filled-count"), format!("{filled}/{}", spec.cells()))
                .with_gauge(filled as f32 / spec.cells() as f32, Ink::Green),
        );
        scene.counters.extend(spec.sum().map(|sum| Counter::new(say!(view, "squares-sum"), sum)));
    }
    if spec.sum().is_some() {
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
