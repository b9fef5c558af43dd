//! Finds and builds students' programs, for `grade`, `arena` and `play`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use ihroteka::{Message, msg, say};

use crate::app::batch;
use crate::app::console::{Console, Failure, Progress, cause_of};
use crate::app::host::Machine;
use crate::app::programs::{Builder, Submission, Unbuilt, split_name};
use crate::app::sandbox::{Program, Sandbox};

#[derive(Debug, Args)]
pub struct Trust {
    #[arg(long)]
    pub unconfined: bool,
}

impl Trust {
    /// A sandbox that hides the submissions and these other paths, and says what it enforces.
    pub fn sandbox(
        &self,
        submissions: &[String],
        hidden: &[&Path],
        console: &Console,
    ) -> Result<Sandbox, Failure> {
        let given = submissions.iter().map(|argument| PathBuf::from(split_name(argument).1));
        let sandbox = Sandbox::new(
            !self.unconfined,
            given.chain(hidden.iter().map(PathBuf::from)).collect(),
        )?;
        console.note(&sandbox.description());
        Ok(sandbox)
    }
}

pub fn build_all(
    submissions: &[Submission],
    builder: &Builder,
    machine: &Machine,
    console: &Console,
) -> Result<Vec<Result<Program, Unbuilt>>, Failure> {
    let count = submissions.len() as u64;
    let (progress, mut programs) =
        (Progress::new(say!(console, "class-progress-building"), Some(count)), Vec::new());
    let build = |index: u64, _: &_| {
        let built = builder.build(&submissions[index as usize].work);
        progress.advance(1);
        built
    };
    batch::in_order(machine, 0..count, build, |built| {
        programs.extend(built);
        Ok(())
    })?;
    Ok(programs)
}

/// Finds a mistyped name before the work is done, and before a student's file is written over.
pub fn check_outputs(csv: Option<&Path>, folders: &[Option<&Path>]) -> Result<(), Message> {
    let name = |path: &Path| path.to_string_lossy().into_owned();
    let is_csv = |file: &Path| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
    if let Some(file) = csv.filter(|file| !is_csv(file) || file.is_dir()) {
        return Err(msg!("class-not-csv", file = name(file)));
    }
    let above_csv = csv.and_then(Path::parent);
    folders.iter().chain([&above_csv]).flatten().try_for_each(|folder| {
        fs::create_dir_all(folder).map_err(|error| {
            msg!("cli-cannot-write", file = name(folder), cause = cause_of(&error))
        })
    })
}
