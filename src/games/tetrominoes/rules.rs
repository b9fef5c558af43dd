use std::{fmt, mem};

use super::piece::{Kind, Tetromino};
use super::scoring::{Feat, Streak};
use super::well::{ATTIC, ROWS, WIDTH, Well, remove_rows};
use super::{notation, player, view};
use crate::engine::facts::{Seed, read_named_move};
use crate::engine::view_prelude::*;

pub const TOP_LEVEL: i32 = 20;
pub const ROWS_PER_LEVEL: i32 = 10;
pub const MAX_PREVIEW: usize = 5;
/// Ticks that a piece may rest before it locks, and how often a move may restart them.
pub const LOCK_DELAY: i32 = 30;
pub const MAX_RESETS: i32 = 15;

/// Microseconds to fall a row at each level L: (0.8 − 0.007 (L − 1)) ^ (L − 1) seconds.
pub const GRAVITY: [i32; TOP_LEVEL as usize] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];
/// Falling is measured in sixtieths of a microsecond, of which a tick has a whole number.
pub const FALL_PER_TICK: i32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Right,
    Clockwise,
    Anticlockwise,
    Down,
    Drop,
    Hold,
}

impl Move {
    const ALL: [Self; 7] = [
        Self::Left,
        Self::Right,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::Down,
        Self::Drop,
        Self::Hold,
    ];
    const NAMES: [&str; 7] = ["left", "right", "cw", "ccw", "down", "drop", "hold"];

    /// Where the move takes a piece, if there is room.
    pub fn carry(self, piece: Tetromino, well: &Well) -> Option<Tetromino> {
        match self {
            Self::Left => well.shifted(piece, -1, 0),
            Self::Right => well.shifted(piece, 1, 0),
            Self::Clockwise => well.turned(piece, true),
            Self::Anticlockwise => well.turned(piece, false),
            Self::Down => well.shifted(piece, 0, 1),
            Self::Drop => Some(well.landed(piece)),
            Self::Hold => Some(piece),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

#[expect(clippy::struct_excessive_bools, reason = "each is a setting of its own")]
pub struct Tetrominoes {
    first_level: i32,
    pub speeds_up: bool,
    /// The rows that win, unless the game is endless.
    pub goal: Option<i32>,
    from_bag: bool,
    pub preview: usize,
    pub has_hold: bool,
    pub has_ghost: bool,
    pub repeat: Repeat,
}

/// The piece in play, with all that is forgotten when the next one enters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Tetromino,
    /// How far it is on its way to the next row.
    pub fall: i32,
    /// Ticks that it has rested, and how often they were restarted, since its lowest row.
    pub rested: i32,
    pub resets: i32,
    pub lowest: i32,
    pub moves: u32,
    /// Its latest motion was a turn.
    pub turned: bool,
    pub swapped: bool,
}

impl Falling {
    pub fn new(piece: Tetromino) -> Self {
        let lowest = piece.y;
        Self {
            piece,
            fall: 0,
            rested: 0,
            resets: 0,
            lowest,
            moves: 0,
            turned: false,
            swapped: false,
        }
    }

    fn go_to(&mut self, piece: Tetromino) {
        self.turned = piece.turns != self.piece.turns;
        self.piece = piece;
        if piece.y > self.lowest {
            (self.lowest, self.rested, self.resets) = (piece.y, 0, 0);
        }
    }
}

/// The latest piece worth praising, for the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Afterglow {
    pub feat: Feat,
    pub points: i32,
    /// A bit for each row that vanished.
    pub rows: u32,
    pub age: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub seed: Seed,
    /// How many pieces have been drawn, those in `next` too.
    pub drawn: i32,
    pub next: Vec<Kind>,
    pub held: Option<Kind>,
    pub falling: Falling,
    pub well: Well,
    /// Which kind each settled square came from.
    pub paint: [[Option<Kind>; WIDTH as usize]; ROWS],
    pub rows: i32,
    pub score: i64,
    pub streak: Streak,
    pub afterglow: Option<Afterglow>,
}

impl Tetrominoes {
    pub fn new(settings: &Settings) -> Self {
        Self {
            first_level: settings.number("level") as i32,
            speeds_up: settings.is_on("speed-up"),
            goal: settings.word("goal").parse().ok(),
            from_bag: settings.word("pieces") == "bag",
            preview: settings.number("preview") as usize,
            has_hold: settings.is_on("hold"),
            has_ghost: settings.is_on("ghost"),
            repeat: Repeat {
                delay: settings.number("repeat-delay"),
                every: settings.number("repeat-every"),
            },
        }
    }

    pub fn level(&self, state: &State) -> i32 {
        let gained = if self.speeds_up { state.rows / ROWS_PER_LEVEL } else { 0 };
        (self.first_level + gained).min(TOP_LEVEL)
    }

    /// The fall that takes a piece down one row.
    pub fn fall_per_row(&self, state: &State) -> i32 {
        GRAVITY[self.level(state) as usize - 1] * TICKS_PER_SECOND as i32
    }

    pub fn can_hold(&self, state: &State) -> bool {
        self.has_hold && !state.falling.swapped
    }

    /// An empty well with nothing drawn yet.
    pub fn blank(seed: Seed) -> State {
        State {
            seed,
            drawn: 0,
            next: Vec::new(),
            held: None,
            falling: Falling::new(Tetromino::entering(Kind::T)),
            well: Well::default(),
            paint: Default::default(),
            rows: 0,
            score: 0,
            streak: Streak::default(),
            afterglow: None,
        }
    }

    pub fn fill_queue(&self, state: &mut State) {
        while state.next.len() < MAX_PREVIEW {
            let mut bag = Kind::ALL;
            let (event, place) =
                if self.from_bag { (state.drawn / 7, state.drawn % 7) } else { (state.drawn, 0) };
            state.seed.rng(event).shuffle(&mut bag);
            state.next.push(bag[place as usize]);
            state.drawn += 1;
        }
    }

    pub fn bring_next(&self, state: &mut State) {
        self.fill_queue(state);
        state.falling = Falling::new(Tetromino::entering(state.next.remove(0)));
        self.fill_queue(state);
    }

    fn hold(&self, state: &mut State) -> Result<(), Message> {
        if !self.can_hold(state) {
            return Err(msg!(if self.has_hold {
                "tetrominoes-held"
            } else {
                "tetrominoes-no-hold"
            }));
        }
        match state.held.replace(state.falling.piece.kind) {
            Some(kind) => state.falling = Falling::new(Tetromino::entering(kind)),
            None => self.bring_next(state),
        }
        state.falling.swapped = true;
        Ok(())
    }

    fn lock(&self, state: &mut State, events: &mut Events) {
        let (piece, level) = (state.falling.piece, self.level(state));
        let corners = [(0, 0), (2, 0), (0, 2), (2, 2)].map(|(x, y)| (piece.x + x, piece.y + y));
        let spin = piece.kind == Kind::T
            && state.falling.turned
            && corners.into_iter().filter(|corner| state.well.is_taken(*corner)).count() >= 3;
        for (x, y) in piece.squares() {
            state.paint[(y + ATTIC) as usize][x as usize] = Some(piece.kind);
        }
        let rows = state.well.settle(piece);
        remove_rows(&mut state.paint, rows, Default::default());

        let feat = Feat { rows: rows.count_ones() as i32, spin, emptied: state.well.height() == 0 };
        let points = state.streak.record(feat) * level;
        state.score += i64::from(points);
        state.rows += feat.rows;
        if rows != 0 || spin {
            state.afterglow = Some(Afterglow { feat, points, rows, age: 0 });
            events.cue(if rows == 0 { Cue::Good } else { Cue::Clear });
            events.burst(view::area_of(piece, rows), view::ink(piece.kind), format!("+{points}"));
            events.remark(feat.praise(points));
        } else {
            events.cue(Cue::Place);
        }
        if state.streak.combo > 1 {
            events.cue(Cue::Note(state.streak.combo.min(10) as u8));
        }
        if self.level(state) > level {
            events.cue(Cue::LevelUp);
            events.remark(msg!("tetrominoes-level-up", level = self.level(state)));
        }
        self.bring_next(state);
    }
}

impl Game for Tetrominoes {
    type State = State;
    type Move = Move;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> State {
        let mut state = Self::blank(Seed::random(rng));
        self.bring_next(&mut state);
        state
    }

    fn legal_moves(&self, state: &State) -> Vec<Move> {
        let is_legal = |step: &Move| match step {
            Move::Hold => self.can_hold(state),
            _ => step.carry(state.falling.piece, &state.well).is_some(),
        };
        Move::ALL.into_iter().filter(is_legal).collect()
    }

    fn apply(&self, state: &mut State, &step: &Move, events: &mut Events) -> Result<(), Message> {
        if step == Move::Hold {
            return self.hold(state).map(|()| events.cue(Cue::Take));
        }
        let falling = &mut state.falling;
        let from = falling.piece;
        let to = step
            .carry(from, &state.well)
            .ok_or_else(|| msg!("tetrominoes-no-room", step = step.to_string()))?;
        if to != from {
            falling.go_to(to);
        }
        falling.moves += 1;
        match step {
            Move::Drop => {
                state.score += i64::from(2 * (to.y - from.y));
                events.cue(Cue::Drop);
                self.lock(state, events);
            }
            Move::Down => {
                falling.fall = 0;
                state.score += 1;
            }
            _ => {
                if falling.rested > 0 && falling.resets < MAX_RESETS {
                    (falling.rested, falling.resets) = (0, falling.resets + 1);
                }
                events.cue(if falling.turned { Cue::Turn } else { Cue::Step });
            }
        }
        Ok(())
    }

    fn status(&self, state: &State) -> Status {
        match self.goal {
            Some(goal) if state.rows >= goal => Status::Won,
            _ if state.well.fits(state.falling.piece) => Status::Playing,
            Some(_) => Status::Lost,
            None => Status::Over,
        }
    }

    fn score(&self, state: &State, _seat: Seat) -> Option<i64> {
        Some(state.score)
    }

    fn real_time(&self) -> Option<&dyn RealTime<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl TextFormat for Tetrominoes {
    fn form(&self) -> Form {
        notation::FORM
    }

    fn read_position(&self, block: Block) -> Result<State, Error> {
        notation::read(self, block.text())
    }

    fn write_position(&self, state: &State) -> String {
        notation::write(state)
    }

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        read_named_move(text, &Move::NAMES).map(|index| Move::ALL[index])
    }
}

impl Advisor for Tetrominoes {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        player::plan(self, seen).hint()
    }
}

impl Presenter for Tetrominoes {
    fn scene(&self, state: &State, view: &View) -> Scene {
        view::scene(self, state, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}

impl RealTime<Self> for Tetrominoes {
    fn tick(&self, state: &mut State, events: &mut Events) {
        if let Some(afterglow) = &mut state.afterglow {
            afterglow.age = afterglow.age.saturating_add(1);
        }
        let per_row = self.fall_per_row(state);
        let falling = &mut state.falling;
        let fall = mem::take(&mut falling.fall) + FALL_PER_TICK;
        let fallen = state.well.fallen(falling.piece, fall / per_row);
        if fallen != falling.piece {
            falling.go_to(fallen);
        }
        if state.well.fits(fallen.shifted(0, 1)) {
            falling.fall = fall % per_row;
        } else {
            falling.rested += 1;
            if falling.rested >= LOCK_DELAY {
                self.lock(state, events);
            }
        }
    }

    fn watch_pace(&self) -> u32 {
        player::PACE as u32
    }
}

impl Secrets<Self> for Tetrominoes {
    fn conceal(&self, state: &State, _seat: Seat) -> State {
        let mut seen = State { seed: Seed::HIDDEN, ..state.clone() };
        seen.next.truncate(self.preview);
        seen
    }
}
