mod flag;
#[cfg(test)]
mod tests;

use super::rules::{Event, MAX_IN_PLAY, Row, Sort};
use crate::engine::view_prelude::*;
use crate::games::balls::view::{Cheer, JUMP};
use crate::games::balls::{Colour, keys_of};
use flag::Flag;

/// On a plank, a longer row goes on in the next line.
const MAX_LINE: usize = 10;
/// A picture of a row too long to play shows only its start.
const MAX_DRAWN: usize = 400;

static BOTH_HOME: Sound = Sound {
    name: "sorts-both-home",
    notes: &[
        Note::new(Wave::Triangle, 784.0, 0.2, 0.7).after(0.28),
        Note::new(Wave::Triangle, 1047.0, 0.3, 0.7).after(0.37),
    ],
};

/// For paper and terminals: lines of holes, each over a stripe of numbers in the colours that
/// belong there. A terminal may have no colour, so there the stripe has their marks too.
fn plank(goal: &[Colour], view: &View) -> (Board, Vec<Area>) {
    let lines = goal.len().div_ceil(MAX_LINE.max(goal.len().isqrt() * 3 / 2));
    let columns = goal.len().div_ceil(lines);
    let mut board = Board::new(columns, 2 * lines, |cell| {
        let (line, column) = (cell / columns, cell % columns);
        let place = line / 2 * columns + column;
        match goal.get(place) {
            None => Look::default(),
            Some(_) if line % 2 == 0 => Look::new(Shape::Hole, Ink::Brown),
            Some(colour) => {
                let mark = if view.on_paper { "" } else { colour.mark().glyph };
                Look::new(Shape::Flat, colour.ink()).labelled(format!("{mark}{}", place + 1))
            }
        }
    });
    board.rim = Rim::Wood;
    let area_of = |place| Area::cell(place + place / columns * columns, columns);
    (board, (0..goal.len()).map(area_of).collect())
}

/// The stage with its balls, and the hole of each place.
fn stage(row: &Row, drawn: usize, cheer: Cheer, view: &View) -> (Stage, Vec<Area>) {
    let shape = view.surface.shape().filter(|_| !view.on_paper && drawn <= MAX_IN_PLAY as usize);
    let balls = |holes: &[Area], size: f32| -> Vec<Piece> {
        let ball = |(place, hole): (usize, &Area)| {
            let (ball, area) = (row.balls[place], Area::around(hole.centre(), size, size));
            let is_ticked = shape.is_some() && row.is_home(place);
            let emphasis = if is_ticked { Emphasis::Good } else { Emphasis::None };
            cheer.bounce(Piece::new(ball.id, area, ball.colour.look().emphasised(emphasis)), place)
        };
        holes.iter().enumerate().map(ball).collect()
    };
    if let Some(shape) = shape {
        let Flag { mut field, holes } = Flag::fitted(&row.goal, shape, view.surface);
        field.pieces.extend(balls(&holes, 0.9));
        (field.into(), holes)
    } else {
        let (board, holes) = plank(&row.goal[..drawn], view);
        (Board { pieces: balls(&holes, 1.0), ..board }.into(), holes)
    }
}

impl Presenter for Sort {
    fn scene(&self, row: &Row, view: &View) -> Scene {
        let drawn = row.balls.len().min(MAX_DRAWN);
        let cheer = Cheer::new(row.misplaced == 0, drawn, view);
        let (stage, holes) = stage(row, drawn, cheer, view);
        let mut scene = Scene::new(stage);
        scene.moving = cheer.is_running();
        for (place, (ball, &hole)) in row.balls.iter().zip(&holes).enumerate() {
            let (number, colour, goal) = (place + 1, ball.colour.name(), row.goal[place].name());
            let colour = msg!("sorts-colour", colour = colour);
            let goal = msg!("sorts-colour", colour = goal);
            let label = say!(view, "sorts-spot", place = number, colour = colour, goal = goal);
            let spot = Spot::new(hole, number, Action::Pick).keyed(keys_of(number, drawn));
            let targets = holes.iter().copied().filter(|other| *other != hole).collect();
            scene.spots.push(spot.labelled(label).dragging(ball.id, targets));
        }
        scene.caption = match row.misplaced {
            _ if drawn < row.balls.len() => {
                say!(view, "sorts-cut-short", drawn = drawn, balls = row.balls.len())
            }
            0 => say!(view, "sorts-done"),
            _ => say!(view, "sorts-prompt"),
        };
        let home = row.balls.len() - row.misplaced;
        scene.counters.push(
            Counter::new(say!(view, "sorts-home"), format!("{home}/{}", row.balls.len()))
                .with_gauge(home as f32 / row.balls.len() as f32, Ink::Green),
        );
        if view.surface.medium == Medium::Cells {
            let key = |colour: &Colour| {
                let name = say!(view, "sorts-colour", colour = colour.name());
                (Look::text(colour.mark().glyph, Ink::Text), name)
            };
            scene.legend = self.colours.iter().map(key).collect();
        }
        scene
    }

    fn marked_area(&self, row: &Row, place: usize, scene: &Scene, _view: &View) -> Option<Area> {
        scene.stage.piece_area(row.balls.get(place)?.id)
    }

    fn present(&self, event: Event, row: &Row, effects: &mut Effects) {
        let Event::Swapped { swap, both_placed } = event;
        effects.cue(Cue::Own(&JUMP));
        if both_placed {
            effects.cue(Cue::Own(&BOTH_HOME));
        }
        effects.remark(msg!("sorts-remark", one = swap.0, other = swap.1, left = row.misplaced));
    }
}
