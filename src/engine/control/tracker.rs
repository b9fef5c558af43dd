//! Follows a pointer over the stage, and measures its speed.

use crate::engine::game::TICKS_PER_SECOND;
use crate::engine::scene::{Point, Stroke, StrokePhase};

/// The ticks over which the speed is measured.
const WINDOW: u32 = 6;

#[derive(Debug)]
pub(super) struct Tracker {
    pub stroke: Stroke,
    /// The latest places and their ages in ticks, the oldest first.
    trail: Vec<(Point, u32)>,
}

impl Tracker {
    pub fn new(at: Point) -> Self {
        Self { stroke: Stroke::new(StrokePhase::Moving, at, at), trail: vec![(at, 0)] }
    }

    pub fn tick(&mut self, ticks: u32) {
        for (_, age) in &mut self.trail {
            *age = age.saturating_add(ticks);
        }
    }

    pub fn move_to(&mut self, to: Point, phase: StrokePhase) {
        self.trail.retain(|(_, age)| *age <= WINDOW);
        // A pointer that has rested was still at its last place when the window began.
        let (since, age) = self.trail.first().copied().unwrap_or((self.stroke.to, WINDOW));
        let rate = TICKS_PER_SECOND as f32 / age.max(2) as f32;
        let velocity = Point::new((to.x - since.x) * rate, (to.y - since.y) * rate);
        let step = Point::new(to.x - self.stroke.to.x, to.y - self.stroke.to.y);
        self.stroke = Stroke { phase, to, step, velocity, ..self.stroke };
        self.trail.push((to, 0));
    }
}
