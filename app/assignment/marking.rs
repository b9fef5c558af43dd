//! Marks what a program has printed for one test.

use ihroteka::engine::assignment::Example;
use ihroteka::engine::input::{Comments, Ordinal, Text};
use ihroteka::engine::marking::{Content, Reference, Solved};
use ihroteka::{Effort, Error, Mark, Message, Position, Status, Translator, Value, Verdict, msg};

use super::preamble::possible_answers;
use super::task::{Problem, Task};
use crate::app::console::decode;
use crate::app::judge;

/// One test's input, read.
#[derive(Debug)]
pub enum Case {
    Position(Reference),
    Winners(Vec<&'static str>),
}

impl Case {
    pub fn start(&self) -> Option<&Position> {
        if let Self::Position(reference) = self { Some(&reference.start) } else { None }
    }

    fn is_solved(&self) -> bool {
        self.start().is_some_and(|start| start.status() == Status::Won)
    }
}

#[derive(Debug)]
pub enum Marked {
    ByRules(Box<Mark>),
    Otherwise(Verdict, Message),
}

impl Marked {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::ByRules(mark) => mark.verdict(),
            Self::Otherwise(verdict, _) => *verdict,
        }
    }

    pub fn why(&self, translator: &Translator) -> String {
        match self {
            Self::ByRules(mark) => mark.in_words(translator).join(" "),
            Self::Otherwise(_, why) => translator.say(why),
        }
    }

    /// The position at which the moves went wrong, and a caption for it.
    pub fn position_at_fault(&self) -> Option<(&Position, Message)> {
        let Self::ByRules(mark) = self else { return None };
        let replay = mark.replay().filter(|_| mark.verdict() == Verdict::Wrong)?;
        let caption = match &replay.illegal {
            Some(illegal) => msg!("class-board-before", step = illegal.step),
            None => msg!("class-board-after"),
        };
        Some((&replay.position, caption))
    }
}

fn as_text(text: &str) -> Text<'_> {
    Text::new(text, Comments::Slashes)
}

impl Task {
    /// `answer` is the test's `.ans`, which saves a search.
    pub fn case(&self, input: &str, answer: Option<&str>) -> Result<Case, Error> {
        let Problem::Game(variant, formats) = &self.problem else {
            return judge::winners_of(input).map(Case::Winners);
        };
        let start = variant.read_in(input, *formats)?;
        Ok(Case::Position(match answer {
            Some(answer) => {
                variant.reference_by(start, as_text(answer), *formats, self.spec.shortest)
            }
            None => Reference::new(start),
        }))
    }

    /// Refuses an input that is not spelled exactly as the statement says, since programs rely on that.
    pub fn check_input(&self, input: &str) -> Result<(), Error> {
        let usual = match (self.case(input, None)?.start(), &self.problem) {
            (Some(start), Problem::Game(variant, formats)) => {
                variant.write_position(start.to_string(), *formats, Ordinal::ONLY)? + "\n"
            }
            _ => judge::in_plain_form(input),
        };
        if usual == input { Ok(()) } else { Err(msg!("class-unusual-input").into()) }
    }

    /// A right output for `input`.
    pub fn answer(&self, input: &str, effort: &Effort) -> Result<String, Error> {
        let Problem::Game(variant, formats) = &self.problem else {
            return Ok(judge::winners_of(input)?.join("\n") + "\n");
        };
        let example = Example::solved(variant.read_in(input, *formats)?, effort);
        Ok(example.ok_or_else(|| msg!("cli-out-of-reach"))?.into_output(variant, *formats))
    }

    pub fn passes(&self, verdict: Verdict) -> bool {
        verdict == Verdict::Accepted || (verdict == Verdict::NotShortest && !self.spec.shortest)
    }

    pub fn mark(&self, case: &Case, input: &str, output: &[u8]) -> Marked {
        // Colour codes are no part of an answer.
        let plain = match decode(output.to_vec()) {
            Ok(text) if text.contains('\x1b') => anstream::adapter::strip_str(&text).to_string(),
            Ok(text) => text,
            Err(why) => return Marked::Otherwise(Verdict::Unreadable, why),
        };
        let marked = self.mark_text(case, &plain);
        let is_solution =
            |it: &Marked| matches!(it.verdict(), Verdict::Accepted | Verdict::NotShortest);
        if is_solution(&marked) {
            return marked;
        }
        // To cut everything away would leave the silence that means "no solution" in a drawing.
        let others = possible_answers(&plain, input)
            .filter(|rest| !rest.trim().is_empty() || case.is_solved());
        others.map(|rest| self.mark_text(case, rest)).find(is_solution).unwrap_or(marked)
    }

    fn mark_text(&self, case: &Case, plain: &str) -> Marked {
        match (case, &self.problem) {
            (Case::Position(reference), Problem::Game(variant, formats)) => {
                let effort = Effort::thorough();
                let mark = variant.mark_against(reference, as_text(plain), *formats, &effort);
                let is_duel = variant.capabilities().two_players;
                let fault = is_duel.then(|| duel_fault(&mark, reference.solved(&effort))).flatten();
                fault.unwrap_or_else(|| Marked::ByRules(Box::new(mark)))
            }
            (Case::Winners(winners), _) => {
                let (verdict, why) = judge::mark(winners, plain);
                Marked::Otherwise(verdict, why)
            }
            (Case::Position(_), Problem::Judge) => unreachable!("a task marks its own cases"),
        }
    }
}

/// `check` also takes a whole game, or a result alone, but an assignment asks for a result and a move.
fn duel_fault(mark: &Mark, solved: &Solved) -> Option<Marked> {
    let Solved::Value(value, best) = solved else { return None };
    let right = value.word();
    let wrong = |why| Some(Marked::Otherwise(Verdict::Wrong, why));
    let needs_move = *value != Value::Loss && !best.is_empty();
    match mark.content() {
        Content::Value(said, _) if said != value => {
            wrong(msg!("class-wrong-result", right = right))
        }
        Content::Value(_, moves) if moves.is_empty() && needs_move => wrong(msg!("class-no-move")),
        Content::Value(..) if mark.verdict() == Verdict::Wrong && best.is_empty() => {
            wrong(msg!("class-game-over"))
        }
        Content::Value(..) if mark.verdict() == Verdict::Wrong => {
            let some: Vec<_> = best.iter().take(10).map(String::as_str).collect();
            wrong(msg!("class-wrong-move", right = right, best = some.join(", ")))
        }
        Content::Value(..) => None,
        _ => Some(Marked::Otherwise(Verdict::Unreadable, msg!("class-no-result"))),
    }
}
