//! Keeps matches as records for `replay` and `review`, each with what its programs said.

use std::fs;
use std::path::{Path, PathBuf};

use ihroteka::engine::seat::Seating;
use ihroteka::engine::settings::Setting;
use ihroteka::engine::text::printable;
use ihroteka::{Error, Message, Playthrough, Status, Variant};

use super::entrant::{Entrant, Kind};
use super::matches::{History, MatchResult};
use super::standings::Standings;
use crate::app::console::Console;
use crate::app::console::layout::file_stem;
use crate::app::store::write_quickly;

pub const MAX_RECORDS: u64 = 100_000;

pub struct Records<'a> {
    folder: &'a Path,
    variant: &'a Variant,
    entrants: &'a [Entrant],
    digits: usize,
    count: u64,
    /// By player: how well its loss that is named would teach it, from 0 for none.
    worth: Vec<u8>,
}

impl<'a> Records<'a> {
    pub fn new(
        folder: &'a Path,
        variant: &'a Variant,
        entrants: &'a [Entrant],
        total: u64,
    ) -> Self {
        let (digits, worth) = (total.to_string().len(), vec![0; entrants.len()]);
        Self { folder, variant, entrants, digits, count: 0, worth }
    }

    pub fn keep(
        &mut self,
        result: &MatchResult,
        standings: &mut Standings,
        console: &Console,
    ) -> Result<(), Message> {
        let Some(history) = &result.history else { return Ok(()) };
        self.count += 1;
        let names = result.sides.iter().map(|side| file_stem(&self.entrants[side.player].name));
        let stem =
            format!("{:01$}-{2}", self.count, self.digits, names.collect::<Vec<_>>().join("-vs-"));
        let game = self.playthrough(result, history).map_err(|error| error.message())?;
        let file = self.write(&format!("{stem}.json"), &game.to_record())?;
        for (order, side) in result.sides.iter().enumerate() {
            let lines = side.errors.lines().map(|line| printable(&line.replace('\t', "    ")));
            let forfeit = side.forfeit.iter().map(|why| console.say(why));
            let log: String = lines.chain(forfeit).map(|line| line + "\n").collect();
            let log_name = format!("{stem}.player-{}.log", order + 1);
            if log.is_empty() {
                // An earlier run may have left one.
                let _ = fs::remove_file(self.folder.join(&log_name));
            } else {
                self.write(&log_name, &log)?;
            }
            // A review judges both sides only if two people could play the game.
            let is_reviewed = order == 0 || game.variant().seating() == Seating::TwoPeople;
            let worth = 1 + u8::from(is_reviewed) + 2 * u8::from(side.forfeit.is_none());
            if side.status == Status::Lost && worth > self.worth[side.player] {
                self.worth[side.player] = worth;
                let row = &mut standings.rows[side.player];
                row.lost_record = Some(file.clone());
                row.forfeit_log = side.forfeit.as_ref().map(|_| self.folder.join(log_name));
            }
        }
        Ok(())
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf, Message> {
        let file = self.folder.join(name);
        write_quickly(&file, text.as_bytes()).map(|()| file)
    }

    /// A match for two is kept as a game of two people, or else as one against the computer.
    fn playthrough(&self, result: &MatchResult, history: &History) -> Result<Playthrough, Error> {
        let mut settings = self.variant.settings().clone();
        if let Some(second) = result.sides.get(1)
            && settings.set(Setting::OPPONENT.key, Seating::HUMAN).is_err()
        {
            let own =
                if let Kind::BuiltIn(name) = self.entrants[second.player].kind { name } else { "" };
            let key = Setting::OPPONENT.key;
            settings.set(key, own).or_else(|_| settings.set(key, self.variant.players()[0]))?;
        }
        let variant = self.variant.entry().configure(settings)?;
        let mut game = Playthrough::from_position(&variant, &history.deal, result.seed)?;
        for (tick, step) in &history.steps {
            game.tick(tick - game.attempt().tick())?;
            if game.is_computers_turn() { game.play_reply(step)? } else { game.play(step)? }
        }
        game.tick(history.ticks - game.attempt().tick())?;
        Ok(game)
    }
}
