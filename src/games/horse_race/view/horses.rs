//! The horses: in the race, in the photograph and at the prize-giving.

use super::layout::Layout;
use crate::engine::scene::art::FLAG;
use crate::engine::view_prelude::*;
use crate::games::horse_race::art::{CUP, DUST, GALLOP, JOCKEY, STANDING};
use crate::games::horse_race::race::{Finish, LENGTH};
use crate::games::horse_race::rules::{COUNTDOWN_TICKS, PHOTO_TICKS, Phase, State};
use crate::games::scenery::{STAR, Scenery, area_for, area_on};

pub const JOCKEY_INKS: [Ink; 3] = [Ink::Red, Ink::Blue, Ink::Green];
const HORSE_INKS: [Ink; 3] = [Ink::Brown, Ink::White, Ink::Orange];
/// The photograph shows the winner after these ticks.
pub const WINNER_SHOWN: i32 = PHOTO_TICKS - 80;
const CUP_ID: u32 = 60;

fn star() -> Look {
    Look::sprite(&STAR, Ink::Yellow)
}

/// A horse with its jockey, as pieces `id` and `id + 1`.
fn rider(id: u32, lane: usize, area: Area, pose: &'static Sprite) -> [Piece; 2] {
    [
        Piece::new(id, area, Look::sprite(pose, HORSE_INKS[lane])),
        Piece::new(id + 1, area, Look::sprite(&JOCKEY, JOCKEY_INKS[lane])),
    ]
}

fn draw_horse(scenery: &mut Scenery, lane: usize, area: Area, pose: &'static Sprite) {
    let pieces = rider(10 * lane as u32, lane, area, pose);
    scenery.field.pieces.extend(pieces.map(|piece| piece.moving(Motion::Instant)));
}

/// Marks the player's horse.
fn draw_star(scenery: &mut Scenery, layout: Layout, horse: Area) {
    let at = if layout.is_plain {
        Point::new((horse.x - 2.5).max(7.5), horse.y + 6.5)
    } else {
        Point::new((horse.x + 3.2).max(1.8), horse.y + 1.8)
    };
    scenery.piece(2, area_for(&STAR, at), star());
}

/// The lanes' numbers, which are also their keys.
pub fn draw_numbers(scenery: &mut Scenery, layout: Layout) {
    for (lane, ink) in JOCKEY_INKS.into_iter().enumerate() {
        let badge = Area::new(1.0, layout.lane_area(lane).y + 2.0, 4.0, 4.0);
        scenery.piece(10 * lane as u32 + 3, badge, Look::new(Shape::Cell, ink).labelled(lane + 1));
    }
}

pub fn draw_runners(scenery: &mut Scenery, layout: Layout, state: &State) {
    let has_picked = state.phase != Phase::Picking;
    for lane in 0..3 {
        let mut area = layout.horse_area(state, lane);
        let stride = match state.phase {
            Phase::Picking | Phase::Counting(_) => None,
            Phase::Finished(finish, _) if finish.is_close() => Some(0),
            Phase::Finished(_, ticks) => {
                Some(state.race.noses[lane] + state.race.pace(lane) * ticks)
            }
            Phase::Running => Some(state.race.noses[lane] + 330 * lane as i32),
        };
        if let Some(distance) = stride.filter(|_| !layout.is_plain) {
            let at = Point::new(area.x + 0.5 - (distance % 1000) as f32 / 400.0, area.y + 8.6);
            scenery.piece(
                10 * lane as u32 + 4,
                area_for(&DUST, at),
                Look::sprite(&DUST, Ink::Sand),
            );
        }
        let frame = stride.map(|distance| (distance / 250 % 4) as usize);
        area.y -= frame.map_or(0.0, |frame| [0.4, 0.0, 0.8, 0.0][frame]);
        draw_horse(scenery, lane, area, frame.map_or(&STANDING, |frame| &GALLOP[frame]));
        if has_picked && lane == state.pick {
            draw_star(scenery, layout, area);
        }
    }
    if has_picked && !layout.is_plain {
        draw_progress(scenery, layout, state);
    }
    match state.phase {
        Phase::Counting(left) => {
            let number = (left + COUNTDOWN_TICKS - 1) / COUNTDOWN_TICKS;
            let centre = layout.lane_area(1).centre();
            let at = Point::new(f32::midpoint(layout.start_x, layout.width) + 1.0, centre.y);
            let count = Look::new(Shape::Ball, Ink::Yellow).labelled(number);
            scenery.piece(40, Area::around(at, 14.0, 14.0), count);
        }
        Phase::Finished(finish, ticks) if finish.is_close() => {
            draw_photograph(scenery, layout, &finish, ticks);
        }
        _ => {}
    }
}

/// The whole course in small, with the player's horse on it.
fn draw_progress(scenery: &mut Scenery, layout: Layout, state: &State) {
    let way = Area::new(3.0, layout.height - 1.1, layout.width - 6.0, 0.5);
    scenery.piece(42, way, Look::new(Shape::Bar, Ink::White));
    let flag = area_on(&FLAG, Point::new(way.x + way.width + 0.7, way.y + 0.6), 0.8);
    scenery.piece(43, flag, Look::sprite(&FLAG, Ink::Red));
    let run = state.race.noses[state.pick].min(LENGTH) as f32 / LENGTH as f32;
    let area = area_on(&STANDING, Point::new(way.x + (way.width - 2.0) * run, way.y + 0.2), 0.28);
    let pieces = rider(44, state.pick, area, &GALLOP[0]);
    scenery.field.pieces.extend(pieces.map(|piece| piece.moving(Motion::Instant)));
}

fn draw_photograph(scenery: &mut Scenery, layout: Layout, finish: &Finish, ticks: i32) {
    let Layout { width, height, .. } = layout;
    let edges = [
        Area::new(0.0, 0.0, width, 2.0),
        Area::new(0.0, height - 1.0, width, 1.0),
        Area::new(0.0, 0.0, 1.0, height),
        Area::new(width - 1.0, 0.0, 1.0, height),
    ];
    for (id, edge) in (50..).zip(edges) {
        scenery.piece(id, edge, Look::new(Shape::Flat, Ink::White));
    }
    if ticks >= WINNER_SHOWN {
        let x = (layout.finish_x + 6.5).min(width - 3.0);
        let scale = if layout.is_plain { 1.0 } else { 0.6 };
        let foot = Point::new(x, layout.lane_area(finish.order[0]).centre().y + 2.5);
        scenery.piece(CUP_ID, area_on(&CUP, foot, scale), Look::sprite(&CUP, Ink::Yellow));
    }
}

/// The horses stand in their lanes, in the order in which they came.
pub fn draw_line_up(scenery: &mut Scenery, layout: Layout, finish: &Finish, pick: usize) {
    for lane in 0..3 {
        let nose = layout.finish_x - 2.0 - 8.0 * finish.place_of(lane) as f32;
        draw_horse(scenery, lane, layout.horse_at(nose, lane), &STANDING);
        if lane == pick {
            draw_star(scenery, layout, layout.horse_at(nose, lane));
        }
    }
    let at = Point::new(layout.finish_x + 2.5, layout.lane_area(finish.order[0]).centre().y - 1.0);
    scenery.piece(CUP_ID, area_for(&CUP, at), Look::sprite(&CUP, Ink::Yellow));
}

/// The horses hop from their lanes onto the steps.
pub fn draw_podium(scenery: &mut Scenery, layout: Layout, finish: &Finish, pick: usize) {
    let (step, floor) = ((layout.width / 3.1).min(14.0), layout.verge() - 0.5);
    scenery.bunting();
    for (place, lane) in finish.order.into_iter().enumerate().rev() {
        let x = layout.width / 2.0 + [0.0, -step, step][place];
        let top = floor - layout.lane * [1.35, 0.95, 0.65][place];
        let block = Look::new(Shape::Tile, [Ink::Yellow, Ink::White, Ink::Orange][place]);
        let area = Area::new(x - step / 2.0, top, step, floor - top);
        scenery.popup(70 + place as u32, area, block.labelled(place + 1));
        let scale = step / [10.5, 14.0, 14.0][place];
        let horse = area_on(&STANDING, Point::new(x + 0.3, top + 0.7), scale);
        let pieces = rider(10 * lane as u32, lane, horse, &STANDING);
        scenery.field.pieces.extend(pieces.map(|piece| piece.moving(Motion::Hop)));
        if lane == pick {
            let at = Point::new(horse.x + 3.2 * scale, horse.y + 1.5 * scale);
            scenery.popup(2, area_for(&STAR, at), star());
        }
        if place == 0 {
            let cup = area_on(&CUP, Point::new(x, horse.y - 0.5), (horse.y / 9.0).min(1.3));
            let look = Look::sprite(&CUP, Ink::Yellow).emphasised(Emphasis::Strong);
            scenery.popup(CUP_ID + 1, cup, look);
        }
    }
}
