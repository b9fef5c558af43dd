//! The racecourse behind the horses.

use super::horses::JOCKEY_INKS;
use super::layout::Layout;
use crate::engine::view_prelude::*;
use crate::games::horse_race::art::{CROWD, STAND};
use crate::games::horse_race::race::LENGTH;
use crate::games::scenery::{CLOUD, HILL, SUN, Scenery, TREE, units};

/// Things further off pass more slowly. The crowd jumps as `clock` runs.
pub fn draw_course(scenery: &mut Scenery, layout: Layout, camera: f32, clock: u32) {
    let rail = layout.rail;
    scenery.band(0.0, rail, Ink::Sky);
    if layout.is_plain {
        draw_meadow(scenery, rail, camera);
    } else {
        draw_stands(scenery, layout, camera);
    }
    // What is out of sight waits just beyond the edge, where it need not be drawn again.
    let on_stage = |along: f32| (along - camera).clamp(-20.0, layout.width + 20.0);
    for (stand, along) in (0..).zip([-22.0, 6.0, 130.0, 142.0, 252.0, 264.0, 276.0, 288.0, 300.0]) {
        let jump = ((clock / 10 + stand) % 2) as f32 * if clock > 0 { 0.6 } else { 0.0 };
        scenery.sprite(&CROWD, JOCKEY_INKS[stand as usize % 3], on_stage(along), rail - 4.0 - jump);
    }

    scenery.band(rail, 0.6, Ink::White);
    let posts = (layout.width / 10.0 + 0.6).ceil();
    for post in 0..posts as u32 {
        let x = (post as f32 * 10.0 - camera).rem_euclid(10.0 * posts) - 3.0;
        scenery.flat(Area::new(x, rail, 0.6, 2.0), Ink::White);
        for lane in 1..3 {
            let y = layout.lane_area(lane).y;
            scenery.flat(Area::new(x - 3.0 * lane as f32 + 3.0, y, 3.0, 0.4), Ink::Sand);
        }
    }
    let (top, across) = (rail + 2.0, 3.0 * layout.lane);
    scenery.flat(Area::new(on_stage(0.0), top, 0.7, across), Ink::White);
    let (line, flag) = (on_stage(units(LENGTH)), (rail - 7.0).max(0.0));
    scenery.flat(Area::new(line, flag, 0.6, top - flag), Ink::Red);
    scenery.flat(Area::new(line, flag, 4.0, 3.0), Ink::Red);
    scenery.flat(Area::new(line, top, 2.0, across), Ink::White);
    for row in 0..across.ceil() as u32 {
        scenery.flat(Area::new(line + (row % 2) as f32, top + row as f32, 1.0, 1.0), Ink::Black);
    }
    if !layout.is_plain {
        scenery.band(layout.verge(), layout.height - layout.verge(), Ink::Grass);
    }
}

fn draw_meadow(scenery: &mut Scenery, rail: f32, camera: f32) {
    scenery.wrapping_sprite(&CLOUD, Ink::White, 4.0 - camera * 0.05, -1.0);
    scenery.wrapping_sprite(&CLOUD, Ink::White, 36.0 - camera * 0.05, 0.0);
    for x in [0.0, 26.0, 52.0] {
        scenery.wrapping_sprite(&HILL, Ink::Grass, x - camera * 0.15, rail - 5.0);
    }
    scenery.band(rail - 1.0, 3.0, Ink::Grass);
    for x in [8.0, 31.0, 45.0].into_iter().filter(|_| rail >= 6.0) {
        scenery.wrapping_sprite(&TREE, Ink::Green, x - camera * 0.4, rail - 6.0);
    }
}

fn draw_stands(scenery: &mut Scenery, layout: Layout, camera: f32) {
    let Layout { width, rail, .. } = layout;
    let (scale, ground) = ((rail / 12.0).min(1.1), rail - 0.8);
    let passing = |x: f32, pace: f32, y| Point::new(x - camera * pace, y);
    scenery.sprite(&SUN, Ink::Yellow, width - 7.0, 0.0);
    scenery.row(&CLOUD, Ink::White, passing(5.0, 0.04, 4.2 * scale), 0.8 * scale, 19.0);
    scenery.row(&HILL, Ink::Grass, passing(0.0, 0.12, ground), 1.3 * scale, 24.0 * scale);
    scenery.band(rail - 1.0, 3.0, Ink::Grass);
    scenery.row(&TREE, Ink::Green, passing(21.0, 0.5, ground), scale, 29.0);
    scenery.row(&STAND, Ink::Red, passing(6.5, 0.5, ground), scale, 29.0);
}
