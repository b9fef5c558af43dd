//! What a statement says, apart from how it is laid out.

use ihroteka::engine::assignment::Test;
use ihroteka::engine::notation::{Formats, MoveFormat, PositionFormat};
use ihroteka::{Message, Translator, Variant, msg, say};

use super::task::{Problem, Task};
use crate::app::console::html::picture_of;
use crate::app::judge::{MAX_MATCHES, MAX_ROUNDS};

/// Text with code between backticks.
pub type Paragraph = String;

pub struct Statement {
    pub title: String,
    pub story: Vec<Paragraph>,
    /// SVG, and its caption.
    pub picture: Option<(String, String)>,
    pub sections: Vec<(String, Vec<Paragraph>)>,
}

/// The pieces of a paragraph, each with whether it is code.
pub fn pieces(paragraph: &str) -> impl Iterator<Item = (bool, &str)> {
    paragraph.split('`').enumerate().map(|(index, piece)| (index % 2 == 1, piece))
}

fn paragraphs_of(text: &str) -> Vec<Paragraph> {
    text.lines().map(|line| line.trim().to_owned()).collect()
}

impl Statement {
    /// `tests` has the first sample first, and is empty for the problem of `judge`.
    pub fn of(task: &Task, tests: &[&Test], translator: &Translator) -> Self {
        let (title, spec) = (translator.say(&task.name()), &task.spec);
        let said = |message: Message| paragraphs_of(&translator.say(&message));
        let (story, picture, input, mut output) = match &task.problem {
            Problem::Game(variant, formats) => {
                let game = GameStatement { variant, formats: *formats, translator };
                let picture =
                    tests.first().and_then(|it| picture_of(&it.position, &title, translator));
                let picture = picture.map(|svg| (svg, say!(translator, "class-first-sample")));
                (game.part("task"), picture, game.input(tests), game.output(tests, spec.shortest))
            }
            Problem::Judge => (
                said(msg!("class-judge-story")),
                Some((
                    include_str!("throws.svg").to_owned(),
                    say!(translator, "class-judge-picture"),
                )),
                said(msg!("class-judge-input", matches = MAX_MATCHES, rounds = MAX_ROUNDS)),
                said(msg!("class-judge-output")),
            ),
        };
        output.extend(said(msg!("class-streams")));
        let limits = said(spec.limits_in_words(translator.language()));
        let sections =
            [("class-input", input), ("class-output", output), ("class-limits-heading", limits)];
        let sections =
            sections.map(|(heading, paragraphs)| (say!(translator, heading), paragraphs)).into();
        Self { title, story, picture, sections }
    }
}

struct GameStatement<'a> {
    variant: &'a Variant,
    formats: Formats,
    translator: &'a Translator,
}

impl GameStatement<'_> {
    fn said(&self, message: &Message) -> Vec<Paragraph> {
        paragraphs_of(&self.translator.say(message))
    }

    /// The game's own paragraphs of this name, if it has any.
    fn part(&self, name: &str) -> Vec<Paragraph> {
        let message = self.variant.entry().assignment_text(name, self.translator);
        message.map(|it| self.said(&self.variant.with_facts(it))).unwrap_or_default()
    }

    /// The paragraphs on the input or the output, in the standard notation or the chosen one.
    fn notation(&self, part: &str, chosen: Option<&str>) -> Vec<Paragraph> {
        self.part(
            &chosen.map_or_else(|| format!("task-{part}"), |name| format!("task-{part}-{name}")),
        )
    }

    fn input(&self, tests: &[&Test]) -> Vec<Paragraph> {
        let own = self.formats.position.filter(|it| matches!(it, PositionFormat::Own(_)));
        let mut paragraphs = self.notation("input", own.map(PositionFormat::name));
        paragraphs.extend(self.part("task-limits"));
        let longest = tests.iter().filter_map(|test| test.length).max();
        if let Some(length) = longest.filter(|_| !self.variant.capabilities().fills_in) {
            let solvable = if tests.iter().any(|test| test.is_unsolvable) { "some" } else { "all" };
            paragraphs.extend(self.said(&msg!(
                "class-longest",
                length = length,
                solvable = solvable
            )));
        }
        paragraphs
    }

    fn output(&self, tests: &[&Test], is_shortest: bool) -> Vec<Paragraph> {
        let capabilities = self.variant.capabilities();
        if capabilities.two_players {
            return self
                .said(&msg!("class-duel-output"))
                .into_iter()
                .chain(self.part("task-output"))
                .collect();
        }
        let chosen = match self.formats.moves {
            None if capabilities.fills_in && !self.formats.counted => Some(MoveFormat::Square),
            Some(MoveFormat::Standard) => None,
            other => other,
        };
        let is_picture = matches!(chosen, Some(MoveFormat::Square | MoveFormat::Drawing));
        let mut paragraphs =
            if self.formats.counted { self.said(&msg!("class-counted")) } else { Vec::new() };
        paragraphs.extend(self.notation("output", chosen.map(MoveFormat::name)));
        let is_solved =
            |test: &&Test| test.length == Some(0) && !is_picture && !self.formats.counted;
        let remarks = [
            ("class-shortest", is_shortest),
            ("class-any-solution", !is_shortest && !capabilities.fills_in),
            ("class-any-square", capabilities.fills_in),
            ("class-if-solved", tests.iter().any(is_solved)),
            ("class-if-unsolvable", tests.iter().any(|test| test.is_unsolvable)),
        ];
        let said = remarks.iter().filter(|it| it.1).map(|(id, _)| say!(self.translator, *id));
        paragraphs.push(said.collect::<Vec<_>>().join(" "));
        paragraphs
    }
}
