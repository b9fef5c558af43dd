//! Turns the ends of games into results, and remembers the earlier ones.

use crate::engine::coach::{GameResult, ResultLog, personal_bests};
use crate::engine::game::Status;
use crate::engine::play::{Origin, Par, Playthrough};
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
    /// Records a game that has ended or is being given up, and says whether that result is new.
    pub fn record(&mut self, playthrough: &Playthrough, par: Option<Par>) -> bool {
        let result = GameResult::of(playthrough, par);
        if self.result_log.has(&result) {
            return false;
        }
        // Positions that the player chose are not alike enough to hold records.
        let is_fair = matches!(result.origin, Origin::Dealt | Origin::Daily);
        let before = (is_fair && result.status != Status::Playing)
            .then(|| self.result_log.unassisted(playthrough.variant(), result.origin));
        self.bests = personal_bests(&result, before.flatten().as_ref());
        self.result_log.add(&result);
        self.unstored.push(result);
        true
    }
}
