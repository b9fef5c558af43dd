//! Turns the players of a command line into entrants, building those that are source code.

use std::path::Path;
use std::sync::Arc;

use ihroteka::{Variant, msg};

use super::submissions::{Trust, build_all};
use crate::app::arena::{Entrant, Kind, Launcher, Limits, Tournament};
use crate::app::console::{Console, Failure};
use crate::app::host::Machine;
use crate::app::programs::{Builder, Unbuilt, find_submissions, split_name};

/// Those that are built from source come last. One that does not compile is left out, with a note.
pub fn entrants_of(
    players: &[String],
    variant: &Variant,
    outputs: &[&Path],
    trust: &Trust,
    machine: &Machine,
    console: &Console,
) -> Result<Vec<Entrant>, Failure> {
    let (mut entrants, mut sources) = (Vec::new(), Vec::new());
    for argument in players {
        let (name, player) = split_name(argument);
        let command = player.strip_prefix("exec:").filter(|line| !line.trim().is_empty());
        let program = command.map(|line| Kind::Program(Launcher::Command(line.into())));
        match program.or_else(|| Kind::named(player, variant)) {
            Some(kind) => entrants.push(Entrant { name: name.unwrap_or(player).into(), kind }),
            None if Path::new(player).exists() => sources.push(argument.clone()),
            None => return Err(Kind::unknown("cli-arena-unknown", player, variant).into()),
        }
    }
    let (submissions, notes) = find_submissions(&sources, outputs)?;
    for note in &notes {
        console.note(note);
    }
    if entrants.len() + submissions.len() > Tournament::MAX_PLAYERS {
        return Err(msg!("cli-arena-too-many", most = Tournament::MAX_PLAYERS).into());
    }
    if submissions.is_empty() {
        return Ok(entrants);
    }
    let sandbox = Arc::new(trust.sandbox(&sources, outputs, console)?);
    let builder = Builder::new(&sandbox, Limits::MEMORY_BYTES, None);
    let programs = build_all(&submissions, &builder, machine, console)?;
    for (submission, program) in submissions.into_iter().zip(programs) {
        let is_taken = entrants.iter().any(|entrant| entrant.name == submission.student);
        let name = submission.student + if is_taken { " (2)" } else { "" };
        match program {
            Ok(it) => entrants.push(Entrant {
                name,
                kind: Kind::Program(Launcher::Built(it, Arc::clone(&sandbox))),
            }),
            Err(Unbuilt::Refused { why, .. } | Unbuilt::NoTool(why)) => {
                console.note(&msg!("cli-arena-left-out", player = name, why = why));
            }
        }
    }
    Ok(entrants)
}
