use super::hints;
use super::piece::{Kind, Square, Tetromino};
use super::rules::{Clear, Event, MAX_LEVEL, Move, ROWS_PER_LEVEL, State, Tetrominoes};
use super::scoring::LockResult;
use super::well::{HEIGHT, HIDDEN_ROWS, WIDTH};
use crate::engine::view_prelude::*;

/// Marks the empty squares, so that columns can be followed by eye.
static SPECK: Sprite = Sprite {
    name: "tetrominoes-speck",
    svg: include_str!("art/speck.svg"),
    pixels: &[],
    glyph: " ·",
};

/// Where the piece would land. A faint tile would be lost in the dark well.
static GHOST: Sprite = Sprite {
    name: "tetrominoes-ghost",
    svg: include_str!("art/ghost.svg"),
    pixels: &[&["###.", "#.#.", "###.", "...."]],
    glyph: "▒▒",
};

/// Where the hint would put it.
static TARGET: Sprite = Sprite {
    name: "tetrominoes-target",
    svg: include_str!("art/target.svg"),
    pixels: &[&[".#..", "###.", ".#..", "...."]],
    glyph: "[]",
};

/// Ticks for which vanished rows flash, and for which their praise stays.
const FLASH_TICKS: u32 = 12;
const PRAISE_TICKS: u32 = 150;
const DANGEROUS_HEIGHT: i32 = 15;
const SOFT_DROP: Repeat = Repeat { delay: 4, every: 2 };

fn ink(kind: Kind) -> Ink {
    [Ink::Cyan, Ink::Blue, Ink::Orange, Ink::Yellow, Ink::Green, Ink::Purple, Ink::Red]
        [kind as usize]
}

/// The vanished `rows`, or else the piece.
fn area_of(piece: Tetromino, rows: u32) -> Area {
    let ((left, top), (right, bottom)) = if rows == 0 {
        piece.bounds()
    } else {
        (
            (0, rows.trailing_zeros() as i32 - HIDDEN_ROWS),
            (WIDTH - 1, rows.ilog2() as i32 - HIDDEN_ROWS),
        )
    };
    Area::new(left as f32, top as f32, (right - left + 1) as f32, (bottom - top + 1) as f32)
}

impl Presenter for Tetrominoes {
    fn scene(&self, state: &State, view: &View) -> Scene {
        let playing = self.status(state) == Status::Playing;
        let mut scene = Scene::new(board(self, state, view, playing));
        if self.preview > 0 {
            let board = preview_board(&state.next[..self.preview], Emphasis::None);
            scene.panels.push(Panel { title: say!(view, "tetrominoes-next"), board });
        }
        if self.has_hold {
            let emphasis = if state.falling.swapped { Emphasis::Dim } else { Emphasis::None };
            let board = preview_board(state.held.as_slice(), emphasis);
            scene.panels.push(Panel { title: say!(view, "tetrominoes-in-hold"), board });
        }
        scene.counters = counters(self, state, view);
        scene.caption = caption(state, view, playing);
        scene.description = description(state, view);
        if !playing {
            let level = self.level(state);
            scene.notes.push(say!(view, "tetrominoes-summary", rows = state.rows, level = level));
        }
        scene.bindings = bindings(self, view);
        // The steering point is on the floor, so that a finger only moves the piece sideways.
        let at = Point::new(area_of(state.falling.piece, 0).centre().x, HEIGHT as f32);
        scene.steering = Some(Steering { at, step: 1.0, on_arrival: None });
        scene
    }

    fn present(&self, event: Event, state: &State, effects: &mut Effects) {
        match event {
            Event::Shifted => effects.cue(Cue::Step),
            Event::Turned => effects.cue(Cue::Turn),
            Event::Dropped => effects.cue(Cue::Drop),
            Event::Held => effects.cue(Cue::Take),
            Event::Locked => effects.cue(Cue::Place),
            Event::Scored(piece, clear) => {
                effects.cue(if clear.rows == 0 { Cue::Good } else { Cue::Clear });
                effects.burst(
                    area_of(piece, clear.rows),
                    ink(piece.kind),
                    format!("+{}", clear.points),
                );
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

fn board(game: &Tetrominoes, state: &State, view: &View, playing: bool) -> Board {
    let mut board = Board::new(WIDTH as usize, HEIGHT as usize, |cell| {
        let (x, y) = (cell % WIDTH as usize, cell / WIDTH as usize);
        if state.well.is_taken((x as i32, y as i32)) {
            Look::new(Shape::Tile, state.kinds[y + HIDDEN_ROWS as usize][x].map_or(Ink::Grey, ink))
        } else {
            Look::new(Shape::Flat, Ink::Night).with_sprite(&SPECK)
        }
    });
    if let Some(clear) = state.latest_clear.filter(|clear| clear.age < FLASH_TICKS && playing) {
        let width = WIDTH as f32 * (FLASH_TICKS - clear.age) as f32 / FLASH_TICKS as f32;
        for y in (0..HEIGHT).filter(|y| clear.rows >> (y + HIDDEN_ROWS) & 1 == 1) {
            let area = Area::around(Point::new(WIDTH as f32 / 2.0, y as f32 + 0.5), width, 1.0);
            let flash = Piece::new(100 + y as u32, area, Look::new(Shape::Bar, Ink::White));
            board.pieces.push(flash.moving(Motion::Instant));
        }
    }
    let piece = state.falling.piece;
    let look = Look::new(Shape::Tile, ink(piece.kind));
    if playing && game.has_ghost {
        let ghost = Look::sprite(&GHOST, look.ink);
        draw(&mut board, 4, state.well.landed(piece).squares(), &ghost);
    }
    if playing && view.hinted.is_some() {
        let target = hints::plan(game, &game.conceal(state, Seat::First)).target;
        let outline = Look::sprite(&TARGET, Ink::White);
        draw(&mut board, 8, target.squares(), &outline);
    }
    if game.status(state) != Status::Won {
        let emphasis = if playing { Emphasis::None } else { Emphasis::Bad };
        draw(&mut board, 0, piece.squares(), &look.emphasised(emphasis));
    }
    board.focus = Some(area_of(piece, 0).centre());
    board
}

fn draw(board: &mut Board, first_id: u32, squares: [Square; 4], look: &Look) {
    for ((x, y), id) in squares.into_iter().zip(first_id..).filter(|((_, y), _)| *y >= 0) {
        let area = Area::new(x as f32, y as f32, 1.0, 1.0);
        board.pieces.push(Piece::new(id, area, look.clone()).moving(Motion::Instant));
    }
}

/// Pieces one under another, with a row between them.
fn preview_board(kinds: &[Kind], emphasis: Emphasis) -> Board {
    let mut board = Board::new(4, 3 * kinds.len().max(1) - 1, |_| Look::default());
    board.rim = Rim::None;
    for (place, kind) in kinds.iter().enumerate() {
        for (x, y) in Tetromino::entering(*kind).shifted(-3, 3 * place as i32).squares() {
            board.cells[(4 * y + x) as usize] =
                Look::new(Shape::Tile, ink(*kind)).emphasised(emphasis);
        }
    }
    board
}

fn counters(game: &Tetrominoes, state: &State, view: &View) -> Vec<Counter> {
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

fn praise(clear: Clear) -> Message {
    let id = match clear.result {
        LockResult { emptied: true, .. } => "tetrominoes-emptied",
        LockResult { spin: true, .. } => "tetrominoes-spin",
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
