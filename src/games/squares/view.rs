use super::plan::{EMPTY, Kind, Plan, Track, uses};
use super::rules::Sheet;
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

/// What is wrong with a filled cell, as far as can be seen without looking ahead.
pub fn conflict_at(sheet: &Sheet, cell: usize) -> Option<Message> {
    let (plan, values) = (sheet.plan, &sheet.values);
    if plan.is_repeated(values, cell) {
        let value = plan.spell(values[cell]);
        let rival = plan.rivals(values, cell, values[cell]).next();
        return Some(match rival.filter(|_| plan.kind == Kind::Latin) {
            Some(rival) => {
                let (cell, other) = (plan.name_of(cell), plan.name_of(rival));
                msg!("squares-clash", value = value, cell = cell, other = other)
            }
            None => msg!("squares-overused", value = value, stock = plan.stock()),
        });
    }
    let mut through = plan.tracks().filter(|track| plan.along(*track).any(|it| it == cell));
    let track = through.find(|track| plan.misses_sum(values, *track))?;
    let (total, empty) = plan.tally(values, track);
    Some(msg!(
        "squares-wrong-sum",
        track = track.name(),
        total = total,
        empty = empty,
        sum = plan.sum()?
    ))
}

/// A given value lies flat, and one that can be changed is a raised tile.
fn entry(sheet: &Sheet, cell: usize) -> Look {
    let (plan, value, given) = (sheet.plan, sheet.values[cell], sheet.is_given(cell));
    let ink = match plan.kind {
        Kind::Magic if given => Ink::Wood,
        Kind::Magic => Ink::Sand,
        _ => INKS[usize::from(value - 1)],
    };
    Look::new(if given { Shape::Cell } else { Shape::Tile }, ink).labelled(plan.spell(value))
}

/// A square of sums is this many field units wide, inside margins for the names of its rows and
/// columns and for its sums. The units are terminal pixels at 80×24.
const SUMS_WIDTH: f32 = 24.0;
const MARGIN: f32 = 4.0;
const SUM_WIDTH: f32 = 6.0;
/// Entries have ids below this, and the parts of the sheet above.
const SHEET_ID: u32 = 1 << 16;

fn area_of(plan: Plan, cell: usize) -> Area {
    let on_board = Area::cell(cell, plan.side);
    if plan.sum().is_none() {
        return on_board;
    }
    let size = SUMS_WIDTH / plan.side as f32;
    Area::new(MARGIN + on_board.x * size, MARGIN + on_board.y * size, size, size)
}

fn sum_look(sheet: &Sheet, track: Track, view: &View) -> Look {
    let (total, empty) = sheet.plan.tally(&sheet.values, track);
    if view.on_paper {
        Look::text(sheet.plan.sum().unwrap_or_default(), Ink::Accent)
    } else if sheet.plan.misses_sum(&sheet.values, track) {
        Look::text(format!("{total}!"), Ink::Red)
    } else if empty == 0 {
        Look::text(format!("{total}✓"), Ink::Green)
    } else {
        Look::text(total, Ink::Accent)
    }
}

/// The empty cells, with each track's name before it and its sum where it points.
fn sheet_of_sums(sheet: &Sheet, view: &View) -> Field {
    let (plan, far) = (sheet.plan, MARGIN + SUMS_WIDTH);
    let (top, bottom, right) = (MARGIN / 2.0, far + MARGIN / 2.0, far + SUM_WIDTH / 2.0);
    let name = |x, y, name| (Area::around(Point::new(x, y), 3.0, 3.0), Look::text(name, Ink::Grey));
    let empty = |cell| (area_of(plan, cell), Look::new(Shape::Cell, Ink::Surface));
    let mut parts: Vec<_> = (0..plan.cells()).map(empty).collect();
    for track in plan.tracks() {
        let (x, y) = match track {
            Track::Row(row) => {
                let y = area_of(plan, row * plan.side).centre().y;
                parts.push(name(MARGIN / 2.0, y, char::from(b'1' + row as u8)));
                (right, y)
            }
            Track::Column(column) => {
                let x = area_of(plan, column).centre().x;
                parts.push(name(x, top, char::from(b'a' + column as u8)));
                (x, bottom)
            }
            Track::Falling => (right, bottom),
            Track::Rising => (right, top),
        };
        parts.push((
            Area::around(Point::new(x, y), SUM_WIDTH, MARGIN),
            sum_look(sheet, track, view),
        ));
    }
    let mut field = Field::new(far + SUM_WIDTH, far + MARGIN, None);
    let piece = |(id, (area, look))| Piece::new(id, area, look).moving(Motion::Instant);
    field.pieces = (SHEET_ID..).zip(parts).map(piece).collect();
    field
}

pub fn scene(sheet: &Sheet, view: &View) -> Scene {
    let (plan, values) = (sheet.plan, &sheet.values);
    let (mut entries, mut spots) = (Vec::new(), Vec::new());
    for (cell, &value) in values.iter().enumerate() {
        let (area, name) = (area_of(plan, cell), plan.name_of(cell));
        let (state, emphasis) = match value {
            EMPTY => ("empty", Emphasis::None),
            _ if plan.is_repeated(values, cell) => ("repeated", Emphasis::Bad),
            _ if sheet.is_given(cell) => ("given", Emphasis::Strong),
            _ => ("entered", Emphasis::None),
        };
        if value != EMPTY {
            let id = (cell as u32) << 8 | u32::from(value);
            entries.push(Piece::new(id, area, entry(sheet, cell).emphasised(emphasis)));
        }
        let label = say!(
            view,
            "squares-spot",
            cell = name.as_str(),
            value = plan.spell(value),
            state = state
        );
        spots.push(
            Spot::new(area, name, Action::Select).labelled(label).or_else(Action::play("{}=.")),
        );
    }

    let mut scene = if plan.sum().is_some() {
        let mut field = sheet_of_sums(sheet, view);
        field.pieces.extend(entries);
        Scene::new(field)
    } else {
        let board = Board::new(plan.side, plan.side, |_| Look::new(Shape::Cell, Ink::Surface));
        Scene::new(Board { pieces: entries, rulers: true, ..board })
    };
    scene.spots = spots;
    scene.caption = view.say(&caption(sheet));
    add_surroundings(&mut scene, sheet, view);
    scene
}

fn caption(sheet: &Sheet) -> Message {
    let (plan, values) = (sheet.plan, &sheet.values);
    let latest_first = sheet.entered.iter().rev().copied();
    let mut filled = latest_first.chain((0..plan.cells()).filter(|cell| sheet.is_given(*cell)));
    filled.find_map(|cell| conflict_at(sheet, cell)).unwrap_or_else(|| match plan.sum() {
        _ if !values.contains(&EMPTY) => msg!("squares-done"),
        Some(sum) => msg!("squares-prompt-sum", sum = sum),
        None => msg!("squares-prompt-latin"),
    })
}

fn add_surroundings(scene: &mut Scene, sheet: &Sheet, view: &View) {
    let (plan, values) = (sheet.plan, &sheet.values);
    for value in 1..=plan.largest() {
        let name = plan.spell(value);
        let choice = Choice::new(&name, Action::play(format!("{{}}={name}"))).keyed(&name);
        scene.choices.push(choice.enabled(uses(values, value) < plan.stock()));
    }
    scene.choices.push(Choice::new(say!(view, "squares-erase"), Action::play("{}=.")).keyed('.'));
    let filled = plan.cells() - uses(values, EMPTY);
    scene.counters.push(
        Counter::new(say!(view, "squares-filled-count"), format!("{filled}/{}", plan.cells()))
            .with_gauge(filled as f32 / plan.cells() as f32, Ink::Green),
    );
    if let Some(sum) = plan.sum() {
        scene.counters.push(Counter::new(say!(view, "squares-sum"), sum));
        let totals: Vec<_> = plan.tracks().map(|it| plan.tally(values, it).0.to_string()).collect();
        let totals: Vec<_> = totals.chunks(plan.side).map(|part| part.join(", ")).collect();
        let spelled: Vec<_> = values.iter().map(|value| plan.spell(*value)).collect();
        let grid: Vec<_> = spelled.chunks(plan.side).map(|row| row.join(" ")).collect();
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
