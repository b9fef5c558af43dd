//! `render`: a position as a picture, or many as a worksheet.

mod page;

use std::path::{Path, PathBuf};

use clap::Args;
use ihroteka::engine::grid::Direction;
use ihroteka::engine::input::Layout;
use ihroteka::engine::notation::Formats;
use ihroteka::engine::scene::{Scene, View};
use ihroteka::{Answer, Effort, Error, Position, Variant, msg, say};

use super::arguments::{GameChoice, Threads};
use super::batch;
use super::console::{Console, Exit, Outcome, cause_of, print_styled};
use super::formats::FormatChoice;
use super::positions::{Notes, Positions};
use super::progress::Progress;
use super::solve::require_solver;
use crate::host::Machine;
use crate::store::write_atomically;

const MAX_POSITIONS: usize = 600;
/// The most cells of a grid, and of all positions together. Smaller ones could not be seen.
const MAX_GRID: usize = 256 * 256;
const MAX_CELLS: usize = 1 << 20;
/// The most moves written under a picture. A path is drawn whatever its length.
const MAX_WRITTEN: usize = 300;
const MAX_ARROWS: usize = 48;

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, short, value_name = "PICTURE.svg")]
    output: PathBuf,
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    formats: FormatChoice,
    #[command(flatten)]
    threads: Threads,
}

/// A position's picture and the paragraphs under it.
struct Figure {
    scene: Scene,
    answer: Vec<String>,
    /// The answer goes into the picture, and not under it.
    is_drawn_on: bool,
    exit: Exit,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    let (output, file) = (&options.output, options.output.to_string_lossy());
    // This also keeps a slip from replacing the file of positions.
    if output.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("svg")) {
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
    let draw = |index: u64, machine| {
        figure(
            starts[index as usize].as_ref().map_err(Clone::clone)?,
            &variant,
            formats,
            options.solution.then_some(machine),
            console,
        )
    };
    let (mut figures, mut worst) = (Vec::new(), Exit::Done);
    batch::in_order(options.threads.machine(), 0..starts.len() as u64, draw, |drawn| {
        progress.advance(drawn.len());
        for figure in drawn {
            if let Err(error) = &figure {
                progress.aside(|| console.complain(&name.locate(error)));
            }
            worst = worst.max(figure.as_ref().map_or(Exit::Bad, |figure| figure.exit));
            figures.push(figure.ok());
        }
        Ok(())
    })?;
    drop(progress);
    let svg = match &figures[..] {
        _ if figures.iter().all(Option::is_none) => return Ok(Exit::Bad),
        [Some(only)] => page::picture(only, variant.entry(), console),
        _ => page::worksheet(&figures, variant.entry(), options.solution, console),
    };
    if output == Path::new("-") {
        return print_styled(&svg).and(Ok(worst));
    }
    write_atomically(output, svg.as_bytes())
        .map_err(|error| msg!("cli-cannot-write", file = &*file, cause = cause_of(&error)))?;
    Ok(worst)
}

fn within_limits(
    positions: Positions,
    variant: &Variant,
    notes: &mut Notes,
) -> Result<Vec<Result<Position, Error>>, Error> {
    let form = variant.form();
    let largest = if form.layout == Layout::Grid { MAX_GRID } else { form.largest_in_play };
    let (mut starts, mut cells) = (Vec::new(), 0);
    for read in positions {
        if let Ok(read) = &read {
            if read.cells > largest {
                return Err(Error::at(
                    msg!("cli-render-too-large", most = largest),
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

/// A short walk as a row of arrows.
fn arrows_of(path: &[String]) -> Option<String> {
    let arrow = |step: &String| Direction::read(step).ok().map(Direction::arrow);
    let arrows: Option<Vec<_>> = path.iter().take(MAX_ARROWS + 1).map(arrow).collect();
    arrows.filter(|arrows| arrows.len() <= MAX_ARROWS).map(|arrows| arrows.join(" "))
}

/// With a machine to solve it on, the figure shows the solution.
fn figure(
    position: &Position,
    variant: &Variant,
    formats: Formats,
    solver: Option<Machine>,
    console: &Console,
) -> Result<Figure, Error> {
    let view = View { on_paper: true, ..View::still(&console.translator) };
    let is_drawn_on = position.solution_scene(&[], &view).is_some();
    let mut figure =
        Figure { scene: position.scene(&view), answer: Vec::new(), is_drawn_on, exit: Exit::Done };
    let Some(machine) = solver else { return Ok(figure) };
    match position.solve(&Effort::thorough().with_host(&machine)) {
        Some(Answer::Path { length, moves, optimal, .. }) => {
            let path: Vec<_> = moves.take(4 * MAX_GRID).collect();
            let id = if optimal { "cli-shortest" } else { "cli-not-proven-shortest" };
            let heading = say!(console, id, length = length);
            if let Some(scene) = position.solution_scene(&path, &view) {
                figure.scene = scene;
                figure.answer.push(heading);
                // A drawing does not say in which order a way that crosses itself is walked.
                figure.answer.extend(arrows_of(&path));
            } else {
                let more = if path.len() > MAX_WRITTEN { ", …" } else { "" };
                let moves = path.iter().take(MAX_WRITTEN).cloned();
                let moves: Vec<_> = variant.write_moves(position, moves, formats).collect();
                figure.answer = vec![heading + ":", moves.join(", ").replace('\n', " / ") + more];
            }
        }
        Some(Answer::Unsolvable(why) | Answer::Filled { why: Some(why), .. }) => {
            (figure.answer, figure.exit) =
                (vec![say!(console, "cli-unsolvable", why = why)], Exit::No);
        }
        Some(Answer::Filled { solutions, capped, moves, .. }) => {
            // Entering the moves, unlike reading the solution, leaves the given cells distinct.
            let mut filled = position.clone();
            moves.iter().try_for_each(|step| filled.play(step))?;
            figure.scene =
                position.solution_scene(&moves, &view).unwrap_or_else(|| filled.scene(&view));
            let id = if capped { "cli-solutions-capped" } else { "cli-solutions" };
            figure
                .answer
                .push(say!(console, id, count = solutions).trim_end_matches(':').to_owned());
        }
        Some(Answer::Value { value, best, optimal, .. }) => {
            figure.answer = super::solve::value_in_words(value, &best, optimal, console);
        }
        _ => return Err(msg!("cli-out-of-reach").into()),
    }
    Ok(figure)
}
