//! One position's picture, with its solution if that is wanted.

use ihroteka::engine::grid::Direction;
use ihroteka::engine::notation::Formats;
use ihroteka::engine::scene::{Scene, View};
use ihroteka::{Answer, Effort, Error, Position, Variant, msg, say};

use crate::app::cli::solve::value_in_words;
use crate::app::console::{Console, Exit};
use crate::app::host::Machine;

/// The most cells of a grid. With more, they would be too small to see.
pub const MAX_GRID: usize = 256 * 256;
/// The most moves written under a picture. A path is drawn whatever its length.
const MAX_WRITTEN: usize = 300;

/// A position's picture and the paragraphs under it.
pub struct Figure {
    pub scene: Scene,
    pub answer: Vec<String>,
    /// The answer goes into the picture, and not under it.
    pub is_drawn_on: bool,
    pub exit: Exit,
}

/// A walk as arrows, each with the number of its steps if that is more than one.
fn arrows_of(path: &[String]) -> Option<String> {
    let written = |run: &[String]| {
        let count = if run.len() > 1 { run.len().to_string() } else { String::new() };
        Some(Direction::read(&run[0]).ok()?.arrow().to_owned() + &count)
    };
    let mut runs = path.chunk_by(PartialEq::eq);
    let arrows: Option<Vec<_>> = runs.by_ref().take(MAX_WRITTEN).map(written).collect();
    Some(arrows?.join(" ") + if runs.next().is_some() { " …" } else { "" })
}

/// The figure shows the solution if a `solver` is given.
pub fn figure(
    position: &Position,
    variant: &Variant,
    formats: Formats,
    solver: Option<&Machine>,
    console: &Console,
) -> Result<Figure, Error> {
    let view = View { on_paper: true, ..View::still(&console.translator) };
    let is_drawn_on = position.solution_scene(&[], &view).is_some();
    let mut figure =
        Figure { scene: position.scene(&view), answer: Vec::new(), is_drawn_on, exit: Exit::Done };
    let Some(machine) = solver else { return Ok(figure) };
    match position.solve(&Effort::thorough().with_host(machine)) {
        Some(Answer::Path { length, moves, optimal, .. }) => {
            let path: Vec<_> = moves.take(4 * MAX_GRID).collect();
            let id = if optimal { "cli-shortest" } else { "cli-not-proven-shortest" };
            let heading = say!(console, id, length = length);
            if let Some(scene) = position.solution_scene(&path, &view) {
                figure.scene = scene;
                figure.answer.push(heading);
                // A drawn path that crosses itself is ambiguous, so the arrows are listed too.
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
            figure.answer = value_in_words(value, &best, optimal, console);
        }
        _ => return Err(msg!("cli-out-of-reach").into()),
    }
    Ok(figure)
}
