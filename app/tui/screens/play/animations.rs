//! Animations that the engine does not know of: gliding pieces, sparks and confetti.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use ihroteka::engine::effects::Burst;
use ihroteka::engine::rng::Rng;
use ihroteka::engine::scene::{Area, Ink, Motion, Piece, Stage};

use crate::app::tui::paint::{Canvas, Placement, Rect, width_of};

const BURST: Duration = Duration::from_millis(550);
const CONFETTI: Duration = Duration::from_millis(1800);
/// A glide starts this far along, so that the frame after a key already shows it.
const HEAD_START: f32 = 0.15;

struct Glide {
    from: Area,
    to: Area,
    motion: Motion,
    since: Instant,
}

impl Glide {
    fn lasts(&self) -> Duration {
        Duration::from_millis(match self.motion {
            _ if self.from == self.to => 0,
            Motion::Instant => 0,
            Motion::Slide => 110,
            Motion::Hop => 220,
            Motion::Lift => 280,
        })
    }

    fn at(&self, now: Instant) -> Area {
        let Some(share) = progress(self.since, self.lasts(), now) else { return self.to };
        let share = HEAD_START + (1.0 - HEAD_START) * share;
        let between = |from: f32, to: f32, share: f32| from + (to - from) * share.clamp(0.0, 1.0);
        let (from, to) = (self.from, self.to);
        let (x, y) = match self.motion {
            Motion::Lift if share < 0.7 => {
                (between(from.x, to.x, (share - 0.35) / 0.35), between(from.y, 0.0, share / 0.35))
            }
            Motion::Lift => (to.x, between(0.0, to.y, (share - 0.7) / 0.3)),
            Motion::Hop => {
                let rise = 3.0 * share * (1.0 - share) * to.height;
                (between(from.x, to.x, share), between(from.y, to.y, share) - rise)
            }
            _ => (between(from.x, to.x, share), between(from.y, to.y, share)),
        };
        Area { x, y, ..to }
    }
}

/// From 0 to 1, and `None` once it is over.
fn progress(since: Instant, lasts: Duration, now: Instant) -> Option<f32> {
    let passed = now.saturating_duration_since(since);
    (passed < lasts).then(|| passed.div_duration_f32(lasts))
}

#[derive(Default)]
pub struct Animations {
    glides: HashMap<u32, Glide>,
    stage_size: (f32, f32),
    bursts: Vec<(Burst, Instant)>,
    celebrating: Option<Instant>,
}

impl Animations {
    /// Whether more frames are needed after `now`.
    pub fn is_animating(&self, now: Instant) -> bool {
        self.glides.values().any(|glide| progress(glide.since, glide.lasts(), now).is_some())
            || !self.bursts.is_empty()
            || self.celebrating.is_some()
    }

    pub fn burst(&mut self, bursts: Vec<Burst>, now: Instant) {
        self.bursts.extend(bursts.into_iter().map(|burst| (burst, now)));
    }

    pub fn celebrate(&mut self, now: Instant) {
        self.celebrating = Some(now);
    }

    /// Forgets what is over.
    pub fn advance(&mut self, now: Instant) {
        self.bursts.retain(|(_, since)| progress(*since, BURST, now).is_some());
        self.celebrating.take_if(|since| progress(*since, CONFETTI, now).is_none());
    }

    /// Puts each moving piece where it is at `now`, on the way to its place in the scene.
    pub fn glide(&mut self, stage: &mut Stage, now: Instant) {
        let mut before = std::mem::take(&mut self.glides);
        if std::mem::replace(&mut self.stage_size, stage.size()) != stage.size() {
            before.clear();
        }
        let pieces = match stage {
            Stage::Board(board) => &mut board.pieces,
            Stage::Field(field) => &mut field.pieces,
        };
        for Piece { id, area, motion, .. } in pieces {
            let glide = match before.remove(id) {
                Some(glide) if glide.to == *area => glide,
                earlier => {
                    let from = earlier.map_or(*area, |glide| glide.at(now));
                    Glide { from, to: *area, motion: *motion, since: now }
                }
            };
            *area = glide.at(now);
            self.glides.insert(*id, glide);
        }
    }

    pub fn draw_bursts(&self, canvas: &mut Canvas, stage: &Placement, now: Instant) {
        for (burst, since) in &self.bursts {
            let share = progress(*since, BURST, now).unwrap_or(1.0);
            let (area, paint) = (stage.rigid(burst.area), canvas.ink(burst.ink));
            let (x, y) = stage.pixel(burst.area.centre());
            for spark in (0..12u8).filter(|_| share < 0.6) {
                let (down, across) = (f32::from(spark) / 12.0 * TAU).sin_cos();
                let reach = |length: i32| length as f32 / 2.0 + 7.0 * share;
                let (x, y) = (x + across * reach(area.width), y + down * reach(area.height));
                canvas.braille_dot((2.0 * x) as i32, (2.0 * y) as i32, paint);
            }
            let row = (area.middle_row() - (2.5 * share) as i32).max(stage.cells.y);
            canvas.write(
                x as i32 - width_of(&burst.label) / 2,
                row,
                &burst.label,
                canvas.pen(burst.ink).bold(),
            );
        }
    }

    /// Confetti falls only on empty cells, so it hides nothing.
    pub fn draw_confetti(&self, canvas: &mut Canvas, room: Rect, now: Instant) {
        let Some(share) = self.celebrating.and_then(|since| progress(since, CONFETTI, now)) else {
            return;
        };
        let mut rng = Rng::new(1);
        let mut chance = || rng.next_u32() as f32 / u32::MAX as f32;
        for (ink, index) in
            Ink::all().take(8).collect::<Vec<_>>().into_iter().cycle().zip(0..room.width)
        {
            let (start, speed, sway) = (-0.8 * chance(), 1.8 + chance(), TAU * chance());
            let x = room.x + index + (1.5 * (sway + 9.0 * share).sin()) as i32;
            let row = room.y + ((start + speed * share) * room.height as f32).floor() as i32;
            let bare = |x| {
                canvas.is_plain(x, row)
                    && canvas.cell_background(x, row) == canvas.palette.background()
            };
            if room.contains(x, row) && (x - 1..=x + 1).all(bare) {
                canvas.put(x, row, ['▪', '•', '▴', '◆', '*'][index as usize % 5], canvas.pen(ink));
            }
        }
    }
}
