//! The sky, the lawn and the bridge. The backdrop is the stone: arches are cut from it, and the
//! sky and lawn laid over it.

use super::layout::Layout;
use crate::engine::view_prelude::*;
use crate::games::bridge::art::{GUST, TRAIN, WINDSOCK};
use crate::games::bridge::course::Course;
use crate::games::scenery::{
    CLOUD, FIELD_WIDTH, FLOWER, HILL, MOUNTAIN, SUN, Scenery, TREE, area_on, units,
};

pub fn draw_sky(scenery: &mut Scenery, layout: Layout, clock: f32) {
    let (deck, scale) = (layout.deck, if layout.is_tall() { 1.5 } else { 1.0 });
    scenery.band(0.0, deck, Ink::Sky);
    scenery.standing(&SUN, Ink::Yellow, Point::new(55.0 - 6.0 * scale, 6.0 * scale), scale);
    if layout.is_tall() {
        scenery.row(&MOUNTAIN, Ink::Blue, Point::new(9.0, deck), deck / 14.0, 23.0);
    }
    scenery.wrapping_sprite(&CLOUD, Ink::White, 4.0 + clock * 0.006, (deck - 7.0) * 0.1);
    scenery.wrapping_sprite(&CLOUD, Ink::White, 30.0 + clock * 0.009, 1.0 + (deck - 7.0) * 0.3);
    // The train is away for longer than it is in sight.
    let train = (34.0 + clock * 0.09) % 170.0 - 10.0 * scale;
    scenery.standing(&TRAIN, Ink::Red, Point::new(train, deck), scale);
    scenery.band(deck, 1.0, Ink::Brown);
}

pub fn draw_lawn(scenery: &mut Scenery, layout: Layout) {
    let Layout { horizon, foot, row, height, ball, .. } = layout;
    scenery.band(horizon, height - horizon, Ink::Grass);
    if !layout.is_plain {
        // Mown stripes, which narrow with distance.
        for (start, share) in [(0.1, 0.08), (0.28, 0.13), (0.57, 0.2)] {
            let area =
                Area::new(0.0, foot + (row - foot) * start, FIELD_WIDTH, (row - foot) * share);
            let stripe = Look::new(Shape::Flat, Ink::Green).emphasised(Emphasis::Dim);
            scenery.decoration(area, stripe);
        }
    }
    scenery.band(row - 0.5, ball / 2.0 + if layout.is_tall() { 2.0 } else { 0.5 }, Ink::Sand);
    for (x, y, ink) in [(1.0, 1.0, Ink::Yellow), (3.0, 2.0, Ink::Pink), (51.0, 1.0, Ink::Pink)] {
        scenery.sprite(&FLOWER, ink, x, foot + y);
    }
    if layout.is_tall() {
        for (x, ink) in [(4.0, Ink::White), (10.0, Ink::Yellow), (16.0, Ink::Pink)] {
            scenery.row(&FLOWER, ink, Point::new(x, height - 0.3 - x % 4.0 / 3.0), 1.4, 19.0);
        }
    }
}

fn draw_bricks(scenery: &mut Scenery, layout: Layout, course: &Course, medium: Medium) {
    for row in 0..((layout.arch_base - layout.deck) / 2.0) as usize - 1 {
        for column in 0..7 {
            let (x, y) =
                ((column * 9 + row * 5 % 9) as f32 - 2.5, layout.deck + 2.5 + 2.0 * row as f32);
            let is_clear =
                |(at, radius): (Point, f32)| (at.x - x - 0.8).hypot(at.y - y) > radius + 2.5;
            if medium == Medium::Vector {
                let brick = vec![Point::new(x, y), Point::new(x + 1.6, y)];
                scenery.field.lines.push(Line::new(brick, Ink::Sand, 0.7));
            } else if course.arches.iter().all(|arch| is_clear(layout.curve(*arch))) {
                // Without colour a line is lit, and would blur the arches, but flat sand is not.
                let id = 100 + (7 * row + column) as u32;
                scenery.piece(
                    id,
                    Area::new(x - 0.5, y - 0.5, 3.0, 1.0),
                    Look::new(Shape::Flat, Ink::Sand),
                );
            }
        }
    }
}

pub fn draw_bridge(scenery: &mut Scenery, layout: Layout, course: &Course, medium: Medium) {
    draw_bricks(scenery, layout, course, medium);
    let Layout { arch_base, horizon, foot, .. } = layout;
    for (rim, ink) in [(1.0, Ink::Brown), (0.0, Ink::Sky)] {
        for arch in &course.arches {
            let (at, radius) = layout.curve(*arch);
            scenery.field.dots.push(Dot { at, radius: radius + rim, ink });
        }
    }
    for arch in &course.arches {
        let (at, radius) = layout.curve(*arch);
        scenery.flat(Area::new(at.x - radius, at.y, 2.0 * radius, horizon - at.y), Ink::Sky);
    }
    if layout.is_tall() {
        let scale = ((horizon - arch_base) / 6.5).min(1.0);
        scenery.row(&HILL, Ink::Grass, Point::new(6.0, horizon + 0.1), scale, 20.0);
        scenery.row(&TREE, Ink::Green, Point::new(2.0, horizon + 0.5), 0.7 * scale, 11.0);
    }
    let lefts = [0.0].into_iter().chain(course.arches.iter().map(|arch| units(arch.right)));
    let rights = course.arches.iter().map(|arch| units(arch.left)).chain([FIELD_WIDTH]);
    for (left, right) in lefts.zip(rights) {
        scenery.flat(Area::new(left, arch_base, right - left, foot - arch_base), Ink::Wood);
        scenery.flat(Area::new(left, foot - 1.0, right - left, 1.0), Ink::Brown);
    }
    for arch in course.arches.iter().filter(|_| layout.is_tall()) {
        let (at, radius) = layout.curve(*arch);
        for x in [at.x - radius - 1.0, at.x + radius] {
            scenery.flat(Area::new(x, at.y - 0.1, 1.0, foot - at.y), Ink::Brown);
        }
    }
}

/// What each arch scores.
pub fn draw_signs(scenery: &mut Scenery, layout: Layout, course: &Course) {
    for arch in &course.arches {
        let (at, radius) = layout.curve(*arch);
        if layout.is_tall() {
            let ink = if arch.points() == course.max_points() { Ink::Yellow } else { Ink::White };
            let sign = Area::around(Point::new(at.x, layout.deck + 4.4), 6.8, 5.8);
            scenery.decoration(sign, Look::new(Shape::Tile, ink).labelled(arch.points()));
        } else {
            let sign = Area::new(at.x - radius, layout.arch_base - 1.6, 2.0 * radius, 3.4);
            scenery.decoration(sign, Look::text(arch.points(), Ink::Text));
        }
    }
}

pub fn draw_wind(scenery: &mut Scenery, layout: Layout, course: &Course, clock: f32) {
    if course.wind == 0 {
        return;
    }
    let (wind, scale) = (units(course.wind), if layout.is_tall() { 1.8 } else { 1.0 });
    for (id, (x, down)) in (1..).zip([(8.0, 4.0), (38.0, 8.0), (22.0, 11.0)]) {
        let x = (x + clock * wind * 0.06).rem_euclid(FIELD_WIDTH + 6.0 * scale) - 3.0 * scale;
        let foot = Point::new(x, layout.foot + down * (layout.row - layout.foot) / 14.5);
        let emphasis = if layout.is_plain { Emphasis::Dim } else { Emphasis::None };
        let look = Look::sprite(&GUST, Ink::White).mirrored(wind < 0.0).emphasised(emphasis);
        scenery.piece(id, area_on(&GUST, foot, scale), look);
    }
    if !layout.is_plain {
        let sock = area_on(&WINDSOCK, Point::new(FIELD_WIDTH / 2.0, layout.deck), scale);
        scenery.piece(4, sock, Look::sprite(&WINDSOCK, Ink::Orange).mirrored(wind < 0.0));
    }
}
