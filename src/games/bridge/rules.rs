use std::{fmt, iter};

use super::course::{Ball, Course, TRACK, WIDTH};
use super::{notation, view};
use crate::engine::facts::{Seed, read_named_move};
use crate::engine::view_prelude::*;

pub const MAX_BALLS: i32 = 30;
/// Ticks from a roll until the ball reaches the bridge, and until the next ball.
pub const ARRIVAL: i32 = 45;
pub const ROLL: i32 = 115;
/// For each ball in a row that passed before this one, up to five.
const STREAK_BONUS: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Start,
    Roll,
}

impl Move {
    const NAMES: [&str; 2] = ["start", "roll"];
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
    /// The ball's speed, in percent.
    haste: i32,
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
        matches!(self.phase, Phase::Rolling(ARRIVAL..))
    }

    /// The ball in play, from 0.
    pub fn ball_index(&self) -> i32 {
        self.scores.len() as i32 - i32::from(self.has_arrived())
    }

    fn arrive(&mut self, events: &mut Events) {
        let at = view::gate(self.ball.x + self.course.wind);
        let Some(arch) = self.course.arch_from(self.ball.x) else {
            self.scores.push(0);
            events.cue(Cue::Hit);
            events.burst(at, Ink::Grey, "0");
            return events.remark(view::verdict(self));
        };
        let points = arch.points() + streak_bonus(self.streak());
        self.scores.push(points);
        events.cue(if arch.points() == self.course.most_points() { Cue::Clear } else { Cue::Good });
        events.burst(at, Ink::Yellow, format!("+{points}"));
        events.remark(view::verdict(self));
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
            haste: settings.pick("difficulty", [65, 100, 135]),
        }
    }

    /// The bridge and the ball of a turn, from 0.
    fn turn(&self, seed: Seed, index: i32) -> (Course, Ball) {
        let (stage, mut rng) = ((index * 9 / (self.balls - 1).max(1)).min(9), seed.rng(index));
        let speed = (22 + 3 * stage) * self.haste / 100;
        let (x, speed) = if index % 2 == 0 { (TRACK.0, speed) } else { (TRACK.1, -speed) };
        (Course::new(stage, self.windy, &mut rng), Ball { x, speed })
    }

    pub fn ready(&self, seed: Seed, scores: Vec<i32>) -> State {
        let (course, ball) = self.turn(seed, scores.len() as i32);
        State { seed, scores, course, ball, phase: Phase::Ready, clock: 0 }
    }

    /// The score if every ball went through the narrowest arch, which no seed changes.
    pub fn perfect_score(&self) -> i32 {
        let best = |index| self.turn(Seed::HIDDEN, index).0.most_points() + streak_bonus(index);
        (0..self.balls).map(best).sum()
    }
}

impl Game for Bridge {
    type State = State;
    type Move = Move;
    type Event = Effect; // TRANSITIONAL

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

    fn apply(&self, state: &mut State, &step: &Move, events: &mut Events) -> Result<(), Message> {
        let (phase, cue) = match (state.phase, step) {
            (Phase::Ready, Move::Start) => (Phase::Aiming, Cue::Select),
            (Phase::Aiming, Move::Roll) => (Phase::Rolling(0), Cue::Launch),
            (Phase::Ready, Move::Roll) => return Err(msg!("bridge-start-first")),
            (Phase::Aiming, Move::Start) => return Err(msg!("bridge-started")),
            (Phase::Rolling(_), _) => return Err(msg!("bridge-rolling")),
        };
        state.phase = phase;
        events.cue(cue);
        Ok(())
    }

    fn status(&self, state: &State) -> Status {
        let settled = state.phase == Phase::Rolling(ROLL) || !state.has_arrived();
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

    fn real_time(&self) -> Option<&dyn RealTime<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl TextFormat for Bridge {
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
        read_named_move(text, &Move::NAMES).map(|index| [Move::Start, Move::Roll][index])
    }
}

impl Advisor for Bridge {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        match seen.phase {
            Phase::Ready => return Hint::guess(Move::Start, msg!("bridge-hint-start")),
            Phase::Rolling(_) => return Hint::wait(msg!("bridge-rolling")),
            Phase::Aiming => {}
        }
        // A position may have an arch that the wind puts out of reach, so look there and back.
        let run = iter::successors(Some(seen.ball), |ball| Some(ball.advanced()));
        let lap = run.take((2 * WIDTH / seen.ball.speed.abs()) as usize);
        let points = lap.map(|ball| seen.course.points_from(ball.x)).max().unwrap_or(0);
        let roll = msg!("bridge-hint-roll", points = points);
        match seen.course.points_from(seen.ball.x) {
            now if now == seen.course.most_points() => Hint::exact(Move::Roll, roll),
            now if now == points => Hint::guess(Move::Roll, roll),
            _ => Hint::wait(msg!(
                "bridge-hint-wait",
                points = points,
                wind = seen.course.wind.signum()
            )),
        }
    }
}

impl Presenter for Bridge {
    fn scene(&self, state: &State, view: &View) -> Scene {
        view::scene(self, state, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}

impl RealTime<Self> for Bridge {
    fn tick(&self, state: &mut State, events: &mut Events) {
        state.clock += 1;
        match state.phase {
            Phase::Ready => {}
            Phase::Aiming => {
                let ball = state.ball.advanced();
                if ball.speed != state.ball.speed {
                    events.cue(Cue::Beat);
                }
                state.ball = ball;
            }
            Phase::Rolling(ROLL..) => {
                (state.course, state.ball) = self.turn(state.seed, state.scores.len() as i32);
                state.phase = Phase::Aiming;
                events.cue(Cue::Place);
            }
            Phase::Rolling(ticks) => {
                state.phase = Phase::Rolling(ticks + 1);
                if ticks + 1 == ARRIVAL {
                    state.arrive(events);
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
