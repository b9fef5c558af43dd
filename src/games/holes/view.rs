use super::row::{Movement, Row};
use super::rules::{Event, Holes};
use super::search::shortest_path;
use super::solver::why_stuck;
use crate::engine::view_prelude::*;
use crate::games::balls::{Colour, keys_of};

fn ball(game: &Holes, colour: Colour) -> Look {
    match game.movement {
        Movement::TwoWay => colour.look(),
        Movement::OneWay => Look::new(Shape::Ball, colour.ink())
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

impl Presenter for Holes {
    fn scene(&self, row: &Row, view: &View) -> Scene {
        let mut scene = Scene::new(plank(self, row));
        scene.panels.push(goal_panel(row, view));
        scene.counters.push(Counter::new(say!(view, "holes-passes"), row.passes_left()));
        let legal = self.legal_moves(row);
        for hole in 0..row.holes() {
            let (number, colour) =
                (hole + 1, row.ball_in(hole).map_or("none", |it| it.colour.name()));
            let spot = Spot::new(Area::cell(hole, row.holes()), number, Action::play(number))
                .keyed(keys_of(number, row.holes()))
                .labelled(say!(view, "holes-spot", hole = number, colour = colour));
            let target = legal.contains(&number).then(|| Area::cell(row.empty, row.holes()));
            scene.spots.push(match row.ball_in(hole) {
                Some(ball) => spot.dragging(ball.id, target.into_iter().collect()),
                None => spot,
            });
        }
        if view.on_paper {
            return scene;
        }
        let one_way = self.movement == Movement::OneWay;
        let stuck = one_way && shortest_path(self.movement, row, &Effort::quick()) == Ok(None);
        scene.caption = match self.status(row) {
            Status::Won => say!(view, "holes-done"),
            _ if stuck => say!(view, "holes-dead-end"),
            _ if one_way => say!(view, "holes-prompt-one-way"),
            _ => say!(view, "holes-prompt"),
        };
        if stuck {
            scene.notes.push(view.say(&why_stuck(row)));
        }
        if one_way {
            scene.choices.push(
                Choice::new(say!(view, "holes-take-back"), Action::Undo)
                    .enabled(stuck)
                    .active(stuck),
            );
        }
        scene
    }

    fn present(&self, event: Event, _row: &Row, effects: &mut Effects) {
        let Event::Moved { colour, from, to } = event;
        effects.cue(if from.abs_diff(to) == 2 { Cue::Hop } else { Cue::Slide });
        effects.remark(msg!("holes-remark", colour = colour.name(), from = from, to = to));
    }
}
