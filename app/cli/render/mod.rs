//! `render`: a position as a picture, or many as a worksheet.

mod drawing;
mod figure;
mod page;

use std::path::{Path, PathBuf};

use clap::Args;
use ihroteka::{Error, Position, Variant, msg, say};

use super::options::{FormatChoice, GameChoice, Threads};
use super::positions::{Notes, Positions};
use super::solve::require_solver;
use crate::app::batch;
use crate::app::console::{Console, Exit, Outcome, Progress, print_styled};
use crate::app::graphics;
use crate::app::store::write_output;
use figure::{MAX_GRID, figure};

const MAX_POSITIONS: usize = 600;
/// The most cells of all positions together.
const MAX_CELLS: usize = 1 << 20;

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, short, value_name = "PICTURE")]
    output: PathBuf,
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    formats: FormatChoice,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    let (output, file) = (&options.output, options.output.to_string_lossy());
    let ends_in =
        |wanted| output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted));
    // This also stops a mistyped command from overwriting the file of positions.
    if output.extension().is_some() && !ends_in("svg") && !ends_in("pdf") {
        return Err(msg!("cli-render-not-svg", file = &*file).into());
    }
    if options.solution {
        require_solver(&variant)?;
    }
    let formats = options.formats.of(&variant)?;
    let positions = Positions::open(options.file.as_deref(), &variant, formats, console)?;
    let name = positions.name();
    let starts = within_limits(positions, &variant, &mut Notes::new(name.clone(), console))
        .map_err(|error| name.locate(&error))?;
    let progress = Progress::new(say!(console, "cli-progress-drawing"), Some(starts.len() as u64));
    let draw = |index: u64, machine: &_| {
        figure(
            starts[index as usize].as_ref().map_err(Clone::clone)?,
            &variant,
            formats,
            options.solution.then_some(machine),
            console,
        )
    };
    let (mut figures, mut worst) = (Vec::new(), Exit::Done);
    batch::in_order(&options.threads.machine(), 0..starts.len() as u64, draw, |drawn| {
        progress.advance(drawn.len());
        for figure in drawn {
            if let Err(error) = &figure {
                progress.suspend(|| console.print_error(&name.locate(error)));
            }
            worst = worst.max(figure.as_ref().map_or(Exit::Bad, |figure| figure.exit));
            figures.push(figure.ok());
        }
        Ok(())
    })?;
    drop(progress);
    let drawing = match &figures[..] {
        _ if figures.iter().all(Option::is_none) => return Ok(Exit::Bad),
        [Some(only)] => page::picture(only, variant.entry(), console),
        _ => page::worksheet(&figures, variant.entry(), options.solution, console),
    };
    if output == Path::new("-") {
        return print_styled(&drawing.whole()).and(Ok(worst));
    }
    let bytes = if ends_in("pdf") {
        graphics::pdf(&drawing.pages(), &drawing.title, console.language())?
    } else {
        drawing.whole().into_bytes()
    };
    write_output(output, &bytes)?;
    Ok(worst)
}

fn within_limits(
    positions: Positions,
    variant: &Variant,
    notes: &mut Notes,
) -> Result<Vec<Result<Position, Error>>, Error> {
    let (mut starts, mut cells) = (Vec::new(), 0);
    for read in positions {
        if let Ok(read) = &read {
            if read.cells > MAX_GRID {
                return Err(Error::at(
                    msg!("cli-render-too-large", most = MAX_GRID),
                    read.line,
                    None,
                ));
            }
            cells += read.cells;
            let goal_doubt = variant.doubt_goal(&read.position);
            read.doubts.iter().chain(&goal_doubt).for_each(|doubt| notes.say(doubt));
        }
        if starts.len() == MAX_POSITIONS || cells > MAX_CELLS {
            return Err(msg!("cli-render-too-many", most = MAX_POSITIONS, cells = MAX_CELLS).into());
        }
        starts.push(read.map(|read| read.position));
    }
    Ok(starts)
}
