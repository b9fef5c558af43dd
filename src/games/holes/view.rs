use super::rules::{Holes, Row, Traffic};
use super::solver;
use crate::engine::view_prelude::*;
use crate::games::balls::{Colour, keys_of};

fn ball(game: &Holes, colour: Colour) -> Look {
    match game.traffic {
        Traffic::TwoWay => colour.look(),
        Traffic::OneWay => Look::new(Shape::Ball, colour.ink())
            .labelled(if colour == Colour::Black { '→' } else { '←' }),
    }
}

/// A plank with the holes along it and their numbers underneath.
fn plank(game: &Holes, row: &Row) -> Board {
    let holes = row.holes();
    let mut board = Board::new(holes, 2, |cell| match cell.checked_sub(holes) {
        None => Look::new(Shape::Hole, Ink::Brown),
        Some(hole) => Look::text(hole + 1, Ink::Black),
    });
    board.rim = Rim::Wood;
    board.pieces.extend((0..holes).filter_map(|hole| {
        let held = row.ball_in(hole)?;
        let piece = Piece::new(held.id, Area::cell(hole, holes), ball(game, held.colour));
        Some(piece.moving(Motion::Hop))
    }));
    board
}

fn goal_panel(row: &Row, view: &View) -> Panel {
    let goal = row.goal();
    let mut board = Board::new(goal.holes(), 1, |hole| {
        goal.ball_in(hole).map_or(Look::new(Shape::Hole, Ink::Brown), |ball| ball.colour.look())
    });
    board.rim = Rim::Wood;
    Panel { title: say!(view, "holes-goal"), board }
}

pub fn scene(game: &Holes, row: &Row, view: &View) -> Scene {
    let mut scene = Scene::new(plank(game, row));
    scene.panels.push(goal_panel(row, view));
    scene.counters.push(Counter::new(say!(view, "holes-passes"), row.passes_left()));
    for hole in 0..row.holes() {
        let (number, colour) = (hole + 1, row.ball_in(hole).map_or("none", |it| it.colour.name()));
        let spot = Spot::new(Area::cell(hole, row.holes()), number, Action::play(number))
            .keyed(keys_of(number, row.holes()))
            .labelled(say!(view, "holes-spot", hole = number, colour = colour));
        scene.spots.push(spot);
    }
    if view.on_paper {
        return scene;
    }
    let one_way = game.traffic == Traffic::OneWay;
    let stuck = one_way && solver::way(game, row, &Effort::quick()) == Ok(None);
    scene.caption = match game.status(row) {
        Status::Won => say!(view, "holes-done"),
        _ if stuck => say!(view, "holes-dead-end"),
        _ if one_way => say!(view, "holes-prompt-one-way"),
        _ => say!(view, "holes-prompt"),
    };
    if stuck {
        scene.notes.push(view.say(&solver::why_stuck(row)));
    }
    if one_way {
        scene.choices.push(
            Choice::new(say!(view, "holes-take-back"), Action::Undo).enabled(stuck).active(stuck),
        );
    }
    scene
}
