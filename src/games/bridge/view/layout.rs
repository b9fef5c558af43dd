//! The heights of things on the stage. Only widths are in the rules, so these suit the screen.

use crate::engine::view_prelude::*;
use crate::games::bridge::course::Arch;
use crate::games::bridge::rules::{ARRIVAL_TICKS, ROLL_TICKS, State};
use crate::games::scenery::{FIELD_WIDTH, units};

/// The radius of the widest arch.
const MAX_RADIUS: f32 = 6.5;
/// From this height there is room for a viaduct, with signs over its arches.
const TALL: f32 = 56.0;

#[derive(Clone, Copy)]
pub struct Layout {
    /// From the top: the rails, where the widest arch begins to curve, the far edge of the
    /// meadow, the foot of the bridge and the ball's row.
    pub deck: f32,
    pub arch_base: f32,
    pub horizon: f32,
    pub foot: f32,
    pub row: f32,
    pub height: f32,
    /// The ball's size in its row.
    pub ball: f32,
    /// It is a terminal's or a printed page's, with no room for small things.
    pub is_plain: bool,
}

impl Layout {
    const PLAIN: Self = Self {
        deck: 7.0,
        arch_base: 17.0,
        horizon: 19.0,
        foot: 22.0,
        row: 36.5,
        height: 40.0,
        ball: 5.0,
        is_plain: true,
    };

    pub fn of(shape: Option<f32>) -> Self {
        let Some(shape) = shape else { return Self::PLAIN };
        let height = (FIELD_WIDTH / shape).max(38.0);
        if height < TALL {
            return Self { row: height - 3.5, height, is_plain: false, ..Self::PLAIN };
        }
        let deck = height * 0.2;
        let arch_base = deck + 8.5 + MAX_RADIUS;
        let foot = arch_base + (height - 30.0) * 0.24;
        let (horizon, row) = (foot - 4.0, height * 0.87);
        Self { deck, arch_base, horizon, foot, row, height, ball: 7.0, is_plain: false }
    }

    pub fn is_tall(self) -> bool {
        self.height >= TALL
    }

    /// The centre and radius of an arch's curve. A viaduct's arches are all equally high.
    pub fn curve(self, arch: Arch) -> (Point, f32) {
        let radius = units(arch.right - arch.left) / 2.0;
        let y = self.arch_base - if self.is_tall() { MAX_RADIUS - radius } else { 0.0 };
        (Point::new(units(arch.left) + radius, y), radius)
    }

    /// Where the ball is some ticks after a roll, and its size.
    pub fn ball_at(self, state: &State, ticks: i32) -> (Point, f32) {
        let share = ticks.min(ARRIVAL_TICKS) as f32 / ARRIVAL_TICKS as f32;
        let x = units(state.ball.x) + units(state.course.wind) * share;
        let y = self.row + (self.foot + 0.5 - self.row) * share;
        // It looks smaller as it rolls away.
        let side = self.ball + (3.0 - self.ball) * share;
        let after = (ticks - ARRIVAL_TICKS).max(0) as f32 / (ROLL_TICKS - ARRIVAL_TICKS) as f32;
        let slowing = after * (2.0 - after);
        let beyond = self.foot + 0.5 - self.horizon;
        match state.course.arch_from(state.ball.x) {
            Some(_) => (Point::new(x, y - beyond * slowing), side - 1.8 * slowing),
            None => (Point::new(x, y + 7.0 * slowing), side + slowing),
        }
    }

    /// The moments of a roll that are marked on the lawn. They stop as far from the bridge on
    /// every screen, so that the player has as much to judge.
    pub fn marked_ticks(self) -> impl Iterator<Item = i32> {
        let ticks_in = |length: f32| length * ARRIVAL_TICKS as f32 / (self.row - self.foot - 0.5);
        let last = ARRIVAL_TICKS - ticks_in(6.2).round() as i32;
        let (first, every) = (ticks_in(self.ball * 0.7) as i32, ticks_in(1.9).round().max(3.0));
        (first..=last).rev().step_by(every as usize)
    }
}
