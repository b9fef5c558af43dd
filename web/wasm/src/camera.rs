//! Playing by camera: classifies a hand's joints, and plays a round on a count of three.

use ihroteka::engine::control::{Input, Phase};
use ihroteka::engine::hand::{HandShape, Skeleton};
use ihroteka::engine::play::{JobResult, Question};
use ihroteka::{Effort, Playthrough};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::to_json;
use crate::session::Session;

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
    early_reply: Option<JobResult>,
}

#[wasm_bindgen]
impl Round {
    /// Has a fair opponent choose now. There is no round unless the player is to move.
    pub fn begin(session: &Session) -> Option<Round> {
        let controller = &session.controller;
        let (frame, playthrough) = (controller.frame(), controller.playthrough());
        let can_start = frame.phase == Phase::Playing
            && !frame.scene.moving
            && !playthrough.attempt().is_computers_turn();
        can_start.then(|| Self {
            revision: controller.revision(),
            early_reply: if frame.scene.peeking { None } else { blind_reply(playthrough) },
        })
    }

    /// False after a pause, a button's move, an undo or a new deal.
    #[wasm_bindgen(js_name = isActive)]
    pub fn is_active(&self, session: &Session) -> bool {
        let controller = &session.controller;
        controller.revision() == self.revision && controller.frame().phase == Phase::Playing
    }

    /// Presses a choice and makes the reply, without the delay of a trip to the worker.
    pub fn finish(&mut self, session: &mut Session, choice: usize) {
        if !self.is_active(session) {
            return;
        }
        let controller = &mut session.controller;
        controller.input(Input::Choice(choice));
        if let Some(request) = controller.wanted().filter(|it| it.question == Question::Reply) {
            let reply =
                self.early_reply.take().unwrap_or_else(|| reply_in(controller.playthrough()));
            controller.accept(request, reply);
        }
    }
}

fn reply_in(playthrough: &Playthrough) -> JobResult {
    playthrough.job(Question::Reply).run(&Effort::quick())
}

/// A fair opponent is not shown the move that it answers, so any move can stand in for it.
fn blind_reply(playthrough: &Playthrough) -> Option<JobResult> {
    let mut copy = playthrough.duplicate();
    copy.play(playthrough.position().legal_moves().first()?).ok()?;
    Some(reply_in(&copy))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::Engine;
    use crate::game::Game;
    use crate::testing::cases;

    fn start(opponent: &str, seed: u64) -> Playthrough {
        let variant = ihroteka::find("rps").unwrap().variant(&[("opponent", opponent)]).unwrap();
        Playthrough::new(&variant, seed).unwrap()
    }

    fn session(opponent: &str, seed: u64) -> Session {
        Session::new(&Engine::new("en", false), Game(start(opponent, seed)), 1)
    }

    proptest! {
        #![proptest_config(cases(4))]

        #[test]
        fn only_the_robot_chooses_after_the_count_and_all_play_as_against_buttons(
            seed in 0..1000_u64,
            choices in prop::collection::vec(0..3_usize, 10),
        ) {
            for opponent in ["random", "frequency", "history", "iocaine", "champion", "robot"] {
                let (mut by_hand, mut by_button) = (session(opponent, seed), start(opponent, seed));
                for &choice in &choices {
                    let mut round = Round::begin(&by_hand).unwrap();
                    assert_eq!(round.early_reply.is_none(), opponent == "robot");
                    round.finish(&mut by_hand, choice);
                    by_hand.controller.tick(60);
                    by_button.play(["R", "P", "S"][choice]).unwrap();
                    by_button.reply(&Effort::quick()).unwrap();
                    assert_eq!(by_hand.position(), by_button.position().to_string(), "{opponent}");
                }
            }
        }
    }

    #[test]
    fn a_pause_or_another_move_cancels_the_round() {
        let mut session = session("random", 5);
        let mut round = Round::begin(&session).unwrap();
        session.pause();
        assert!(!round.is_active(&session) && Round::begin(&session).is_none());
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
