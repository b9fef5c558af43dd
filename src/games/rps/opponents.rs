//! Seats the minds at the table, as opponents and as the hint.

use super::minds::{Champion, Clue, Frequency, History, Iocaine, Mind, Random};
use super::rules::{Match, Rps, Turn};
use super::throw::Throw;
use crate::engine::prelude::*;
use crate::engine::rng::scramble;

/// How many rounds a hint studies, since it keeps nothing from one round to the next.
const HINT_MEMORY: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Random,
    Frequency,
    History,
    Iocaine,
    Champion,
    Robot,
}

impl Opponent {
    pub const ALL: [Self; 6] =
        [Self::Random, Self::Frequency, Self::History, Self::Iocaine, Self::Champion, Self::Robot];
    pub const NAMES: [&str; 6] = ["random", "frequency", "history", "iocaine", "champion", "robot"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The robot has no need of one.
    pub fn mind(self) -> Option<Box<dyn Mind>> {
        Some(match self {
            Self::Random => Box::new(Random),
            Self::Frequency => Box::<Frequency>::default(),
            Self::History => Box::<History>::default(),
            Self::Iocaine => Box::<Iocaine>::default(),
            Self::Champion => Box::<Champion>::default(),
            Self::Robot => return None,
        })
    }
}

/// Catches up on the rounds that its mind has not seen: one as a rule, all after an undo.
struct Honest {
    mind: Box<dyn Mind>,
    observed: usize,
}

impl Player<Rps> for Honest {
    fn choose(&mut self, _game: &Rps, seen: &Match, rng: &mut Rng, _effort: &Effort) -> Throw {
        seen.log.since(self.observed, seen.to_move()).for_each(|round| self.mind.observe(round));
        self.observed = seen.log.len();
        self.mind.choose(rng)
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
        match opponent.unwrap_or(Opponent::Random).mind() {
            Some(mind) => Box::new(Honest { mind, observed: 0 }),
            None => Box::new(Robot),
        }
    }
}

/// What the champion would throw in the mover's place.
pub fn hint(game: &Rps, seen: &Match) -> Hint<Throw> {
    let (mut champion, mut entropy) = (Champion::default(), u64::from(seen.played()));
    for round in seen.log.latest(HINT_MEMORY, seen.to_move()) {
        champion.observe(round);
        entropy = scramble(entropy ^ (3 * round.mine as u64 + round.theirs as u64));
    }
    let throw = champion.choose(&mut Rng::new(entropy));
    let name = msg!("rps-throw", throw = throw.key());
    let why = match champion.clue(throw) {
        _ if game.opponent == Opponent::Robot => msg!("rps-hint-robot", throw = name),
        // Before any round the champion has only its hunches about people.
        clue if clue == Clue::Chance || seen.log.len() < 2 => msg!("rps-hint-chance", throw = name),
        clue => msg!("rps-hint", throw = name, clue = clue.key()),
    };
    Hint::guess(throw, why)
}
