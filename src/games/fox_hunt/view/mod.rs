mod looks;

use super::clues::{Bearing, CELLS, Clues, LINES, SIDE, contains, name};
use super::odds::percent;
use super::rules::{Event, FoxHunt, Hunt, Step};
use crate::engine::view_prelude::*;
use looks::{DANCE_TICKS, FLAG, FOX, FOXES, draw_bearing, grass, heat, rays, reading, ruled_out};

static RUSTLE: Sound = Sound {
    name: "fox-hunt-rustle",
    notes: &[Note::new(Wave::Noise, 3600.0, 0.12, 0.25).sliding_to(2200.0)],
};

static YIP: Sound = Sound {
    name: "fox-hunt-yip",
    notes: &[
        Note::new(Wave::Triangle, 700.0, 0.08, 0.9).sliding_to(1300.0),
        Note::new(Wave::Triangle, 820.0, 0.13, 0.9).sliding_to(1560.0).after(0.12),
    ],
};

/// The switches, as bits of [`View::mode`].
const MARKING: u32 = 1;
const SHADING: u32 = 2;
const HEAT_MAP: u32 = 4;

/// `id` is the message, which names the cell or does not.
fn search_message(id: &'static str, clues: &Clues, bearing: Bearing) -> Message {
    let (cell, caught) = (name(bearing.cell).to_string(), clues.found_at(bearing.cell));
    let hidden = clues.unexplained(bearing);
    let telling =
        if hidden == bearing.foxes { "fox-hunt-bearing" } else { "fox-hunt-bearing-with-found" };
    let told = msg!(telling, foxes = bearing.foxes, hidden = hidden);
    msg!(id, cell = cell, caught = caught, bearing = told)
}

impl Presenter for FoxHunt {
    fn scene(&self, hunt: &Hunt, view: &View) -> Scene {
        let clues = &hunt.clues;
        let is_on = |switch: u32| view.mode & switch != 0 && clues.missing > 0;
        let open = clues.open();
        let is_shaded = is_on(SHADING) || view.part.is_some() && clues.missing > 0;
        let mut board = Board::new(SIDE, SIDE, |cell| match cell {
            _ if is_on(HEAT_MAP) => heat(percent(hunt.odds().chances[cell])),
            _ if is_shaded && !contains(open, cell) => ruled_out(),
            _ => grass(),
        });
        board.rulers = !view.surface.touch;
        if view.surface.touch {
            board.rim = Rim::None;
        }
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
            draw_bearing(&mut board, clues, bearing, view);
            labels[bearing.cell] = Some(search_message("fox-hunt-news", clues, bearing));
        }
        // A hint names its cell, and there are no rulers to read the name from.
        let is_hinted = |cell: &usize| view.hinted.is_some_and(|it| it == name(*cell).to_string());
        if let Some(cell) = (0..CELLS).find(is_hinted).filter(|_| view.surface.touch) {
            let look = Look::new(Shape::Cell, Ink::Yellow).labelled(name(cell));
            let label = Piece::new((3 * CELLS + cell) as u32, Area::cell(cell, SIDE), look);
            board.pieces.push(label);
        }

        let mut scene = Scene::new(board);
        scene.moving =
            clues.missing == 0 && view.surface.shape().is_some() && view.age < DANCE_TICKS;
        scene.assists = is_on(HEAT_MAP) || is_on(SHADING) && view.part.is_none();
        scene.caption = match latest {
            _ if is_on(MARKING) => say!(view, "fox-hunt-marking"),
            Some(bearing) if view.surface.touch => {
                view.say(&search_message("fox-hunt-news-here", clues, bearing))
            }
            Some(bearing) => view.say(&search_message("fox-hunt-news", clues, bearing)),
            None => say!(view, "fox-hunt-start"),
        };
        let (found, all) = (clues.found.len(), clues.found.len() + clues.missing);
        let counter = Counter::new(say!(view, "fox-hunt-found"), format!("{found}/{all}"));
        scene.counters.push(counter.with_gauge(found as f32 / all as f32, Ink::Orange));
        scene.legend = legend(hunt, view, scene.assists || is_shaded, is_on(HEAT_MAP));
        for (key, switch, id) in [
            (1, MARKING, "fox-hunt-mode-mark"),
            (2, SHADING, "fox-hunt-mode-shade"),
            (3, HEAT_MAP, "fox-hunt-mode-chances"),
        ] {
            let choice = Choice::new(say!(view, id), Action::Mode(view.mode ^ switch));
            let is_active = if switch == SHADING { is_shaded } else { is_on(switch) };
            scene.choices.push(choice.keyed(key).active(is_active));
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
                None if is_shaded && !contains(open, cell) => {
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
                    0 => {
                        effects.cue(Cue::Own(&RUSTLE));
                        effects.cue(Cue::Note(bearing.foxes as u8));
                    }
                    caught => {
                        effects.cue(Cue::Own(&YIP));
                        effects.burst(
                            Area::cell(bearing.cell, SIDE),
                            Ink::Orange,
                            format!("+{caught}"),
                        );
                    }
                }
                effects.remark(search_message("fox-hunt-news", &hunt.clues, bearing));
            }
        }
    }
}

fn legend(hunt: &Hunt, view: &View, assists: bool, shows_chances: bool) -> Vec<(Look, String)> {
    let is_terminal = view.surface.shape().is_none();
    // A flat swatch has no margin, which leaves its digits large enough to read.
    let swatch = |look| {
        if is_terminal || view.on_paper { look } else { Look { shape: Shape::Flat, ..look } }
    };
    let mut entries = Vec::new();
    if !view.surface.touch {
        entries.push((Look::sprite(&FOX, Ink::Orange), "fox-hunt-legend-fox"));
    }
    if is_terminal && hunt.clues.found.iter().any(|cell| hunt.clues.found_at(*cell) > 1) {
        entries.push((Look::sprite(&FOXES, Ink::Orange), "fox-hunt-legend-foxes"));
    }
    entries.push((swatch(reading(2)), "fox-hunt-legend-bearing"));
    if assists {
        entries.push((ruled_out(), "fox-hunt-legend-ruled-out"));
    }
    if shows_chances {
        let id =
            if hunt.odds().exact { "fox-hunt-legend-chance" } else { "fox-hunt-legend-estimate" };
        entries.push((swatch(heat(30)), id));
    }
    entries.into_iter().map(|(look, id)| (look, say!(view, id))).collect()
}
