use super::beach::{Circle, Place, Reading, fitting};
use super::{notation, view};
use crate::engine::facts::Seed;
use crate::engine::view_prelude::*;

pub const TOP_LEVEL: i32 = 5;
pub const MAX_ROUNDS: i32 = 9;
/// How many readings are kept: more than any straight walk, which alone leaves two answers.
pub const MEMORY: usize = 60;

pub struct HotCold {
    first_level: i32,
    pub rounds: i32,
}

/// A circle that has been found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    pub circle: Circle,
    pub steps: i32,
    pub shortest: i32,
}

impl Find {
    pub fn stars(self) -> i32 {
        1 + i32::from(self.steps <= 4 * self.shortest) + i32::from(self.steps <= 2 * self.shortest)
    }

    /// 100 for each level, less the longer the way.
    fn points(self) -> i32 {
        let level = TOP_LEVEL + 1 - self.circle.radius;
        level * (20 + 80 * self.shortest / self.steps.max(self.shortest).max(1))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub seed: Seed,
    /// From 1.
    pub round: i32,
    pub score: i32,
    /// `None` once concealed.
    pub circle: Option<Circle>,
    pub start: Place,
    pub steps: i32,
    /// The latest last, which is at the cursor. Never empty.
    pub heard: Vec<Reading>,
    /// The rest is for the view.
    pub finds: Vec<Find>,
    pub clock: u32,
}

impl State {
    pub fn now(&self) -> Reading {
        self.heard[self.heard.len() - 1]
    }

    /// The sign of the latest step's change of warmth.
    pub fn trend(&self) -> i32 {
        self.heard
            .iter()
            .nth_back(1)
            .map_or(0, |before| (self.now().warmth - before.warmth).signum())
    }
}

impl HotCold {
    pub fn new(settings: &Settings) -> Self {
        Self {
            first_level: settings.number("level") as i32,
            rounds: settings.number("rounds") as i32,
        }
    }

    /// Each round is a level harder.
    pub fn level(&self, round: i32) -> i32 {
        (self.first_level + round.min(self.rounds) - 1).min(TOP_LEVEL)
    }

    pub fn radius(&self, round: i32) -> i32 {
        TOP_LEVEL + 1 - self.level(round)
    }

    pub fn begin(&self, seed: Seed, round: i32, start: Place) -> State {
        let circle = Circle::hidden(self.radius(round), start, &mut seed.rng(round));
        let heard = vec![Reading { at: start, warmth: circle.warmth(start) }];
        let (circle, finds) = (Some(circle), Vec::new());
        State { seed, round, score: 0, circle, start, steps: 0, heard, finds, clock: 0 }
    }

    fn dig_up(&self, state: &mut State, circle: Circle, events: &mut Events) {
        let find = Find { circle, steps: state.steps, shortest: circle.steps_from(state.start) };
        state.finds.push(find);
        state.score += find.points();
        state.round += 1;
        events.burst(view::area_of(circle), Ink::Yellow, format!("+{}", find.points()));
        events.remark(view::praise(find));
        if state.round <= self.rounds {
            let next = self.begin(state.seed, state.round, state.now().at);
            (state.circle, state.start, state.steps, state.heard) =
                (next.circle, next.start, 0, next.heard);
            events.cue(Cue::LevelUp);
        }
    }
}

impl Game for HotCold {
    type State = State;
    type Move = Direction;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> State {
        self.begin(Seed::random(rng), 1, Place::MIDDLE)
    }

    fn legal_moves(&self, state: &State) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|way| state.now().at.step(*way).is_some()).collect()
    }

    fn apply(
        &self,
        state: &mut State,
        &way: &Direction,
        events: &mut Events,
    ) -> Result<(), Message> {
        let (at, circle) =
            state.now().at.step(way).zip(state.circle).ok_or_else(|| msg!("hot-cold-edge"))?;
        let said = view::feeling(state);
        if state.heard.len() == MEMORY {
            state.heard.remove(0);
        }
        state.heard.push(Reading { at, warmth: circle.warmth(at) });
        state.steps += 1;
        // A step has no sound of its own, which would drown the tone.
        if circle.holds(at) {
            self.dig_up(state, circle, events);
        } else if view::feeling(state) != said {
            events.remark(view::feeling(state));
        }
        Ok(())
    }

    fn status(&self, state: &State) -> Status {
        if state.round > self.rounds { Status::Won } else { Status::Playing }
    }

    fn score(&self, state: &State, _seat: Seat) -> Option<i64> {
        Some(state.score.into())
    }

    fn real_time(&self) -> Option<&dyn RealTime<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl TextFormat for HotCold {
    fn form(&self) -> Form {
        notation::FORM
    }

    fn read_position(&self, block: Block) -> Result<State, Error> {
        notation::read(self, block.text())
    }

    fn write_position(&self, state: &State) -> String {
        notation::write(state)
    }

    fn read_move(&self, text: &str) -> Result<Direction, Message> {
        Direction::read(text)
    }
}

impl Advisor for HotCold {
    /// Heads for the nearest circle that fits. Each step either nears it or rules it out.
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Direction> {
        let at = seen.now().at;
        let centres: Vec<_> =
            fitting(self.radius(seen.round), &seen.heard).map(|it| it.centre).collect();
        let others = centres.iter().filter(|centre| **centre != at);
        let goal = others.min_by_key(|centre| at.steps_to(**centre)).copied();
        let goal = goal.unwrap_or(Place { x: i32::from(at.x == 0), y: at.y });
        let (right, down) = (goal.x - at.x, goal.y - at.y);
        let way = match right.abs() >= down.abs() {
            true if right > 0 => Direction::Right,
            true => Direction::Left,
            false if down > 0 => Direction::Down,
            false => Direction::Up,
        };
        let why = if centres.len() == 1 { "hot-cold-hint-sure" } else { "hot-cold-hint-try" };
        Hint::guess(way, msg!(why, way = way.word()))
    }
}

impl Presenter for HotCold {
    fn scene(&self, state: &State, view: &View) -> Scene {
        view::scene(self, state, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}

impl RealTime<Self> for HotCold {
    fn tick(&self, state: &mut State, _events: &mut Events) {
        state.clock += 1;
    }

    /// Slow enough for a listener to follow the tone.
    fn watch_pace(&self) -> u32 {
        10
    }
}

impl Secrets<Self> for HotCold {
    fn conceal(&self, state: &State, _seat: Seat) -> State {
        State { seed: Seed::HIDDEN, circle: None, ..state.clone() }
    }
}
