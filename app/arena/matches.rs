//! Plays one match.

use ihroteka::engine::effects::Effects;
use ihroteka::engine::play::Report;
use ihroteka::engine::rng::{Rng, fingerprint, scramble};
use ihroteka::engine::seat::Seat;
use ihroteka::engine::text::excerpt;
use ihroteka::{Cancel, Error, Message, Position, Status, Variant, msg};

use super::entrant::Entrant;
use super::limits::{Cap, Limits};
use super::player::{Action, Player};

/// The random stream of openings. Those of the deal and of the players are far below it.
const OPENING_STREAM: u64 = 1 << 40;

pub struct Match<'a> {
    pub variant: &'a Variant,
    pub entrants: &'a [Entrant],
    pub limits: Limits,
    pub seed: u64,
    /// Tells this match from the others of the same deal.
    pub pairing: u64,
    /// The entrants that play, the one that starts first.
    pub seated: Vec<usize>,
    /// How many random moves are made before the players begin.
    pub opening_moves: u64,
    pub is_recorded: bool,
}

/// How a match went for one player.
#[derive(Debug)]
pub struct Side {
    pub player: usize,
    pub status: Status,
    pub moves: u32,
    pub score: Option<i64>,
    pub forfeit: Option<Message>,
    /// In a recorded match, the end of a program's standard error.
    pub errors: String,
}

#[derive(Debug)]
pub struct MatchResult {
    pub seed: u64,
    /// The side that started comes first.
    pub sides: Vec<Side>,
    pub cap: Option<Cap>,
    /// The same for two matches with the same deal, seats and moves.
    pub fingerprint: u64,
    pub history: Option<History>,
}

#[derive(Debug)]
pub struct History {
    pub deal: String,
    /// Each move with its tick.
    pub steps: Vec<(u64, String)>,
    pub ticks: u64,
}

impl MatchResult {
    pub fn forfeit(&self) -> Option<(usize, &Message)> {
        self.sides.iter().find_map(|side| Some((side.player, side.forfeit.as_ref()?)))
    }
}

/// The position and what each seat has done, indexed by seat.
struct MatchState {
    game: &'static str,
    position: Position,
    /// The actions taken, which `Limits::moves` limits, and those that the game counts as moves.
    actions: [u64; 2],
    moves: [u32; 2],
    ticks: u64,
    /// The latest move that the other seat may know, and one that is still a secret.
    open: [Option<String>; 2],
    secret: [Option<String>; 2],
    fingerprint: u64,
    steps: Option<Vec<(u64, String)>>,
}

impl MatchState {
    fn report(&self, seat: Seat) -> Report {
        let last = self.open[seat.other() as usize].clone();
        Report::for_seat(self.game, &self.position, seat, self.moves[seat as usize], last)
    }

    fn play(&mut self, seat: Seat, step: &str) -> Result<(), Message> {
        let played =
            self.position.play_with_effects(step, &mut Effects::ignored()).map_err(|why| {
                msg!("cli-arena-illegal", text = excerpt(step), why = why.cause().clone())
            })?;
        self.actions[seat as usize] += 1;
        self.moves[seat as usize] += u32::from(played.counts);
        self.fingerprint =
            scramble(self.fingerprint ^ fingerprint(&played.text)).wrapping_add(self.ticks);
        if let Some(steps) = &mut self.steps {
            steps.push((self.ticks, played.text.clone()));
        }
        self.secret[seat as usize] = Some(played.text);
        if !self.position.hides_last_move() {
            for (open, secret) in self.open.iter_mut().zip(&mut self.secret) {
                *open = secret.take().or(open.take());
            }
        }
        Ok(())
    }

    /// Makes random moves that leave the game going, and that count for neither player.
    fn open(&mut self, count: u64, rng: &mut Rng) -> Result<(), Message> {
        for _ in 0..count {
            let mut moves = self.position.legal_moves();
            rng.shuffle(&mut moves);
            let goes_on = |step: &String| {
                let mut next = self.position.clone();
                next.play(step).is_ok() && next.status() == Status::Playing
            };
            let Some(step) = moves.into_iter().find(goes_on) else { break };
            self.play(self.position.to_move(), &step)?;
        }
        (self.actions, self.moves) = Default::default();
        Ok(())
    }
}

enum Stop {
    Ended,
    Capped(Cap),
    Forfeit(Seat, Message),
}

impl Match<'_> {
    pub fn play(&self, cancel: &Cancel) -> Result<MatchResult, Error> {
        // As in play, the match starts from the deal's text, so `play --seed` shows the same one.
        let deal = self.variant.deal(self.seed).to_string();
        let mut state = MatchState {
            game: self.variant.entry().id(),
            position: self.variant.read(&deal)?,
            actions: [0; 2],
            moves: [0; 2],
            ticks: 0,
            open: [None, None],
            secret: [None, None],
            fingerprint: self
                .seated
                .iter()
                .fold(fingerprint(&deal), |sum, it| scramble(sum ^ *it as u64)),
            steps: self.is_recorded.then(Vec::new),
        };
        let starter = state.position.to_move();
        state.open(self.opening_moves, &mut Rng::stream(self.seed, OPENING_STREAM))?;
        let seats = [starter, starter.other()];
        // Stream 0 made the deal. Each seat of each pairing draws from one of its own.
        let mut players = Vec::new();
        for (order, entrant) in (0..).zip(&self.seated) {
            let rng = Rng::stream(self.seed, 2 * self.pairing + order);
            players.push(Player::new(
                &self.entrants[*entrant].kind,
                self.variant,
                &deal,
                rng,
                self.limits,
            )?);
        }
        let stop = self.run(&mut state, &mut players, starter, cancel);
        if matches!(stop, Stop::Ended) {
            for (player, seat) in players.iter_mut().zip(seats) {
                player.send_final_state(&|| state.report(seat));
            }
        }
        let side = |((&player, seat), playing): ((&usize, Seat), Player)| Side {
            errors: if self.is_recorded { playing.into_errors() } else { String::new() },
            player,
            status: self.status(&state.position, seat, &stop),
            moves: state.moves[seat as usize],
            score: state.position.score(seat),
            forfeit: match &stop {
                Stop::Forfeit(offender, why) if *offender == seat => Some(why.clone()),
                _ => None,
            },
        };
        let sides = self.seated.iter().zip(seats).zip(players).map(side).collect();
        Ok(MatchResult {
            seed: self.seed,
            sides,
            cap: if let Stop::Capped(cap) = stop { Some(cap) } else { None },
            fingerprint: state.fingerprint,
            history: state.steps.map(|steps| History { deal, steps, ticks: state.ticks }),
        })
    }

    fn run(
        &self,
        state: &mut MatchState,
        players: &mut [Player],
        starter: Seat,
        cancel: &Cancel,
    ) -> Stop {
        let capabilities = self.variant.capabilities();
        while state.position.status() == Status::Playing {
            let seat = state.position.to_move();
            if state.ticks >= self.limits.ticks {
                return Stop::Capped(Cap::Ticks);
            }
            if state.actions[seat as usize] >= self.limits.moves || cancel.is_cancelled() {
                return Stop::Capped(Cap::Moves);
            }
            let player = &mut players[usize::from(seat != starter)];
            let outcome = match player.act(&state.position, &|| state.report(seat)) {
                Ok(Action::Move(step)) => state.play(seat, &step),
                Ok(Action::Wait(ticks @ 1..)) if capabilities.real_time() => {
                    let ticks = ticks.min(self.limits.ticks - state.ticks);
                    state.ticks += state.position.tick(ticks, &mut Effects::ignored());
                    Ok(())
                }
                // Otherwise a side that is losing could stall until the cap gives it a draw.
                Ok(Action::Wait(_)) if capabilities.two_players => Err(msg!("cli-arena-no-time")),
                Ok(Action::Wait(_)) => {
                    state.actions[seat as usize] += 1;
                    Ok(())
                }
                Ok(Action::GiveUp) => return Stop::Capped(Cap::GaveUp),
                Err(why) => Err(why),
            };
            if let Err(why) = outcome {
                return Stop::Forfeit(seat, why);
            }
        }
        Stop::Ended
    }

    fn status(&self, position: &Position, seat: Seat, stop: &Stop) -> Status {
        let capabilities = self.variant.capabilities();
        match stop {
            Stop::Ended => position.status_for(seat),
            Stop::Forfeit(offender, _) if *offender == seat => Status::Lost,
            Stop::Forfeit(..) => Status::Won,
            Stop::Capped(_) if capabilities.two_players => Status::Drawn,
            Stop::Capped(_) if capabilities.real_time() && position.score(seat).is_some() => {
                Status::Over
            }
            Stop::Capped(_) => Status::Lost,
        }
    }
}
