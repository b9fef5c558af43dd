use super::piece::{Kind, Square, Tetromino};
use super::player;
use super::rules::{Move, ROWS_PER_LEVEL, State, TOP_LEVEL, Tetrominoes};
use super::well::{ATTIC, HEIGHT, WIDTH};
use crate::engine::view_prelude::*;

/// Marks the empty squares, so that columns can be followed by eye.
static SPECK: Sprite = Sprite {
    name: "tetrominoes-speck",
    size: (20, 20),
    svg: include_str!("art/speck.svg"),
    pixels: &[],
    glyph: " ·",
};

/// Where the piece would land. A faint tile would be lost in the dark well.
static GHOST: Sprite = Sprite {
    name: "tetrominoes-ghost",
    size: (20, 20),
    svg: include_str!("art/ghost.svg"),
    pixels: &[&["###.", "#.#.", "###.", "...."]],
    glyph: "▒▒",
};

/// Where the hint would put it.
static TARGET: Sprite = Sprite {
    name: "tetrominoes-target",
    size: (20, 20),
    svg: include_str!("art/target.svg"),
    pixels: &[&[".#..", "###.", ".#..", "...."]],
    glyph: "[]",
};

/// Ticks for which vanished rows flash, and for which their praise stays.
const FLASH: u32 = 12;
const PRAISE: u32 = 150;
const DANGEROUS_HEIGHT: i32 = 15;
const SOFT_DROP: Repeat = Repeat { delay: 4, every: 2 };

pub fn ink(kind: Kind) -> Ink {
    [Ink::Cyan, Ink::Blue, Ink::Orange, Ink::Yellow, Ink::Green, Ink::Purple, Ink::Red]
        [kind as usize]
}

/// The vanished `rows`, or else the piece.
pub fn area_of(piece: Tetromino, rows: u32) -> Area {
    let ((left, top), (right, bottom)) = if rows == 0 {
        piece.bounds()
    } else {
        ((0, rows.trailing_zeros() as i32 - ATTIC), (WIDTH - 1, rows.ilog2() as i32 - ATTIC))
    };
    Area::new(left as f32, top as f32, (right - left + 1) as f32, (bottom - top + 1) as f32)
}

pub fn scene(game: &Tetrominoes, state: &State, view: &View) -> Scene {
    let playing = game.status(state) == Status::Playing;
    let mut scene = Scene::new(board(game, state, view, playing));
    if game.preview > 0 {
        let board = tray(&state.next[..game.preview], Emphasis::None);
        scene.panels.push(Panel { title: say!(view, "tetrominoes-next"), board });
    }
    if game.has_hold {
        let emphasis = if state.falling.swapped { Emphasis::Dim } else { Emphasis::None };
        let board = tray(state.held.as_slice(), emphasis);
        scene.panels.push(Panel { title: say!(view, "tetrominoes-in-hold"), board });
    }
    scene.counters = counters(game, state, view);
    scene.caption = caption(state, view, playing);
    scene.description = description(state, view);
    if !playing {
        let level = game.level(state);
        scene.notes.push(say!(view, "tetrominoes-summary", rows = state.rows, level = level));
    }
    scene.bindings = bindings(game, view);
    // Steered from the floor, a finger moves the piece sideways and never drags it down.
    let at = Point::new(area_of(state.falling.piece, 0).centre().x, HEIGHT as f32);
    scene.steering = Some(Steering { at, step: 1.0, on_arrival: None });
    scene
}

fn board(game: &Tetrominoes, state: &State, view: &View, playing: bool) -> Board {
    let mut board = Board::new(WIDTH as usize, HEIGHT as usize, |cell| {
        let (x, y) = (cell % WIDTH as usize, cell / WIDTH as usize);
        if state.well.is_taken((x as i32, y as i32)) {
            Look::new(Shape::Tile, state.paint[y + ATTIC as usize][x].map_or(Ink::Grey, ink))
        } else {
            Look::new(Shape::Flat, Ink::Night).with_sprite(&SPECK)
        }
    });
    if let Some(glow) = state.afterglow.filter(|glow| glow.age < FLASH && playing) {
        let width = WIDTH as f32 * (FLASH - glow.age) as f32 / FLASH as f32;
        for y in (0..HEIGHT).filter(|y| glow.rows >> (y + ATTIC) & 1 == 1) {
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
        let target = player::plan(game, &game.conceal(state, Seat::First)).target;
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
fn tray(kinds: &[Kind], emphasis: Emphasis) -> Board {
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
    if game.speeds_up && game.level(state) < TOP_LEVEL {
        let progress = (state.rows % ROWS_PER_LEVEL) as f32 / ROWS_PER_LEVEL as f32;
        level = level.with_gauge(progress, Ink::Accent);
    }
    let rows = match game.goal {
        Some(goal) => format!("{}/{goal}", state.rows),
        None => state.rows.to_string(),
    };
    vec![level, Counter::new(say!(view, "tetrominoes-rows"), rows)]
}

fn caption(state: &State, view: &View, playing: bool) -> String {
    match state.afterglow.filter(|glow| glow.age < PRAISE) {
        _ if !playing => String::new(),
        Some(glow) if state.streak.combo > 1 => {
            let praise = glow.feat.praise(glow.points);
            say!(view, "tetrominoes-combo", praise = praise, combo = state.streak.combo)
        }
        Some(glow) => view.say(&glow.feat.praise(glow.points)),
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
    let mut bindings = vec![
        bind(Key::Left, Move::Left).repeating(game.repeat),
        bind(Key::Right, Move::Right).repeating(game.repeat),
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
