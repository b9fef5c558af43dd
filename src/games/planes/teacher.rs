//! The hints' play, with the reason that a person would give for each shot.

use super::hints::{aim, hits_to_come, target};
use super::rules::{Move, Planes, State, TRACK};
use super::sky::{Kind, LAUNCH_Y, Plane, Rocket};
use crate::engine::prelude::*;

/// The lanes up to this one are high enough for a long lead.
const HIGH_LANE: i32 = 1;

impl Teacher<Self> for Planes {
    fn teach(&self, seen: &State, _part: Option<&str>, effort: &Effort) -> Hint<Move> {
        let (hint, coming) = (self.hint(seen, effort), hits_to_come(seen.sky.clone()));
        // A shot may be at a plane that only happens to be passing.
        let shot = (hint.next_move() == Some(&Move::Fire))
            .then(|| struck_from(seen, seen.launcher, &coming))
            .flatten();
        let (id, cells) = match shot.or_else(|| target(seen, &coming)) {
            Some(plane) => {
                let cell = 2 * plane.id as usize;
                (technique(seen, plane, &coming), vec![cell, cell + 1])
            }
            None => ("middle", Vec::new()),
        };
        hint.teaching(Technique::new(msg!(format!("planes-technique-{id}"))).marking(cells))
    }

    /// The only part is `spare-balloons`: the whole game, but lost by hitting a balloon.
    fn part_status(&self, state: &State, _part: &str) -> Status {
        let has_hit_one = state.recent_hits.iter().any(|(plane, _)| plane.kind == Kind::Balloon);
        if has_hit_one { Status::Lost } else { self.status(state) }
    }
}

/// What a rocket fired now from `x` would add to the hits that are `coming`.
fn struck_from<'a>(seen: &'a State, x: i32, coming: &[Plane]) -> Option<&'a Plane> {
    let mut sky = seen.sky.clone();
    sky.rockets.push(Rocket { id: 0, x, y: LAUNCH_Y });
    let is_new = |hit: &Plane| coming.iter().all(|it| (it.id, it.armour) != (hit.id, hit.armour));
    let hit = hits_to_come(sky).into_iter().find(is_new)?;
    seen.sky.planes.iter().find(|plane| plane.id == hit.id)
}

fn technique(seen: &State, plane: &Plane, coming: &[Plane]) -> &'static str {
    let in_the_way = struck_from(seen, aim(plane).clamp(TRACK.0, TRACK.1), coming);
    let distance = |plane: &Plane| (aim(plane) - seen.launcher).abs();
    let is_nearer = |other: &Plane| {
        other.kind != Kind::Balloon
            && distance(other) < distance(plane)
            && coming.iter().all(|hit| hit.id != other.id)
    };
    match plane.kind {
        _ if in_the_way.is_some_and(|it| it.kind == Kind::Balloon) => "balloon",
        _ if seen.sky.planes.iter().any(is_nearer) => "urgent",
        Kind::Airship => "airship",
        Kind::Jet => "jet",
        _ if plane.lane <= HIGH_LANE => "high",
        _ => "lead",
    }
}
