//! The seaside, the detector, the thermometer and the treasure.

use super::layout::Layout;
use crate::engine::view_prelude::*;
use crate::games::hot_cold::art::{
    BOAT, CASTLE, CHEST, COIL, CRAB, HANDLE, PALM, PARASOL, RIPPLE, SHELL, SURF,
};
use crate::games::hot_cold::beach::{MAX_WARMTH, Place};
use crate::games::hot_cold::rules::Find;
use crate::games::scenery::{FLOWER, STAR, Scenery, area_for};

/// Ticks in which the last chest rises and its stars come out.
pub const PRIZE_TICKS: u32 = 60;
const GEMS: [Ink; 5] = [Ink::Red, Ink::Cyan, Ink::Green, Ink::Purple, Ink::Blue];

/// Nothing here depends on where the circle is.
pub fn seaside(layout: Layout, clock: u32) -> Scenery {
    let mut scenery = Scenery::sized(layout.width, layout.height, Ink::Sand);
    let to_and_fro = |period: u32| ((clock % period) as f32 / period as f32 * 2.0 - 1.0).abs();
    let shore = layout.sand.y - 4.5;
    draw_dunes(&mut scenery, layout);
    let tide = shore + to_and_fro(300);
    scenery.band(0.0, tide, Ink::Cyan);
    for stretch in 0..(layout.width / 12.0).ceil() as u32 {
        scenery.sprite(&SURF, Ink::Cyan, 12.0 * stretch as f32, tide);
    }
    // An upright screen has the thermometer there, unless the sea is wide.
    if !layout.is_upright || shore > 10.0 {
        scenery.wrapping_sprite(&BOAT, Ink::Red, 30.0 + clock as f32 * 0.01, shore - 3.0);
    }
    // As placed on the wide beach, at one unit to a step.
    let mut place = |sprite, ink, x: f32, y: f32| {
        let at = layout.on_sand((x - 2.5) / 44.0, (y - 7.5) / 24.0);
        scenery.sprite(sprite, ink, at.x, at.y);
    };
    for (x, y, ink) in [(14.0, 28.0, Ink::Pink), (41.0, 9.0, Ink::White), (20.0, 8.0, Ink::Pink)] {
        place(&SHELL, ink, x, y);
    }
    place(&STAR, Ink::Orange, 4.0, 24.0);
    place(&CRAB, Ink::Red, 30.0 + 10.0 * to_and_fro(900), 30.0);
    if !layout.is_plain {
        place(&PARASOL, Ink::Red, 36.0, 13.0);
        place(&CASTLE, Ink::Wood, 7.0, 17.0);
    }
    scenery.sprite(&PALM, Ink::Green, layout.sand.x - 2.5, shore - 1.0);
    scenery
}

/// Grass wherever the beach ends before the stage does.
fn draw_dunes(scenery: &mut Scenery, layout: Layout) {
    let Layout { width, height, sand, .. } = layout;
    let (left, right, bottom) =
        (sand.x - 2.5, sand.x + sand.width + 2.5, sand.y + sand.height + 2.5);
    if left > 1.0 {
        scenery.flat(Area::new(0.0, 0.0, left, height), Ink::Grass);
        scenery.flat(Area::new(right, 0.0, width - right, height), Ink::Grass);
    }
    if height - bottom > 1.0 {
        scenery.band(bottom, height - bottom, Ink::Grass);
        for (x, down, ink) in [(3.0, 0.6, Ink::White), (9.5, 0.85, Ink::Pink)] {
            scenery.row(&FLOWER, ink, Point::new(x, bottom + (height - bottom) * down), 1.0, 13.0);
        }
    }
}

pub fn draw_detector(scenery: &mut Scenery, layout: Layout, place: Place, ink: Ink) {
    if layout.handle > 0.0 {
        let grip = layout.grip(place);
        let area = area_for(&HANDLE, Point::new(grip.x, grip.y - 1.0));
        scenery.piece(5, area, Look::sprite(&HANDLE, Ink::Yellow));
    }
    scenery.piece(0, area_for(&COIL, layout.point(place)), Look::sprite(&COIL, ink));
}

/// A ring that spreads from the coil, and does so faster as `warmth` rises.
pub fn draw_ripple(scenery: &mut Scenery, at: Point, ink: Ink, warmth: i32, clock: u32) {
    let period = (100 - warmth / 10) as u32;
    let side = 7.0 + 4.0 * (clock % period) as f32 / period as f32;
    scenery.piece(6, Area::around(at, side, side), Look::sprite(&RIPPLE, ink));
}

pub fn draw_finds(scenery: &mut Scenery, layout: Layout, finds: &[Find]) {
    for (id, find) in (10..).zip(finds) {
        let at = draw_hole(scenery, layout, *find);
        scenery.piece(id, area_for(&CHEST, at), Look::sprite(&CHEST, GEMS[id as usize % 5]));
    }
}

fn draw_hole(scenery: &mut Scenery, layout: Layout, find: Find) -> Point {
    let (at, radius) = (layout.point(find.circle.centre), find.circle.radius as f32 + 0.5);
    scenery.field.dots.push(Dot { at, radius: radius + 1.5, ink: Ink::Yellow });
    scenery.field.dots.push(Dot { at, radius, ink: Ink::White });
    at
}

/// The last chest rises from its hole to the middle, and the stars that it earned come out.
pub fn draw_prize(scenery: &mut Scenery, layout: Layout, find: Find, age: u32) {
    let (from, to) = (draw_hole(scenery, layout, find), layout.on_sand(0.5, 0.6));
    let share = (age as f32 / 30.0).min(1.0);
    let risen = share * (2.0 - share);
    let at = Point::new(from.x + (to.x - from.x) * risen, from.y + (to.y - from.y) * risen);
    let side = 3.0 + 12.0 * risen;
    let chest = Look::sprite(&CHEST, Ink::Red);
    let glow = Look::new(Shape::Bare, Ink::Yellow).emphasised(Emphasis::Strong);
    scenery.piece(30, Area::around(at, 2.0 * side, 2.0 * side), glow);
    scenery.piece(31, Area::around(at, side, side), chest);
    for star in (0..3).filter(|star| age >= 28 + 10 * star) {
        let offset = star as f32 - 1.0;
        let at = Point::new(to.x + 7.0 * offset, to.y - 11.5 + 1.8 * offset.abs());
        let look = if (star as i32) < find.stars() {
            Look::sprite(&STAR, Ink::Yellow)
        } else {
            Look::sprite(&STAR, Ink::Grey).emphasised(Emphasis::Ghost)
        };
        scenery.popup(32 + star, Area::around(at, 6.5, 6.5), look);
    }
}

pub fn draw_thermometer(scenery: &mut Scenery, layout: Layout, warmth: i32, ink: Ink, view: &View) {
    let share = warmth as f32 / MAX_WARMTH as f32;
    if layout.is_plain {
        let (tube, length) = (Area::new(49.0, 7.0, 3.0, 23.0), 21.0 * share);
        if view.on_paper {
            scenery.piece(1, tube, Look::new(Shape::Bar, Ink::Night));
        } else {
            // Without colour a bar is solid and would hide the mercury, so a cap marks the top.
            scenery.piece(1, tube, Look::new(Shape::Flat, Ink::Night));
            scenery.piece(4, Area { height: 1.0, ..tube }, Look::new(Shape::Flat, Ink::Red));
        }
        let mercury = Area::new(50.0, 29.0 - length, 1.0, length + 1.0);
        scenery.piece(2, mercury, Look::new(Shape::Flat, ink));
        return scenery.piece(3, Area::new(48.0, 27.0, 5.5, 5.5), Look::new(Shape::Ball, ink));
    }
    // Each part is measured along the tube from the bulb.
    let (bulb, reach) = if layout.is_upright {
        (Point::new(4.2, 3.7), layout.width - 7.9)
    } else {
        (Point::new(layout.width - 3.6, layout.height - 4.2), layout.height - 7.9)
    };
    let part = |start: f32, length: f32, girth: f32| {
        if layout.is_upright {
            Area::new(bulb.x + start, bulb.y - girth / 2.0, length, girth)
        } else {
            Area::new(bulb.x - girth / 2.0, bulb.y - start - length, girth, length)
        }
    };
    scenery.piece(7, part(-3.7, reach + 6.9, 6.6), Look::new(Shape::Cell, Ink::White));
    scenery.piece(1, part(0.0, reach, 2.8), Look::new(Shape::Bar, Ink::Night));
    scenery.piece(2, part(0.0, (reach - 1.5) * share, 1.8), Look::new(Shape::Bar, ink));
    let degrees = Look::new(Shape::Ball, ink).labelled(format!("{}°", warmth / 10));
    scenery.piece(3, Area::around(bulb, 6.8, 6.8), degrees);
    scenery.piece(4, part(reach - 2.4, 4.6, 4.6), Look::sprite(&CHEST, Ink::Red));
}
