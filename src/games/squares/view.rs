use super::plan::{EMPTY, Kind, Plan, Track, uses};
use super::rules::Sheet;
use crate::engine::prelude::*;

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

fn tile(plan: Plan, value: u8) -> Look {
    let ink = if plan.kind == Kind::Magic { Ink::Sand } else { INKS[usize::from(value - 1)] };
    Look::new(Shape::Tile, ink).labelled(plan.spell(value))
}

/// A square of sums lies in a margin one cell wide: names at the top and left, sums at the
/// bottom and right.
struct Layout {
    side: usize,
    margin: usize,
}

impl Layout {
    fn columns(&self) -> usize {
        self.side + 2 * self.margin
    }

    fn place_of(&self, cell: usize) -> usize {
        (cell / self.side + self.margin) * self.columns() + cell % self.side + self.margin
    }

    /// Each sum stands where its track points.
    fn place_of_sum(&self, track: Track) -> usize {
        let last = self.side + 1;
        let (column, row) = match track {
            Track::Row(row) => (last, row + 1),
            Track::Column(column) => (column + 1, last),
            Track::Falling => (last, last),
            Track::Rising => (last, 0),
        };
        row * self.columns() + column
    }
}

fn add_margin(board: &mut Board, sheet: &Sheet, layout: &Layout, view: &View) {
    let (plan, values) = (sheet.plan, &sheet.values);
    for index in 0..plan.side {
        board.cells[index + 1] = Look::text(char::from(b'a' + index as u8), Ink::Grey);
        board.cells[(index + 1) * layout.columns()] = Look::text(index + 1, Ink::Grey);
    }
    for track in plan.tracks() {
        let (total, empty) = plan.tally(values, track);
        board.cells[layout.place_of_sum(track)] = if view.on_paper {
            Look::text(plan.sum().unwrap_or_default(), Ink::Accent)
        } else if plan.misses_sum(values, track) {
            Look::text(format!("{total}!"), Ink::Red)
        } else if empty == 0 {
            Look::text(format!("{total}✓"), Ink::Green)
        } else {
            Look::text(total, Ink::Accent)
        };
    }
}

pub fn scene(sheet: &Sheet, view: &View) -> Scene {
    let (plan, values) = (sheet.plan, &sheet.values);
    let layout = Layout { side: plan.side, margin: usize::from(plan.sum().is_some()) };
    let mut board = Board::new(layout.columns(), layout.columns(), |_| Look::default());
    if plan.sum().is_some() {
        board.rim = Rim::None;
        add_margin(&mut board, sheet, &layout, view);
    } else {
        board.rulers = true;
    }
    let mut spots = Vec::new();
    for (cell, &value) in values.iter().enumerate() {
        let (place, name) = (layout.place_of(cell), plan.name_of(cell));
        let area = Area::cell(place, layout.columns());
        board.cells[place] = Look::new(Shape::Cell, Ink::Surface);
        let (state, emphasis) = match value {
            EMPTY => ("empty", Emphasis::None),
            _ if plan.is_repeated(values, cell) => ("repeated", Emphasis::Bad),
            _ if sheet.is_given(cell) => ("given", Emphasis::Strong),
            _ => ("entered", Emphasis::None),
        };
        if value != EMPTY {
            let id = (cell as u32) << 8 | u32::from(value);
            board.pieces.push(Piece::new(id, area, tile(plan, value).emphasised(emphasis)));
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

    let mut scene = Scene::new(board);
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
