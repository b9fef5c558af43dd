//! Plays every match of a tournament, and adds them up.

use ihroteka::engine::text::excerpt;
use ihroteka::{Cancel, Message, Variant, msg};

use super::entrant::Entrant;
use super::limits::Limits;
use super::matches::{Match, MatchResult};
use super::standings::Standings;
use crate::app::batch;
use crate::app::console::Failure;
use crate::app::host::Machine;

/// A player's later forfeits are only counted.
const MAX_FORFEITS_SHOWN: u64 = 3;

pub struct Tournament<'a> {
    pub variant: &'a Variant,
    pub entrants: &'a [Entrant],
    pub limits: Limits,
    pub seed: u64,
    /// For each pair or, in a game for one, for each player.
    pub matches: u64,
    pub opening_moves: u64,
    pub is_recorded: bool,
    /// Cuts the matches under way short, so that their results mean nothing.
    pub cancel: &'a Cancel,
}

impl Tournament<'_> {
    pub const MAX_PLAYERS: usize = 64;
    pub const MAX_MATCHES: u64 = 10_000_000;
    pub const MAX_OPENING: u64 = 1000;

    pub fn check_players(variant: &Variant, count: usize) -> Result<(), Message> {
        let (two_players, game) = (variant.capabilities().two_players, variant.entry().id());
        match count {
            0 | 1 if two_players => Err(msg!("cli-arena-too-few", game = game)),
            0 => Err(msg!("cli-arena-nobody", game = game)),
            1..=Self::MAX_PLAYERS => Ok(()),
            _ => Err(msg!("cli-arena-too-many", most = Self::MAX_PLAYERS)),
        }
    }

    /// Who meets in a match: every pair, or every player alone.
    fn groups(&self) -> Vec<Vec<usize>> {
        let count = self.entrants.len();
        if self.variant.capabilities().two_players {
            (0..count).flat_map(|a| (a + 1..count).map(move |b| vec![a, b])).collect()
        } else {
            (0..count).map(|player| vec![player]).collect()
        }
    }

    pub fn total_matches(&self) -> u64 {
        self.matches * self.groups().len() as u64
    }

    /// Calls `after_match` on each result in order, once it is in the standings.
    pub fn play(
        &self,
        machine: &Machine,
        mut after_match: impl FnMut(&MatchResult, &mut Standings) -> Result<(), Failure> + Send,
    ) -> Result<Standings, Failure> {
        let Self { variant, entrants, limits, opening_moves, is_recorded, cancel, .. } = *self;
        let (groups, mut standings) = (self.groups(), Standings::new(entrants, variant));
        let cheats: Vec<_> = standings.rows.iter().map(|row| row.cheats).collect();
        let play = |index: u64, _: &_| {
            let (round, group) = (index / groups.len() as u64, index % groups.len() as u64);
            let mut seated = groups[group as usize].clone();
            // A pair plays each deal twice, once from each seat.
            let (deal, swap) = (round / seated.len() as u64, round % seated.len() as u64);
            seated.rotate_left(swap as usize);
            let pairing = seated.iter().fold(1, |code, player| code << 8 | *player as u64);
            // A cheat looks at its opponent's move, so it must move second.
            seated.sort_by_key(|player| cheats[*player]);
            let seed = self.seed.wrapping_add(deal);
            Match { variant, entrants, limits, seed, pairing, seated, opening_moves, is_recorded }
                .play(cancel)
        };
        batch::in_order(machine, 0..self.total_matches(), play, |results| {
            results.into_iter().try_for_each(|result| {
                let result = result?;
                standings.add(&result);
                after_match(&result, &mut standings)
            })
        })?;
        Ok(standings)
    }
}

impl Standings {
    /// A note on the match just added, if it is one of a player's first few forfeits.
    pub fn forfeit_note(&self, result: &MatchResult) -> Option<Message> {
        let (row, why) = result.forfeit().map(|(player, why)| (&self.rows[player], why.clone()))?;
        let player = excerpt(&row.name);
        (row.forfeits <= MAX_FORFEITS_SHOWN)
            .then(|| msg!("cli-arena-forfeit", player = player, seed = result.seed, why = why))
    }
}
