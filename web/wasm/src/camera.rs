//! Playing by hand: the shape of a skeleton, and a round whose move is made on a count.

use ihroteka::engine::control::{Input, Phase};
use ihroteka::engine::hand::{HandShape, Skeleton};
use ihroteka::engine::play::{JobResult, Question};
use ihroteka::{Effort, Playthrough};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::session::Session;
use crate::to_json;

/// The [`HandShape`] of 21 joints of three numbers each, or null for not sure.
#[wasm_bindgen(js_name = handShape)]
pub fn hand_shape(joints: &[f32]) -> String {
    let skeleton = <&Skeleton>::try_from(joints.as_chunks().0).ok();
    to_json(&skeleton.and_then(HandShape::of))
}

/// A round whose count has begun.
#[wasm_bindgen]
pub struct Round {
    revision: u32,
    /// The opponent's move, unless it waits to see the player's.
    sealed: Option<JobResult>,
}

#[wasm_bindgen]
impl Round {
    /// Has a fair opponent choose now. There is no round unless the player is to move.
    pub fn begin(session: &Session) -> Option<Round> {
        let controller = &session.controller;
        let (frame, playthrough) = (controller.frame(), controller.playthrough());
        let due = frame.phase == Phase::Playing
            && !frame.scene.moving
            && !playthrough.attempt().is_computers_turn();
        due.then(|| Self {
            revision: controller.revision(),
            sealed: if frame.scene.peeking { None } else { blind_reply(playthrough) },
        })
    }

    /// False after a pause, a button's move, an undo or a new deal.
    #[wasm_bindgen(js_name = isOn)]
    pub fn is_on(&self, session: &Session) -> bool {
        let controller = &session.controller;
        controller.revision() == self.revision && controller.frame().phase == Phase::Playing
    }

    /// Presses a choice and makes the reply, without the delay of a trip to the worker.
    pub fn finish(&mut self, session: &mut Session, choice: usize) {
        if !self.is_on(session) {
            return;
        }
        let controller = &mut session.controller;
        controller.input(Input::Choice(choice));
        if let Some(request) = controller.wanted().filter(|it| it.question == Question::Reply) {
            let reply = self.sealed.take().unwrap_or_else(|| reply_in(controller.playthrough()));
            controller.accept(request, reply);
        }
    }
}

fn reply_in(playthrough: &Playthrough) -> JobResult {
    playthrough.job(Question::Reply).run(&Effort::quick())
}

/// A fair opponent is not shown the move that it answers, so any move can stand in for it.
fn blind_reply(playthrough: &Playthrough) -> Option<JobResult> {
    let mut copy = Playthrough::from_record(&playthrough.current_record()).ok()?;
    copy.play(playthrough.position().legal_moves().first()?).ok()?;
    Some(reply_in(&copy))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Game;
    use crate::studio::Studio;

    fn start(opponent: &str) -> Playthrough {
        let variant = ihroteka::find("rps").unwrap().variant(&[("opponent", opponent)]).unwrap();
        Playthrough::new(&variant, 5).unwrap()
    }

    fn session(opponent: &str) -> Session {
        Session::new(&Studio::new("en", false), Game(start(opponent)), 1)
    }

    #[test]
    fn only_the_robot_chooses_after_the_count_and_all_play_as_against_buttons() {
        for opponent in ["random", "frequency", "history", "iocaine", "champion", "robot"] {
            let (mut by_hand, mut by_button) = (session(opponent), start(opponent));
            for choice in [0, 2, 1, 1, 0, 2, 2, 2, 1, 0] {
                let mut round = Round::begin(&by_hand).unwrap();
                assert_eq!(round.sealed.is_none(), opponent == "robot");
                round.finish(&mut by_hand, choice);
                by_button.play(["R", "P", "S"][choice]).unwrap();
                by_button.reply(&Effort::quick()).unwrap();
                assert_eq!(by_hand.position(), by_button.position().to_string(), "{opponent}");
            }
        }
    }

    #[test]
    fn a_pause_or_another_move_calls_the_round_off() {
        let mut session = session("random");
        let mut round = Round::begin(&session).unwrap();
        session.pause();
        assert!(!round.is_on(&session) && Round::begin(&session).is_none());
        session.resume();
        Round::begin(&session).unwrap().finish(&mut session, 0);
        round.finish(&mut session, 1);
        assert_eq!(session.controller.playthrough().moves(), 1);
    }

    #[test]
    fn a_wrong_number_of_joints_is_not_sure() {
        assert_eq!(hand_shape(&[1.0; 7]), "null");
    }
}
