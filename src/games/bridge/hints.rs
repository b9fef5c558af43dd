use super::rules::{Bridge, Move, Phase, State};
use crate::engine::prelude::*;

impl Advisor for Bridge {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        match seen.phase {
            Phase::Ready => return Hint::guess(Move::Start, msg!("bridge-hint-start")),
            Phase::Rolling(_) => return Hint::wait(msg!("bridge-rolling")),
            Phase::Aiming => {}
        }
        // The wind may put the best arch out of reach, so try every place on one lap of the row.
        let lap = seen.ball.lap();
        let points = lap.map(|ball| seen.course.points_from(ball.x)).max().unwrap_or(0);
        let roll = msg!("bridge-hint-roll", points = points);
        match seen.course.points_from(seen.ball.x) {
            now if now == seen.course.max_points() => Hint::exact(Move::Roll, roll),
            now if now == points => Hint::guess(Move::Roll, roll),
            _ => Hint::wait(msg!(
                "bridge-hint-wait",
                points = points,
                wind = seen.course.wind.signum()
            )),
        }
    }
}
