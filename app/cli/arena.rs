//! `arena`: built-in players and people's own programs, ranked over many matches.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use ihroteka::engine::play::{MAX_MOVES, MAX_TICKS};
use ihroteka::{Cancel, Variant, msg, say};

use super::entrants::entrants_of;
use super::options::{GameChoice, Threads, number_in, seed_or_fresh};
use super::submissions::{Trust, check_outputs};
use crate::app::arena::{self, Limits, MAX_RECORDS, Ranking, Records, Standings, Tournament};
use crate::app::console::{Console, Exit, Failure, Outcome, Progress, print_styled};
use crate::app::sandbox::clean_up_on_signal;
use crate::app::store::write_output;

const SECONDS_PER_DAY: u64 = 24 * 3600;

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    #[arg(long, value_name = "N", default_value = "100", value_parser = number_in(1, Tournament::MAX_MATCHES))]
    matches: u64,
    #[arg(long, value_name = "N", value_parser = number_in(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", default_value = "0", value_parser = number_in(0, Tournament::MAX_OPENING))]
    openings: u64,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE.csv")]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER")]
    report: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number_in(1, MAX_MOVES as u64))]
    max_moves: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = Limits::USUAL_TICKS, value_parser = number_in(1, MAX_TICKS))]
    max_ticks: u64,
    #[arg(long, value_name = "MS", default_value_t = Limits::USUAL_MOVE_MILLISECONDS, value_parser = number_in(1, 1000 * SECONDS_PER_DAY))]
    move_time: u64,
    #[arg(long, value_name = "SECONDS", default_value_t = Limits::USUAL_MATCH_SECONDS, value_parser = number_in(1, SECONDS_PER_DAY))]
    match_time: u64,
    #[command(flatten)]
    trust: Trust,
    #[command(flatten)]
    threads: Threads,
}

impl Options {
    fn limits(&self, variant: &Variant) -> Limits {
        Limits {
            moves: self.max_moves.unwrap_or(Limits::usual(variant).moves),
            ticks: self.max_ticks,
            move_time: Duration::from_millis(self.move_time),
            match_time: Duration::from_secs(self.match_time),
        }
    }
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    variant.settings().check_playable()?;
    let game = variant.entry().id();
    if options.openings > 0 && !variant.capabilities().two_players {
        return Err(msg!("cli-arena-no-openings", game = game).into());
    }
    let folders = [options.report.as_deref(), options.records.as_deref()];
    let outputs: Vec<&Path> = folders.into_iter().flatten().collect();
    clean_up_on_signal();
    let machine = options.threads.machine();
    let entrants =
        entrants_of(&options.players, &variant, &outputs, &options.trust, &machine, console)?;
    Tournament::check_players(&variant, entrants.len())?;
    check_outputs(options.csv.as_deref(), &folders)?;
    let tournament = Tournament {
        variant: &variant,
        entrants: &entrants,
        limits: options.limits(&variant),
        seed: seed_or_fresh(options.seed),
        matches: options.matches,
        opening_moves: options.openings,
        is_recorded: options.records.is_some(),
        cancel: &Cancel::default(),
    };
    let standings = play_all(&tournament, options, console)?;
    let ranking = Ranking::new(&standings, &variant, tournament.seed, tournament.limits);
    if let Some(file) = &options.csv {
        write_output(file, &ranking.as_spreadsheet(console))?;
    }
    if let Some(folder) = &options.report {
        write_output(&folder.join("index.html"), arena::as_page(&ranking, console).as_bytes())?;
    }
    if variant.capabilities().puzzle()
        && standings.rows.iter().any(|row| row.forfeits == row.played)
    {
        console.note(&msg!("cli-arena-try-grade", game = game));
    }
    let text = if options.json {
        arena::as_json(&ranking, console)
    } else {
        arena::as_text(&ranking, console)
    };
    print_styled(&text).and(Ok(Exit::Done))
}

fn play_all(
    tournament: &Tournament,
    options: &Options,
    console: &Console,
) -> Result<Standings, Failure> {
    let total = tournament.total_matches();
    if tournament.is_recorded && total > MAX_RECORDS {
        return Err(msg!("cli-arena-too-many-records", count = total, most = MAX_RECORDS).into());
    }
    let progress = Progress::new(say!(console, "cli-progress-matches"), Some(total));
    let keep_in = |folder| Records::new(folder, tournament.variant, tournament.entrants, total);
    let mut records = options.records.as_deref().map(keep_in);
    tournament.play(&options.threads.machine(), |result, standings| {
        progress.advance(1);
        records.as_mut().map(|it| it.keep(result, standings, console)).transpose()?;
        if let Some(note) = standings.forfeit_note(result) {
            progress.suspend(|| console.note(&note));
        }
        Ok(())
    })
}
