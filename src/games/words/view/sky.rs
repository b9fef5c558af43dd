//! The meadow, and the walker who floats over it.

use super::art::{BALLOON, CLOUD, RAINBOW};
use super::layout::Layout;
use crate::engine::scene::art::WALKER;
use crate::engine::view_prelude::*;
use crate::games::scenery::{HILL, SUN, TREE};

const BALLOON_INKS: [Ink; 5] = [Ink::Red, Ink::Yellow, Ink::Green, Ink::Purple, Ink::Orange];

/// Piece ids. The scenery's are below them.
const RAINBOW_ID: u32 = 20;
const WALKER_ID: u32 = 21;
const BALLOON_ID: u32 = 30;

pub struct Flight {
    pub points: u32,
    pub out_of: u32,
    /// Whether the latest guess burst a balloon.
    pub has_missed: bool,
    pub status: Status,
    /// How much of that guess has been played out, from 0 to 1.
    pub part: f32,
}

pub fn balloon_ink(number: u32) -> Ink {
    BALLOON_INKS[number as usize % BALLOON_INKS.len()]
}

/// How far the walker has sunk, from 0 to 1. Even one balloon keeps it clear of the grass.
pub fn sunk(points: u32, out_of: u32) -> f32 {
    if points == 0 { 1.0 } else { 0.6 * (1.0 - points as f32 / out_of as f32) }
}

pub fn field(layout: &Layout, flight: &Flight) -> Field {
    let &Flight { points, out_of, has_missed, status, part } = flight;
    let mut field = Field::new(layout.width, layout.height, Some(Ink::Sky));
    let mut add = |id, area, look| field.pieces.push(Piece::new(id, area, look));
    let (now, bounce) = (sunk(points, out_of), 4.0 * part * (1.0 - part));
    let sunk = match status {
        Status::Won => now * (1.0 - part) - 0.3 * bounce,
        _ if has_missed => now + (sunk(points + 1, out_of) - now) * (1.0 - part * part),
        _ => now - 0.15 * bounce,
    };
    let walker = layout.walker(if status == Status::Lost { sunk } else { sunk.min(0.9) });
    if status == Status::Won && !layout.is_plain {
        let width = layout.width.min(layout.ground * 1.9);
        let top = layout.ground - width / 2.0 * (1.0 - (1.0 - part).powi(3));
        let area = Area::new((layout.width - width) / 2.0, top, width, width / 2.0);
        add(RAINBOW_ID, area, Look::sprite(&RAINBOW, Ink::White));
    }
    for (id, (area, look)) in (0..).zip(scenery(layout)) {
        add(id, area, look);
    }
    add(WALKER_ID, walker, Look::sprite(&WALKER, Ink::Yellow));
    let mut numbers: Vec<_> = (0..points).collect();
    if !layout.is_plain {
        // The outer ones are behind.
        numbers.reverse();
    }
    for number in numbers {
        let area = layout.balloon(number, walker);
        let knot = Point::new(area.centre().x, area.y + area.height);
        let hand = Point::new(walker.centre().x, walker.y + 0.5);
        field.lines.push(Line::new(vec![knot, hand], Ink::Grey, 0.1));
        add(BALLOON_ID + number, area, Look::sprite(&BALLOON, balloon_ink(number)));
    }
    for piece in &mut field.pieces {
        piece.motion = Motion::Instant;
        if piece.id == WALKER_ID && status == Status::Lost && !layout.is_plain {
            piece.rotation = 380.0 * part;
        }
    }
    field
}

/// From back to front.
fn scenery(layout: &Layout) -> Vec<(Area, Look)> {
    let &Layout { width, height, ground, .. } = layout;
    let cloud = Look::sprite(&CLOUD, Ink::White);
    let grass =
        (Area::new(0.0, ground, width, height - ground), Look::new(Shape::Flat, Ink::Grass));
    if layout.is_plain {
        return vec![
            (Area::new(2.0, 16.0, 10.0, 4.0), cloud.clone()),
            (Area::new(43.0, 16.0, 8.0, 4.0), cloud.mirrored(true)),
            grass,
        ];
    }
    let standing = |x: f32, across: f32, up: f32| Area::new(x, ground + 0.2 - up, across, up);
    let (hill, tree) = (Look::sprite(&HILL, Ink::Green), Look::sprite(&TREE, Ink::Green));
    vec![
        (Area::new(width - 11.0, 0.5, 10.5, 10.5), Look::sprite(&SUN, Ink::Yellow)),
        (Area::new(-1.5, ground * 0.12, 12.0, 5.2), cloud.clone()),
        (Area::new(width - 11.0, ground * 0.52, 10.0, 4.4), cloud.mirrored(true)),
        (standing(-8.0, 30.0, 5.0), hill.clone()),
        (standing(width - 20.0, 24.0, 4.0), hill),
        (standing(3.0, 7.5, 9.0), tree.clone()),
        (standing(width - 9.0, 5.5, 6.6), tree.mirrored(true)),
        grass,
    ]
}
