mod art;
mod board;
mod layout;
mod sides;
#[cfg(test)]
mod tests;
mod touch;

use super::part::{Aim, Part};
use super::rules::{Clear, Event, MAX_LEVEL, Move, ROWS_PER_LEVEL, State, Tetrominoes};
use super::scoring::{LockResult, Spin};
use super::well::{HEIGHT, WIDTH};
use crate::engine::view_prelude::*;
use art::{SWEEP, THUD, ink};
use board::{ENDING_TICKS, area_of};
use layout::Layout;

/// Ticks for which the praise for a clear stays.
const PRAISE_TICKS: u32 = 150;
const DANGEROUS_HEIGHT: i32 = 15;
const SOFT_DROP: Repeat = Repeat { delay: 4, every: 2 };
/// The caption teaches the gestures until this score, which takes about four pieces.
const BEGINNERS_SCORE: i64 = 150;
/// An endless game always ends at the top, so this many rows count as doing well.
const TRIUMPHANT_ROWS: i32 = 10;

impl Presenter for Tetrominoes {
    fn scene(&self, state: &State, view: &View) -> Scene {
        let playing = self.status(state) == Status::Playing;
        let layout = Layout::of(self, view.surface).filter(|_| !view.on_paper);
        let mut board = board::well(self, state, view, layout.as_ref());
        let mut scene;
        if let Some(layout) = &layout {
            board.pieces.extend(sides::pieces(self, state, view, layout));
            scene = Scene::new(board);
            scene.takes_strokes = true;
            scene.moving = !playing && view.age < ENDING_TICKS;
        } else {
            let middle = area_of(state.falling.piece, 0).centre();
            board.focus = Some(middle);
            scene = Scene::new(board);
            scene.panels = sides::panels(self, state, view);
            // The steering point is on the floor, so that the mouse only moves the piece sideways.
            let at = Point::new(middle.x, HEIGHT as f32);
            scene.steering = Some(Steering { at, step: 1.0, on_arrival: None });
        }
        scene.omitted = &[Standard::Moves];
        scene.counters = counters(self, state, view);
        scene.caption = caption(state, view, playing);
        scene.description = description(state, view);
        if !playing {
            let level = self.level(state);
            scene.notes.push(say!(view, "tetrominoes-summary", rows = state.rows, level = level));
            scene.triumph = (state.rows >= TRIUMPHANT_ROWS)
                .then(|| say!(view, "tetrominoes-triumph", rows = state.rows));
        }
        scene.bindings = bindings(self, view);
        scene
    }

    fn marked_area(&self, _: &State, cell: usize, _: &Scene, view: &View) -> Option<Area> {
        let mut area = Area::cell(cell, WIDTH as usize);
        area.x += Layout::of(self, view.surface).map_or(0.0, |it| it.left as f32);
        Some(area)
    }

    fn stroke(&self, state: &State, stroke: &mut Stroke, view: &View) -> Option<Action> {
        let moves = touch::moves(self, state, stroke, view, &Layout::of(self, view.surface)?);
        (!moves.is_empty()).then(|| Action::Play(moves.iter().map(Move::to_string).collect()))
    }

    fn present(&self, event: Event, state: &State, effects: &mut Effects) {
        match event {
            Event::Shifted => effects.cue(Cue::Step),
            Event::Turned => effects.cue(Cue::Turn),
            Event::Dropped => effects.cue(Cue::Own(&THUD)),
            Event::Held => effects.cue(Cue::Take),
            Event::Locked => effects.cue(Cue::Place),
            Event::Scored(piece, clear) => {
                effects.cue(if clear.rows == 0 { Cue::Good } else { Cue::Clear });
                if clear.rows != 0 {
                    effects.cue(Cue::Own(&SWEEP));
                }
                let mut area = area_of(piece, clear.rows);
                area.x += Layout::of(self, effects.surface).map_or(0.0, |it| it.left as f32);
                effects.burst(area, ink(piece.kind), format!("+{}", clear.points));
                effects.remark(praise(clear));
            }
            Event::Combo(count) => effects.cue(Cue::Note(count.min(10) as u8)),
            Event::LevelUp => {
                effects.cue(Cue::LevelUp);
                effects.remark(msg!("tetrominoes-level-up", level = self.level(state)));
            }
        }
    }
}

fn counters(game: &Tetrominoes, state: &State, view: &View) -> Vec<Counter> {
    if let Some(part) = view.part.and_then(Part::read) {
        return part_counters(part, state, view);
    }
    let mut level = Counter::new(say!(view, "setting-level"), game.level(state));
    if game.speeds_up && game.level(state) < MAX_LEVEL {
        let progress = (state.rows % ROWS_PER_LEVEL) as f32 / ROWS_PER_LEVEL as f32;
        level = level.with_gauge(progress, Ink::Accent);
    }
    let rows = match game.goal {
        Some(goal) => format!("{}/{goal}", state.rows),
        None => state.rows.to_string(),
    };
    vec![level, Counter::new(say!(view, "tetrominoes-rows"), rows)]
}

fn part_counters(part: Part, state: &State, view: &View) -> Vec<Counter> {
    let label = match part.aim {
        Aim::Rows => "tetrominoes-rows",
        Aim::Clean => "tetrominoes-pieces",
        Aim::Dig => "tetrominoes-grey-rows",
        Aim::Burst | Aim::Spin => "tetrominoes-at-once",
    };
    let counter = |label, done, all| Counter::new(say!(view, label), format!("{done}/{all}"));
    let mut counters = vec![counter(label, part.done(state), part.count)];
    counters.extend(part.pieces.map(|most| counter("tetrominoes-pieces", state.placed, most)));
    counters
}

fn praise(clear: Clear) -> Message {
    let id = match clear.result {
        LockResult { emptied: true, .. } => "tetrominoes-emptied",
        LockResult { spin: Spin::Mini, .. } => "tetrominoes-mini-spin",
        LockResult { spin: Spin::Classic | Spin::Full, .. } => "tetrominoes-spin",
        _ => "tetrominoes-cleared",
    };
    msg!(id, rows = clear.result.rows, points = clear.points)
}

fn caption(state: &State, view: &View, playing: bool) -> String {
    match state.latest_clear.filter(|clear| clear.age < PRAISE_TICKS) {
        _ if !playing => String::new(),
        Some(clear) if state.streak.combo > 1 => {
            say!(view, "tetrominoes-combo", praise = praise(clear), combo = state.streak.combo)
        }
        Some(clear) => view.say(&praise(clear)),
        None if state.well.height() >= DANGEROUS_HEIGHT => say!(view, "tetrominoes-danger"),
        None if view.surface.touch && state.score < BEGINNERS_SCORE => {
            say!(view, "tetrominoes-gestures")
        }
        // A level's own text says what to do.
        None if view.part.is_some() => String::new(),
        None => say!(view, "tetrominoes-fill"),
    }
}

fn description(state: &State, view: &View) -> String {
    let height = |x| (0..HEIGHT).skip_while(|y| !state.well.is_taken((x, *y))).count().to_string();
    let heights = (0..WIDTH).map(height).collect::<Vec<_>>().join(" ");
    let piece = state.falling.piece;
    let ((left, _), (right, _)) = piece.bounds();
    let kind = piece.kind.name();
    say!(
        view,
        "tetrominoes-description",
        kind = kind,
        left = left + 1,
        right = right + 1,
        heights = heights
    )
}

fn bindings(game: &Tetrominoes, view: &View) -> Vec<Binding> {
    let bind =
        |key, step: Move| Binding::new(key, say!(view, format!("tetrominoes-key-{step}")), step);
    let sideways = Repeat { delay: game.repeat_delay, every: game.repeat_every };
    let mut bindings = vec![
        bind(Key::Left, Move::Left).repeating(sideways),
        bind(Key::Right, Move::Right).repeating(sideways),
        bind(Key::Down, Move::Down).repeating(SOFT_DROP),
        bind(Key::Up, Move::Clockwise).or_key(Key::Char('x')).drawn_as('↻'),
        bind(Key::Char('z'), Move::Anticlockwise).drawn_as('↺'),
        bind(Key::Space, Move::Drop).drawn_as('⇊'),
    ];
    if game.has_hold {
        bindings.push(bind(Key::Char('c'), Move::Hold).drawn_as('⇄'));
    }
    bindings
}
