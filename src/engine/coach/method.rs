//! A puzzle that was solved by its method is not blamed for all that the method costs.

use super::review::ReviewedMove;
use crate::engine::hint::Hint;
use crate::engine::judgement::Verdict;
use crate::engine::technique::{MethodStage, Technique};
use crate::engine::text::{Message, Translator};
use crate::{msg, say};

/// With fewer wasteful moves of the method's own, the plain review is clear enough.
const LEAST_EXCUSED: usize = 3;

fn stage_of(taught: &Hint) -> Option<&MethodStage> {
    taught.technique()?.stage.as_ref()
}

/// Its stage's name, or else its technique's.
fn name_of(taught: &Hint) -> Option<&Message> {
    stage_of(taught).map(|stage| &stage.name).or(taught.technique().map(Technique::name))
}

/// Whether `step` is the taught move, or shortens its stage just as well.
fn follows(step: &str, taught: &Hint, next: Option<&Hint>) -> bool {
    let stages = stage_of(taught).zip(next.and_then(stage_of));
    taught.next_move().is_some_and(|own| own == step)
        || stages
            .is_some_and(|(now, next)| now.name == next.name && next.moves_left < now.moves_left)
}

/// The stage whose moves added most to the solution, and how many they added.
fn costliest<'a>(moves: &[ReviewedMove], taught: &'a [Hint]) -> Option<(&'a Message, u32)> {
    let mut costs: Vec<(&Message, u32)> = Vec::new();
    for (reviewed, taught) in moves.iter().zip(taught) {
        let name = name_of(taught)?;
        match costs.iter_mut().find(|(known, _)| *known == name) {
            Some((_, cost)) => *cost = cost.saturating_add(reviewed.wasted),
            None => costs.push((name, reviewed.wasted)),
        }
    }
    costs.into_iter().max_by_key(|(_, cost)| *cost)
}

/// If most moves follow the method, leaves only the first detour of each stage as a mistake, and
/// returns a summary. `taught` has what the method would have done in place of each move.
pub(super) fn excuse(
    moves: &mut [ReviewedMove],
    taught: &[Hint],
    translator: &Translator,
) -> Option<Message> {
    let followed: Vec<bool> = (moves.iter().zip(taught).enumerate())
        .map(|(index, (reviewed, own))| follows(&reviewed.step, own, taught.get(index + 1)))
        .collect();
    let by_method = || moves.iter().zip(&followed).filter(|(_, follows)| **follows);
    let excused = by_method().filter(|(it, _)| it.verdict == Verdict::Wasteful).count();
    if excused < LEAST_EXCUSED || 3 * by_method().count() < 2 * moves.len() {
        return None;
    }
    let (stage, cost) = costliest(moves, taught)?;
    let mut strayed_in = Vec::new();
    for (index, (reviewed, follows)) in moves.iter_mut().zip(followed).enumerate() {
        // A step aside and back is a detour, even if the step aside was on a shortest way.
        let is_taken_back = !follows && taught.get(index + 2) == Some(&taught[index]);
        if reviewed.verdict != Verdict::Wasteful && !is_taken_back {
            continue;
        }
        let taught = &taught[index];
        let name = stage_of(taught).map(|stage| &stage.name);
        if follows || (name.is_some() && strayed_in.contains(&name)) {
            let comment = if follows { "coach-by-method" } else { "coach-same-detour" };
            (reviewed.verdict, reviewed.better, reviewed.why) = (Verdict::Moot, None, None);
            reviewed.comment = say!(translator, comment);
        } else {
            strayed_in.push(name);
            reviewed.verdict = Verdict::Wasteful;
            reviewed.comment = say!(translator, "coach-detour");
            reviewed.better = taught.next_move().cloned();
            reviewed.why = Some(translator.say(taught.why()));
        }
    }
    Some(msg!(
        "coach-summary-method",
        stage = stage.clone(),
        cost = cost,
        detours = strayed_in.len()
    ))
}
