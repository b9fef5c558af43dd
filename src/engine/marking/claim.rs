//! Answers that are a statement and not a list of moves: "No solution", or who wins.

use crate::engine::answer::Value;
use crate::engine::input::{Line, is_separator_or_bracket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    NoSolution,
    AlreadySolved,
    Value(Value),
}

/// Each claim with the phrases that make it, anywhere in a line. The tests hold these to what the
/// solver itself prints.
const PHRASES: [(Claim, &str); 5] = [
    (
        Claim::NoSolution,
        "no solution|unsolvable|not solvable|n't solvable|insolvable|insoluble|impossible|\
         not possible|cannot be solved|can't be solved|no path|no way|no route|no answer|\
         unreachable|not reachable|solution not found|path not found|solution does not exist|\
         розв'язку немає|розв'язків немає|немає розв'язк|не має розв'язк|розв'язку не існує|\
         розв'язку нема|рішення не існує|рішення немає|рішень немає|немає рішен|\
         нерозв'язн|неможливо|шляху немає|немає шляху|виходу немає",
    ),
    (Claim::AlreadySolved, "already solved|no moves needed|же розв'язан"),
    (Claim::Value(Value::Win), "side to move wins|side to move seems to win|чий хід, виграє"),
    (Claim::Value(Value::Loss), "side to move loses|side to move seems to lose|чий хід, програє"),
    (Claim::Value(Value::Draw), "draw with best play|seems to be a draw|нічия"),
];

/// These say "no solution" only when they stand alone.
const REFUSALS: [&str; 5] = ["-1", "no", "none", "ні", "немає"];

/// A longer line is not searched for a claim.
const MAX_BYTES: usize = 2000;

pub fn claim_in(line: &Line) -> Option<Claim> {
    let text = Some(line.bare()).filter(|text| text.len() <= MAX_BYTES && !text.ends_with(':'))?;
    let text = text.to_lowercase().replace(['’', 'ʼ', '`', '‘'], "'").replace(['−', '–'], "-");
    let alone = text.trim_matches(|sign| is_separator_or_bracket(sign) || ".!".contains(sign));
    let text = text.replace(['_', '\u{a0}'], " ");
    if ["not un", "not im", "n't un", "n't im"].iter().any(|denial| text.contains(denial)) {
        return None;
    }
    let stated = PHRASES.iter().find(|(_, phrases)| phrases.split('|').any(|it| text.contains(it)));
    stated.map(|(claim, _)| *claim).or(REFUSALS.contains(&alone).then_some(Claim::NoSolution))
}
