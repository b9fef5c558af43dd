use std::fmt;

use super::course::{Ball, Course, TRACK};
use crate::engine::facts::Seed;
use crate::engine::prelude::*;

pub const MAX_BALLS: i32 = 30;
/// Ticks from a roll until the ball reaches the bridge, and until the next ball.
pub const ARRIVAL_TICKS: i32 = 45;
pub const ROLL_TICKS: i32 = 115;
/// Points for each ball in a row that passed before this one, up to five.
const STREAK_BONUS: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Start,
    Roll,
}

impl Move {
    pub const NAMES: [&str; 2] = ["start", "roll"];
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Aiming,
    /// With the ticks since the roll.
    Rolling(i32),
}

pub struct Bridge {
    pub balls: i32,
    windy: bool,
    speed_percent: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub seed: Seed,
    /// What each earlier ball scored, and this one once it has arrived.
    pub scores: Vec<i32>,
    pub course: Course,
    pub ball: Ball,
    pub phase: Phase,
    /// Ticks so far, for the view.
    pub clock: u32,
}

impl State {
    pub fn streak(&self) -> i32 {
        self.scores.iter().rev().take_while(|points| **points > 0).count() as i32
    }

    pub fn has_arrived(&self) -> bool {
        matches!(self.phase, Phase::Rolling(ARRIVAL_TICKS..))
    }

    /// The ball in play, from 0.
    pub fn ball_index(&self) -> i32 {
        self.scores.len() as i32 - i32::from(self.has_arrived())
    }
}

pub fn streak_bonus(streak: i32) -> i32 {
    STREAK_BONUS * streak.min(5)
}

impl Bridge {
    pub fn new(settings: &Settings) -> Self {
        Self {
            balls: settings.number("balls") as i32,
            windy: settings.is_on("wind"),
            speed_percent: settings.pick("difficulty", [65, 100, 135]),
        }
    }

    /// The bridge and the ball of a turn, from 0.
    fn set_up(&self, seed: Seed, index: i32) -> (Course, Ball) {
        let (stage, mut rng) = ((index * 9 / (self.balls - 1).max(1)).min(9), seed.rng(index));
        let pace = (22 + 3 * stage) * self.speed_percent / 100;
        let (x, sign) = if index % 2 == 0 { (TRACK.0, 1) } else { (TRACK.1, -1) };
        (Course::new(stage, self.windy, &mut rng), Ball { x, speed: sign * pace })
    }

    pub fn ready(&self, seed: Seed, scores: Vec<i32>) -> State {
        let (course, ball) = self.set_up(seed, scores.len() as i32);
        State { seed, scores, course, ball, phase: Phase::Ready, clock: 0 }
    }

    /// The score if every ball went through the narrowest arch, which no seed changes.
    pub fn perfect_score(&self) -> i32 {
        let best = |index| self.set_up(Seed::HIDDEN, index).0.max_points() + streak_bonus(index);
        (0..self.balls).map(best).sum()
    }
}

pub enum Event {
    Started,
    /// The ball turned back at an end of its row.
    Bounced,
    Rolled,
    /// The ball reached the bridge, and scored 0 if it hit a pier.
    Arrived {
        points: i32,
    },
    NextBall,
}

impl Game for Bridge {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> State {
        self.ready(Seed::random(rng), Vec::new())
    }

    fn legal_moves(&self, state: &State) -> Vec<Move> {
        match state.phase {
            Phase::Ready => vec![Move::Start],
            Phase::Aiming => vec![Move::Roll],
            Phase::Rolling(_) => Vec::new(),
        }
    }

    fn all_moves(&self, _deal: &State) -> Vec<Move> {
        vec![Move::Start, Move::Roll]
    }

    fn apply(
        &self,
        state: &mut State,
        &step: &Move,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        let (phase, event) = match (state.phase, step) {
            (Phase::Ready, Move::Start) => (Phase::Aiming, Event::Started),
            (Phase::Aiming, Move::Roll) => (Phase::Rolling(0), Event::Rolled),
            (Phase::Ready, Move::Roll) => return Err(msg!("bridge-start-first")),
            (Phase::Aiming, Move::Start) => return Err(msg!("bridge-started")),
            (Phase::Rolling(_), _) => return Err(msg!("bridge-rolling")),
        };
        state.phase = phase;
        events.push(event);
        Ok(())
    }

    fn status(&self, state: &State) -> Status {
        let settled = state.phase == Phase::Rolling(ROLL_TICKS) || !state.has_arrived();
        if settled && state.scores.len() as i32 >= self.balls {
            Status::Over
        } else {
            Status::Playing
        }
    }

    fn score(&self, state: &State, _seat: Seat) -> Option<i64> {
        Some(state.scores.iter().sum::<i32>().into())
    }

    fn counts(&self, step: &Move) -> bool {
        *step == Move::Roll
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

impl RealTime<Self> for Bridge {
    fn tick(&self, state: &mut State, events: &mut Vec<Event>) {
        state.clock += 1;
        match state.phase {
            Phase::Ready => {}
            Phase::Aiming => {
                let ball = state.ball.advanced();
                if ball.speed != state.ball.speed {
                    events.push(Event::Bounced);
                }
                state.ball = ball;
            }
            Phase::Rolling(ROLL_TICKS..) => {
                (state.course, state.ball) = self.set_up(state.seed, state.scores.len() as i32);
                state.phase = Phase::Aiming;
                events.push(Event::NextBall);
            }
            Phase::Rolling(ticks) => {
                state.phase = Phase::Rolling(ticks + 1);
                if ticks + 1 == ARRIVAL_TICKS {
                    let arch = state.course.arch_from(state.ball.x);
                    let points =
                        arch.map_or(0, |arch| arch.points() + streak_bonus(state.streak()));
                    state.scores.push(points);
                    events.push(Event::Arrived { points });
                }
            }
        }
    }
}

impl Secrets<Self> for Bridge {
    fn conceal(&self, state: &State, _seat: Seat) -> State {
        State { seed: Seed::HIDDEN, ..state.clone() }
    }
}
