//! Adapts each prediction strategy to `Player`, and uses the champion for hints.

use super::opponent::Opponent;
use super::rules::{Match, Rps, Turn};
use super::strategies::{Agent, Clue, Strategy};
use super::throw::{Round, Throw};
use crate::engine::prelude::*;
use crate::engine::rng::scramble;

/// How many rounds a hint studies, since it keeps nothing from one round to the next.
const HINT_MEMORY: usize = 200;

/// Shows its agent the rounds that it has not seen: usually one, and all of them after an undo.
struct FairPlayer {
    agent: Box<dyn Agent>,
    observed: usize,
}

impl Player<Rps> for FairPlayer {
    fn choose(&mut self, _game: &Rps, seen: &Match, rng: &mut Rng, _effort: &Effort) -> Throw {
        seen.log.since(self.observed, seen.to_move()).for_each(|round| self.agent.observe(round));
        self.observed = seen.log.len();
        self.agent.choose(rng)
    }
}

struct Robot;

impl Player<Rps> for Robot {
    fn choose(&mut self, _game: &Rps, state: &Match, rng: &mut Rng, _effort: &Effort) -> Throw {
        match state.turn {
            Turn::Second(Some(throw)) => throw.counter(),
            // Against another robot it may have to throw first, with nothing to look at.
            _ => Throw::random(rng),
        }
    }

    fn cheats(&self) -> bool {
        true
    }
}

impl Duel<Self> for Rps {
    fn to_move(&self, state: &Match) -> Seat {
        state.to_move()
    }

    fn players(&self) -> &'static [&'static str] {
        &Opponent::NAMES
    }

    fn rounds(&self) -> Option<u32> {
        Some(self.rounds)
    }

    fn player(&self, name: &str) -> Box<dyn Player<Self>> {
        let opponent = Opponent::ALL.into_iter().find(|opponent| opponent.name() == name);
        match opponent.unwrap_or(Opponent::Random).agent() {
            Some(agent) => Box::new(FairPlayer { agent, observed: 0 }),
            None => Box::new(Robot),
        }
    }
}

/// The rounds that a hint studies, as the mover saw them.
pub fn recent_rounds(seen: &Match) -> Vec<Round> {
    seen.log.latest(HINT_MEMORY, seen.to_move()).collect()
}

/// A hint has no seed, so it draws its chance from the match so far.
pub fn chance_after(seen: &Match) -> Rng {
    Rng::new(recent_rounds(seen).iter().fold(seen.played().into(), |entropy, round| {
        scramble(entropy ^ (3 * round.mine as u64 + round.theirs as u64))
    }))
}

impl Advisor for Rps {
    /// What the champion would throw in the mover's place.
    fn hint(&self, seen: &Match, _effort: &Effort) -> Hint<Throw> {
        let mut champion = Strategy::Champion.agent();
        for round in recent_rounds(seen) {
            champion.observe(round);
        }
        let throw = champion.choose(&mut chance_after(seen));
        let name = msg!("rps-throw", throw = throw.key());
        let why = match champion.clue(throw) {
            _ if self.opponent == Opponent::Robot => msg!("rps-hint-robot", throw = name),
            // Before any round the champion has only its priors about people.
            clue if clue == Clue::Chance || seen.log.len() < 2 => {
                msg!("rps-hint-chance", throw = name)
            }
            clue => msg!("rps-hint", throw = name, clue = clue.key()),
        };
        Hint::guess(throw, why)
    }
}
