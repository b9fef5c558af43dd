use super::beach::{Beach, Circle, Place, Reading};
use crate::engine::facts::Seed;
use crate::engine::prelude::*;

pub const MAX_LEVEL: i32 = 5;
pub const MAX_ROUNDS: i32 = 9;
/// More than any straight walk gives, since readings along one line fit two mirrored circles.
pub const MAX_READINGS: usize = 60;

pub struct HotCold {
    first_level: i32,
    pub rounds: i32,
    pub beach: Beach,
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

    /// 100 for each level by the shortest way, and fewer by a longer one.
    pub fn points(self) -> i32 {
        let level = MAX_LEVEL + 1 - self.circle.radius;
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
    /// Oldest first, so the last is at the cursor. Never empty.
    pub readings: Vec<Reading>,
    /// The rest is for the view.
    pub finds: Vec<Find>,
    pub clock: u32,
}

impl State {
    pub fn now(&self) -> Reading {
        self.readings[self.readings.len() - 1]
    }

    /// The sign of the latest step's change of warmth.
    pub fn trend(&self) -> i32 {
        self.readings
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
            beach: settings.pick("beach", [Beach::WIDE, Beach::TALL]),
        }
    }

    /// Each round is a level harder.
    pub fn level(&self, round: i32) -> i32 {
        (self.first_level + round.min(self.rounds) - 1).min(MAX_LEVEL)
    }

    pub fn radius(&self, round: i32) -> i32 {
        MAX_LEVEL + 1 - self.level(round)
    }

    pub fn begin(&self, seed: Seed, round: i32, start: Place) -> State {
        let circle = self.beach.hide_circle(self.radius(round), start, &mut seed.rng(round));
        let readings = vec![Reading { at: start, warmth: circle.warmth(start) }];
        let (circle, finds) = (Some(circle), Vec::new());
        State { seed, round, score: 0, circle, start, steps: 0, readings, finds, clock: 0 }
    }

    fn end_round(&self, state: &mut State, circle: Circle, events: &mut Vec<Event>) {
        let find = Find {
            circle,
            steps: state.steps,
            shortest: self.beach.steps_into(circle, state.start),
        };
        state.finds.push(find);
        state.score += find.points();
        state.round += 1;
        events.push(Event::Found(find));
        if state.round <= self.rounds {
            let next = self.begin(state.seed, state.round, state.now().at);
            (state.circle, state.start, state.steps, state.readings) =
                (next.circle, next.start, 0, next.readings);
        }
    }
}

pub enum Event {
    /// A step that found nothing, with the warmth and [`State::trend`] from before it.
    Stepped {
        old_warmth: i32,
        old_trend: i32,
    },
    Found(Find),
}

impl Game for HotCold {
    type State = State;
    type Move = Direction;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> State {
        self.begin(Seed::random(rng), 1, self.beach.middle())
    }

    fn legal_moves(&self, state: &State) -> Vec<Direction> {
        Direction::ALL
            .into_iter()
            .filter(|way| self.beach.step(state.now().at, *way).is_some())
            .collect()
    }

    fn all_moves(&self, _deal: &State) -> Vec<Direction> {
        Direction::ALL.into()
    }

    fn apply(
        &self,
        state: &mut State,
        &way: &Direction,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        let (at, circle) = self
            .beach
            .step(state.now().at, way)
            .zip(state.circle)
            .ok_or_else(|| msg!("hot-cold-edge"))?;
        let (old_warmth, old_trend) = (state.now().warmth, state.trend());
        if state.readings.len() == MAX_READINGS {
            state.readings.remove(0);
        }
        state.readings.push(Reading { at, warmth: circle.warmth(at) });
        state.steps += 1;
        if circle.contains(at) {
            self.end_round(state, circle, events);
        } else {
            events.push(Event::Stepped { old_warmth, old_trend });
        }
        Ok(())
    }

    fn status(&self, state: &State) -> Status {
        if state.round > self.rounds { Status::Won } else { Status::Playing }
    }

    fn score(&self, state: &State, _seat: Seat) -> Option<i64> {
        Some(state.score.into())
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }

    fn real_time(&self) -> Option<&dyn RealTime<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl RealTime<Self> for HotCold {
    fn tick(&self, state: &mut State, _events: &mut Vec<Event>) {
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
