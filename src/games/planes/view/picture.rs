//! The landscape, the launcher and all that flies.

use super::layout::Layout;
use crate::engine::scene::art::FLAG;
use crate::engine::view_prelude::*;
use crate::games::planes::art::{
    AIRSHIP, BALLOON, BIPLANE, BLAST, FIREWORK, HEART, HOUSE, JET, LAUNCHER, PARACHUTE, ROCKET,
    SMOKE,
};
use crate::games::planes::rules::{RELOAD_TICKS, State};
use crate::games::planes::sky::{Kind, Plane};
use crate::games::scenery::{
    CLOUD, FIELD_WIDTH, FLOWER, HILL, MOUNTAIN, SUN, Scenery, TREE, area_for, area_on, units,
};

const BLAST_TICKS: u32 = 15;

/// Each thing in the air is drawn as several pieces. The last part is left for other things.
fn piece_id(thing: u32, part: u32) -> u32 {
    8 * thing + part
}

/// The id of a piece that does not fly.
pub const fn fixed_id(number: u32) -> u32 {
    8 * number + 7
}

fn look_of(plane: &Plane) -> Look {
    let ink = match plane.kind {
        Kind::Biplane => [Ink::Red, Ink::Orange][plane.id as usize % 2],
        Kind::Jet => Ink::Purple,
        Kind::Airship => [Ink::Orange, Ink::Orange, Ink::Yellow, Ink::Cyan][plane.armour as usize],
        Kind::Balloon => Ink::Green,
    };
    Look::sprite(sprite(plane.kind), ink).mirrored(plane.speed < 0)
}

fn sprite(kind: Kind) -> &'static Sprite {
    [&BIPLANE, &JET, &AIRSHIP, &BALLOON][kind as usize]
}

pub fn area_of(layout: Layout, plane: &Plane) -> Area {
    area_for(sprite(plane.kind), layout.centre_of(plane))
}

pub fn landscape(layout: Layout, clock: f32) -> Scenery {
    let Layout { height, horizon, .. } = layout;
    let mut scenery = Scenery::new(height, Ink::Sky);
    let scale = if layout.is_tall() { 1.5 } else { 1.0 };
    scenery.standing(&SUN, Ink::Yellow, Point::new(46.0, horizon + 8.0 - 10.0 * scale), scale);
    for (x, y, speed) in [(6.0, 400, 0.004), (34.0, 1300, 0.007), (14.0, 2500, 0.01)] {
        let x = (x + clock * speed) % (FIELD_WIDTH + 10.0 * scale) - 10.0 * scale;
        // Faint, so that no cloud is taken for a plane.
        let look = Look::sprite(&CLOUD, Ink::White).emphasised(Emphasis::Dim);
        scenery.decoration(Area::new(x, layout.point(0, y).y, 10.0 * scale, 4.0 * scale), look);
    }
    if layout.is_tall() {
        scenery.row(&MOUNTAIN, Ink::Blue, Point::new(12.0, horizon), 1.3, 27.0);
        let high = Point::new(44.0 + clock * 0.003, layout.point(0, 150).y + 3.0);
        scenery.row(&CLOUD, Ink::White, high, 1.1, 70.0);
    }
    scenery.band(horizon - 1.0, height - horizon + 1.0, Ink::Grass);
    for x in [-6.0, 13.0, 35.0] {
        scenery.sprite(&HILL, Ink::Grass, x, horizon - 4.0);
    }
    for (x, y) in [(2.0, 6.0), (17.0, 7.0), (38.0, 6.0)] {
        scenery.sprite(&TREE, Ink::Green, x, horizon - y);
    }
    if !layout.is_plain {
        scenery.row(&HOUSE, Ink::Red, Point::new(11.5, horizon - 0.8), 0.8, 36.0);
    }
    for (x, ink) in [(10.0, Ink::White), (30.0, Ink::Yellow), (48.0, Ink::Pink)] {
        scenery.sprite(&FLOWER, ink, x, horizon - 1.0);
    }
    scenery.band(horizon + 2.0, 2.0, Ink::Wood);
    scenery
}

pub fn draw_launcher(scenery: &mut Scenery, layout: Layout, state: &State) {
    let has_just_fired = state.reload > RELOAD_TICKS - 5 && !state.sky.rockets.is_empty();
    let recoil = if has_just_fired { 0.6 } else { 0.0 };
    let at = Point::new(units(state.launcher), layout.horizon + recoil);
    let ink = if state.reload > RELOAD_TICKS { Ink::Grey } else { Ink::Blue };
    scenery.decoration(area_for(&LAUNCHER, at), Look::sprite(&LAUNCHER, ink));
    let Some(y) = layout.grip else { return };
    // A knob draws the finger away from the launcher. It holds a rocket when one is loaded.
    let side = (layout.height - layout.horizon - 4.0).min(8.5);
    let groove = Area::around(Point::new(FIELD_WIDTH / 2.0, y), FIELD_WIDTH - 3.0, side * 0.45);
    scenery.decoration(groove, Look::new(Shape::Bar, Ink::Green));
    let knob = match state.reload {
        0 => Look::new(Shape::Ball, Ink::Blue).with_sprite(&ROCKET),
        _ => Look::new(Shape::Ball, Ink::Grey),
    };
    scenery.decoration(Area::around(Point::new(at.x, y), side, side), knob);
}

pub fn draw_sky(scenery: &mut Scenery, layout: Layout, state: &State) {
    for (plane, when) in &state.recent_hits {
        draw_hit(scenery, layout, plane, state.clock - when);
    }
    for plane in &state.sky.planes {
        draw_plane(scenery, layout, plane, state.clock);
    }
    for rocket in &state.sky.rockets {
        let tip = layout.point(rocket.x, rocket.y);
        let scale = if layout.is_tall() { 1.3 } else { 1.0 };
        let tail = Point::new(tip.x, tip.y + 4.0 * scale);
        if !layout.is_plain && tail.y + 7.0 < layout.horizon {
            let smoke = area_on(&SMOKE, Point::new(tail.x, tail.y + 7.0), 1.0);
            scenery.piece(piece_id(rocket.id, 5), smoke, Look::sprite(&SMOKE, Ink::White));
        }
        let area = area_on(&ROCKET, tail, scale);
        scenery.piece(piece_id(rocket.id, 4), area, Look::sprite(&ROCKET, Ink::Red));
    }
}

fn draw_plane(scenery: &mut Scenery, layout: Layout, plane: &Plane, clock: u32) {
    let (centre, way) = (layout.centre_of(plane), plane.speed.signum() as f32);
    let beat = (clock / 3 % 3) as usize;
    scenery.piece(piece_id(plane.id, 0), area_of(layout, plane), look_of(plane));
    let (ahead, width, height, ink) = match plane.kind {
        Kind::Biplane => (4.3, 0.4, [4.0, 2.6, 1.0][beat], Ink::Grey),
        Kind::Jet => {
            (-5.4, [2.6, 1.8, 2.2][beat], 0.8, [Ink::Orange, Ink::Yellow, Ink::Orange][beat])
        }
        Kind::Airship | Kind::Balloon => return,
    };
    let engine = Area::around(Point::new(centre.x + ahead * way, centre.y), width, height);
    scenery.piece(piece_id(plane.id, 1), engine, Look::new(Shape::Bar, ink));
}

/// A blast and then, if the plane is down, its pilot floating to the ground.
fn draw_hit(scenery: &mut Scenery, layout: Layout, plane: &Plane, age: u32) {
    let at = layout.centre_of(plane);
    let sunk =
        layout.point(plane.x + plane.speed * age.min(20) as i32 / 2, plane.y() + 21 * age as i32);
    if plane.armour == 0 && sunk.y < layout.horizon - 1.0 {
        let look = Look::sprite(&PARACHUTE, Ink::Pink);
        scenery.piece(piece_id(plane.id, 2), area_for(&PARACHUTE, sunk), look);
    }
    // Hits are further apart than a blast lasts, unless a position put rockets close together.
    let id = piece_id(plane.id, 3);
    if age < BLAST_TICKS && scenery.field.pieces.iter().all(|piece| piece.id != id) {
        let side = 4.0 + age.min(8) as f32 * if layout.is_plain { 0.5 } else { 0.9 };
        scenery.piece(id, Area::around(at, side, side), Look::sprite(&BLAST, Ink::Orange));
    }
}

/// A heart for each life, and the trace of each that is lost.
pub fn draw_hearts(scenery: &mut Scenery, layout: Layout, lives: i32, out_of: i32) {
    let side = if layout.is_tall() { 3.8 } else { 2.4 };
    for heart in 0..out_of {
        let look = if heart < lives {
            Look::sprite(&HEART, Ink::Red)
        } else {
            Look::sprite(&HEART, Ink::Grey).emphasised(Emphasis::Ghost)
        };
        scenery.decoration(Area::new(1.0 + heart as f32 * side, 0.8, side, side), look);
    }
}

/// Fireworks for a win, and otherwise a white flag.
pub fn draw_ending(scenery: &mut Scenery, layout: Layout, state: &State) {
    if state.lives == 0 {
        let foot = Point::new(units(state.launcher) + 1.8, layout.horizon - 2.0);
        return scenery.popup(
            fixed_id(2),
            area_on(&FLAG, foot, 2.0),
            Look::sprite(&FLAG, Ink::White),
        );
    }
    let fireworks = [
        (1200, 900, 0.3, Ink::Red),
        (2900, 1500, 0.42, Ink::Orange),
        (4400, 600, 0.26, Ink::Purple),
        (900, 2100, 0.18, Ink::Green),
        (4600, 2000, 0.2, Ink::Pink),
    ];
    for (number, (x, y, share, ink)) in (2..).zip(fireworks) {
        let side = layout.horizon.min(FIELD_WIDTH) * share;
        let look = Look::sprite(&FIREWORK, ink).emphasised(Emphasis::Strong);
        scenery.popup(fixed_id(number), Area::around(layout.point(x, y), side, side), look);
    }
}
