//! Where the course and the horses lie on the stage.

use crate::engine::view_prelude::*;
use crate::games::horse_race::race::LENGTH;
use crate::games::horse_race::rules::{Phase, State};
use crate::games::scenery::{FIELD_WIDTH, units};

/// The photograph magnifies the gaps by this much.
const ZOOM: f32 = 4.0;
/// The grass in front of the track, which shows how far the race has come.
const VERGE: f32 = 3.8;

#[derive(Clone, Copy)]
pub struct Layout {
    pub width: f32,
    pub height: f32,
    /// The height of the far rail, and of one lane.
    pub rail: f32,
    pub lane: f32,
    /// Where the horses start, and where the camera keeps the leader.
    pub start_x: f32,
    pub finish_x: f32,
    /// It is a terminal's or a printed page's, with no room for small things.
    pub is_plain: bool,
}

impl Layout {
    pub const PAPER: Self = Self {
        width: FIELD_WIDTH,
        height: 34.0,
        rail: 8.0,
        lane: 8.0,
        start_x: 26.0,
        finish_x: 43.0,
        is_plain: true,
    };

    /// An upright screen shows less of the course, and so larger horses.
    pub fn of(surface: Surface) -> Self {
        // These lanes keep the horses apart, as they must be where there is no colour.
        let Some(shape) = surface.shape() else {
            return Self { rail: 5.0, lane: 9.0, ..Self::PAPER };
        };
        let width = (1500.0 * shape).sqrt().max(38.0 * shape).max(31.0);
        let height = width / shape;
        let lane = height * 0.2;
        Self {
            width,
            height,
            rail: height - VERGE - 3.0 * lane - 2.0,
            lane,
            start_x: width * 0.48,
            finish_x: width * 0.85,
            is_plain: false,
        }
    }

    pub fn lane_area(self, lane: usize) -> Area {
        Area::new(0.0, self.rail + 2.0 + self.lane * lane as f32, self.width, self.lane)
    }

    /// The near edge of the track.
    pub fn verge(self) -> f32 {
        self.lane_area(3).y
    }

    /// How far along the course the left edge of the stage is.
    pub fn camera(self, state: &State) -> f32 {
        let leader = units(state.race.noses[state.race.leader()]);
        (leader.min(units(LENGTH)) - self.finish_x).max(-self.start_x)
    }

    pub fn horse_at(self, nose: f32, lane: usize) -> Area {
        let margin = if self.lane > 8.0 && self.is_plain { 0.0 } else { 1.0 };
        Area::new(nose - 14.0, self.lane_area(lane + 1).y - margin - 10.0, 14.0, 10.0)
    }

    /// A long gap is drawn shorter, so that the last horse stays in sight.
    fn shown_gap(self, gap: f32) -> f32 {
        let most = self.finish_x - 9.0;
        if self.is_plain { gap } else { most * gap / most.hypot(gap) }
    }

    pub fn horse_area(self, state: &State, lane: usize) -> Area {
        let race = &state.race;
        let since_finish = match state.phase {
            Phase::Finished(finish, ticks) if finish.is_close() => {
                let zoom = 1.0 + (ZOOM - 1.0) * ((ticks - 60) as f32 / 60.0).clamp(0.0, 1.0);
                // Even the smallest loss shows as a gap.
                let gap = units(finish.behind[lane]) * zoom
                    + if lane == finish.order[0] { 0.0 } else { (zoom - 1.0) / 3.0 };
                return self.horse_at(self.finish_x - self.shown_gap(gap).min(26.0), lane);
            }
            Phase::Finished(_, ticks) => ticks,
            _ => 0,
        };
        let lead = race.noses[race.leader()];
        let gap = self.shown_gap(units(lead - race.noses[lane]));
        let nose = units(lead + race.pace(lane) * since_finish) - gap;
        self.horse_at(nose - self.camera(state), lane)
    }
}
