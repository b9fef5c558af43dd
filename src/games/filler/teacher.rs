//! Explains the search's colour by the idea that a person could have found it with.

use super::analysis::Analysis;
use super::grid::{Colour, Grid, colour_name};
use super::rules::Filler;
use super::strategy::largest_gain;
use crate::engine::prelude::*;

/// The most moves within which the part `half` is worked out exactly.
const MAX_RACE: u32 = 3;
/// An idea is named only if it is worth at least so many cells.
const WORTH_NAMING: usize = 2;

fn has_majority(grid: &Grid, seat: Seat) -> bool {
    2 * grid.count(seat) > grid.colours.len()
}

/// Whether `seat` is sure to own more than half of the field within `turns` of its own.
fn wins_race(grid: &Grid, seat: Seat, turns: u32) -> bool {
    let is_ahead = has_majority(grid, seat);
    let Some(mover) = grid.mover().filter(|_| turns > 0 && !is_ahead) else { return is_ahead };
    let mut next = grid.options(mover).into_iter().map(|colour| grid.after(colour));
    if mover == seat {
        next.any(|next| wins_race(&next, seat, turns - 1))
    } else {
        next.all(|next| wins_race(&next, seat, turns))
    }
}

/// The colour that passes half soonest, and in how many moves.
fn quickest(grid: &Grid) -> Option<(Colour, u32)> {
    let mover = grid.to_move();
    (1..=MAX_RACE).find_map(|turns| {
        let mut winning = grid.options(mover);
        winning.retain(|colour| wins_race(&grid.after(*colour), mover, turns - 1));
        (!winning.is_empty()).then(|| (largest_gain(grid, mover, &winning), turns))
    })
}

/// The most cells that `seat` could take with one colour.
fn largest_bite(grid: &Grid, seat: Seat, colours: &[Colour]) -> Vec<usize> {
    grid.gain(seat, largest_gain(grid, seat, colours))
}

/// The free cells that `seat` can reach and its opponent cannot.
fn fenced(grid: &Grid, seat: Seat) -> Vec<usize> {
    let mut cells = grid.spread(seat, &|_| true);
    let contested = grid.spread(seat.other(), &|_| true);
    cells.retain(|cell| !contested.contains(cell));
    cells
}

/// The id of the idea behind `colour`, and the cells that show it.
fn idea(grid: &Grid, analysis: &Analysis, colour: Colour) -> (&'static str, Vec<usize>) {
    let (mover, next) = (grid.to_move(), grid.after(colour));
    let (options, gain) = (grid.options(mover), grid.gain(mover, colour));
    let greediest = largest_gain(grid, mover, &options);
    let (most, safe) = (grid.gain(mover, greediest), fenced(grid, mover));
    if options.len() == 1 {
        return ("only", gain);
    }
    if has_majority(&next, mover) && !has_majority(grid, mover) {
        return ("over-half", gain);
    }
    let mut cut_off = fenced(&next, mover);
    cut_off.retain(|cell| !safe.contains(cell));
    // Every move on a large field leaves a few cells behind it.
    if cut_off.len() > gain.len().max(WORTH_NAMING) {
        return ("cut-off", cut_off);
    }
    if gain.len() == most.len() {
        return ("biggest", gain);
    }
    let given_up = most.len() - gain.len();
    let contested = |cells: &[usize]| cells.iter().filter(|cell| !safe.contains(cell)).count();
    if contested(&most) < contested(&gain) {
        return ("can-wait", most.into_iter().filter(|cell| safe.contains(cell)).collect());
    }
    let denied = grid.gain(mover.other(), colour);
    let left = largest_bite(&next, mover.other(), &next.options(mover.other()));
    if denied.len() >= left.len() + given_up.max(WORTH_NAMING) {
        return ("deny", denied);
    }
    let opened = largest_bite(&next, mover, &grid.palette);
    let instead = largest_bite(&grid.after(greediest), mover, &grid.palette);
    if opened.len() > instead.len() + given_up && opened.len() > most.len() {
        return ("two-ahead", opened);
    }
    let lead = |colour| analysis.search.territory_lead(Some(colour));
    (if lead(colour) - lead(greediest) > given_up as i32 { "centre" } else { "look-ahead" }, gain)
}

impl Teacher<Self> for Filler {
    fn teach(&self, grid: &Grid, part: Option<&str>, effort: &Effort) -> Hint<Colour> {
        let (mover, race) = (grid.to_move(), part.and_then(|_| quickest(grid)));
        let analysis = Analysis::of(grid, mover);
        let (colour, turns) = race.unwrap_or_else(|| (analysis.choose(effort).0, 0));
        let (id, cells) = idea(grid, &analysis, colour);
        // A short race is decided by counting, not by open land.
        let id = if id == "centre" && turns > 0 { "look-ahead" } else { id };
        let gain = grid.gain(mover, colour).len();
        let why = msg!("filler-teach", colour = colour_name(colour), gain = gain, idea = id)
            .with("cells", cells.len())
            .with("total", grid.count(mover) + gain)
            .with("moves", turns);
        let technique = Message::new(format!("filler-technique-{id}"));
        let technique = Technique::new(technique.with("needed", grid.colours.len() / 2 + 1));
        Hint::guess(colour, why).teaching(technique.marking(cells))
    }

    /// The only part is `half`: the top corner owns more than half of the field.
    fn part_status(&self, grid: &Grid, _part: &str) -> Status {
        if has_majority(grid, Seat::First) {
            Status::Won
        } else if 2 * grid.count(Seat::Second) >= grid.colours.len() {
            Status::Lost
        } else {
            Status::Playing
        }
    }
}
