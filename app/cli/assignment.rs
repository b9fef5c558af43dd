//! `assignment`: writes a problem package for a class to solve.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;
use ihroteka::engine::assignment::{MAX_SOLUTION, TestPlan};
use ihroteka::engine::notation::{Formats, MoveFormat, PositionFormat};
use ihroteka::{Effort, Message, Variant, msg, say};

use super::options::{FormatChoice, GameChoice, LimitChoice, number_in, seed_or_fresh};
use crate::app::assignment::{JUDGE, Package, Problem, Spec, Task};
use crate::app::console::{Console, Failure, Outcome, Progress, cause_of, print_styled};
use crate::app::executable::embedding;
use crate::app::host::Machine;

const MAX_TESTS: u64 = 500;
const DEFAULT_SECONDS: f64 = 2.0;
const DEFAULT_MEMORY: u64 = 256;
const DEFAULT_OUTPUT: u64 = 8;

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(long, short, value_name = "FOLDER")]
    output: PathBuf,
    #[command(flatten)]
    formats: FormatChoice,
    #[arg(long)]
    shortest: bool,
    #[arg(long, value_name = "N", default_value = "20", value_parser = number_in(1, MAX_TESTS))]
    count: u64,
    #[arg(long, value_name = "N", value_parser = number_in(1, MAX_SOLUTION))]
    max_length: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number_in(0, u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    limits: LimitChoice,
    #[arg(long)]
    bundle: bool,
}

impl Options {
    fn task(&self, console: &Console) -> Result<Task, Failure> {
        let mut spec = Spec {
            assignment: Spec::VERSION,
            game: JUDGE.into(),
            settings: [].into(),
            formats: self.formats.format.clone(),
            shortest: self.shortest,
            language: console.language(),
            time_limit: DEFAULT_SECONDS,
            memory_limit: DEFAULT_MEMORY,
            output_limit: DEFAULT_OUTPUT,
        };
        self.limits.apply_to(&mut spec);
        let is_judge = self.game.game.trim().eq_ignore_ascii_case(JUDGE);
        let variant = (!is_judge).then(|| self.game.variant(console)).transpose()?;
        if let Some(variant) = &variant {
            spec.game = variant.entry().id().into();
            spec.settings =
                variant.settings().iter().map(|(key, it)| (key.into(), it.into())).collect();
        }
        self.check_flags(variant.as_ref())?;
        Ok(Task::new(spec)?)
    }

    /// Refuses a flag that would change nothing, or that no answer could meet.
    fn check_flags(&self, variant: Option<&Variant>) -> Result<(), Failure> {
        let formats =
            variant.map(|variant| self.formats.of(variant)).transpose()?.unwrap_or_default();
        let capabilities = variant.map(Variant::capabilities);
        if capabilities.is_some_and(|it| !it.solvable) {
            return Ok(());
        }
        let has_moves = capabilities.is_some_and(ihroteka::engine::game::Capabilities::puzzle);
        let has_lengths = has_moves && capabilities.is_some_and(|it| !it.fills_in);
        let is_picture = matches!(formats.moves, Some(MoveFormat::Drawing | MoveFormat::Square));
        let useless = [
            ("--set", variant.is_none() && !self.game.set.is_empty()),
            ("--format", variant.is_none() && !self.formats.format.is_empty()),
            ("--format counted", formats.counted && (is_picture || !has_moves)),
            // Some notations can say only a start, and not the positions that follow it.
            (
                "--format positions",
                matches!(
                    (formats.moves, formats.position),
                    (Some(MoveFormat::Positions), Some(PositionFormat::Own(_)))
                ),
            ),
            ("--shortest", self.shortest && !has_lengths),
            ("--max-length", self.max_length.is_some() && !has_moves),
        ];
        match useless.into_iter().find(|(_, is_useless)| *is_useless) {
            Some((flag, _)) => Err(msg!("class-useless-flag", flag = flag).into()),
            None => Ok(()),
        }
    }
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let (task, folder) = (options.task(console)?, options.output.to_string_lossy());
    let cannot_write =
        |error: io::Error| msg!("cli-cannot-write", file = &*folder, cause = cause_of(&error));
    if options.bundle && embedding().is_some() {
        return Err(msg!("class-cannot-bundle").into());
    }
    require_empty(&options.output)?;
    let plan = TestPlan {
        seed: seed_or_fresh(options.seed),
        count: options.count as usize,
        formats: if let Problem::Game(_, formats) = task.problem {
            formats
        } else {
            Formats::default()
        },
        shortest: options.shortest,
        max_length: options.max_length,
    };
    let (progress, machine) =
        (Progress::spinner(say!(console, "class-progress-tests")), Machine::all_cores());
    let mut package = Package::new(task, plan, &Effort::thorough().with_host(&machine))?;
    drop(progress);
    if options.bundle {
        package.bundle_program().map_err(cannot_write)?;
    }
    package.write(&options.output).map_err(cannot_write)?;
    if package.secret < plan.count {
        console.note(&msg!("class-fewer-tests", count = package.samples + package.secret));
    }
    let done = say!(
        console,
        "class-written",
        statement = &*options.output.join("problem.html").to_string_lossy(),
        folder = &*shell_words::quote(&folder),
        samples = package.samples,
        secret = package.secret,
        seed = plan.seed
    );
    print_styled(&(done + "\n"))
}

/// A package is never written over, since a class may already be solving it.
fn require_empty(folder: &Path) -> Result<(), Message> {
    let is_empty = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    if is_empty || !folder.exists() {
        return Ok(());
    }
    Err(msg!("class-folder-exists", folder = &*folder.to_string_lossy()))
}
