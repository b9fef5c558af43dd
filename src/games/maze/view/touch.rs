//! Tracing, swiping and tapping. None of them takes a turning that the player has not shown.

use super::sight::Sight;
use crate::engine::view_prelude::*;
use crate::games::maze::cell::{EXIT, UNSEEN};

/// What a stroke is, as its memo.
const TRACING: u32 = 1;
const SWIPING: u32 = 2;
const SPENT: u32 = 3;

/// In cells: how near the walker a trace begins, how far the finger may get ahead of it, and how
/// long a swipe is.
const GRIP: f32 = 2.5;
const LEAD: usize = 6;
const SWIPE: f32 = 1.0;

/// Each move of a way, with the cell that it leads to.
type Route = Vec<(Direction, usize)>;

pub fn follow(sight: &Sight, stroke: &mut Stroke) -> Option<Action> {
    if stroke.phase == StrokePhase::Tapped {
        return Some(tap(sight, stroke.to));
    }
    let is_near = |point| distance(point, sight.centre(sight.at)) <= GRIP;
    if stroke.memo == 0 {
        stroke.memo = if is_near(stroke.from) { TRACING } else { SWIPING };
    }
    let way = stroke.direction();
    match stroke.memo {
        TRACING => match place_at(sight, stroke.to).and_then(|to| direct(sight, sight.at, to, 0)) {
            Some(route) => (!route.is_empty()).then(|| Action::Play(moves(&route))),
            None => (stroke.phase == StrokePhase::Lifted && !is_near(stroke.to))
                .then(|| Action::Refuse(msg!("maze-wall"))),
        },
        SWIPING if stroke.along(way) >= SWIPE => {
            stroke.memo = SPENT;
            let route = corridor(sight, way);
            Some(if route.is_empty() { Action::Refuse(msg!("maze-wall")) } else { walk(&route) })
        }
        _ => None,
    }
}

fn tap(sight: &Sight, at: Point) -> Action {
    let Some(target) = place_at(sight, at) else { return Action::Refuse(msg!("maze-wall")) };
    if target == sight.at {
        return Action::Refuse(msg!("maze-here"));
    }
    let routes = Direction::ALL.map(|way| corridor(sight, way)).into_iter().chain([back(sight)]);
    let to_target = routes.filter_map(|mut route| {
        route.truncate(route.iter().position(|(_, cell)| *cell == target)? + 1);
        Some(route)
    });
    match to_target.min_by_key(Vec::len) {
        Some(route) => walk(&route),
        None if sight.cells[target] == UNSEEN => Action::Refuse(msg!("maze-unseen")),
        None => Action::Refuse(msg!("maze-not-plain")),
    }
}

fn moves(route: &Route) -> Vec<String> {
    route.iter().map(|(way, _)| way.to_string()).collect()
}

fn walk(route: &Route) -> Action {
    Action::Walk { steps: moves(route), every: if route.len() > 16 { 2 } else { 3 } }
}

fn distance(one: Point, other: Point) -> f32 {
    (one.x - other.x).hypot(one.y - other.y)
}

/// The place nearest to `point`, in its cell or those around.
fn place_at(sight: &Sight, point: Point) -> Option<usize> {
    let around = (0..9).filter_map(|index| {
        let (right, down) = ((index % 3 - 1) as f32, (index / 3 - 1) as f32);
        Point::new(point.x + right, point.y + down).cell(sight.width, sight.height)
    });
    let away = |cell: &usize| distance(sight.centre(*cell), point);
    around.filter(|cell| sight.is_place(*cell)).min_by(|a, b| away(a).total_cmp(&away(b)))
}

/// A short way on which every step comes nearer, so that it never goes round a wall.
fn direct(sight: &Sight, from: usize, to: usize, made: usize) -> Option<Route> {
    let width = sight.width;
    let left =
        |cell: usize| (cell % width).abs_diff(to % width) + (cell / width).abs_diff(to / width);
    if made + left(from) > LEAD || sight.cells[from] == UNSEEN {
        return None;
    }
    if from == to || sight.cells[from] == EXIT {
        return Some(Vec::new());
    }
    Direction::ALL.into_iter().find_map(|way| {
        let next = sight.step(from, way).filter(|next| left(*next) < left(from))?;
        let mut route = direct(sight, next, to, made + 1)?;
        route.insert(0, (way, next));
        Some(route)
    })
}

/// From the walker to the first fork, dead end, exit or fog.
fn corridor(sight: &Sight, mut way: Direction) -> Route {
    let (mut route, mut cell) = (Vec::new(), sight.at);
    while let Some(next) = sight.step(cell, way) {
        if next == sight.at || sight.cells[next] == UNSEEN {
            break;
        }
        route.push((way, next));
        let behind = way.opposite();
        let mut onward = Direction::ALL
            .into_iter()
            .filter(|it| *it != behind && sight.step(next, *it).is_some());
        match (onward.next(), onward.next()) {
            (Some(only), None) if sight.cells[next] != EXIT => (cell, way) = (next, only),
            _ => break,
        }
    }
    route
}

/// From the walker along the thread to the start.
fn back(sight: &Sight) -> Route {
    let steps = sight.trail.iter().rev().scan(sight.at, |cell, &next| {
        let from = std::mem::replace(cell, next);
        let way = Direction::ALL.into_iter().find(|way| sight.step(from, *way) == Some(next))?;
        Some((way, next))
    });
    steps.collect()
}
