//! The things that move on a stage.

use serde::Serialize;

use super::geometry::{Area, Point};
use super::look::Look;

/// How a piece gets to a new place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Motion {
    #[default]
    Slide,
    /// In an arc.
    Hop,
    /// Up to the top of the stage, across and down.
    Lift,
    /// At once, because the game moves it every tick, or it never moves.
    Instant,
}

/// A thing that keeps its `id` from scene to scene, so that front ends can move it smoothly,
/// and show it come and go. Later pieces lie on top.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub id: u32,
    pub area: Area,
    pub look: Look,
    pub motion: Motion,
    /// Degrees clockwise, about the centre of `area`.
    pub rotation: f32,
    /// Enlarges it about the same centre.
    pub scale: f32,
    /// Drawn over `look`, and moved, turned and scaled with it. Their areas are measured from
    /// the top left corner of `area`.
    pub parts: Vec<Piece>,
}

impl Piece {
    pub fn new(id: u32, area: Area, look: Look) -> Self {
        Self { id, area, look, motion: Motion::Slide, rotation: 0.0, scale: 1.0, parts: Vec::new() }
    }

    /// A piece that is nothing but its parts.
    pub fn group(id: u32, area: Area, parts: Vec<Self>) -> Self {
        Self { parts, ..Self::new(id, area, Look::default()) }
    }

    /// A part of a group, which needs no id of its own.
    pub fn part(area: Area, look: Look) -> Self {
        Self::new(0, area, look)
    }

    pub fn moving(self, motion: Motion) -> Self {
        Self { motion, ..self }
    }

    pub fn rotated(self, degrees: f32) -> Self {
        Self { rotation: degrees, ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// The centre of `part`, measured from this piece's centre before it is turned or scaled.
    pub fn offset_of(&self, part: &Self) -> Point {
        let centre = part.area.centre();
        Point::new(centre.x - self.area.width / 2.0, centre.y - self.area.height / 2.0)
    }

    /// Its own look and those of its parts, each where it ends up on the stage. This is for
    /// surfaces that cannot turn a picture: the parts go round, but each stays upright.
    pub fn flatten(&self) -> Vec<(&Look, Area)> {
        let (sin, cos) = self.rotation.to_radians().sin_cos();
        let (centre, Area { width, height, .. }) = (self.area.centre(), self.area);
        let growth = (self.scale - 1.0) / 2.0;
        let own = Area::new(
            self.area.x - growth * width,
            self.area.y - growth * height,
            width * self.scale,
            height * self.scale,
        );
        let inner = self.parts.iter().flat_map(Self::flatten).map(|(look, area)| {
            let x = (area.centre().x - width / 2.0) * self.scale;
            let y = (area.centre().y - height / 2.0) * self.scale;
            let at = Point::new(centre.x + x * cos - y * sin, centre.y + x * sin + y * cos);
            (look, Area::around(at, area.width * self.scale, area.height * self.scale))
        });
        std::iter::once((&self.look, own)).chain(inner).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_goes_round_with_its_group_and_grows_with_it() {
        let top_left = Piece::part(Area::new(0.0, 0.0, 1.0, 1.0), Look::default());
        let block = Piece::group(1, Area::new(10.0, 20.0, 2.0, 2.0), vec![top_left]);
        let turned = block.rotated(90.0).scaled(2.0);
        let rounded =
            |(_, it): (_, Area)| [it.x, it.y, it.width, it.height].map(|n| n.round() as i32);
        let areas: Vec<_> = turned.flatten().into_iter().map(rounded).collect();
        assert_eq!(areas, [[9, 19, 4, 4], [11, 19, 2, 2]]);
    }
}
