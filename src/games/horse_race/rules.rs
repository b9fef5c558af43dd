use std::cmp::Ordering;
use std::fmt;

use super::race::{Finish, Race};
use super::{notation, view};
use crate::engine::facts::{Seed, read_named_move};
use crate::engine::view_prelude::*;

pub const MAX_RACES: i32 = 9;
/// Ticks for each of the three counts before the off.
pub const COUNT: i32 = 30;
/// Ticks from the line to the result, and for a photograph to be studied.
const RUN_OUT: i32 = 60;
pub const DEVELOPING: i32 = 210;
const PLACE_POINTS: [i32; 3] = [3, 1, 0];
/// A change of leader is told at most this often, in ticks.
const COMMENTARY: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A lane, from 0.
    Pick(usize),
    Cheer,
}

const MOVE_NAMES: [&str; 4] = ["1", "2", "3", "cheer"];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MOVE_NAMES[if let Self::Pick(lane) = self { *lane } else { 3 }])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Picking,
    /// With the ticks until the off.
    Counting(i32),
    Running,
    /// With the ticks since the line.
    Finished(Finish, i32),
}

pub struct HorseRace {
    pub races: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub seed: Seed,
    /// The race at hand, from 1.
    pub number: i32,
    /// The player's, then those of the two rivals, who take the next lanes round.
    pub points: [i32; 3],
    pub pick: usize,
    pub phase: Phase,
    pub race: Race,
    /// The rest is for the view.
    pub previous: Option<Finish>,
    pub told_leader: Option<usize>,
    pub cheers: u8,
    pub clock: u32,
}

impl State {
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            number: 1,
            points: [0; 3],
            pick: 0,
            phase: Phase::Picking,
            race: Race::default(),
            previous: None,
            told_leader: None,
            cheers: 0,
            clock: 0,
        }
    }

    fn run(&mut self, events: &mut Events) {
        if let Some(finish) = self.race.advance(self.seed, self.number) {
            self.phase = Phase::Finished(finish, 0);
            events.cue(if finish.is_close() { Cue::Take } else { Cue::Clear });
            return events.remark(view::at_the_line(&finish));
        }
        // Three beats and a rest make a gallop.
        if matches!(self.race.tick % 24, 0 | 5 | 10) {
            events.cue(Cue::Beat);
        }
        let leader = self.race.leader();
        if self.race.tick % COMMENTARY == 0 && self.told_leader.replace(leader) != Some(leader) {
            events.remark(msg!("horse-race-leads", horse = view::name(leader)));
            if leader == self.pick {
                events.cue(Cue::Good);
            }
        }
    }
}

impl HorseRace {
    pub fn new(settings: &Settings) -> Self {
        Self { races: settings.number("races") as i32 }
    }

    /// The last race of a series counts double, so that whoever trails still has a hope.
    pub fn is_final(&self, state: &State) -> bool {
        self.races > 1 && state.number == self.races
    }

    fn award(&self, state: &mut State, finish: Finish, events: &mut Events) {
        let weight = if self.is_final(state) { 2 } else { 1 };
        let won =
            [0, 1, 2].map(|rival| weight * PLACE_POINTS[finish.place_of((state.pick + rival) % 3)]);
        for (points, won) in state.points.iter_mut().zip(won) {
            *points += won;
        }
        events.remark(view::result(&finish, state.pick));
        let label = if self.races > 1 { format!("+{}", won[0]) } else { String::new() };
        if won[0] > 0 {
            events.burst(view::lane_area(state.pick), Ink::Yellow, label);
        }
        if state.number < self.races {
            events.cue(if finish.order[0] == state.pick { Cue::LevelUp } else { Cue::Place });
        }
        let State { points, pick, clock, .. } = *state;
        let (number, previous) = (state.number + 1, Some(finish));
        *state = State { number, points, pick, previous, clock, ..State::new(state.seed) };
    }
}

impl Game for HorseRace {
    type State = State;
    type Move = Move;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> State {
        State::new(Seed::random(rng))
    }

    fn legal_moves(&self, state: &State) -> Vec<Move> {
        if state.phase == Phase::Picking {
            (0..3).map(Move::Pick).collect()
        } else {
            vec![Move::Cheer]
        }
    }

    fn apply(&self, state: &mut State, &step: &Move, events: &mut Events) -> Result<(), Message> {
        match (state.phase, step) {
            (Phase::Picking, Move::Pick(lane)) => {
                (state.pick, state.phase) = (lane, Phase::Counting(3 * COUNT));
                events.cue(Cue::Note(0));
                events.remark(msg!("horse-race-picked", horse = view::name(lane)));
            }
            (Phase::Picking, Move::Cheer) => return Err(msg!("horse-race-pick-first")),
            (_, Move::Pick(_)) => return Err(msg!("horse-race-too-late")),
            (_, Move::Cheer) => {
                state.cheers = (state.cheers + 1) % 6;
                events.cue(Cue::Note(3 + state.cheers));
                events.burst(view::horse_area(state, state.pick), view::SILKS[state.pick], "♥");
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
        (self.races > 1).then_some(state.points[0].into())
    }

    fn counts(&self, step: &Move) -> bool {
        *step != Move::Cheer
    }

    fn real_time(&self) -> Option<&dyn RealTime<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl TextFormat for HorseRace {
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
        read_named_move(text, &MOVE_NAMES)
            .map(|index| if index < 3 { Move::Pick(index) } else { Move::Cheer })
    }
}

impl Advisor for HorseRace {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        match seen.phase {
            Phase::Picking => {
                Hint::guess(Move::Pick(seen.number as usize % 3), msg!("horse-race-hint-pick"))
            }
            _ => Hint::wait(msg!("horse-race-hint-wait")),
        }
    }
}

impl Presenter for HorseRace {
    fn scene(&self, state: &State, view: &View) -> Scene {
        view::scene(self, state, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}

impl RealTime<Self> for HorseRace {
    fn tick(&self, state: &mut State, events: &mut Events) {
        state.clock += 1;
        match state.phase {
            Phase::Picking => {}
            Phase::Counting(..=1) => {
                state.phase = Phase::Running;
                events.cue(Cue::Launch);
                events.remark(msg!("horse-race-off"));
            }
            Phase::Counting(left) => {
                state.phase = Phase::Counting(left - 1);
                if (left - 1) % COUNT == 0 {
                    events.cue(Cue::Note(0));
                }
            }
            Phase::Running => state.run(events),
            Phase::Finished(finish, ticks)
                if ticks < if finish.is_close() { DEVELOPING } else { RUN_OUT } =>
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
