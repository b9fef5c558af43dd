//! `task`: the programs of a problem package, as Kattis and DOMjudge call them.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use ihroteka::{Effort, Message};

use crate::app::assignment::{Spec, Task};
use crate::app::console::{Console, Exit, Outcome, Source, print_styled};
use crate::app::store::write_output;

const MAX_BYTES: usize = (Spec::MAX_OUTPUT as usize) << 20;

#[derive(Debug, Subcommand)]
pub enum Action {
    ValidateInput { folder: PathBuf },
    ValidateOutput { folder: PathBuf, input: PathBuf, answer: PathBuf, feedback: PathBuf },
    Answer { folder: PathBuf },
}

fn read(file: Option<&Path>) -> Result<String, Message> {
    Source::open(file)?.into_string(MAX_BYTES)
}

fn exit_for(is_valid: bool) -> Exit {
    if is_valid { Exit::Valid } else { Exit::Invalid }
}

pub fn run(action: &Action, console: &Console) -> Outcome {
    match action {
        Action::ValidateInput { folder } => {
            let task = Task::open(folder)?;
            let checked =
                read(None).and_then(|input| task.check_input(&input).map_err(|it| it.message()));
            Ok(exit_for(checked.inspect_err(|cause| console.print_error(cause)).is_ok()))
        }
        Action::ValidateOutput { folder, input, answer, feedback } => {
            let task = Task::open(folder)?;
            let input = read(Some(input))?;
            let case = task.case(&input, Some(&read(Some(answer))?))?;
            let mut output = Vec::new();
            io::stdin().take(MAX_BYTES as u64).read_to_end(&mut output)?;
            let marked = task.mark(&case, &input, &output);
            let why = marked.why(&Console::new(Some(task.spec.language)).translator) + "\n";
            write_output(&feedback.join("judgemessage.txt"), why.as_bytes())?;
            Ok(exit_for(task.passes(marked.verdict())))
        }
        Action::Answer { folder } => {
            print_styled(&Task::open(folder)?.answer(&read(None)?, &Effort::thorough())?)
        }
    }
}
