//! Turns the ends of games into results, and remembers the earlier ones.

use crate::engine::coach::{GameResult, ResultLog, personal_bests};
use crate::engine::game::Status;
use crate::engine::play::{Par, Playthrough};
use crate::engine::text::Message;

#[derive(Debug, Default)]
pub(super) struct Recorder {
    pub result_log: ResultLog,
    /// Results that the front end has yet to store.
    pub unstored: Vec<GameResult>,
    /// How the game that has just ended compares with the player's best.
    pub bests: Vec<Message>,
}

impl Recorder {
    /// Records a game that has ended or is being given up.
    pub fn record(&mut self, playthrough: &Playthrough, par: Option<Par>, id: u64) {
        let result = GameResult::of(playthrough, par, id);
        if result.status != Status::Playing {
            self.bests =
                personal_bests(&result, self.result_log.unassisted(playthrough.variant()).as_ref());
        }
        self.result_log.add(&result);
        self.unstored.push(result);
    }
}
