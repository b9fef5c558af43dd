use std::fmt;

use super::{notation, view};
use crate::engine::facts::Seed;
use crate::engine::view_prelude::*;

/// The field is cut into cells that hold one dot each, so dots never overlap.
pub const COLUMNS: usize = 5;
pub const ROWS: usize = 4;
pub const CELLS: usize = COLUMNS * ROWS;
pub const LIVES: i32 = 3;
/// Ticks of empty field before the first dot, of praise, and of showing a mistake.
const HUSH: i32 = 40;
const PRAISE: i32 = 60;
const CORRECTION: i32 = 150;
const POINTS_PER_DOT: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Start,
    Point(CellName),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("start"),
            Self::Point(cell) => cell.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spark {
    pub cell: usize,
    /// How far right and down of its cell's corner it is, so that dots do not stand in rows.
    pub nudge: (i32, i32),
}

impl Spark {
    pub fn name(self) -> CellName {
        CellName::of(self.cell, COLUMNS)
    }

    /// Each place has a note of its own, so the order is also a tune.
    fn note(self) -> Cue {
        Cue::Note((self.cell % COLUMNS + 2 * (ROWS - 1 - self.cell / COLUMNS)) as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Showing,
    Answering,
    Right,
    /// With the cell that was pointed to.
    Wrong(usize),
}

pub struct MemoryDots {
    pub first_dots: usize,
    keeps_places: bool,
    /// Ticks between dots in a short round.
    slowest: i32,
    /// Only the newest dot is seen while they are being shown.
    pub one_at_a_time: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub seed: Seed,
    /// How many dots this round has.
    pub length: usize,
    pub lives: i32,
    pub score: i32,
    pub phase: Phase,
    /// Ticks since the phase began or, within it, the latest dot appeared or was pointed to.
    pub age: i32,
    /// The dots that have appeared, in order. Those to come are drawn only when they do.
    pub shown: Vec<Spark>,
    pub answered: usize,
}

impl State {
    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
        if phase == Phase::Showing {
            (self.shown, self.answered) = (Vec::new(), 0);
        }
    }

    fn point(&mut self, name: CellName, events: &mut Events) -> Result<(), Message> {
        let cell = name.index(COLUMNS, ROWS)?;
        let place = self.shown.iter().position(|spark| spark.cell == cell);
        let place = place.ok_or_else(|| msg!("memory-dots-no-dot", cell = name.to_string()))?;
        if place < self.answered {
            return Err(msg!("memory-dots-already"));
        }
        let spark = self.shown[place];
        if place > self.answered {
            self.lives -= 1;
            self.enter(Phase::Wrong(cell));
            events.cue(Cue::Bad);
            events.remark(view::correction(self));
            return Ok(());
        }
        (self.answered, self.age) = (self.answered + 1, 0);
        events.cue(spark.note());
        let mut label = String::new();
        if self.answered == self.length {
            let points = POINTS_PER_DOT * self.length as i32;
            self.score += points;
            label = format!("+{points}");
            self.enter(Phase::Right);
            events.cue(Cue::Good);
            events.remark(msg!("memory-dots-right", count = self.length));
        }
        events.burst(view::area_of(spark), view::ink(spark), label);
        Ok(())
    }
}

impl MemoryDots {
    pub fn new(settings: &Settings) -> Self {
        let (slowest, one_at_a_time) =
            settings.pick("difficulty", [(65, false), (48, false), (40, true)]);
        let first_dots = settings.number("first-dots") as usize;
        Self { first_dots, keeps_places: settings.word("places") == "kept", slowest, one_at_a_time }
    }

    pub fn ready(&self, seed: Seed) -> State {
        let (length, shown) = (self.first_dots, Vec::new());
        State {
            seed,
            length,
            lives: LIVES,
            score: 0,
            phase: Phase::Ready,
            age: 0,
            shown,
            answered: 0,
        }
    }

    /// Ticks between dots: a longer round goes faster.
    pub fn pace(&self, state: &State) -> i32 {
        self.slowest - state.length as i32
    }

    /// The dots that can be seen now, in the order that they came.
    pub fn visible<'a>(&self, state: &'a State) -> &'a [Spark] {
        let alone = self.one_at_a_time && state.phase == Phase::Showing;
        &state.shown[if alone { state.shown.len().saturating_sub(1) } else { 0 }..]
    }

    fn next_spark(&self, state: &State) -> Spark {
        let draw = if self.keeps_places { 0 } else { state.length as i32 * 10 + state.lives };
        let mut rng = state.seed.rng(draw);
        let mut sparks: [Spark; CELLS] = std::array::from_fn(|cell| Spark {
            cell,
            nudge: (rng.between(0, 2), rng.between(0, 1)),
        });
        rng.shuffle(&mut sparks);
        sparks[state.shown.len()]
    }

    fn show_more(&self, state: &mut State, events: &mut Events) {
        if state.shown.len() == state.length {
            state.enter(Phase::Answering);
            return events.remark(msg!("memory-dots-your-turn"));
        }
        let spark = self.next_spark(state);
        state.shown.push(spark);
        state.age = 0;
        events.cue(spark.note());
        events.remark(msg!("memory-dots-appears", cell = spark.name().to_string()));
    }
}

impl Game for MemoryDots {
    type State = State;
    type Move = Move;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> State {
        self.ready(Seed::random(rng))
    }

    fn legal_moves(&self, state: &State) -> Vec<Move> {
        match state.phase {
            Phase::Ready => vec![Move::Start],
            Phase::Answering => {
                let waiting = by_place(&state.shown[state.answered..]);
                waiting.into_iter().map(|spark| Move::Point(spark.name())).collect()
            }
            _ => Vec::new(),
        }
    }

    fn apply(&self, state: &mut State, &step: &Move, events: &mut Events) -> Result<(), Message> {
        match (state.phase, step) {
            (Phase::Ready, Move::Start) => {
                state.enter(Phase::Showing);
                events.cue(Cue::Select);
                Ok(())
            }
            (Phase::Answering, Move::Point(name)) => state.point(name, events),
            (Phase::Ready, _) => Err(msg!("memory-dots-start-first")),
            (Phase::Answering, _) => Err(msg!("memory-dots-your-turn")),
            _ => Err(msg!("memory-dots-wait")),
        }
    }

    fn status(&self, state: &State) -> Status {
        match state.lives {
            0 => Status::Over,
            _ if state.answered == CELLS => Status::Won,
            _ => Status::Playing,
        }
    }

    fn score(&self, state: &State, _seat: Seat) -> Option<i64> {
        Some(state.score.into())
    }

    fn counts(&self, step: &Move) -> bool {
        *step != Move::Start
    }

    fn real_time(&self) -> Option<&dyn RealTime<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl TextFormat for MemoryDots {
    fn form(&self) -> Form {
        notation::FORM
    }

    fn read_position(&self, block: Block) -> Result<State, Error> {
        notation::read(self, block.text())
    }

    fn write_position(&self, state: &State) -> String {
        notation::write(self, state)
    }

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        if text == "start" { Ok(Move::Start) } else { CellName::read(text).map(Move::Point) }
    }
}

impl Advisor for MemoryDots {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        match seen.phase {
            Phase::Ready => Hint::exact(Move::Start, msg!("memory-dots-hint-start")),
            Phase::Answering => {
                let name = seen.shown[seen.answered].name();
                let why = msg!(
                    "memory-dots-hint-next",
                    cell = name.to_string(),
                    number = seen.answered + 1
                );
                Hint::exact(Move::Point(name), why)
            }
            _ => Hint::wait(msg!("memory-dots-hint-watch")),
        }
    }
}

impl Presenter for MemoryDots {
    fn scene(&self, state: &State, view: &View) -> Scene {
        view::scene(self, state, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}

/// In reading order, which tells nothing of the order that they came in.
pub fn by_place(sparks: &[Spark]) -> Vec<Spark> {
    (0..CELLS).filter_map(|cell| sparks.iter().find(|spark| spark.cell == cell)).copied().collect()
}

impl RealTime<Self> for MemoryDots {
    fn tick(&self, state: &mut State, events: &mut Events) {
        state.age += 1;
        match (state.phase, state.age) {
            (Phase::Showing, age)
                if age >= if state.shown.is_empty() { HUSH } else { self.pace(state) } =>
            {
                self.show_more(state, events);
            }
            (Phase::Right, PRAISE..) => {
                state.length += 1;
                state.enter(Phase::Showing);
            }
            (Phase::Wrong(_), CORRECTION..) => state.enter(Phase::Showing),
            _ => {}
        }
    }

    fn watch_pace(&self) -> u32 {
        20
    }
}

impl Secrets<Self> for MemoryDots {
    /// What has been shown stays, for hints. A position's text never holds its order.
    fn conceal(&self, state: &State, _seat: Seat) -> State {
        State { seed: Seed::HIDDEN, ..state.clone() }
    }
}
