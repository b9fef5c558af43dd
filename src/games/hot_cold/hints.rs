use super::beach::Place;
use super::rules::{HotCold, State};
use crate::engine::prelude::*;

impl Advisor for HotCold {
    /// Heads for the nearest circle that fits. Each step either nears it or rules it out.
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Direction> {
        let at = seen.now().at;
        let centres: Vec<_> = self
            .beach
            .fitting_circles(self.radius(seen.round), &seen.readings)
            .map(|it| it.centre)
            .collect();
        let others = centres.iter().filter(|centre| **centre != at);
        let goal = others.min_by_key(|centre| at.steps_to(**centre)).copied();
        let goal = goal.unwrap_or(Place { x: i32::from(at.x == 0), y: at.y });
        let (right, down) = (goal.x - at.x, goal.y - at.y);
        let way = match right.abs() >= down.abs() {
            true if right > 0 => Direction::Right,
            true => Direction::Left,
            false if down > 0 => Direction::Down,
            false => Direction::Up,
        };
        let why = if centres.len() == 1 { "hot-cold-hint-sure" } else { "hot-cold-hint-try" };
        Hint::guess(way, msg!(why, way = way.word()))
    }
}
