//! The computer's play: fire when a rocket would hit, and otherwise go to meet a plane.

use super::rules::{Move, Planes, STEP, STEP_TICKS, State, TRACK};
use super::sky::{FlightEvent, Kind, LAUNCH_Y, Plane, Rocket, Sky, WIDTH};
use crate::engine::prelude::*;

impl Advisor for Planes {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        let coming = hits_to_come(seen.sky.clone());
        if seen.reload == 0 {
            let mut with_rocket = seen.sky.clone();
            with_rocket.rockets.push(Rocket { id: 0, x: seen.launcher, y: LAUNCH_Y });
            if net_hits(&hits_to_come(with_rocket)) > net_hits(&coming) {
                return Hint::guess(Move::Fire, msg!("planes-hint-fire"));
            }
        }
        let target = target(seen, &coming);
        let goal = target.map_or(WIDTH / 2, aim).clamp(TRACK.0, TRACK.1);
        let why = if target.is_some() { "planes-hint-lead" } else { "planes-hint-middle" };
        match (goal - seen.launcher) / STEP {
            0 => Hint::wait(msg!("planes-hint-wait")),
            ..0 => Hint::guess(Move::Left, msg!(why, way = Direction::Left.word())),
            _ => Hint::guess(Move::Right, msg!(why, way = Direction::Right.word())),
        }
    }
}

/// Where a rocket fired now would meet `plane`.
pub fn aim(plane: &Plane) -> i32 {
    plane.x + plane.speed * plane.rocket_time()
}

/// What the rockets in the air will hit.
pub fn hits_to_come(mut sky: Sky) -> Vec<Plane> {
    let mut hits = Vec::new();
    while !sky.rockets.is_empty() {
        for event in sky.advance() {
            if let FlightEvent::Hit(plane) = event {
                hits.push(plane);
            }
        }
    }
    hits
}

fn net_hits(hits: &[Plane]) -> i32 {
    hits.iter().map(|plane| if plane.kind == Kind::Balloon { -1 } else { 1 }).sum()
}

/// Of the planes that can be caught and that no rocket in the air will bring down, the one that
/// escapes first. Moving towards it only brings more urgent ones within reach, so hints never
/// go back and forth.
pub fn target<'a>(seen: &'a State, coming: &[Plane]) -> Option<&'a Plane> {
    let is_doomed = |plane: &Plane| coming.iter().any(|hit| hit.id == plane.id && hit.armour == 0);
    let can_be_caught = |plane: &Plane| {
        let exit = if plane.speed > 0 { TRACK.1 } else { TRACK.0 };
        let lead = (aim(plane) - seen.launcher) * plane.speed.signum();
        let slack = (exit - aim(plane)) * plane.speed.signum() + plane.kind.half_width();
        let closing = STEP / STEP_TICKS - plane.speed.abs();
        let gap = lead - plane.kind.half_width();
        slack >= 0 && (gap <= 0 || gap * plane.speed.abs() <= slack * closing.max(0))
    };
    let planes = seen.sky.planes.iter();
    planes
        .filter(|plane| plane.kind != Kind::Balloon && !is_doomed(plane) && can_be_caught(plane))
        .min_by_key(|plane| plane.distance_left() / plane.speed.abs() - plane.rocket_time())
}
