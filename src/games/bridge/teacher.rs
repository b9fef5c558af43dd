//! The way people play: choose an arch, allow for the wind, and roll at its middle.

use super::course::Ball;
use super::part::{Aim, Part};
use super::rules::{Bridge, Move, Phase, State};
use crate::engine::prelude::*;

/// An arch that the ball crosses in fewer ticks leaves no time to react.
const REACTION_TICKS: i32 = 8;

impl Teacher<Self> for Bridge {
    fn teach(&self, seen: &State, part: Option<&str>, effort: &Effort) -> Hint<Move> {
        let course = &seen.course;
        let plays_safe = part.and_then(Part::read).is_some_and(|part| part.aim != Aim::Narrow);
        let in_reach = seen.ball.lap().filter_map(|ball| course.arch_from(ball.x));
        let chosen = in_reach
            .min_by_key(|it| (if plays_safe { -it.opening() } else { it.opening() }, it.left));
        let Some(arch) = chosen else {
            let technique = Technique::new(msg!("bridge-technique-no-arch"));
            return self.hint(seen, effort).teaching(technique);
        };
        let (points, wind) = (arch.points(), course.wind.signum());
        let error = |ball: Ball| (ball.x + course.wind - arch.middle()).abs();
        let is_time = course.arch_from(seen.ball.x) == Some(arch)
            && error(seen.ball) <= error(seen.ball.advanced());
        let hint = match seen.phase {
            Phase::Ready => self.hint(seen, effort),
            Phase::Rolling(_) => return self.hint(seen, effort),
            Phase::Aiming if is_time => {
                Hint::guess(Move::Roll, msg!("bridge-hint-roll", points = points))
            }
            Phase::Aiming => Hint::wait(msg!("bridge-hint-wait", points = points, wind = wind)),
        };
        let technique = match wind {
            0 if plays_safe => msg!("bridge-technique-wide"),
            0 if arch.opening() < REACTION_TICKS * seen.ball.speed.abs() => {
                msg!("bridge-technique-early")
            }
            0 => msg!("bridge-technique-narrow"),
            _ => msg!("bridge-technique-wind", wind = wind),
        };
        let cell = 2 * course.arches.iter().take_while(|it| **it != arch).count();
        hint.teaching(Technique::new(technique).marking(vec![cell, cell + 1]))
    }

    fn part_status(&self, state: &State, part: &str) -> Status {
        Part::read(part).map_or(Status::Playing, |part| part.status(state))
    }
}
