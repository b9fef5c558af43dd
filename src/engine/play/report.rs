//! The state that scripts and bots read.

use serde::Serialize;

use super::playthrough::Playthrough;
use crate::engine::game::Status;
use crate::engine::hint::Hint;
use crate::engine::input::Ordinal;
use crate::engine::notation::Formats;
use crate::engine::position::Position;
use crate::engine::seat::Seat;
use crate::engine::seat::Seating;
use crate::engine::text::Translator;

/// One line of `play --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub game: &'static str,
    pub status: Status,
    pub moves: u32,
    pub score: Option<i64>,
    pub position: String,
    pub legal: Vec<String>,
    pub last: Option<String>,
    /// In a level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<HintReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HintReport {
    #[serde(rename = "move")]
    pub step: Option<String>,
    pub why: String,
    pub exact: bool,
    #[serde(flatten)]
    pub taught: Option<TechniqueReport>,
}

/// What `:teach` adds to a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TechniqueReport {
    pub technique: String,
    pub nudge: String,
    pub idea: String,
}

impl HintReport {
    pub fn of(hint: &Hint, translator: &Translator) -> Self {
        Self {
            step: hint.next_move().cloned(),
            why: translator.say(hint.why()),
            exact: hint.is_exact(),
            taught: hint.technique().map(|technique| TechniqueReport {
                technique: technique.id().to_owned(),
                nudge: translator.say(&technique.nudge()),
                idea: translator.say(&technique.idea()),
            }),
        }
    }
}

impl Report {
    /// What `seat` may know, given its own move count and the other seat's latest open move.
    pub fn for_seat(
        game: &'static str,
        position: &Position,
        seat: Seat,
        moves: u32,
        last: Option<String>,
    ) -> Self {
        Self {
            game,
            status: position.status_for(seat),
            moves,
            score: position.score(seat),
            position: position.seen_by(seat),
            legal: position.legal_moves(),
            last,
            stars: None,
            hint: None,
            error: None,
        }
    }

    /// Spells the position and the moves of `game` in the chosen notations. A position that its
    /// notation cannot say stays in the standard one.
    pub fn rewrite(&mut self, game: &Playthrough, formats: Formats) {
        if formats.position.is_some()
            && let Ok(text) =
                game.variant().write_position(self.position.clone(), formats, Ordinal::ONLY)
        {
            self.position = text;
        }
        let hinted = self.hint.iter_mut().flat_map(|hint| &mut hint.step);
        for step in self.legal.iter_mut().chain(hinted).filter(|_| formats.moves.is_some()) {
            *step = game.position().write_move(step, formats);
        }
    }
}

impl Playthrough {
    #[doc(hidden)]
    pub fn report(&self) -> Report {
        let attempt = &self.current;
        let mut latest_first = attempt.steps().iter().rev();
        let last = match self.variant().seating() {
            Seating::Alone => None,
            Seating::TwoPeople => latest_first.next(),
            Seating::AgainstComputer { .. } => latest_first.find(|step| step.computer),
        };
        let (game, last) = (self.variant().entry().id(), last.map(|step| step.text.clone()));
        let report = Report::for_seat(game, self.position(), attempt.seat(), self.moves(), last);
        Report { stars: self.stars(), ..report }
    }
}
