use std::cmp::Ordering;

use proptest::prelude::{prop_assert_eq, proptest};

use super::matcher::{HistoryMatcher, MEMORY, Whose};
use super::{Agent, Champion, Clue, Frequency, History, Iocaine, Random};
use crate::engine::rng::Rng;
use crate::games::rps::tests::rounds;
use crate::games::rps::throw::{Round, Throw};
use crate::testing::cases;

/// A player who follows `rule` from the last round so many times in a hundred, and chance otherwise.
struct Habitual {
    rule: fn(Round, &mut Rng) -> Throw,
    percent: u32,
    last: Option<Round>,
}

impl Agent for Habitual {
    fn observe(&mut self, round: Round) {
        self.last = Some(round);
    }

    fn choose(&self, rng: &mut Rng) -> Throw {
        match self.last {
            Some(last) if rng.chance(self.percent, 100) => (self.rule)(last, rng),
            _ => Throw::random(rng),
        }
    }

    fn clue(&self, _: Throw) -> Clue {
        Clue::Chance
    }
}

fn win_stay_lose_shift(last: Round, rng: &mut Rng) -> Throw {
    if last.result() == Ordering::Greater { last.mine } else { last.mine.turned(1 + rng.index(2)) }
}

/// Rounds won less rounds lost by `first`.
fn margin(first: &mut dyn Agent, second: &mut dyn Agent, rounds: u32, rng: &mut Rng) -> i32 {
    let mut margin = 0;
    for _ in 0..rounds {
        let round = Round { mine: first.choose(rng), theirs: second.choose(rng) };
        first.observe(round);
        second.observe(round.flipped());
        margin += round.mine.payoff(round.theirs);
    }
    margin
}

#[test]
fn the_matcher_agrees_with_a_plain_search() {
    let searches = [(Whose::Theirs, MEMORY), (Whose::Mine, 10), (Whose::Both, 100)];
    proptest!(cases(1), |(all in rounds(MEMORY + 200))| {
        let mut matcher = HistoryMatcher::default();
        for (latest, &round) in all.iter().enumerate() {
            matcher.observe(round);
            let rounds = &all[..=latest];
            for (whose, horizon) in searches {
                let length = |end: usize| {
                    let pairs = rounds[..end].iter().rev().zip(rounds.iter().rev());
                    pairs.take_while(|&(&old, &new)| whose.symbol(old) == whose.symbol(new)).count()
                };
                let ends = rounds.len().saturating_sub(horizon)..rounds.len();
                let best = ends.filter(|&end| length(end) > 0).max_by_key(|&end| length(end));
                prop_assert_eq!(matcher.after_match(whose, horizon), best.map(|end| rounds[end]));
            }
        }
    });
}

#[test]
fn frequency_beats_the_commonest_throw_and_history_the_next_of_a_run() {
    use Throw::{Paper, Rock, Scissors};
    let (mut frequency, mut history) = (Frequency::default(), History::default());
    for theirs in [Rock, Paper, Scissors, Paper, Paper, Rock, Paper] {
        frequency.observe(Round { mine: Rock, theirs });
        history.observe(Round { mine: Rock, theirs });
    }
    assert_eq!(frequency.choose(&mut Rng::new(1)), Scissors);
    assert_eq!(history.choose(&mut Rng::new(1)), Rock);
}

#[test]
fn each_strategy_beats_the_simpler_ones() {
    let rng = &mut Rng::new(2);
    assert!(margin(&mut Iocaine::default(), &mut Frequency::default(), 1000, rng) > 300);
    assert!(margin(&mut Iocaine::default(), &mut History::default(), 1000, rng) > 700);
    assert!(margin(&mut Champion::default(), &mut Frequency::default(), 1000, rng) > 300);
    assert!(margin(&mut Champion::default(), &mut History::default(), 1000, rng) > 700);
    assert!(margin(&mut Champion::default(), &mut Iocaine::default(), 10_000, rng) > 100);
}

#[test]
fn the_champion_learns_human_habits_within_thirty_rounds() {
    let rules: [fn(Round, &mut Rng) -> Throw; 5] = [
        win_stay_lose_shift,
        |_, _| Throw::Scissors,
        |last, _| last.mine.counter(),
        |last, _| last.theirs,
        |last, _| last.theirs.counter(),
    ];
    let rng = &mut Rng::new(3);
    for (index, rule) in rules.into_iter().enumerate() {
        let mut play = || {
            margin(
                &mut Champion::default(),
                &mut Habitual { rule, percent: 70, last: None },
                30,
                rng,
            )
        };
        let mean = (0..40).map(|_| play()).sum::<i32>() / 40;
        // Knowing the rule from the start would win 21, and about 12 against the first.
        assert!(mean >= if index == 0 { 7 } else { 15 }, "habit {index}: {mean}");
    }
}

#[test]
fn the_champion_notices_a_new_habit_after_a_long_old_one() {
    let (mut champion, rng) = (Champion::default(), &mut Rng::new(4));
    margin(&mut champion, &mut Random, 2000, rng);
    let mut against = |rule, rounds| {
        margin(&mut champion, &mut Habitual { rule, percent: 100, last: None }, rounds, rng)
    };
    assert!(against(|_, _| Throw::Rock, 5000) > 4950);
    assert!(against(|last, _| last.theirs.counter(), 100) > 70);
}

#[test]
fn the_champion_falls_back_on_chance_against_a_rival_who_samples_it() {
    let (mut champion, mut rng) = (Champion::default(), Rng::new(5));
    let mut margin = 0;
    for _ in 0..3000 {
        // The rival samples a copy of the champion, but cannot know the real draw.
        let mut counts = [0; 3];
        (0..9).for_each(|_| counts[champion.choose(&mut rng).index()] += 1);
        let gain = |throw: &Throw| {
            Throw::ALL.map(|mine| counts[mine.index()] * throw.payoff(mine)).iter().sum::<i32>()
        };
        let theirs = Throw::ALL.into_iter().max_by_key(gain).unwrap();
        let mine = champion.choose(&mut rng);
        champion.observe(Round { mine, theirs });
        margin += mine.payoff(theirs);
    }
    assert!(margin > -300, "{margin}");
}

#[test]
fn the_champion_names_the_habit_that_it_has_found() {
    let clue = |rule| {
        let (mut champion, rng) = (Champion::default(), &mut Rng::new(6));
        margin(&mut champion, &mut Habitual { rule, percent: 70, last: None }, 200, rng);
        champion.clue(champion.choose(rng))
    };
    assert_eq!(clue(|_, _| Throw::Paper), Clue::Favourite);
    assert_eq!(clue(|last, _| last.mine.counter()), Clue::Sequence);
    assert_eq!(clue(|last, _| last.theirs), Clue::Answer);
    assert_eq!(clue(win_stay_lose_shift), Clue::Reaction);
}
