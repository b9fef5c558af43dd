//! The three pegs, and where rings lie on them.

use crate::engine::view_prelude::*;
use crate::games::hanoi::rules::{PEGS, Peg};

/// On paper and in a terminal, units are terminal pixels at 80×24.
const LANE: f32 = 17.0;
/// Pegs are tall enough for this many rings at least, or a small tower would look squat.
const MIN_PEG_RINGS: usize = 5;
/// Rings have their own numbers as ids; the stand's parts come after them.
const STAND_ID: u32 = 100;

static CLOUD: Sprite =
    Sprite { name: "hanoi-cloud", svg: include_str!("../art/cloud.svg"), pixels: &[], glyph: "~" };
static PENNANT: Sprite = Sprite {
    name: "hanoi-pennant",
    svg: include_str!("../art/pennant.svg"),
    pixels: &[],
    glyph: "⚑",
};

pub struct Stand {
    rings: usize,
    /// It stands on a lawn under the sky, and fills its room.
    is_outdoors: bool,
    size: (f32, f32),
    /// From peg to peg.
    pitch: f32,
    /// The width of the largest ring, and how much narrower each next one is.
    lane: f32,
    narrowing: f32,
    thickness: f32,
    /// The tops of the pegs, and of the base.
    tip: f32,
    floor: f32,
    /// The height of the base, and of the line of names under it.
    base: f32,
    names: f32,
}

impl Stand {
    pub fn new(rings: usize, surface: Surface, on_paper: bool) -> Self {
        match surface.shape().filter(|_| !on_paper) {
            Some(shape) => Self::outdoors(rings, shape, surface),
            None => Self::plain(rings),
        }
    }

    fn plain(rings: usize) -> Self {
        let thickness = if rings <= 8 { 4.0 } else { 2.0 };
        let floor = 2.0 + rings.max(MIN_PEG_RINGS) as f32 * thickness;
        Self {
            rings,
            is_outdoors: false,
            size: (3.0 * LANE + 2.0, floor + 4.0),
            pitch: LANE + 1.0,
            lane: LANE,
            narrowing: ((LANE - 3.0) / (rings.max(2) - 1) as f32).min(4.0),
            thickness,
            tip: 0.0,
            floor,
            base: 2.0,
            names: 2.0,
        }
    }

    fn outdoors(rings: usize, shape: f32, surface: Surface) -> Self {
        let size = (100.0 * shape, 100.0);
        let pitch = size.0 * 0.325;
        let (lane, base, names) = (pitch * 0.98, 3.5, surface.units(21.0, size).max(5.0));
        let floor = size.1 - base - names - 2.0;
        let spare = if rings <= 8 { 0.9 } else { 0.4 };
        let thickness = ((floor - 9.0) / (rings as f32 + spare)).min(lane * 0.4).min(15.0);
        let smallest = (thickness * 1.2).max(lane * 0.28);
        let narrowing = ((lane - smallest) / (rings.max(2) - 1) as f32).min(lane * 0.26);
        let tip = floor - thickness * (rings.max(4) as f32 + spare);
        Self {
            rings,
            is_outdoors: true,
            size,
            pitch,
            lane,
            narrowing,
            thickness,
            tip,
            floor,
            base,
            names,
        }
    }

    /// A bar of `width` in the middle of a peg's lane.
    fn on_peg(&self, peg: Peg, top: f32, width: f32, height: f32) -> Area {
        let middle = self.size.0 / 2.0 + (f32::from(peg) - 2.0) * self.pitch;
        Area::new(middle - width / 2.0, top, width, height)
    }

    /// All of the stage's height, so that a ring is easy to take and to drop.
    pub fn lane(&self, peg: Peg) -> Area {
        let margin = if self.is_outdoors { 1.0 } else { 0.0 };
        self.on_peg(peg, margin, self.lane, self.size.1 - 2.0 * margin)
    }

    /// A ring with `level` others under it.
    pub fn ring(&self, ring: usize, peg: Peg, level: usize) -> Area {
        let width = self.lane - (self.rings - 1 - ring) as f32 * self.narrowing;
        self.on_peg(peg, self.floor - (level + 1) as f32 * self.thickness, width, self.thickness)
    }

    /// The stage without its rings.
    pub fn field(&self, target: Peg, view: &View) -> Field {
        let (width, height) = self.size;
        let (mut parts, mut pole, mut margin) = (Vec::new(), 1.0, 0.0);
        let (mut under, mut goal_ink) = (self.floor + self.base, Ink::Accent);
        if self.is_outdoors {
            (pole, margin, goal_ink) = (self.lane * 0.1, width * 0.01, Ink::Text);
            let cloud = Look::sprite(&CLOUD, Ink::White);
            let lawn = self.floor + self.base / 2.0;
            let flag = (self.tip - 1.0).min(12.0);
            parts.extend([
                (Area::new(width * 0.04, 3.0, 19.0, 9.0), cloud.clone()),
                (Area::new(width * 0.95 - 15.0, 9.0, 15.0, 7.0), cloud.mirrored(true)),
                (Area::new(0.0, lawn, width, height - lawn), Look::new(Shape::Flat, Ink::Grass)),
                (
                    self.on_peg(target, self.tip - flag * 0.9, 2.0 * flag, flag),
                    Look::sprite(&PENNANT, Ink::Red),
                ),
            ]);
            under += 1.0;
        }
        for peg in PEGS {
            let area = self.on_peg(peg, self.tip, pole, self.floor - self.tip + self.base / 2.0);
            parts.push((area, Look::new(Shape::Bar, Ink::Wood)));
        }
        let base = Area::new(margin, self.floor, width - 2.0 * margin, self.base);
        parts.push((base, Look::new(Shape::Bar, Ink::Brown)));
        for peg in PEGS {
            let name = if peg == target {
                Look::text(say!(view, "hanoi-goal-peg", peg = peg), goal_ink)
            } else {
                Look::text(peg, Ink::Text)
            };
            parts.push((self.on_peg(peg, under, self.lane, self.names), name));
        }
        let piece = |(id, (area, look))| Piece::new(id, area, look).moving(Motion::Instant);
        let pieces = (STAND_ID..).zip(parts).map(piece).collect();
        Field { pieces, ..Field::new(width, height, self.is_outdoors.then_some(Ink::Sky)) }
    }
}
