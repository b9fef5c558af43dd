use std::sync::Arc;

use super::layout::Layout;
use crate::engine::control::{Command, Controller, Input};
use crate::engine::view_prelude::*;
use crate::games::tetrominoes::ENTRIES;
use crate::games::tetrominoes::rules::Tetrominoes;
use crate::{Playthrough, Translator};

/// A square is 25 pixels.
const PHONE: Surface = Surface { medium: Medium::Vector, width: 380, height: 500, touch: true };

/// A finger on a phone, which moves once a tick.
struct Finger {
    controller: Controller,
    at: Point,
}

impl Finger {
    fn new() -> Self {
        let variant = ENTRIES[0].variant(&[]).unwrap();
        let game = Playthrough::from_position(&variant, "piece T next O O O", 1).unwrap();
        let mut controller = Controller::new(game, Arc::new(Translator::new(Language::English)), 1);
        controller.set_surface(PHONE);
        Self { controller, at: Point::default() }
    }

    fn down(mut self) -> Self {
        self.at = Point::new(5.0, 8.0);
        self.controller.input(Input::StrokeStart(self.at));
        self
    }

    /// Goes so many squares in so many ticks.
    fn go(mut self, right: f32, down: f32, ticks: u32) -> Self {
        for _ in 0..ticks {
            self.at = Point::new(self.at.x + right / ticks as f32, self.at.y + down / ticks as f32);
            self.controller.tick(1);
            self.controller.input(Input::StrokeMove(self.at));
        }
        self
    }

    fn wait(mut self, ticks: u32) -> Self {
        (0..ticks).for_each(|_| self.controller.tick(1));
        self
    }

    fn lift(mut self) -> Self {
        self.controller.input(Input::StrokeEnd(self.at));
        self
    }

    /// The moves made, with a run of `down` as one.
    fn moves(&self) -> String {
        let record = self.controller.playthrough().to_record();
        let record: serde_json::Value = serde_json::from_str(&record).unwrap();
        let moves = record["current"]["moves"].as_array().unwrap().iter();
        let mut moves: Vec<_> = moves.map(|step| step["move"].as_str().unwrap()).collect();
        moves.dedup_by(|one, other| one == other && *one == "down");
        moves.join(" ")
    }
}

fn stroke() -> Finger {
    Finger::new().down()
}

fn layout(surface: Surface) -> Layout {
    let variant = ENTRIES[0].variant(&[("preview", "5")]).unwrap();
    Layout::of(&Tetrominoes::new(variant.settings()), surface).unwrap()
}

#[test]
fn the_piece_follows_a_drag_square_by_square() {
    assert_eq!(stroke().go(3.0, 1.5, 20).go(-1.0, 0.0, 8).lift().moves(), "right right right left");
    assert_eq!(stroke().go(0.8, 0.0, 4).go(-0.3, 0.0, 4).go(0.3, 0.0, 4).lift().moves(), "right");
    assert_eq!(stroke().go(0.0, 3.0, 20).go(-1.0, 0.0, 12).lift().moves(), "down left");
}

#[test]
fn a_piece_leaves_a_wall_as_soon_as_the_finger_turns() {
    let finger = stroke().go(-7.0, 0.0, 20).go(1.4, 0.0, 8).lift();
    assert_eq!(finger.moves(), "left left left right");
    assert!(finger.controller.frame().notice.is_none());
}

#[test]
fn a_flick_drops_or_holds_and_its_curve_shifts_nothing() {
    assert_eq!(stroke().go(1.5, 5.0, 5).go(1.0, 0.6, 1).lift().moves(), "down drop");
    assert_eq!(stroke().go(1.6, 0.0, 8).go(1.2, 4.0, 4).lift().moves(), "right down drop");
    assert_eq!(stroke().go(1.0, -3.0, 5).lift().moves(), "hold");
}

#[test]
fn only_a_finger_that_is_quick_as_it_lifts_drops_or_holds() {
    assert_eq!(stroke().go(0.0, 6.0, 30).lift().moves(), "down");
    assert_eq!(stroke().go(0.0, 6.0, 5).wait(10).lift().moves(), "down");
    assert_eq!(stroke().go(0.0, -4.0, 30).lift().moves(), "");
    assert_eq!(stroke().go(3.0, 2.5, 4).lift().moves(), "right right right");
}

#[test]
fn a_stroke_leaves_the_next_piece_alone() {
    let locked = stroke().go(0.0, 19.0, 60).wait(60);
    assert_eq!(locked.go(3.0, 0.0, 10).go(0.0, 5.0, 4).lift().moves(), "down");
    let flick = |finger: Finger| finger.down().go(0.0, 5.0, 4).lift();
    assert_eq!(flick(flick(Finger::new()).wait(5)).moves(), "down drop");
    assert_eq!(flick(flick(Finger::new()).wait(15)).moves(), "down drop down drop");
}

#[test]
fn a_tap_turns_even_if_it_slides_and_the_boxes_are_buttons() {
    let (mut finger, layout) = (stroke().go(0.3, 0.4, 2).lift(), layout(PHONE));
    for area in [Area::new(2.0, 9.0, 1.0, 1.0), layout.turn_back.unwrap(), layout.hold.unwrap()] {
        finger.controller.input(Input::Tap(area.centre()));
    }
    assert_eq!(finger.moves(), "cw cw ccw hold");
}

#[test]
fn a_hinted_place_stays_marked_until_the_drag_ends() {
    let marks = |finger: &Finger| {
        let is_mark = |piece: &&Piece| piece.look.sprite == Some(&super::art::TARGET);
        finger.controller.frame().scene.stage.pieces().iter().filter(is_mark).count()
    };
    let mut finger = Finger::new();
    // The third step of a hint gives the move.
    for _ in 0..3 {
        finger.controller.input(Input::Command(Command::Hint));
    }
    let finger = finger.down().go(-2.0, 0.0, 10);
    assert_eq!(marks(&finger), 4);
    assert_eq!(marks(&finger.lift().down().go(1.0, 0.0, 5)), 0);
}

#[test]
fn the_boxes_keep_clear_of_the_well_and_of_each_other() {
    for (surface, left) in [(PHONE, 0), (Surface { width: 400, height: 330, ..PHONE }, 4)] {
        let layout = layout(surface);
        assert_eq!(layout.left, left);
        let boxes = [layout.hold, layout.next, layout.turn_back].map(Option::unwrap);
        for (index, one) in boxes.iter().enumerate() {
            assert!(one.x + one.width <= left as f32 || one.x >= left as f32 + 10.0);
            let is_apart = |other: &Area| other.x < one.x || other.y + other.height <= one.y;
            assert!(boxes[..index].iter().all(is_apart), "{boxes:?}");
        }
    }
}
