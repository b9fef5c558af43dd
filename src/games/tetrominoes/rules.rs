use std::{fmt, mem};

use super::piece::{Kind, Tetromino};
use super::scoring::{LockResult, Spin, Streak};
use super::well::{HIDDEN_ROWS, ROWS, WIDTH, Well, remove_rows};
use crate::engine::facts::Seed;
use crate::engine::prelude::*;

pub const MAX_LEVEL: i32 = 20;
pub const ROWS_PER_LEVEL: i32 = 10;
pub const MAX_PREVIEW: usize = 5;
/// Ticks that a piece may rest before it locks, and how often a move may restart them.
pub const LOCK_DELAY: i32 = 30;
pub const MAX_RESETS: i32 = 15;
/// Ticks between the computer's moves. Hints allow for the piece falling meanwhile.
pub const MOVE_TICKS: i32 = 4;

/// Microseconds to fall a row at each level L: (0.8 − 0.007 (L − 1)) ^ (L − 1) seconds.
pub const GRAVITY: [i32; MAX_LEVEL as usize] = [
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
    pub const ALL: [Self; 7] = [
        Self::Left,
        Self::Right,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::Down,
        Self::Drop,
        Self::Hold,
    ];
    pub const NAMES: [&str; 7] = ["left", "right", "cw", "ccw", "down", "drop", "hold"];

    /// Where the move takes a piece, if there is room.
    pub fn destination(self, piece: Tetromino, well: &Well) -> Option<Tetromino> {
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
    has_guideline_spins: bool,
    pub preview: usize,
    pub has_hold: bool,
    pub has_ghost: bool,
    /// Auto-repeat of the sideways keys, in ticks.
    pub repeat_delay: u32,
    pub repeat_every: u32,
}

/// The piece in play, and the counters that start again with each piece.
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
    /// Where it was before, if its latest motion was a turn.
    pub turned_from: Option<Tetromino>,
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
            turned_from: None,
            swapped: false,
        }
    }

    /// The spin that it would make by locking where it is.
    pub fn spin(&self, well: &Well) -> Spin {
        self.turned_from.map_or(Spin::None, |before| Spin::of(well, before, self.piece))
    }

    fn go_to(&mut self, piece: Tetromino) {
        self.turned_from = (piece.turns != self.piece.turns).then_some(self.piece);
        self.piece = piece;
        if piece.y > self.lowest {
            (self.lowest, self.rested, self.resets) = (piece.y, 0, 0);
        }
    }
}

/// A piece that cleared rows or made a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub result: LockResult,
    pub points: i32,
    /// A bit for each row that vanished.
    pub rows: u32,
    /// Ticks since then, for the view.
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
    pub kinds: [[Option<Kind>; WIDTH as usize]; ROWS],
    pub rows: i32,
    pub score: i64,
    pub streak: Streak,
    pub latest_clear: Option<Clear>,
    /// The pieces that have locked since play began.
    pub placed: i32,
}

impl Tetrominoes {
    pub fn new(settings: &Settings) -> Self {
        Self {
            first_level: settings.number("level") as i32,
            speeds_up: settings.is_on("speed-up"),
            goal: settings.word("goal").parse().ok(),
            from_bag: settings.word("pieces") == "bag",
            has_guideline_spins: settings.word("spins") == "guideline",
            preview: settings.number("preview") as usize,
            has_hold: settings.is_on("hold"),
            has_ghost: settings.is_on("ghost"),
            repeat_delay: settings.number("repeat-delay"),
            repeat_every: settings.number("repeat-every"),
        }
    }

    pub fn level(&self, state: &State) -> i32 {
        let gained = if self.speeds_up { state.rows / ROWS_PER_LEVEL } else { 0 };
        (self.first_level + gained).min(MAX_LEVEL)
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
            kinds: Default::default(),
            rows: 0,
            score: 0,
            streak: Streak::default(),
            latest_clear: None,
            placed: 0,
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

    pub fn spawn_next(&self, state: &mut State) {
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
            None => self.spawn_next(state),
        }
        state.falling.swapped = true;
        Ok(())
    }

    fn lock(&self, state: &mut State, events: &mut Vec<Event>) {
        let (piece, level) = (state.falling.piece, self.level(state));
        let spin = match state.falling.spin(&state.well) {
            Spin::Mini | Spin::Full if !self.has_guideline_spins => Spin::Classic,
            spin => spin,
        };
        for (x, y) in piece.squares() {
            state.kinds[(y + HIDDEN_ROWS) as usize][x as usize] = Some(piece.kind);
        }
        let rows = state.well.settle(piece);
        remove_rows(&mut state.kinds, rows, Default::default());

        let result =
            LockResult { rows: rows.count_ones() as i32, spin, emptied: state.well.height() == 0 };
        let points = state.streak.record(result) * level;
        state.score += i64::from(points);
        state.rows += result.rows;
        state.placed += 1;
        if rows != 0 || spin != Spin::None {
            let clear = Clear { result, points, rows, age: 0 };
            state.latest_clear = Some(clear);
            events.push(Event::Scored(piece, clear));
        } else {
            events.push(Event::Locked);
        }
        if state.streak.combo > 1 {
            events.push(Event::Combo(state.streak.combo));
        }
        if self.level(state) > level {
            events.push(Event::LevelUp);
        }
        self.spawn_next(state);
    }
}

pub enum Event {
    Shifted,
    Turned,
    Dropped,
    Held,
    /// A piece locked, and neither cleared a row nor made a spin.
    Locked,
    Scored(Tetromino, Clear),
    /// So many pieces in a row have cleared something.
    Combo(i32),
    LevelUp,
}

impl Game for Tetrominoes {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> State {
        let mut state = Self::blank(Seed::random(rng));
        self.spawn_next(&mut state);
        state
    }

    fn legal_moves(&self, state: &State) -> Vec<Move> {
        let is_legal = |step: &Move| match step {
            Move::Hold => self.can_hold(state),
            _ => step.destination(state.falling.piece, &state.well).is_some(),
        };
        Move::ALL.into_iter().filter(is_legal).collect()
    }

    fn all_moves(&self, _deal: &State) -> Vec<Move> {
        Move::ALL.into()
    }

    fn apply(
        &self,
        state: &mut State,
        &step: &Move,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        if step == Move::Hold {
            return self.hold(state).map(|()| events.push(Event::Held));
        }
        let falling = &mut state.falling;
        let from = falling.piece;
        let to = step
            .destination(from, &state.well)
            .ok_or_else(|| msg!("tetrominoes-no-room", step = step.to_string()))?;
        if to != from {
            falling.go_to(to);
        }
        falling.moves += 1;
        match step {
            Move::Drop => {
                state.score += i64::from(2 * (to.y - from.y));
                events.push(Event::Dropped);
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
                events.push(if falling.turned_from.is_some() {
                    Event::Turned
                } else {
                    Event::Shifted
                });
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

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }

    fn critic(&self) -> Option<&dyn Critic<Self>> {
        Some(self)
    }

    fn real_time(&self) -> Option<&dyn RealTime<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl RealTime<Self> for Tetrominoes {
    fn tick(&self, state: &mut State, events: &mut Vec<Event>) {
        if let Some(clear) = &mut state.latest_clear {
            clear.age = clear.age.saturating_add(1);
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
        MOVE_TICKS as u32
    }
}

impl Secrets<Self> for Tetrominoes {
    fn conceal(&self, state: &State, _seat: Seat) -> State {
        let mut seen = State { seed: Seed::HIDDEN, ..state.clone() };
        seen.next.truncate(self.preview);
        seen
    }
}
