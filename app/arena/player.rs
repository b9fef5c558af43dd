//! The kinds of player: built-in, random, following hints, or a user's program or function.

use ihroteka::engine::play::{Report, read_ticks};
use ihroteka::engine::position::Computer;
use ihroteka::engine::rng::Rng;
use ihroteka::engine::text::excerpt;
use ihroteka::{Effort, Error, Message, Playthrough, Position, Variant, msg};

use super::bot::Bot;
use super::entrant::{Function, Kind};
use super::limits::Limits;

pub enum Action {
    Move(String),
    Wait(u64),
    /// No move helps.
    GiveUp,
}

/// An entrant in one match.
pub enum Player {
    BuiltIn(Computer, Rng),
    /// In a real-time game it lets `pace` ticks pass after each move.
    Random {
        rng: Rng,
        pace: Option<u32>,
        rested: bool,
    },
    /// Follows hints. A game for one keeps a playthrough, so that successive hints follow one
    /// solution.
    Hint(Option<Box<Playthrough>>),
    Program(Box<Bot>),
    Function {
        answer: Function,
        is_new: bool,
    },
}

impl Player {
    pub fn new(
        kind: &Kind,
        variant: &Variant,
        deal: &str,
        rng: Rng,
        limits: Limits,
    ) -> Result<Self, Error> {
        let capabilities = variant.capabilities();
        Ok(match kind {
            Kind::BuiltIn(name) => {
                let unknown = || msg!("cli-arena-unknown", name = *name, known = "");
                Self::BuiltIn(variant.player(name).ok_or_else(unknown)?, rng)
            }
            Kind::Random => Self::Random { rng, pace: capabilities.watch_pace, rested: true },
            Kind::Hint if capabilities.two_players => Self::Hint(None),
            Kind::Hint => Self::Hint(Some(Box::new(Playthrough::from_position(variant, deal, 0)?))),
            Kind::Program(launcher) => Self::Program(Box::new(Bot::start(launcher, limits)?)),
            Kind::Function(answer) => Self::Function { answer: answer.clone(), is_new: true },
        })
    }

    /// What the player does on its turn, or why it forfeits.
    pub fn act(
        &mut self,
        position: &Position,
        report: &dyn Fn() -> Report,
    ) -> Result<Action, Message> {
        // One thread and no stored tables, so that results are the same on any machine.
        let effort = Effort::quick();
        let or_give_up = |step: Option<String>| step.map_or(Action::GiveUp, Action::Move);
        match self {
            Self::BuiltIn(computer, rng) => Ok(or_give_up(computer.choose(position, rng, &effort))),
            Self::Random { rng, pace: None, .. } => {
                Ok(or_give_up(rng.pick(&position.legal_moves()).cloned()))
            }
            Self::Random { rng, pace: Some(pace), rested } => {
                let step = rested.then(|| rng.pick(&position.legal_moves()).cloned()).flatten();
                *rested = step.is_none();
                Ok(step.map_or(Action::Wait((*pace).max(1).into()), Action::Move))
            }
            Self::Hint(None) => Ok(or_give_up(position.hint(&effort).next_move().cloned())),
            Self::Hint(Some(game)) => follow_hint(game, &effort).map_err(|error| error.message()),
            Self::Program(bot) => read_action(&bot.ask(&report())?),
            Self::Function { answer, is_new } => {
                read_action(&answer(report(), std::mem::take(is_new))?)
            }
        }
    }

    /// Shows a program how the match ended.
    pub fn send_final_state(&mut self, report: &dyn Fn() -> Report) {
        if let Self::Program(bot) = self {
            bot.finish(&report());
        }
    }

    /// Ends a program, and gives the end of its standard error.
    pub fn into_errors(self) -> String {
        if let Self::Program(bot) = self { bot.into_errors() } else { String::new() }
    }
}

fn follow_hint(game: &mut Playthrough, effort: &Effort) -> Result<Action, Error> {
    // The rest of a proven route is still proven, and need not be searched for again.
    let proven =
        game.route().filter(|route| route.is_exact()).and_then(|it| it.next_move().cloned());
    match proven.or_else(|| game.hint(effort).next_move().cloned()) {
        Some(step) => game.play(&step).map(|()| Action::Move(step)),
        None if game.variant().capabilities().real_time() => game.tick(1).map(|()| Action::Wait(1)),
        None => Ok(Action::GiveUp),
    }
}

fn read_action(line: &str) -> Result<Action, Message> {
    let Some(command) = line.strip_prefix(':').map(str::to_lowercase) else {
        return Ok(Action::Move(line.to_owned()));
    };
    match command.split_whitespace().collect::<Vec<_>>()[..] {
        ["tick"] => Ok(Action::Wait(1)),
        ["tick", count] => read_ticks(count).map(Action::Wait).map_err(|error| error.message()),
        _ => Err(msg!("cli-arena-command", text = excerpt(line))),
    }
}
