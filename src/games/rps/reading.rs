//! Spots the other side's habit in the rounds so far, by trying each simple opponent in its place.

use super::habits::{Habit, Habits};
use super::opponent::Opponent;
use super::strategies::{Agent, Clue, Quirk};
use super::throw::{Round, Throw};

/// From the simplest, which is preferred among those that fit equally well.
const READABLE: [Opponent; 7] = [
    Opponent::Quirky(Quirk::Same),
    Opponent::Quirky(Quirk::Cycle),
    Opponent::Quirky(Quirk::Copy),
    Opponent::Quirky(Quirk::BeatLast),
    Opponent::Quirky(Quirk::WinStay),
    Opponent::Frequency,
    Opponent::History,
];

/// The odds against chance that make a habit worth trying, if it has never been broken.
const LIKELY: f64 = 9.0;
/// The odds that make it plain to see.
const PLAIN: f64 = 81.0;
/// The odds that a habit needs once it has been broken.
const REGAINED: f64 = 729.0;
/// A favourite is plain to see at so many standard deviations.
const PLAIN_FAVOURITE: f64 = 3.0;

pub struct Reading {
    /// The opponent that has this habit.
    pub like: Opponent,
    /// The one or two throws that the habit allows next.
    pub expected: Vec<Throw>,
    pub is_plain: bool,
}

impl Reading {
    /// `rounds` are seen from the reader's side.
    pub fn of(rounds: &[Round]) -> Option<Self> {
        Self::among(rounds, &|_| true)
    }

    /// Looks only for the habits of the opponents that are `suspected`.
    pub fn among(rounds: &[Round], suspected: &dyn Fn(Opponent) -> bool) -> Option<Self> {
        let mut best: Option<(f64, Self)> = None;
        for like in READABLE.into_iter().filter(|it| suspected(*it)) {
            let (mut agent, mut odds, mut needed) = (like.agent()?, 1.0, LIKELY);
            for round in rounds {
                let expected = expected_of(agent.as_ref());
                if expected.contains(&round.theirs) {
                    odds *= 3.0 / expected.len() as f64;
                } else if !expected.is_empty() {
                    (odds, needed) = (1.0, REGAINED);
                }
                agent.observe(round.flipped());
            }
            let expected = expected_of(agent.as_ref());
            if odds >= needed && best.as_ref().is_none_or(|(most, _)| odds > *most) {
                best = Some((odds, Self { like, expected, is_plain: odds >= PLAIN }));
            }
        }
        match best {
            Some((_, reading)) => (!reading.expected.is_empty()).then_some(reading),
            None => Self::of_favourite(rounds).filter(|it| suspected(it.like)),
        }
    }

    fn of_favourite(rounds: &[Round]) -> Option<Self> {
        let mut habits = Habits::default();
        for round in rounds {
            habits.observe(round.flipped());
        }
        habits.notable().iter().find_map(|count| {
            let Habit::Favourite(throw) = count.habit else { return None };
            let is_plain = count.strength() >= PLAIN_FAVOURITE;
            let like = Opponent::Quirky(Quirk::Favourite);
            // An old favourite may be bait, and answering it again and again is easily read.
            let is_current = rounds.iter().rev().take(3).any(|round| round.theirs == throw);
            is_current.then(|| Self { like, expected: vec![throw], is_plain })
        })
    }

    /// The throw that beats one expected throw and loses to neither.
    pub fn answer(&self) -> Throw {
        let payoff = |throw: &Throw| self.expected.iter().map(|it| throw.payoff(*it)).sum::<i32>();
        Throw::ALL.into_iter().max_by_key(payoff).unwrap_or(Throw::Rock)
    }
}

/// It is empty where the agent would throw by chance.
fn expected_of(agent: &dyn Agent) -> Vec<Throw> {
    Throw::ALL.into_iter().filter(|throw| agent.clue(*throw) != Clue::Chance).collect()
}
