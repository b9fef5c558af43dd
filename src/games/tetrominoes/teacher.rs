//! The way people play: leave no holes, keep the pile flat, and hold a piece only for a reason.

use super::hints::{Evaluation, Plan, evaluate, is_full_spin, plans, roughness};
use super::part::{Aim, Part};
use super::piece::{Kind, Tetromino};
use super::rules::{Move, State, Tetrominoes};
use super::well::{HEIGHT, WIDTH, Well};
use crate::engine::prelude::*;

/// What the method adds to a place's score, or takes from it.
const HOLE_COST: i32 = 40;
const SPIN_WORTH: i32 = 30;
/// For doing or spoiling what a level asks for.
const AIM_WORTH: i32 = 200;
/// Above this height, staying in the game comes before a level's aim.
const SAFE_HEIGHT: i32 = 12;
const SHAFT: i32 = WIDTH - 1;

impl Teacher<Self> for Tetrominoes {
    fn teach(&self, seen: &State, part: Option<&str>, _effort: &Effort) -> Hint<Move> {
        let plan = taught_plan(self, seen, part);
        let squares = plan.target.squares().into_iter().filter(|(_, y)| *y >= 0);
        let id = technique(&seen.well, &plan, aim_of(seen, part));
        let technique = Technique::new(msg!(format!("tetrominoes-technique-{id}")));
        plan.hint()
            .teaching(technique.marking(squares.map(|(x, y)| (y * WIDTH + x) as usize).collect()))
    }

    fn part_status(&self, state: &State, part: &str) -> Status {
        Part::read(part).map_or(Status::Playing, |part| part.status(state))
    }
}

fn aim_of(seen: &State, part: Option<&str>) -> Aim {
    let part = part.and_then(Part::read).filter(|_| seen.well.height() <= SAFE_HEIGHT);
    part.map_or(Aim::Rows, |part| part.aim)
}

pub fn taught_plan(game: &Tetrominoes, seen: &State, part: Option<&str>) -> Plan {
    let aim = aim_of(seen, part);
    let (own, swapped) = plans(game, seen, &|well, piece, is_spin| rate(aim, well, piece, is_spin));
    let is_worth_a_swap = |swapped: &Plan| {
        let (ours, theirs) = (&own.evaluation, &swapped.evaluation);
        let saves_the_i = aim == Aim::Burst && own.target.kind == Kind::I && ours.rows < 4;
        let gains = ours.new_holes > theirs.new_holes.max(0)
            || theirs.rows >= ours.rows + 2
            || theirs.score > ours.score + AIM_WORTH / 2;
        gains && theirs.score > ours.score || saves_the_i && theirs.new_holes <= 0
    };
    swapped.filter(is_worth_a_swap).unwrap_or_else(|| {
        let turns_for_nothing =
            matches!(own.first, Move::Clockwise | Move::Anticlockwise) && !own.evaluation.is_spin;
        let plainer = slide(&seen.well, seen.falling.piece, own.target);
        Plan { first: plainer.filter(|_| turns_for_nothing).unwrap_or(own.first), ..own }
    })
}

/// The first move of lowering a piece and sliding it to `target`, if that gets there. The search
/// may find kicks that are as short, which no learner would see.
fn slide(well: &Well, piece: Tetromino, target: Tetromino) -> Option<Move> {
    let (landed, right) = (well.landed(piece), target.x - piece.x);
    let is_clear =
        (0..right.abs()).all(|steps| well.fits(landed.shifted(steps * right.signum(), 0)));
    (is_clear && landed.shifted(right, 0) == target).then_some(match right {
        _ if landed != piece => Move::Down,
        ..0 => Move::Left,
        _ => Move::Right,
    })
}

/// The hints' rating, with a person's dislike of holes and a level's aim.
pub fn rate(aim: Aim, before: &Well, piece: Tetromino, is_spin: bool) -> Evaluation {
    let mut it = evaluate(before, piece, is_spin);
    let rows = it.rows as i32;
    if it.new_holes > 0 {
        it.score -= if aim == Aim::Clean { AIM_WORTH } else { HOLE_COST };
    }
    if is_spin {
        it.score += rows * if aim == Aim::Spin { AIM_WORTH } else { SPIN_WORTH };
    }
    it.score += match aim {
        Aim::Burst if rows == 4 => AIM_WORTH,
        Aim::Burst if !keeps_shaft(before, piece) => -AIM_WORTH,
        Aim::Burst => {
            // The shaft is wanted, so it does not count as roughness.
            let filled = Well(it.well.0.map(|row| row | 1 << SHAFT));
            2 * (roughness(&it.well) - roughness(&filled))
        }
        Aim::Spin if has_slot(&it.well) => AIM_WORTH,
        _ => 0,
    };
    it
}

/// Holes are dug out first, even through the shaft.
fn keeps_shaft(well: &Well, piece: Tetromino) -> bool {
    piece.bounds().1.0 < SHAFT || well.holes() > 0
}

/// Whether a T that is lowered on its side could then be turned to clear two rows.
fn has_slot(well: &Well) -> bool {
    let clears_two = |x, turns| {
        let above = Tetromino { kind: Kind::T, turns, x, y: 0 };
        let lowered = well.landed(above);
        let spun = well.turned(lowered, turns == 1).filter(|it| is_full_spin(well, lowered, *it));
        well.fits(above) && spun.is_some_and(|spun| { *well }.settle(spun).count_ones() == 2)
    };
    (0..WIDTH - 2).any(|x| clears_two(x, 1) || clears_two(x, 3))
}

/// It depends on the place alone, so it stays the same on the way there.
fn technique(well: &Well, plan: &Plan, aim: Aim) -> &'static str {
    let (piece, it) = (plan.target, &plan.evaluation);
    let is_roofed = |(x, y): (i32, i32)| (0..y.min(HEIGHT)).any(|above| well.is_taken((x, above)));
    let is_turned = match piece.kind {
        Kind::O => false,
        Kind::I | Kind::S | Kind::Z => piece.turns % 2 == 1,
        _ => piece.turns != 0,
    };
    match aim {
        _ if plan.first == Move::Hold => "hold",
        _ if it.is_spin && it.rows > 0 => "t-spin",
        Aim::Spin if has_slot(&it.well) && !has_slot(well) => "roof",
        _ if piece.squares().into_iter().any(is_roofed) => "tuck",
        _ if it.new_holes > 0 => "least-harm",
        _ if it.new_holes < 0 => "dig",
        Aim::Burst if it.rows == 4 || piece.bounds().1.0 < SHAFT => "shaft",
        _ if it.rows == 0 => "flat",
        _ if is_turned => "turn",
        _ => "fill",
    }
}
