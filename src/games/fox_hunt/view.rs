use super::clues::{Bearing, CELLS, Clues, LINES, SIDE, contains, name};
use super::odds::percent;
use super::rules::{Event, FoxHunt, Hunt, Step};
use crate::engine::view_prelude::*;

static FOX: Sprite = Sprite {
    name: "fox-hunt-fox",
    svg: include_str!("art/fox.svg"),
    pixels: &[
        &["o..o", "oooo", "kook", ".ww."],
        &["o....o", "oooooo", "okooko", "oooooo", "wwooww", ".wkkw."],
    ],
    glyph: "▼",
};

static FLAG: Sprite = Sprite {
    name: "fox-hunt-flag",
    svg: include_str!("art/flag.svg"),
    pixels: &[&[".trr", ".trr", ".t..", ".t.."]],
    glyph: "⚑",
};

static TUFT: Sprite =
    Sprite { name: "fox-hunt-tuft", svg: include_str!("art/tuft.svg"), pixels: &[], glyph: "·" };

/// The switches, as bits of [`View::mode`].
const MARKING: u32 = 1;
const SHADING: u32 = 2;
const HEAT_MAP: u32 = 4;

/// The ink of a cell from this chance up, in percent.
const HEAT: [(u32, Ink); 4] =
    [(50, Ink::Red), (25, Ink::Orange), (12, Ink::Yellow), (0, Ink::Grass)];

fn grass() -> Look {
    Look::new(Shape::Cell, Ink::Grass).with_sprite(&TUFT)
}

fn ruled_out() -> Look {
    Look::new(Shape::Cell, Ink::Surface)
}

fn reading(foxes: usize) -> Look {
    Look::new(Shape::Tile, Ink::White).labelled(foxes)
}

fn heat(percent: u32) -> Look {
    let ink = HEAT.iter().find(|(least, _)| percent >= *least).map_or(Ink::Grass, |band| band.1);
    match percent {
        0 => ruled_out(),
        100 => Look::new(Shape::Cell, ink).labelled('!'),
        // Two digits tell a chance from a bearing where there is no colour.
        _ => Look::new(Shape::Cell, ink).labelled(format!("{percent:02}")),
    }
}

fn search_message(clues: &Clues, bearing: Bearing) -> Message {
    let (cell, caught) = (name(bearing.cell).to_string(), clues.found_at(bearing.cell));
    let hidden = clues.unexplained(bearing);
    let id =
        if hidden == bearing.foxes { "fox-hunt-bearing" } else { "fox-hunt-bearing-with-found" };
    let told = msg!(id, foxes = bearing.foxes, hidden = hidden);
    msg!("fox-hunt-news", cell = cell, caught = caught, bearing = told)
}

impl Presenter for FoxHunt {
    fn scene(&self, hunt: &Hunt, view: &View) -> Scene {
        let clues = &hunt.clues;
        let is_on = |switch: u32| view.mode & switch != 0 && clues.missing > 0;
        let open = clues.open();
        let mut board = Board::new(SIDE, SIDE, |cell| match cell {
            _ if is_on(HEAT_MAP) => heat(percent(hunt.odds().chances[cell])),
            _ if is_on(SHADING) && !contains(open, cell) => ruled_out(),
            _ => grass(),
        });
        board.rulers = true;
        let latest = clues.bearings.last().copied();
        if let Some(latest) =
            latest.filter(|_| clues.missing > 0 && !view.on_paper && !is_on(HEAT_MAP))
        {
            board.lines = rays(latest.cell);
            for cell in (0..CELLS).filter(|cell| contains(LINES[latest.cell], *cell)) {
                if board.cells[cell].ink == Ink::Grass {
                    board.cells[cell].ink = Ink::Green;
                }
            }
        }
        let mut labels: Vec<Option<Message>> = vec![None; CELLS];
        for cell in (0..CELLS).filter(|cell| contains(hunt.marks, *cell)) {
            board.cells[cell] = Look::new(Shape::Cell, board.cells[cell].ink);
            let flag = Look::sprite(&FLAG, Ink::Red);
            board.pieces.push(Piece::new(cell as u32, Area::cell(cell, SIDE), flag));
            labels[cell] = Some(msg!("fox-hunt-marked", cell = name(cell).to_string()));
        }
        for bearing in clues.bearings.iter().copied() {
            draw_bearing(&mut board, clues, bearing);
            labels[bearing.cell] = Some(search_message(clues, bearing));
        }

        let mut scene = Scene::new(board);
        scene.assists = is_on(SHADING | HEAT_MAP);
        scene.caption = match latest {
            _ if is_on(MARKING) => say!(view, "fox-hunt-marking"),
            Some(bearing) => view.say(&search_message(clues, bearing)),
            None => say!(view, "fox-hunt-start"),
        };
        let (found, all) = (clues.found.len(), clues.found.len() + clues.missing);
        let counter = Counter::new(say!(view, "fox-hunt-found"), format!("{found}/{all}"));
        scene.counters.push(counter.with_gauge(found as f32 / all as f32, Ink::Orange));
        scene.legend = vec![
            (Look::sprite(&FOX, Ink::Orange), say!(view, "fox-hunt-legend-fox")),
            (reading(2), say!(view, "fox-hunt-legend-bearing")),
        ];
        if scene.assists {
            scene.legend.push((ruled_out(), say!(view, "fox-hunt-legend-ruled-out")));
        }
        if is_on(HEAT_MAP) {
            let id = if hunt.odds().exact {
                "fox-hunt-legend-chance"
            } else {
                "fox-hunt-legend-estimate"
            };
            scene.legend.push((heat(30), say!(view, id)));
        }
        for (key, switch, id) in [
            (1, MARKING, "fox-hunt-mode-mark"),
            (2, SHADING, "fox-hunt-mode-shade"),
            (3, HEAT_MAP, "fox-hunt-mode-chances"),
        ] {
            let choice = Choice::new(say!(view, id), Action::Mode(view.mode ^ switch));
            scene.choices.push(choice.keyed(key).active(is_on(switch)));
        }
        for (cell, label) in labels.into_iter().enumerate() {
            let name = name(cell);
            let mut steps = [Step::Search(name), Step::Mark(name)].map(Action::play);
            steps.rotate_left(usize::from(is_on(MARKING)));
            let [first, second] = steps;
            let label = match label {
                Some(label) => view.say(&label),
                None if is_on(HEAT_MAP) => {
                    format!("{name}, {}%", percent(hunt.odds().chances[cell]))
                }
                None if is_on(SHADING) && !contains(open, cell) => {
                    format!("{name}, {}", say!(view, "fox-hunt-legend-ruled-out"))
                }
                None => name.to_string(),
            };
            let spot = Spot::new(Area::cell(cell, SIDE), name, first).or_else(second);
            scene.spots.push(spot.keyed(name).labelled(label));
        }
        scene
    }

    fn present(&self, event: Event, hunt: &Hunt, effects: &mut Effects) {
        match event {
            Event::MarkToggled(cell) => {
                let id = if contains(hunt.marks, cell) {
                    "fox-hunt-marked"
                } else {
                    "fox-hunt-unmarked"
                };
                effects.cue(Cue::Select);
                effects.remark(msg!(id, cell = name(cell).to_string()));
            }
            Event::Searched(bearing) => {
                match hunt.clues.found_at(bearing.cell) {
                    0 => effects.cue(Cue::Note(bearing.foxes as u8)),
                    caught => {
                        effects.cue(Cue::Good);
                        effects.burst(
                            Area::cell(bearing.cell, SIDE),
                            Ink::Orange,
                            format!("+{caught}"),
                        );
                    }
                }
                effects.remark(search_message(&hunt.clues, bearing));
            }
        }
    }
}

fn draw_bearing(board: &mut Board, clues: &Clues, bearing: Bearing) {
    let (cell, area) = (bearing.cell, Area::cell(bearing.cell, SIDE));
    let id = |layer: usize| (layer * CELLS + cell) as u32;
    board.cells[cell] = Look::new(Shape::Cell, Ink::Sand);
    let caught = clues.found_at(cell);
    if caught == 0 {
        board.pieces.push(Piece::new(id(1), area, reading(bearing.foxes)));
        return;
    }
    board.cells[cell].ink = Ink::Brown;
    board.pieces.push(Piece::new(id(2), area, Look::sprite(&FOX, Ink::Orange)));
    let corner = Area::new(area.x + 0.5, area.y + 0.5, 0.5, 0.5);
    board.pieces.push(Piece::new(id(1), corner, reading(bearing.foxes)));
}

/// The row, column and diagonals of a cell.
fn rays(cell: usize) -> Vec<Line> {
    let place = |cell: usize| ((cell % SIDE) as i32, (cell / SIDE) as i32);
    let ray = |(right, down): (i32, i32)| {
        let on_it = |other: &usize| {
            let (across, along) =
                (place(*other).0 - place(cell).0, place(*other).1 - place(cell).1);
            contains(LINES[cell], *other) && across * down == along * right
        };
        let ends = [(0..CELLS).find(on_it)?, (0..CELLS).rfind(on_it)?];
        let points = ends.map(|end| Area::cell(end, SIDE).centre());
        (ends[0] != ends[1]).then(|| Line::new(points.into(), Ink::Text, 0.03))
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter_map(ray).collect()
}
