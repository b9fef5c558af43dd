mod arch;
#[cfg(test)]
mod tests;

use super::row::{Movement, Row};
use super::rules::{Event, Holes};
use super::search::shortest_path;
use super::solver::why_stuck;
use crate::engine::view_prelude::*;
use crate::games::balls::view::{Cheer, JUMP, ROLL};
use crate::games::balls::{Colour, keys_of};
use arch::Arch;

static ARROW: Sprite =
    Sprite {
        name: "holes-arrow", svg: include_str!("../art/arrow.svg"), pixels: &[], glyph: "→"
    };

/// What stands for a colour in a line of text.
fn sign(game: &Holes, colour: Colour) -> &'static str {
    match (game.movement, colour) {
        (Movement::TwoWay, _) => colour.mark().glyph,
        (Movement::OneWay, Colour::Black) => "→",
        (Movement::OneWay, _) => "←",
    }
}

fn ball(game: &Holes, colour: Colour) -> Look {
    match game.movement {
        Movement::TwoWay => colour.look(),
        Movement::OneWay => Look::new(Shape::Ball, colour.ink()).labelled(sign(game, colour)),
    }
}

/// For paper and terminals: a plank with the holes along it and their numbers underneath. In a
/// terminal, each number has the colour and the sign of the ball that belongs there.
fn plank(game: &Holes, row: &Row, cheer: Cheer, view: &View) -> Board {
    let (holes, goal) = (row.holes(), row.goal());
    let mut board = Board::new(holes, 2, |cell| {
        let Some(hole) = cell.checked_sub(holes) else { return Look::new(Shape::Hole, Ink::Brown) };
        match goal.ball_in(hole).filter(|_| !view.on_paper) {
            Some(wanted) => Look::new(Shape::Flat, wanted.colour.ink()).labelled(format!(
                "{}{}",
                sign(game, wanted.colour),
                hole + 1
            )),
            None => Look::text(hole + 1, Ink::Black),
        }
    });
    board.rim = Rim::Wood;
    board.pieces.extend((0..holes).filter_map(|hole| {
        let held = row.ball_in(hole)?;
        let piece = Piece::new(held.id, Area::cell(hole, holes), ball(game, held.colour));
        Some(cheer.bounce(piece, hole))
    }));
    board
}

fn track(game: &Holes, row: &Row, arch: &Arch, cheer: Cheer, view: &View) -> Field {
    let (goal, one_way) = (row.goal(), game.movement == Movement::OneWay);
    let backdrop = if one_way { Ink::Sky } else { Ink::Grass };
    let mut field = arch.field(goal.empty, backdrop, view.surface);
    // A ball that has just jumped is two holes from the empty one, and must pass over the other.
    let jumpers =
        |wanted| (0..row.holes()).filter(move |it| (it.abs_diff(row.empty) == 2) == wanted);
    for hole in jumpers(false).chain(jumpers(true)) {
        let Some(held) = row.ball_in(hole) else { continue };
        let area = arch.area_of(hole);
        let mut piece = Piece::new(held.id, area, held.colour.look());
        if goal.ball_in(hole).is_some_and(|wanted| wanted.colour == held.colour) {
            piece.look.emphasis = Emphasis::Good;
        }
        if one_way {
            let is_white = held.colour == Colour::White;
            let look = Look::sprite(&ARROW, if is_white { Ink::Black } else { Ink::White });
            let arrow = Piece::part(Area { x: 0.0, y: 0.0, ..area }, look.mirrored(is_white));
            piece.look.sprite = None;
            piece.parts.push(arrow.rotated(arch.heading(hole as f32).to_degrees()));
        }
        field.pieces.push(cheer.bounce(piece, hole));
    }
    field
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
        let is_solved = self.status(row) == Status::Won;
        let cheer = Cheer::new(is_solved, row.holes(), view);
        let shape = view.surface.shape().filter(|_| !view.on_paper);
        let arch = shape.map(|shape| Arch::fitted(row.holes(), shape));
        let mut scene = match &arch {
            Some(arch) => Scene::new(track(self, row, arch, cheer, view)),
            None => Scene::new(plank(self, row, cheer, view)),
        };
        let area_of =
            |hole| arch.as_ref().map_or(Area::cell(hole, row.holes()), |arch| arch.area_of(hole));
        scene.moving = cheer.is_running();
        scene.counters.push(Counter::new(say!(view, "holes-passes"), row.passes_left()));
        let legal = self.legal_moves(row);
        for hole in 0..row.holes() {
            let (number, colour) =
                (hole + 1, row.ball_in(hole).map_or("none", |it| it.colour.name()));
            let spot = Spot::new(area_of(hole), number, Action::play(number))
                .keyed(keys_of(number, row.holes()))
                .labelled(say!(view, "holes-spot", hole = number, colour = colour));
            let target = legal.contains(&number).then(|| area_of(row.empty));
            scene.spots.push(match row.ball_in(hole) {
                Some(ball) => spot.dragging(ball.id, target.into_iter().collect()),
                None => spot,
            });
        }
        if view.on_paper {
            scene.panels.push(goal_panel(row, view));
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
        if arch.is_none() {
            let key = |colour: Colour| {
                let name = say!(view, "holes-colour", colour = colour.name());
                (Look::text(sign(self, colour), Ink::Text), name)
            };
            scene.legend = [Colour::White, Colour::Black].map(key).into();
        }
        scene
    }

    /// The spots are the holes, in order.
    fn marked_area(&self, _row: &Row, hole: usize, scene: &Scene, _view: &View) -> Option<Area> {
        scene.spots.get(hole).map(|spot| spot.area)
    }

    fn present(&self, event: Event, _row: &Row, effects: &mut Effects) {
        let Event::Moved { colour, from, to } = event;
        effects.cue(Cue::Own(if from.abs_diff(to) == 2 { &JUMP } else { &ROLL }));
        effects.remark(msg!("holes-remark", colour = colour.name(), from = from, to = to));
    }
}
