//! "How you were read": the player's habits, and which of the opponent's predictors caught them.

use std::cmp::{Ordering, Reverse};

use super::habits::{Habit, HabitCount, Habits};
use super::log::Log;
use super::opponent::Opponent;
use super::strategies::{Agent, Clue};
use crate::engine::prelude::*;

/// The opponent's reasons are found by replaying the match, for at most so many rounds.
const MAX_REPLAYED: usize = 2000;
const MAX_HABITS: usize = 2;
/// Habits and predictors together: more would not fit beside the stage of a small terminal.
const MAX_SENTENCES: usize = 3;

/// The rounds in which the opponent followed one kind of predictor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ClueRecord {
    clue: Clue,
    used: u32,
    won: u32,
    lost: u32,
}

#[derive(Clone, Debug)]
pub struct Summary {
    opponent: Opponent,
    rounds: usize,
    habits: Vec<HabitCount>,
    /// Those that won more than they lost, best first.
    predictors: Vec<ClueRecord>,
}

impl Summary {
    /// How `opponent`, in the second seat, read the first.
    pub fn of(log: &Log, opponent: Opponent) -> Self {
        let mut habits = Habits::default();
        log.since(0, Seat::First).for_each(|round| habits.observe(round));
        let predictors =
            opponent.strategy().map_or_else(Vec::new, |it| replay(log, it.agent().as_mut()));
        Self { opponent, rounds: log.len(), habits: habits.notable(), predictors }
    }

    pub fn sentences(&self) -> Vec<Message> {
        let mut sentences: Vec<Message> =
            self.habits.iter().take(MAX_HABITS).map(habit_sentence).collect();
        if sentences.is_empty() {
            sentences.push(msg!("rps-habit-none"));
        }
        let room = MAX_SENTENCES - sentences.len();
        match self.opponent {
            Opponent::Random => sentences.push(msg!("rps-read-random")),
            Opponent::Robot => sentences.push(msg!("rps-read-robot")),
            Opponent::Quirky(_) => {
                sentences.push(msg!("rps-read-quirk", habit = self.opponent.habit()));
            }
            _ if self.predictors.is_empty() => sentences.push(msg!("rps-read-nothing")),
            _ => sentences.extend(self.predictors.iter().take(room).map(|record| {
                msg!("rps-read", clue = record.clue.key(), won = record.won, used = record.used)
            })),
        }
        if self.rounds > MAX_REPLAYED && self.opponent.learns() {
            sentences.push(msg!("rps-read-in-part", rounds = MAX_REPLAYED));
        }
        sentences
    }
}

fn replay(log: &Log, agent: &mut dyn Agent) -> Vec<ClueRecord> {
    let mut records = Clue::ALL.map(|clue| ClueRecord { clue, used: 0, won: 0, lost: 0 }).to_vec();
    for round in log.since(0, Seat::Second).take(MAX_REPLAYED) {
        let record = &mut records[agent.clue(round.mine) as usize];
        record.used += 1;
        record.won += u32::from(round.result().is_gt());
        record.lost += u32::from(round.result().is_lt());
        agent.observe(round);
    }
    // One lucky round proves nothing.
    records.retain(|record| record.clue != Clue::Chance && record.won > record.lost + 1);
    records.order_by_key(|record| Reverse(record.won - record.lost));
    records
}

pub fn habit_sentence(&HabitCount { habit, times, chances }: &HabitCount) -> Message {
    let own = |after: Option<Ordering>, deed: &str| {
        let after =
            after.map_or("any", |result| ["loss", "tie", "win"][(result as i32 + 1) as usize]);
        msg!("rps-habit-own", after = after, deed = deed)
    };
    let habit = match habit {
        Habit::Favourite(throw) => msg!("rps-habit-favourite", throw = throw.key()),
        Habit::Step(after, steps) => own(after, ["stay", "up", "down"][steps]),
        Habit::Change(after) => own(after, "change"),
        Habit::Follow(steps) => msg!("rps-habit-follow", deed = ["stay", "up", "down"][steps]),
    };
    msg!("rps-habit", habit = habit, times = times, chances = chances)
}
