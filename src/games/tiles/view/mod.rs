mod looks;
mod touch;

use super::floor::{BLUE, Floor, ORANGE, Obstacle, Place, Smell};
use super::rules::{Crossing, Event, Tiles};
use crate::engine::view_prelude::*;
use looks::{FINISH, SCENTS, SLIDE, SPLASH, SQUISH, legend, look, piranhas, smell_ink};

/// Up to so many tiles, each is a spot under a finger. A near miss of a spot counts as a tap on
/// it, which would make a step of a tap on the tile beyond.
const MAX_SPOTS: usize = 200;
/// Ticks for the last step, before the walker jumps for joy.
const ARRIVAL_TICKS: u32 = 10;

fn board(crossing: &Crossing, trail: impl Iterator<Item = usize>) -> Board {
    let floor = &*crossing.floor;
    let area = |cell| Area::cell(cell, floor.width);
    let mut board = Board::new(floor.width, floor.height(), |cell| {
        look(floor.tiles[cell], floor.obstacle(cell, Smell::None) == Some(Obstacle::LiveWater))
    });
    let finish = [0, floor.height()].map(|y| Point::new((floor.width - 1) as f32, y as f32));
    board.lines.push(Line::new(finish.into(), Ink::Text, 0.07).dashed());
    let points: Vec<Point> = trail.map(|cell| area(cell).centre()).collect();
    if points.len() > 1 {
        board.lines.push(Line::new(points, Ink::White, 0.12));
    }
    let Place { cell, smell } =
        crossing.place.unwrap_or(Place { cell: floor.start_cell(), smell: Smell::None });
    board.pieces.push(Piece::new(0, area(cell), Look::sprite(&art::WALKER, smell_ink(smell))));
    board.focus = Some(area(cell).centre());
    board
}

/// Adds what only a browser can show: piranhas, open ways, the finish and a lively walker.
fn enliven(board: &mut Board, floor: &Floor, place: Place, view: &View) {
    let has_arrived = floor.is_goal(place.cell);
    for (cell, look) in board.cells.iter_mut().enumerate() {
        if floor.obstacle(cell, place.smell) == Some(Obstacle::Piranhas) {
            *look = piranhas();
        }
    }
    for way in Direction::ALL.into_iter().filter(|_| view.surface.touch && !has_arrived) {
        if let Some(cell) =
            floor.neighbour(place.cell, way).filter(|_| floor.step(place, way).is_ok())
        {
            board.cells[cell].emphasis = Emphasis::Strong;
        }
    }
    board.rim = Rim::None;
    if let Some(trail) = board.lines.get_mut(1) {
        trail.points = art::partly_drawn(&trail.points, view.age as f32 / art::CHEER_TICKS as f32);
    }
    let flags = (0..board.rows).map(|row| {
        Piece::part(Area::new(0.0, row as f32, 0.25, 1.0), Look::sprite(&FINISH, Ink::White))
    });
    let edge = Area::new(board.columns as f32 - 0.17, 0.0, 0.25, board.rows as f32);
    board.pieces.insert(0, Piece::group(1, edge, flags.collect()));
    board.lines.remove(0);

    let walker = &mut board.pieces[1];
    if let Some(scent) = (place.smell as usize).checked_sub(1) {
        let fruit = Look::sprite(&SCENTS[scent], Ink::White);
        walker.parts.push(Piece::part(Area::new(0.56, -0.04, 0.46, 0.46), fruit));
    }
    if has_arrived {
        walker.area = art::cheering(walker.area, view.age.saturating_sub(ARRIVAL_TICKS));
        walker.motion = if view.age > ARRIVAL_TICKS { Motion::Instant } else { Motion::Slide };
    } else if let Some(by) = view.stroke.and_then(|stroke| touch::pull(floor, place, &stroke)) {
        (walker.area.x, walker.area.y) = (walker.area.x + by.x, walker.area.y + by.y);
        walker.motion = Motion::Instant;
    }
}

/// The four tiles beside the walker, and then any others.
fn spots(floor: &Floor, place: Place, view: &View) -> Vec<Spot> {
    let area = |cell| Area::cell(cell, floor.width);
    let beside = Direction::ALL.map(|way| floor.neighbour(place.cell, way));
    let steps = Direction::ALL.into_iter().zip(beside).filter_map(|(way, cell)| {
        Some(Spot::new(area(cell?), way, Action::play(way)).labelled(view.say(&way.word())))
    });
    let others = match floor.tiles.len() {
        _ if !view.surface.touch => 0..0,
        count @ ..=MAX_SPOTS => 0..count,
        _ => place.cell..place.cell + 1,
    };
    let walks = others.filter(|cell| !beside.contains(&Some(*cell))).map(|cell| {
        let (column, row) = (cell % floor.width + 1, cell / floor.width + 1);
        let spot = Spot::new(area(cell), cell, touch::walk_to(floor, place, cell));
        spot.labelled(say!(view, "tiles-place", column = column, row = row))
    });
    steps.chain(walks).collect()
}

fn scene_with_trail(crossing: &Crossing, stops: impl Iterator<Item = usize>, view: &View) -> Scene {
    Scene { legend: legend(view), ..Scene::new(board(crossing, stops)) }
}

impl Presenter for Tiles {
    fn scene(&self, crossing: &Crossing, view: &View) -> Scene {
        let floor = &*crossing.floor;
        let here = crossing.place.map(|place| place.cell);
        // The whole way is shown at the end; before that it would hide the tiles.
        let walked = crossing
            .trail
            .iter()
            .copied()
            .chain(here)
            .filter(|_| here.is_some_and(|cell| floor.is_goal(cell)));
        let mut scene = scene_with_trail(crossing, walked, view);
        scene.bindings = Binding::arrows(view, Repeat { delay: 20, every: 10 });
        let Some(place) = crossing.place else {
            scene.caption = say!(view, "tiles-no-start");
            return scene;
        };
        scene.caption = say!(
            view,
            if floor.is_goal(place.cell) { "tiles-done" } else { "tiles-caption" },
            smell = place.smell.name()
        );
        if let (Stage::Board(board), Some(_), false) =
            (&mut scene.stage, view.surface.shape(), view.on_paper)
        {
            enliven(board, floor, place, view);
            scene.moving = floor.is_goal(place.cell) && view.age < ARRIVAL_TICKS + art::CHEER_TICKS;
        } else {
            scene.counters.push(Counter::new(
                say!(view, "tiles-smell-label"),
                say!(view, "tiles-smell", smell = place.smell.name()),
            ));
        }
        scene.spots = spots(floor, place, view);
        scene.takes_strokes = true;
        scene
    }

    fn stroke(&self, crossing: &Crossing, stroke: &mut Stroke, _view: &View) -> Option<Action> {
        touch::follow(&crossing.floor, crossing.place?, stroke)
    }

    fn present(&self, event: Event, crossing: &Crossing, effects: &mut Effects) {
        let (Event::Moved { to, slid, smell_changed }, width) = (event, crossing.floor.width);
        effects.cue(match crossing.floor.tiles[to.cell] {
            _ if slid => Cue::Own(&SLIDE),
            BLUE => Cue::Own(&SPLASH),
            ORANGE => Cue::Own(&SQUISH),
            _ => Cue::Step,
        });
        if smell_changed {
            effects.burst(Area::cell(to.cell, width), smell_ink(to.smell), "");
        }
        let (column, row) = (to.cell % width + 1, to.cell / width + 1);
        let smell = msg!("tiles-smell", smell = to.smell.name());
        effects.remark(msg!("tiles-whereabouts", column = column, row = row, smell = smell));
    }

    fn solution_scene(
        &self,
        crossing: &Crossing,
        path: &[Direction],
        view: &View,
    ) -> Option<Scene> {
        Some(scene_with_trail(crossing, crossing.stops(path.iter().copied()), view))
    }
}
