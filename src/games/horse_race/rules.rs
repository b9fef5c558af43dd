use std::cmp::Ordering;
use std::fmt;

use super::card::Card;
use super::race::{Finish, Race};
use crate::engine::facts::Seed;
use crate::engine::prelude::*;

pub const MAX_RACES: i32 = 9;
/// Ticks for each of the three numbers of the countdown.
pub const COUNTDOWN_TICKS: i32 = 30;
/// Ticks from the finish to the result: usually, and after a photo finish.
const FINISH_TICKS: i32 = 60;
pub const PHOTO_TICKS: i32 = 210;
const PLACE_POINTS: [i32; 3] = [3, 1, 0];
/// The least time between two announcements of a new leader.
const ANNOUNCEMENT_TICKS: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A lane, from 0.
    Pick(usize),
    Cheer,
}

pub const MOVE_NAMES: [&str; 4] = ["1", "2", "3", "cheer"];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MOVE_NAMES[if let Self::Pick(lane) = self { *lane } else { 3 }])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Picking,
    /// With the ticks until the start.
    Counting(i32),
    Running,
    /// With the ticks since the finish.
    Finished(Finish, i32),
}

pub struct HorseRace {
    pub races: i32,
    pub is_varied: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub seed: Seed,
    /// The current race, from 1.
    pub number: i32,
    /// The player's, then those of the two rivals, who get the two lanes after the player's.
    pub points: [i32; 3],
    pub pick: usize,
    pub phase: Phase,
    pub race: Race,
    /// The rest is for the view.
    pub previous: Option<Finish>,
    pub announced_leader: Option<usize>,
    pub cheers: u8,
    pub clock: u32,
}

impl State {
    fn new(seed: Seed) -> Self {
        Self {
            seed,
            number: 1,
            points: [0; 3],
            pick: 0,
            phase: Phase::Picking,
            race: Race::default(),
            previous: None,
            announced_leader: None,
            cheers: 0,
            clock: 0,
        }
    }

    fn run(&mut self, events: &mut Vec<Event>) {
        if let Some(finish) = self.race.advance(self.seed, self.number) {
            self.phase = Phase::Finished(finish, 0);
            return events.push(Event::Finished(finish));
        }
        events.push(Event::Ran);
        let leader = self.race.leader();
        if self.race.tick % ANNOUNCEMENT_TICKS == 0
            && self.announced_leader.replace(leader) != Some(leader)
        {
            events.push(Event::NewLeader(leader));
        }
    }
}

impl HorseRace {
    pub fn new(settings: &Settings) -> Self {
        Self {
            races: settings.number("races") as i32,
            is_varied: settings.word("track") == "varied",
        }
    }

    /// Race `number`, before the pick.
    pub fn before_race(&self, seed: Seed, number: i32) -> State {
        // The events below this one are the race's own lots.
        let card = self.is_varied.then(|| Card::draw(&mut seed.rng(number * 100 + 99)));
        State { number, race: Race { card, ..Race::default() }, ..State::new(seed) }
    }

    /// One race on an even track is only won or lost.
    pub fn keeps_score(&self) -> bool {
        self.races > 1 || self.is_varied
    }

    /// The last race of a series counts double, so that whoever trails still has a hope.
    pub fn is_final(&self, state: &State) -> bool {
        self.races > 1 && state.number == self.races
    }

    fn award(&self, state: &mut State, finish: Finish, events: &mut Vec<Event>) {
        let weight = if self.is_final(state) { 2 } else { 1 };
        let won =
            [0, 1, 2].map(|rival| weight * PLACE_POINTS[finish.place_of((state.pick + rival) % 3)]);
        for (points, won) in state.points.iter_mut().zip(won) {
            *points += won;
        }
        events.push(Event::Awarded { finish, points: won[0] });
        let State { points, pick, clock, .. } = *state;
        let next = self.before_race(state.seed, state.number + 1);
        *state = State { points, pick, previous: Some(finish), clock, ..next };
    }
}

pub enum Event {
    Picked,
    Cheered,
    /// The countdown reached its next number.
    CountedDown,
    Started,
    /// The horses ran for a tick, and none reached the line.
    Ran,
    NewLeader(usize),
    Finished(Finish),
    /// The race's points were given out, of which the player got `points`.
    Awarded {
        finish: Finish,
        points: i32,
    },
}

impl Game for HorseRace {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> State {
        self.before_race(Seed::random(rng), 1)
    }

    fn legal_moves(&self, state: &State) -> Vec<Move> {
        if state.phase == Phase::Picking {
            (0..3).map(Move::Pick).collect()
        } else {
            vec![Move::Cheer]
        }
    }

    fn all_moves(&self, _deal: &State) -> Vec<Move> {
        (0..3).map(Move::Pick).chain([Move::Cheer]).collect()
    }

    fn apply(
        &self,
        state: &mut State,
        &step: &Move,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        match (state.phase, step) {
            (Phase::Picking, Move::Pick(lane)) => {
                (state.pick, state.phase) = (lane, Phase::Counting(3 * COUNTDOWN_TICKS));
                events.push(Event::Picked);
            }
            (Phase::Picking, Move::Cheer) => return Err(msg!("horse-race-pick-first")),
            (_, Move::Pick(_)) => return Err(msg!("horse-race-too-late")),
            (_, Move::Cheer) => {
                state.cheers = (state.cheers + 1) % 6;
                events.push(Event::Cheered);
            }
        }
        Ok(())
    }

    fn status(&self, state: &State) -> Status {
        let [own, first_rival, second_rival] = state.points;
        match own.cmp(&first_rival.max(second_rival)) {
            _ if state.number <= self.races => Status::Playing,
            Ordering::Greater => Status::Won,
            Ordering::Equal => Status::Drawn,
            Ordering::Less => Status::Lost,
        }
    }

    fn score(&self, state: &State, _seat: Seat) -> Option<i64> {
        self.keeps_score().then_some(state.points[0].into())
    }

    fn counts(&self, step: &Move) -> bool {
        *step != Move::Cheer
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

impl RealTime<Self> for HorseRace {
    fn tick(&self, state: &mut State, events: &mut Vec<Event>) {
        state.clock += 1;
        match state.phase {
            Phase::Picking => {}
            Phase::Counting(..=1) => {
                state.phase = Phase::Running;
                events.push(Event::Started);
            }
            Phase::Counting(left) => {
                state.phase = Phase::Counting(left - 1);
                if (left - 1) % COUNTDOWN_TICKS == 0 {
                    events.push(Event::CountedDown);
                }
            }
            Phase::Running => state.run(events),
            Phase::Finished(finish, ticks)
                if ticks < if finish.is_close() { PHOTO_TICKS } else { FINISH_TICKS } =>
            {
                state.phase = Phase::Finished(finish, ticks + 1);
            }
            Phase::Finished(finish, _) => self.award(state, finish, events),
        }
    }
}

impl Secrets<Self> for HorseRace {
    fn conceal(&self, state: &State, _seat: Seat) -> State {
        State { seed: Seed::HIDDEN, ..state.clone() }
    }
}
