//! A player's habits, counted round by round and reported after the match.

use std::cmp::Ordering;

use super::throw::{Round, Throw};
use crate::engine::order::Sorting;

/// A habit is reported when it is this many standard deviations above chance. About one match in
/// five of random throws shows one anyway, so it is given as a count, not as a verdict.
const MIN_STRENGTH: f64 = 2.3;

const RESULTS: [Ordering; 3] = [Ordering::Less, Ordering::Equal, Ordering::Greater];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Favourite(Throw),
    /// Going so many steps round the circle from one's last throw, after this result or any.
    Step(Option<Ordering>, usize),
    /// Changing one's throw, after this result or any.
    Change(Option<Ordering>),
    /// Going so many steps round the circle from the other side's last throw.
    Follow(usize),
}

impl Habit {
    /// Whether `throw` keeps to it after the round `last`.
    pub fn fits(self, last: Round, throw: Throw) -> bool {
        let applies = |after: Option<Ordering>| after.is_none_or(|it| it == last.result());
        match self {
            Self::Favourite(favourite) => throw == favourite,
            Self::Step(after, steps) => applies(after) && throw == last.mine.turned(steps),
            Self::Change(after) => applies(after) && throw != last.mine,
            Self::Follow(steps) => throw == last.theirs.turned(steps),
        }
    }
}

/// A habit that showed `times` out of `chances`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HabitCount {
    pub habit: Habit,
    pub times: u32,
    pub chances: u32,
}

impl HabitCount {
    /// Standard deviations above chance.
    pub fn strength(&self) -> f64 {
        let thirds = if matches!(self.habit, Habit::Change(_)) { 2.0 } else { 1.0 };
        let chances = f64::from(self.chances);
        (3.0 * f64::from(self.times) - thirds * chances) / (2.0 * chances.max(1.0)).sqrt()
    }

    /// Whether both describe the same throws, so that one of them is enough.
    fn overlaps(&self, other: &Self) -> bool {
        match (self.habit, other.habit) {
            (Habit::Favourite(_), Habit::Favourite(_)) => true,
            (Habit::Favourite(_), _) | (_, Habit::Favourite(_)) => false,
            (
                Habit::Step(Some(a), _) | Habit::Change(Some(a)),
                Habit::Step(Some(b), _) | Habit::Change(Some(b)),
            ) => a == b,
            _ => true,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    last: Option<Round>,
    throws: [u32; 3],
    /// By the last result, then by the steps from one's own last throw.
    steps: [[u32; 3]; 3],
    /// By the steps from the other side's last throw.
    follows: [u32; 3],
}

impl Habits {
    /// `round` is seen from the side whose habits these are.
    pub fn observe(&mut self, round: Round) {
        self.throws[round.mine.index()] += 1;
        if let Some(last) = self.last.replace(round) {
            self.steps[(last.result() as i32 + 1) as usize][round.mine.steps_from(last.mine)] += 1;
            self.follows[round.mine.steps_from(last.theirs)] += 1;
        }
    }

    /// The clearest habits, strongest first.
    pub fn notable(&self) -> Vec<HabitCount> {
        let mut candidates = self.candidates();
        candidates.retain(|count| count.strength() >= MIN_STRENGTH);
        candidates.order_by(|a, b| b.strength().total_cmp(&a.strength()));
        let mut notable: Vec<HabitCount> = Vec::new();
        for candidate in candidates {
            if !notable.iter().any(|told| told.overlaps(&candidate)) {
                notable.push(candidate);
            }
        }
        notable
    }

    fn candidates(&self) -> Vec<HabitCount> {
        let count = |habit, times, counts: [u32; 3]| HabitCount {
            habit,
            times,
            chances: counts.iter().sum(),
        };
        let mut all = Vec::new();
        all.extend(
            Throw::ALL.map(|throw| {
                count(Habit::Favourite(throw), self.throws[throw.index()], self.throws)
            }),
        );
        let overall = [0, 1, 2].map(|step| self.steps.iter().map(|counts| counts[step]).sum());
        for (after, counts) in
            [(None, overall)].into_iter().chain(RESULTS.map(Some).into_iter().zip(self.steps))
        {
            all.extend((0..3).map(|step| count(Habit::Step(after, step), counts[step], counts)));
            all.push(count(Habit::Change(after), counts[1] + counts[2], counts));
        }
        all.extend((0..3).map(|step| count(Habit::Follow(step), self.follows[step], self.follows)));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    fn notable(seed: u64, rounds: u32, rule: impl Fn(Round, &mut Rng) -> Throw) -> Vec<HabitCount> {
        let (mut habits, mut rng) = (Habits::default(), Rng::new(seed));
        let mut last = Round { mine: Throw::Rock, theirs: Throw::Rock };
        for _ in 0..rounds {
            last = Round { mine: rule(last, &mut rng), theirs: Throw::random(&mut rng) };
            habits.observe(last);
        }
        habits.notable()
    }

    #[test]
    fn a_plain_rule_is_found_with_its_count() {
        let found = |habit, times| HabitCount { habit, times, chances: times };
        assert_eq!(
            notable(1, 30, |_, _| Throw::Paper)[0],
            found(Habit::Favourite(Throw::Paper), 30)
        );
        assert_eq!(
            notable(1, 30, |last, _| last.mine.counter()),
            [found(Habit::Step(None, 1), 29)]
        );
        assert_eq!(notable(1, 30, |last, _| last.theirs)[0], found(Habit::Follow(0), 29));
    }

    #[test]
    fn win_stay_and_lose_shift_are_told_apart() {
        let found = notable(2, 300, |last, rng| match last.result() {
            Ordering::Greater => last.mine,
            Ordering::Less => last.mine.turned(1 + rng.index(2)),
            Ordering::Equal => Throw::random(rng),
        });
        let habits: Vec<Habit> = found.iter().map(|count| count.habit).collect();
        assert_eq!(
            habits[..2],
            [Habit::Step(Some(Ordering::Greater), 0), Habit::Change(Some(Ordering::Less))]
        );
    }

    #[test]
    fn random_play_seldom_shows_a_habit() {
        let shown = (0..500)
            .filter(|&seed| !notable(seed, 30, |_, rng| Throw::random(rng)).is_empty())
            .count();
        assert!(shown < 150, "{shown}");
    }
}
