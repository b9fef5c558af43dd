use std::fmt;

use crate::engine::facts::Seed;
use crate::engine::prelude::*;

/// The field is cut into cells that hold one dot each, so dots never overlap.
pub const COLUMNS: usize = 5;
pub const ROWS: usize = 4;
pub const CELLS: usize = COLUMNS * ROWS;
pub const LIVES: i32 = 3;
/// How long the field is empty before the first dot, and the pauses after a right or wrong round.
const LEAD_IN_TICKS: i32 = 40;
const RIGHT_TICKS: i32 = 60;
const WRONG_TICKS: i32 = 150;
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
pub struct Dot {
    pub cell: usize,
    /// How far right and down of its cell's corner it is, so that dots do not stand in rows.
    pub offset: (i32, i32),
}

impl Dot {
    pub fn name(self) -> CellName {
        CellName::of(self.cell, COLUMNS)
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
    pub keeps_places: bool,
    /// Ticks between dots in a short round.
    base_interval: i32,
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
    pub shown: Vec<Dot>,
    pub answered: usize,
}

impl State {
    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
        if phase == Phase::Showing {
            (self.shown, self.answered) = (Vec::new(), 0);
        }
    }

    fn point(&mut self, name: CellName, events: &mut Vec<Event>) -> Result<(), Message> {
        let cell = name.index(COLUMNS, ROWS)?;
        let place = self.shown.iter().position(|dot| dot.cell == cell);
        let place = place.ok_or_else(|| msg!("memory-dots-no-dot", cell = name.to_string()))?;
        if place < self.answered {
            return Err(msg!("memory-dots-already"));
        }
        if place > self.answered {
            self.lives -= 1;
            self.enter(Phase::Wrong(cell));
            events.push(Event::Wrong);
            return Ok(());
        }
        (self.answered, self.age) = (self.answered + 1, 0);
        let points = (self.answered == self.length).then_some(POINTS_PER_DOT * self.length as i32);
        if let Some(points) = points {
            self.score += points;
            self.enter(Phase::Right);
        }
        events.push(Event::Right { dot: self.shown[place], points });
        Ok(())
    }
}

impl MemoryDots {
    pub fn new(settings: &Settings) -> Self {
        let (base_interval, one_at_a_time) =
            settings.pick("difficulty", [(65, false), (48, false), (40, true)]);
        let first_dots = settings.number("first-dots") as usize;
        Self {
            first_dots,
            keeps_places: settings.word("places") == "kept",
            base_interval,
            one_at_a_time,
        }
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
    pub fn interval(&self, state: &State) -> i32 {
        self.base_interval - state.length as i32
    }

    /// The dots that can be seen now, in the order that they came.
    pub fn visible<'a>(&self, state: &'a State) -> &'a [Dot] {
        let alone = self.one_at_a_time && state.phase == Phase::Showing;
        &state.shown[if alone { state.shown.len().saturating_sub(1) } else { 0 }..]
    }

    fn next_dot(&self, state: &State) -> Dot {
        let draw = if self.keeps_places { 0 } else { state.length as i32 * 10 + state.lives };
        let mut rng = state.seed.rng(draw);
        let mut dots: [Dot; CELLS] = std::array::from_fn(|cell| Dot {
            cell,
            offset: (rng.between(0, 2), rng.between(0, 1)),
        });
        rng.shuffle(&mut dots);
        dots[state.shown.len()]
    }

    fn show_more(&self, state: &mut State, events: &mut Vec<Event>) {
        if state.shown.len() == state.length {
            state.enter(Phase::Answering);
            return events.push(Event::AllShown);
        }
        let dot = self.next_dot(state);
        state.shown.push(dot);
        state.age = 0;
        events.push(Event::Appeared(dot));
    }
}

pub enum Event {
    Started,
    Appeared(Dot),
    AllShown,
    /// The right dot was pointed to. The last of a round earns `points`.
    Right {
        dot: Dot,
        points: Option<i32>,
    },
    Wrong,
}

impl Game for MemoryDots {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> State {
        self.ready(Seed::random(rng))
    }

    fn legal_moves(&self, state: &State) -> Vec<Move> {
        match state.phase {
            Phase::Ready => vec![Move::Start],
            Phase::Answering => {
                let waiting = in_reading_order(&state.shown[state.answered..]);
                waiting.into_iter().map(|dot| Move::Point(dot.name())).collect()
            }
            _ => Vec::new(),
        }
    }

    fn all_moves(&self, _deal: &State) -> Vec<Move> {
        let points = (0..CELLS).map(|cell| Move::Point(CellName::of(cell, COLUMNS)));
        points.chain([Move::Start]).collect()
    }

    fn apply(
        &self,
        state: &mut State,
        &step: &Move,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        match (state.phase, step) {
            (Phase::Ready, Move::Start) => {
                state.enter(Phase::Showing);
                events.push(Event::Started);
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

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

/// The dots by rows, which hides the order that they appeared in.
pub fn in_reading_order(dots: &[Dot]) -> Vec<Dot> {
    (0..CELLS).filter_map(|cell| dots.iter().find(|dot| dot.cell == cell)).copied().collect()
}

impl RealTime<Self> for MemoryDots {
    fn tick(&self, state: &mut State, events: &mut Vec<Event>) {
        state.age += 1;
        match (state.phase, state.age) {
            (Phase::Showing, age)
                if age
                    >= if state.shown.is_empty() {
                        LEAD_IN_TICKS
                    } else {
                        self.interval(state)
                    } =>
            {
                self.show_more(state, events);
            }
            (Phase::Right, RIGHT_TICKS..) => {
                state.length += 1;
                state.enter(Phase::Showing);
            }
            (Phase::Wrong(_), WRONG_TICKS..) => state.enter(Phase::Showing),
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

    fn tests_memory(&self) -> bool {
        true
    }
}
