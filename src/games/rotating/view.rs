use super::rules::{Event, Move, Rotating, State};
use super::square::{BLOCKS, CELLS, Square, block_name, name_of};
use crate::engine::view_prelude::*;

static KNOB: Sprite =
    Sprite { name: "rotating-knob", svg: include_str!("art/knob.svg"), pixels: &[], glyph: "↻" };

/// A letter has the colour of the row that it belongs in.
const ROW_INKS: [Ink; 4] = [Ink::Pink, Ink::Yellow, Ink::Cyan, Ink::Purple];
const KNOB_SIZE: f32 = 0.5;
const TURNING: u32 = 0;
const SWAPPING: u32 = 1;

fn tile(letter: usize) -> Look {
    Look::new(Shape::Tile, ROW_INKS[letter / 4]).labelled(name_of(letter))
}

impl Presenter for Rotating {
    fn scene(&self, state: &State, view: &View) -> Scene {
        let square = state.square;
        let in_play = square != Square::SOLVED;
        let swapping = state.has_swap && view.mode == SWAPPING;
        // A hinted move is offered in either mode.
        let hinted = view.hinted.and_then(Move::read);
        let mut board = Board::new(4, 4, |_| Look::new(Shape::Cell, Ink::Brown));
        board.rim = Rim::Wood;
        let is_offered = |letter: usize| {
            swapping
                || matches!(hinted, Some(Move::Swap(one, other)) if [one, other].contains(&letter))
        };
        let area_of = |letter| Area::cell(square.cell_of(letter), 4);
        let mut spots = Vec::new();
        for letter in 0..CELLS {
            let (cell, name) = (square.cell_of(letter), name_of(letter));
            let emphasis =
                if cell == letter && !view.on_paper { Emphasis::Good } else { Emphasis::None };
            let area = area_of(letter);
            board.pieces.push(Piece::new(letter as u32, area, tile(letter).emphasised(emphasis)));
            if is_offered(letter) {
                let others = (0..CELLS).filter(|other| *other != letter && is_offered(*other));
                let spot = Spot::new(area, name, Action::Pick).keyed(name);
                spots.push(spot.dragging(letter as u32, others.map(area_of).collect()));
            }
        }
        for (key, corner) in (1..).zip(BLOCKS).filter(|_| in_play) {
            let turn = Move::Turn(corner + 1);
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
        add_counters_and_choices(&mut scene, state, swapping, view);
        scene
    }

    fn present(&self, event: Event, _tray: &State, effects: &mut Effects) {
        match event {
            Event::Turned { corner, before } => {
                effects.cue(Cue::Turn);
                effects.remark(msg!("rotating-turned", block = block_name(before, corner)));
            }
            Event::Swapped { one, other } => {
                effects.cue(Cue::Hop);
                effects.remark(msg!(
                    "rotating-swapped",
                    one = name_of(one),
                    other = name_of(other)
                ));
            }
        }
    }
}

fn add_counters_and_choices(scene: &mut Scene, state: &State, swapping: bool, view: &View) {
    let home = CELLS - state.square.misplaced();
    scene.counters = vec![
        Counter::new(say!(view, "rotating-home"), format!("{home}/{CELLS}"))
            .with_gauge(home as f32 / CELLS as f32, Ink::Green),
        Counter::new(say!(view, "rotating-swaps-left"), u8::from(state.has_swap)),
    ];
    scene.panels.push(Panel { title: say!(view, "rotating-goal"), board: Board::new(4, 4, tile) });
    scene.choices = vec![
        Choice::new(say!(view, "rotating-mode-turn"), Action::Mode(TURNING))
            .keyed('t')
            .active(!swapping),
        Choice::new(say!(view, "rotating-mode-swap"), Action::Mode(SWAPPING))
            .keyed('x')
            .active(swapping)
            .enabled(state.has_swap),
    ];
    let row = |row: usize| {
        let names = (0..4).map(|column| name_of(state.square.letter(4 * row + column)).to_string());
        names.collect::<Vec<_>>().join(" ")
    };
    let rows = [0, 1, 2, 3].map(row).join("; ");
    scene.description =
        say!(view, "rotating-description", rows = rows, swaps = u8::from(state.has_swap));
}
