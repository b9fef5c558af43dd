//! Play over a pipe: reads a move or command from each line, and answers with the state.

use std::io::Write;
use std::path::Path;

use ihroteka::engine::notation::Formats;
use ihroteka::engine::play::Report;
use ihroteka::{Effort, Message, Playthrough, msg};

use super::plain::{in_words, introduction};
use crate::app::cli::record::open_record;
use crate::app::console::{
    Console, Exit, Lines, Outcome, RefusalCounter, Source, cause_of, json_line, output,
};
use crate::app::host::Machine;
use crate::app::store::write_atomically;

/// The most bytes of a line of input.
const MAX_LINE: usize = 64 << 10;

pub fn run(mut game: Playthrough, formats: Formats, json: bool, console: &Console) -> Outcome {
    let machine = Machine::all_cores();
    let effort = Effort::quick().with_host(&machine);
    let source = Source::open(None)?;
    let name = source.name.clone();
    let (mut lines, mut out) = (Lines::new(source, MAX_LINE), output());
    if !json {
        out.write_all(introduction(&game, console).as_bytes())?;
    }
    game.reply(&effort)?;
    let (mut report, mut notice) = (game.report(), None);
    let mut refusals = RefusalCounter::default();
    loop {
        report.rewrite(&game, formats);
        let text =
            if json { json_line(&report) } else { in_words(&mut game, &report, notice, console) };
        out.write_all(text.as_bytes())?;
        out.flush()?;
        refusals.count(report.error.is_some()).map_err(|error| name.locate(&error))?;
        let Some(line) = lines.next_line().map_err(|error| name.locate(&error))? else {
            return Ok(Exit::Done);
        };
        let line = line.trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        (report, notice) = match command.to_lowercase().as_str() {
            ":quit" => return Ok(Exit::Done),
            ":save" => match save(&game, rest.trim()) {
                Ok(saved) => (game.report(), Some(saved)),
                Err(cause) => (refused(&game, &cause, console), None),
            },
            _ if line.starts_with(':') => {
                (game.play_line(line, &effort, &console.translator), None)
            }
            _ => match game.position().read_move(line, formats) {
                Ok(step) => (game.play_line(&step, &effort, &console.translator), None),
                Err(error) => (refused(&game, &error.message(), console), None),
            },
        };
    }
}

fn refused(game: &Playthrough, cause: &Message, console: &Console) -> Report {
    Report { error: Some(console.say(cause)), ..game.report() }
}

fn save(game: &Playthrough, file: &str) -> Result<Message, Message> {
    let file = file.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(file);
    if file.is_empty() {
        return Err(msg!("cli-save-where"));
    }
    if !may_replace(Path::new(file)) {
        return Err(msg!("cli-save-refused", file = file));
    }
    write_atomically(Path::new(file), game.to_record().as_bytes())
        .map(|()| msg!("cli-saved", file = file))
        .map_err(|error| msg!("cli-cannot-write", file = file, cause = cause_of(&error)))
}

/// Only an empty file or a record is written over. A folder is refused later, with its own cause.
fn may_replace(file: &Path) -> bool {
    match file.metadata() {
        Ok(known) if known.is_file() => known.len() == 0 || open_record(file).is_ok(),
        Ok(known) => known.is_dir(),
        Err(_) => true,
    }
}
