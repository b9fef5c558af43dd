//! Turns a mistake into a puzzle of one move, which is stored as a result.

use super::evaluated_move::EvaluatedMove;
use super::evaluation::Evaluation;
use super::result::{GameResult, LevelResult, Mistake};
use crate::engine::effort::Effort;
use crate::engine::play::{Attempt, Origin, Playthrough};
use crate::engine::position::Position;
use crate::engine::rng::fingerprint;
use crate::engine::seat::Seat;
use crate::engine::settings::Setting;
use crate::engine::text::Language;

/// Each legal move is tried with the solver, so there must be few.
const MAX_TRIED: usize = 64;
/// The most bytes of a puzzle's share code, which keeps its result short.
const MAX_CODE: usize = 4096;

/// The moves that are proven to be no mistake. It is empty if any move's worth is unproven.
pub(super) fn good_moves(from: &Position, two_players: bool, effort: &Effort) -> Vec<String> {
    let (before, legal) = (Evaluation::of(from, two_players, effort), from.legal_moves());
    if legal.len() > MAX_TRIED || !before.is_exact() {
        return Vec::new();
    }
    let mut good = Vec::new();
    for step in legal {
        let mut next = from.clone();
        let after = next.play(&step).map(|()| Evaluation::of(&next, two_players, effort));
        let after = after.unwrap_or(Evaluation::Unknown);
        let evaluated = EvaluatedMove { from, step: &step, before: &before, after: &after };
        if !evaluated.is_exact() {
            return Vec::new();
        }
        if !evaluated.verdict().0.is_mistake() {
            good.push(step);
        }
    }
    good
}

/// `None` if the position cannot stand alone as a puzzle.
pub(super) fn result_of(
    attempt: &Attempt,
    from: &Position,
    good: Vec<String>,
) -> Option<GameResult> {
    let mut settings = attempt.variant().settings().clone();
    // The player is to move, whoever began the game.
    let _ = settings.set(Setting::FIRST.key, &Setting::FIRST.default_value(Language::English));
    let variant = attempt.variant().entry().configure(settings).ok()?;
    let game = Playthrough::from_position(&variant, &from.to_string(), attempt.seed()).ok()?;
    let (code, legal) = (game.share_code(), from.legal_moves());
    let is_same = game.position().legal_moves() == legal
        && game.position().seen_by(Seat::First) == from.seen_by(Seat::First);
    if !is_same || good.is_empty() || good.len() >= legal.len() || code.len() > MAX_CODE {
        return None;
    }
    let id = format!("mistake-{:016x}", fingerprint(&code));
    let level = LevelResult { id: id.clone(), stars: 0, mistake: Some(Mistake { code, good }) };
    let result = GameResult::of(&game.with_origin(Origin::Lesson), None);
    Some(GameResult { id, level: Some(level), quiz_answers: Vec::new(), ..result })
}
