use super::rules::{Step, Tray};
use super::square::{BLOCKS, CELLS, Square, name_of};
use crate::engine::view_prelude::*;

static KNOB: Sprite = Sprite {
    name: "rotating-knob",
    size: (40, 40),
    svg: include_str!("art/knob.svg"),
    pixels: &[],
    glyph: "↻",
};

/// A letter has the colour of the row that it belongs in.
const ROW_INKS: [Ink; 4] = [Ink::Pink, Ink::Yellow, Ink::Cyan, Ink::Purple];
const KNOB_SIZE: f32 = 0.5;
const TURNING: u32 = 0;
const SWAPPING: u32 = 1;

/// A block's letters as they are read: `AB/EF`.
pub fn block_name(square: Square, corner: usize) -> String {
    let [a, b, c, d] = [0, 1, 4, 5].map(|offset| name_of(square.letter(corner + offset)));
    format!("{a}{b}/{c}{d}")
}

fn tile(letter: usize) -> Look {
    Look::new(Shape::Tile, ROW_INKS[letter / 4]).labelled(name_of(letter))
}

pub fn scene(tray: &Tray, view: &View) -> Scene {
    let square = tray.square;
    let in_play = square != Square::SOLVED;
    let swapping = tray.has_swap && view.mode == SWAPPING;
    // A hinted move is offered in either mode.
    let hinted = view.hinted.and_then(Step::read);
    let mut board = Board::new(4, 4, |_| Look::new(Shape::Cell, Ink::Brown));
    board.rim = Rim::Wood;
    let mut spots = Vec::new();
    for letter in 0..CELLS {
        let (cell, name) = (square.cell_of(letter), name_of(letter));
        let emphasis =
            if cell == letter && !view.on_paper { Emphasis::Good } else { Emphasis::None };
        let area = Area::cell(cell, 4);
        board.pieces.push(Piece::new(letter as u32, area, tile(letter).emphasised(emphasis)));
        let is_hinted =
            matches!(hinted, Some(Step::Swap(one, other)) if [one, other].contains(&letter));
        if swapping || is_hinted {
            spots.push(Spot::new(area, name, Action::Pick).keyed(name));
        }
    }
    for (key, corner) in (1..).zip(BLOCKS).filter(|_| in_play) {
        let turn = Step::Turn(corner + 1);
        if swapping && hinted != Some(turn) {
            continue;
        }
        let centre = Point::new((corner % 4 + 1) as f32, (corner / 4 + 1) as f32);
        let knob = Area::around(centre, KNOB_SIZE, KNOB_SIZE);
        let look = Look::new(Shape::Ball, Ink::White);
        let look = if view.on_paper { look.labelled(turn) } else { look.with_sprite(&KNOB) };
        let piece = Piece::new(CELLS as u32 + key, knob, look);
        board.pieces.push(piece.moving(Motion::Instant));
        let label = say!(view, "rotating-turn-block", block = block_name(square, corner));
        spots.push(Spot::new(knob, turn, Action::play(turn)).keyed(key).labelled(label));
    }

    let mut scene = Scene::new(board);
    scene.spots = spots;
    scene.caption = match square {
        Square::SOLVED => say!(view, "rotating-done"),
        _ if swapping => say!(view, "rotating-prompt-swap"),
        _ => say!(view, "rotating-prompt-turn"),
    };
    add_surroundings(&mut scene, tray, swapping, view);
    scene
}

fn add_surroundings(scene: &mut Scene, tray: &Tray, swapping: bool, view: &View) {
    let home = CELLS - tray.square.misplaced();
    scene.counters = vec![
        Counter::new(say!(view, "rotating-home"), format!("{home}/{CELLS}"))
            .with_gauge(home as f32 / CELLS as f32, Ink::Green),
        Counter::new(say!(view, "rotating-swaps-left"), u8::from(tray.has_swap)),
    ];
    scene.panels.push(Panel { title: say!(view, "rotating-goal"), board: Board::new(4, 4, tile) });
    scene.choices = vec![
        Choice::new(say!(view, "rotating-mode-turn"), Action::Mode(TURNING))
            .keyed('t')
            .active(!swapping),
        Choice::new(say!(view, "rotating-mode-swap"), Action::Mode(SWAPPING))
            .keyed('x')
            .active(swapping)
            .enabled(tray.has_swap),
    ];
    let row = |row: usize| {
        let names = (0..4).map(|column| name_of(tray.square.letter(4 * row + column)).to_string());
        names.collect::<Vec<_>>().join(" ")
    };
    let rows = [0, 1, 2, 3].map(row).join("; ");
    scene.description =
        say!(view, "rotating-description", rows = rows, swaps = u8::from(tray.has_swap));
}
