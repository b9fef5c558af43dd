//! Both throws of a round are made at once. As turns, the first seat throws in secret and then the
//! second replies.

use std::cmp::Ordering;
use std::sync::OnceLock;

use super::log::Log;
use super::opponent::Opponent;
use super::summary::Summary;
use super::throw::{Round, Throw};
use crate::engine::prelude::*;

pub const MAX_ROUNDS: u32 = 1_000_000;

pub struct Rps {
    pub opponent: Opponent,
    pub rounds: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    First,
    /// The first seat has thrown. Its throw is `None` where it has been concealed.
    Second(Option<Throw>),
}

#[derive(Clone, Debug, Default)]
pub struct Match {
    /// By seat.
    pub wins: [u32; 2],
    pub ties: u32,
    pub turn: Turn,
    /// A match that was read from a score lacks the rounds before it.
    pub log: Log,
    /// Cached when the finished match is first shown, since it takes a replay of the match.
    pub summary: OnceLock<Summary>,
}

impl Match {
    pub fn played(&self) -> u32 {
        self.wins[0] + self.wins[1] + self.ties
    }

    pub fn to_move(&self) -> Seat {
        if self.turn == Turn::First { Seat::First } else { Seat::Second }
    }

    fn finish_round(&mut self, round: Round) {
        match round.result() {
            Ordering::Greater => self.wins[0] += 1,
            Ordering::Less => self.wins[1] += 1,
            Ordering::Equal => self.ties += 1,
        }
        self.log.push(round);
        self.turn = Turn::First;
    }
}

impl Rps {
    pub fn new(settings: &Settings) -> Self {
        Self {
            opponent: settings.pick("opponent", Opponent::ALL),
            rounds: settings.number("rounds"),
        }
    }
}

pub enum Event {
    /// The first seat has thrown in secret.
    Thrown,
    /// Seen from the first seat.
    RoundPlayed(Round),
}

impl Game for Rps {
    type State = Match;
    type Move = Throw;
    type Event = Event;

    fn deal(&self, _rng: &mut Rng) -> Match {
        Match::default()
    }

    fn legal_moves(&self, _state: &Match) -> Vec<Throw> {
        Throw::ALL.into()
    }

    fn apply(
        &self,
        state: &mut Match,
        &throw: &Throw,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        match state.turn {
            Turn::First => {
                state.turn = Turn::Second(Some(throw));
                events.push(Event::Thrown);
            }
            Turn::Second(Some(first)) => {
                let round = Round { mine: first, theirs: throw };
                state.finish_round(round);
                events.push(Event::RoundPlayed(round));
            }
            Turn::Second(None) => return Err(msg!("not-your-turn")),
        }
        Ok(())
    }

    fn status(&self, state: &Match) -> Status {
        match state.wins[0].cmp(&state.wins[1]) {
            _ if state.played() < self.rounds => Status::Playing,
            Ordering::Greater => Status::Won,
            Ordering::Less => Status::Lost,
            Ordering::Equal => Status::Drawn,
        }
    }

    fn score(&self, state: &Match, seat: Seat) -> Option<i64> {
        Some(state.wins[seat as usize].into())
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }

    fn critic(&self) -> Option<&dyn Critic<Self>> {
        Some(self)
    }

    fn duel(&self) -> Option<&dyn Duel<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }
}

impl TextFormat for Rps {
    fn form(&self) -> Form {
        Form::number_line(3)
    }

    fn read_position(&self, block: Block) -> Result<Match, Error> {
        let &[Some(first), Some(second), Some(ties)] = block.numbers() else {
            return Err(block.error(msg!("rps-bad-score")));
        };
        let played = u64::from(first) + u64::from(second) + u64::from(ties);
        if played > u64::from(self.rounds) {
            return Err(block.error(msg!(
                "rps-score-too-high",
                played = played,
                rounds = self.rounds
            )));
        }
        Ok(Match { wins: [first, second], ties, ..Match::default() })
    }

    fn write_position(&self, state: &Match) -> String {
        format!("{} {} {}", state.wins[0], state.wins[1], state.ties)
    }

    fn read_move(&self, text: &str) -> Result<Throw, Message> {
        Throw::read(text).ok_or_else(|| msg!("rps-not-a-throw", text = excerpt(text)))
    }
}

impl Secrets<Self> for Rps {
    fn conceal(&self, state: &Match, seat: Seat) -> Match {
        let turn = match state.turn {
            Turn::Second(_) if seat == Seat::Second => Turn::Second(None),
            known => known,
        };
        Match { turn, ..state.clone() }
    }

    fn hides_last_move(&self, state: &Match) -> bool {
        state.turn != Turn::First
    }
}
