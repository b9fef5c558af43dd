//! "How it read you": the player's habits, and which of the opponent's predictors caught them.

use std::cmp::{Ordering, Reverse};

use super::habits::{Finding, Habit, Habits};
use super::log::Log;
use super::minds::{Clue, Mind};
use super::opponents::Opponent;
use crate::engine::prelude::*;

/// The opponent's reasons are found by thinking the match through again, for so many rounds.
const RETRACED: usize = 2000;
const HABITS_TOLD: usize = 2;
/// Habits and predictors together: more would not fit beside the stage of a small terminal.
const ALL_TOLD: usize = 3;

/// The rounds in which the opponent followed one kind of predictor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Record {
    clue: Clue,
    used: u32,
    won: u32,
    lost: u32,
}

#[derive(Clone, Debug)]
pub struct Reading {
    opponent: Opponent,
    rounds: usize,
    habits: Vec<Finding>,
    /// Those that won more than they lost, best first.
    predictors: Vec<Record>,
}

impl Reading {
    /// How `opponent`, in the second seat, read the first.
    pub fn of(log: &Log, opponent: Opponent) -> Self {
        let mut habits = Habits::default();
        log.since(0, Seat::First).for_each(|round| habits.observe(round));
        let predictors =
            opponent.mind().map_or_else(Vec::new, |mut mind| retrace(log, mind.as_mut()));
        Self { opponent, rounds: log.len(), habits: habits.findings(), predictors }
    }

    pub fn sentences(&self) -> Vec<Message> {
        let mut sentences: Vec<Message> =
            self.habits.iter().take(HABITS_TOLD).map(habit_sentence).collect();
        if sentences.is_empty() {
            sentences.push(msg!("rps-habit-none"));
        }
        let room = ALL_TOLD - sentences.len();
        match self.opponent {
            Opponent::Random => sentences.push(msg!("rps-read-random")),
            Opponent::Robot => sentences.push(msg!("rps-read-robot")),
            _ if self.predictors.is_empty() => sentences.push(msg!("rps-read-nothing")),
            _ => sentences.extend(self.predictors.iter().take(room).map(|record| {
                msg!("rps-read", clue = record.clue.key(), won = record.won, used = record.used)
            })),
        }
        if self.rounds > RETRACED && !matches!(self.opponent, Opponent::Random | Opponent::Robot) {
            sentences.push(msg!("rps-read-in-part", rounds = RETRACED));
        }
        sentences
    }
}

fn retrace(log: &Log, mind: &mut dyn Mind) -> Vec<Record> {
    let mut records = Clue::ALL.map(|clue| Record { clue, used: 0, won: 0, lost: 0 }).to_vec();
    for round in log.since(0, Seat::Second).take(RETRACED) {
        let record = &mut records[mind.clue(round.mine) as usize];
        record.used += 1;
        record.won += u32::from(round.result().is_gt());
        record.lost += u32::from(round.result().is_lt());
        mind.observe(round);
    }
    // One lucky round is no reading.
    records.retain(|record| record.clue != Clue::Chance && record.won > record.lost + 1);
    records.order_by_key(|record| Reverse(record.won - record.lost));
    records
}

fn habit_sentence(&Finding { habit, times, chances }: &Finding) -> Message {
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
