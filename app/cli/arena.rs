//! `arena`: built-in players and people's own programs, ranked over many matches.

use std::time::Duration;

use clap::Args;
use ihroteka::engine::play::{MAX_MOVES, MAX_TICKS};
use ihroteka::engine::text::excerpt;
use ihroteka::{Variant, msg, say};

use super::batch;
use super::options::{GameChoice, Threads, number_in, seed_or_fresh};
use crate::arena::{self, Entrant, Limits, Match, Standings};
use crate::console::{Console, Exit, Outcome, Progress, print_styled};

const MAX_PLAYERS: usize = 64;
const MAX_MATCHES: u64 = 10_000_000;
const DEFAULT_MAX_MOVES: u64 = 10_000;
/// A player's later forfeits are only counted.
const MAX_FORFEITS_SHOWN: u64 = 3;
const SECONDS_PER_DAY: u64 = 24 * 3600;

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    #[arg(long, value_name = "N", default_value = "100", value_parser = number_in(1, MAX_MATCHES))]
    matches: u64,
    #[arg(long, value_name = "N", value_parser = number_in(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N", value_parser = number_in(1, MAX_MOVES as u64))]
    max_moves: Option<u64>,
    #[arg(long, value_name = "N", default_value = "216000", value_parser = number_in(1, MAX_TICKS))]
    max_ticks: u64,
    #[arg(long, value_name = "MS", default_value = "5000", value_parser = number_in(1, 1000 * SECONDS_PER_DAY))]
    move_time: u64,
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = number_in(1, SECONDS_PER_DAY))]
    match_time: u64,
    #[command(flatten)]
    threads: Threads,
}

impl Options {
    fn limits(&self, variant: &Variant) -> Limits {
        let rounds = variant.capabilities().rounds.map_or(0, u64::from);
        Limits {
            moves: self.max_moves.unwrap_or(DEFAULT_MAX_MOVES.max(rounds)),
            ticks: self.max_ticks,
            move_time: Duration::from_millis(self.move_time),
            match_time: Duration::from_secs(self.match_time),
        }
    }
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    variant.settings().check_playable()?;
    let (count, two_players) = (options.players.len(), variant.capabilities().two_players);
    let entrants = options.players.iter().map(|name| Entrant::named(name, &variant));
    let entrants = entrants.collect::<Result<Vec<_>, _>>()?;
    if count > MAX_PLAYERS {
        return Err(msg!("cli-arena-too-many", most = MAX_PLAYERS).into());
    }
    if two_players && count < 2 {
        return Err(msg!("cli-arena-too-few", game = variant.entry().id()).into());
    }
    if entrants.iter().any(|entrant| matches!(entrant, Entrant::Program(_))) {
        arena::end_all_on_signal();
    }
    let groups: Vec<Vec<usize>> = if two_players {
        (0..count).flat_map(|a| (a + 1..count).map(move |b| vec![a, b])).collect()
    } else {
        (0..count).map(|player| vec![player]).collect()
    };
    let (seed, limits) = (seed_or_fresh(options.seed), options.limits(&variant));
    let cheats: Vec<_> = entrants.iter().map(|entrant| entrant.cheats(&variant)).collect();
    let play = |index: u64, _: &_| {
        let (round, group) = (index / groups.len() as u64, index % groups.len() as u64);
        let mut seated = groups[group as usize].clone();
        // A pair plays each deal twice, once from each seat.
        let (deal, swap) = (round / seated.len() as u64, round % seated.len() as u64);
        seated.rotate_left(swap as usize);
        let pairing = seated.iter().fold(1, |code, player| code << 8 | *player as u64);
        // A cheat looks at its opponent's move, so it must move second.
        seated.sort_by_key(|player| cheats[*player]);
        let seed = seed.wrapping_add(deal);
        Match { variant: &variant, entrants: &entrants, limits, seed, pairing, seated }.play()
    };
    let total = options.matches * groups.len() as u64;
    let progress = Progress::new(say!(console, "cli-progress-matches"), Some(total));
    let mut standings = Standings::new(&options.players, variant.capabilities());
    batch::in_order(&options.threads.machine(), 0..total, play, |results| {
        progress.advance(results.len());
        for result in results {
            let result = result?;
            standings.add(&result);
            if let Some((player, why)) = result.forfeit()
                && standings.rows[player].forfeits <= MAX_FORFEITS_SHOWN
            {
                let (name, why) = (excerpt(&options.players[player]), why.clone());
                let note = msg!("cli-arena-forfeit", player = name, seed = result.seed, why = why);
                progress.suspend(|| console.note(&note));
            }
        }
        Ok(())
    })?;
    drop(progress);
    let text = if options.json {
        arena::as_json(&standings, seed, console)
    } else {
        arena::as_text(&standings, &variant, &cheats, seed, console)
    };
    print_styled(&text).and(Ok(Exit::Done))
}
