//! A quiz as text, a question to a line.

use super::naming::{self, Slug};
use super::quiz::{OPTIONS, QUESTIONS};
use super::rules::{Constellations, Question, Quiz, Reply};
use crate::engine::input::is_separator;
use crate::engine::prelude::*;

impl TextFormat for Constellations {
    fn form(&self) -> Form {
        Form::FREE.titled_by(is_title)
    }

    fn read_position(&self, block: Block) -> Result<Quiz, Error> {
        let read = |(line, number)| read_question(line).map_err(|it| Error::at(it, number, None));
        let lines = block.text().lines().zip(1..).take(QUESTIONS + 1);
        let questions: Vec<_> = lines.map(read).collect::<Result<_, _>>()?;
        if !(1..=QUESTIONS).contains(&questions.len()) {
            return Err(block.error(msg!("constellations-too-many", most = QUESTIONS)));
        }
        Ok(Quiz { questions, at: 0 })
    }

    fn write_position(&self, quiz: &Quiz) -> String {
        let line = |question: &Question| {
            let options = question.options.map(|option| Slug(option).to_string()).join(" ");
            match (question.figure, question.answer) {
                (Some(figure), None) => format!("{} {options} {}", Slug(figure), question.rotation),
                (Some(figure), Some(answer)) => {
                    format!("{} answered={}", Slug(figure), Slug(answer))
                }
                (None, _) => {
                    let tenths: Vec<_> = question.magnitudes.iter().map(i32::to_string).collect();
                    format!("? magnitudes={}", tenths.join(","))
                }
            }
        };
        quiz.questions.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn read_move(&self, text: &str) -> Result<Reply, Message> {
        if ["next", "далі"].contains(&text) {
            Ok(Reply::Next)
        } else {
            naming::read(text).map(Reply::Name)
        }
    }
}

fn words_of(line: &str) -> Vec<&str> {
    line.split(is_separator).filter(|word| !word.is_empty()).take(16).collect()
}

/// A line that names fewer than three figures cannot be a question, even a mistyped one.
fn is_title(line: &str) -> bool {
    words_of(line).into_iter().filter(|word| naming::read(word).is_ok()).count() < 3
}

/// `FIGURE OPTION OPTION OPTION OPTION TURN`.
fn read_question(line: &str) -> Result<Question, Message> {
    let [figure, first, second, third, fourth, rotation] = words_of(line)[..] else {
        return Err(msg!("constellations-bad-question"));
    };
    let figure = naming::read(figure)?;
    let options =
        [naming::read(first)?, naming::read(second)?, naming::read(third)?, naming::read(fourth)?];
    let differ = (1..OPTIONS).all(|index| !options[..index].contains(&options[index]));
    let rotation = rotation
        .parse()
        .ok()
        .filter(|rotation| *rotation < 360 && differ && options.contains(&figure));
    Ok(Question::new(figure, options, rotation.ok_or_else(|| msg!("constellations-bad-question"))?))
}
