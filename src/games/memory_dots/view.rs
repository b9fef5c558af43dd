use super::art::{ASLEEP, MOON, SINGING, SMILING};
use super::rules::{
    CELLS, COLUMNS, Dot, Event, LIVES, MemoryDots, Move, Phase, ROWS, State, in_reading_order,
};
use crate::engine::scene::Dot as Star;
use crate::engine::view_prelude::*;
use crate::games::scenery::{HILL, Scenery, hearts};

const HEIGHT: f32 = 40.0;
const CELL: (f32, f32) = (10.0, 9.0);
const DOT_SIZE: f32 = 8.0;
const START_BUTTON: Area = Area::new(19.0, 11.0, 16.0, 16.0);
const INKS: [Ink; 7] =
    [Ink::Red, Ink::Yellow, Ink::Cyan, Ink::Orange, Ink::Green, Ink::Pink, Ink::Purple];

/// A dot's look depends only on its cell, so that it never gives the order away.
fn ink(dot: Dot) -> Ink {
    INKS[dot.cell % INKS.len()]
}

/// Each cell has a note of its own, so the order is also a tune.
fn note(dot: Dot) -> Cue {
    Cue::Note((dot.cell % COLUMNS + 2 * (ROWS - 1 - dot.cell / COLUMNS)) as u8)
}

pub fn area_of(dot: Dot) -> Area {
    let (column, row) = ((dot.cell % COLUMNS) as f32, (dot.cell / COLUMNS) as f32);
    let (right, down) = (dot.offset.0 as f32, dot.offset.1 as f32);
    Area::new(2.0 + column * CELL.0 + right, 1.0 + row * CELL.1 + down, DOT_SIZE, DOT_SIZE)
}

fn correction(state: &State) -> Message {
    let cell = state.shown[state.answered].name().to_string();
    msg!("memory-dots-wrong", cell = cell, number = state.answered + 1)
}

impl Presenter for MemoryDots {
    fn scene(&self, state: &State, view: &View) -> Scene {
        let mut scenery = night();
        if state.answered > 1 {
            let way = state.shown[..state.answered].iter().map(|dot| area_of(*dot).centre());
            scenery.field.lines.push(Line::new(way.collect(), Ink::Yellow, 0.3));
        }
        let mut spots = Vec::new();
        for dot in in_reading_order(self.visible(state)) {
            let order = state.shown.iter().position(|other| *other == dot).unwrap_or_default();
            // The newest dot is larger while its note sounds.
            let is_newest = state.phase == Phase::Showing && order + 1 == state.shown.len();
            let side = if is_newest && state.age < self.interval(state) * 2 / 3 {
                DOT_SIZE + 2.0
            } else {
                DOT_SIZE
            };
            let area = Area::around(area_of(dot).centre(), side, side);
            scenery.piece(dot.cell as u32, area, look(state, dot, order));
            if state.phase == Phase::Answering && order >= state.answered {
                let name = dot.name();
                spots.push(Spot::new(area_of(dot), name, Action::play(name)).keyed(name));
            }
        }
        if state.phase == Phase::Ready {
            let look = Look::new(Shape::Ball, Ink::Yellow).with_sprite(&ASLEEP);
            scenery.piece(CELLS as u32, START_BUTTON, look);
            let start = Spot::new(START_BUTTON, Move::Start, Action::play(Move::Start));
            spots.push(start.labelled(say!(view, "memory-dots-start")));
        }

        let mut scene = Scene::new(scenery.field);
        scene.spots = spots;
        scene.caption = view.say(&match state.phase {
            Phase::Ready => msg!("memory-dots-ready"),
            Phase::Showing => msg!("memory-dots-watch"),
            Phase::Answering if state.answered == 0 => msg!("memory-dots-your-turn"),
            Phase::Answering => {
                msg!("memory-dots-go-on", done = state.answered, count = state.length)
            }
            Phase::Right => msg!("memory-dots-right", count = state.length),
            Phase::Wrong(_) => correction(state),
        });
        let cells: Vec<_> =
            in_reading_order(self.visible(state)).iter().map(|it| it.name().to_string()).collect();
        scene.description =
            say!(view, "memory-dots-description", count = cells.len(), cells = cells.join(", "));
        scene.counters = vec![
            Counter::new(say!(view, "memory-dots-dots"), format!("{}/{CELLS}", state.length))
                .with_gauge(state.length as f32 / CELLS as f32, Ink::Yellow),
            Counter::new(say!(view, "memory-dots-lives"), hearts(state.lives, LIVES)),
        ];
        if self.status(state) != Status::Playing && state.score > 0 {
            let longest = state.length - usize::from(state.phase != Phase::Right);
            scene.notes.push(say!(view, "memory-dots-summary", count = longest));
        }
        scene
    }

    fn present(&self, event: Event, state: &State, effects: &mut Effects) {
        match event {
            Event::Started => effects.cue(Cue::Select),
            Event::Appeared(dot) => {
                effects.cue(note(dot));
                effects.remark(msg!("memory-dots-appears", cell = dot.name().to_string()));
            }
            Event::AllShown => effects.remark(msg!("memory-dots-your-turn")),
            Event::Right { dot, points } => {
                effects.cue(note(dot));
                let label = points.map_or_else(String::new, |points| format!("+{points}"));
                effects.burst(area_of(dot), ink(dot), label);
                if points.is_some() {
                    effects.cue(Cue::Good);
                    effects.remark(msg!("memory-dots-right", count = state.length));
                }
            }
            Event::Wrong => {
                effects.cue(Cue::Bad);
                effects.remark(correction(state));
            }
        }
    }
}

fn look(state: &State, dot: Dot, order: usize) -> Look {
    let ball = Look::new(Shape::Ball, ink(dot));
    match state.phase {
        Phase::Showing if order + 1 == state.shown.len() => ball.with_sprite(&SINGING),
        Phase::Ready | Phase::Showing => ball.with_sprite(&ASLEEP),
        Phase::Answering | Phase::Right if order < state.answered => ball.with_sprite(&SMILING),
        Phase::Answering | Phase::Right => ball.labelled(dot.name()),
        Phase::Wrong(cell) => ball.labelled(order + 1).emphasised(match order {
            _ if cell == dot.cell => Emphasis::Bad,
            _ if order == state.answered => Emphasis::Strong,
            _ => Emphasis::Dim,
        }),
    }
}

/// The stars are too small to be taken for dots, and give the eye some landmarks.
fn night() -> Scenery {
    let mut scenery = Scenery::new(HEIGHT, Ink::Night);
    let mut rng = Rng::new(3);
    for _ in 0..26 {
        let at = Point::new(rng.between(1, 52) as f32 + 0.5, rng.between(1, 34) as f32 + 0.5);
        scenery.field.dots.push(Star {
            at,
            radius: rng.between(6, 13) as f32 / 100.0,
            ink: Ink::Grey,
        });
    }
    scenery.sprite(&MOON, Ink::Sand, 0.0, 34.0);
    for x in [-8.0, 12.0, 34.0] {
        scenery.decoration(
            Area::new(x, HEIGHT - 4.0, 24.0, 4.0),
            Look::sprite(&HILL, Ink::Blue).emphasised(Emphasis::Dim),
        );
    }
    scenery
}
