use std::fmt;

use super::naming::Slug;
use super::quiz::{self, OPTIONS, Region};
use super::sky::{FigureId, SKY};
use crate::engine::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Lines,
    Stars,
    /// The figure is rotated, and shown among the other stars.
    Sky,
}

pub struct Constellations {
    pub level: Level,
    /// No options are shown, and any of the 88 may be named.
    pub typed: bool,
    pub region: Region,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// `None` once concealed.
    pub figure: Option<FigureId>,
    /// What can be seen of the figure: the magnitudes of its stars.
    pub magnitudes: Vec<i32>,
    pub options: [FigureId; OPTIONS],
    /// Degrees, for [`Level::Sky`].
    pub rotation: u32,
    pub answer: Option<FigureId>,
}

impl Question {
    pub fn new(figure: FigureId, options: [FigureId; OPTIONS], rotation: u32) -> Self {
        Self {
            figure: Some(figure),
            magnitudes: magnitudes_of(figure),
            options,
            rotation,
            answer: None,
        }
    }

    pub fn is_right(&self) -> bool {
        self.answer.is_some() && self.answer == self.figure
    }
}

pub fn magnitudes_of(figure: FigureId) -> Vec<i32> {
    SKY.figures[figure].stars.iter().map(|star| star.magnitude).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub questions: Vec<Question>,
    pub at: usize,
}

impl Quiz {
    pub fn question(&self) -> &Question {
        &self.questions[self.at]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Name(FigureId),
    Next,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(figure) => Slug(*figure).fmt(f),
            Self::Next => f.write_str("next"),
        }
    }
}

impl Constellations {
    pub fn new(settings: &Settings) -> Self {
        Self {
            level: settings.pick("level", [Level::Lines, Level::Stars, Level::Sky]),
            typed: settings.word("answers") == "typed",
            region: settings
                .pick("region", [Region::All, Region::North, Region::South, Region::Zodiac]),
        }
    }

    pub fn candidates(&self, question: &Question) -> Vec<FigureId> {
        if self.typed { Region::All.figures() } else { question.options.to_vec() }
    }
}

pub enum Event {
    Answered { right: bool },
    NextQuestion,
}

impl Game for Constellations {
    type State = Quiz;
    type Move = Reply;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> Quiz {
        self.deal_after(&[], rng)
    }

    fn legal_moves(&self, quiz: &Quiz) -> Vec<Reply> {
        match quiz.question().answer {
            Some(_) => vec![Reply::Next],
            None => self.candidates(quiz.question()).into_iter().map(Reply::Name).collect(),
        }
    }

    fn all_moves(&self, _deal: &Quiz) -> Vec<Reply> {
        Region::All.figures().into_iter().map(Reply::Name).chain([Reply::Next]).collect()
    }

    fn apply(
        &self,
        quiz: &mut Quiz,
        reply: &Reply,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        match (*reply, quiz.question().answer) {
            (Reply::Next, Some(_)) => quiz.at += 1,
            (Reply::Next, None) => return Err(msg!("constellations-answer-first")),
            (Reply::Name(_), Some(_)) => return Err(msg!("constellations-answered")),
            (Reply::Name(named), None) if !self.candidates(quiz.question()).contains(&named) => {
                return Err(msg!("constellations-not-offered", name = SKY.figures[named].latin));
            }
            (Reply::Name(named), None) => quiz.questions[quiz.at].answer = Some(named),
        }
        events.push(match reply {
            Reply::Next => Event::NextQuestion,
            Reply::Name(_) => Event::Answered { right: quiz.question().is_right() },
        });
        Ok(())
    }

    fn status(&self, quiz: &Quiz) -> Status {
        if quiz.questions.iter().all(|question| question.answer.is_some()) {
            Status::Over
        } else {
            Status::Playing
        }
    }

    fn score(&self, quiz: &Quiz, _seat: Seat) -> Option<i64> {
        Some(quiz.questions.iter().filter(|question| question.is_right()).count() as i64)
    }

    fn counts(&self, reply: &Reply) -> bool {
        *reply != Reply::Next
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }

    fn adaptive_deal(&self) -> Option<&dyn AdaptiveDeal<Self>> {
        Some(self)
    }
}

impl Secrets<Self> for Constellations {
    fn conceal(&self, quiz: &Quiz, _seat: Seat) -> Quiz {
        let mut questions = quiz.questions[..=quiz.at].to_vec();
        for question in &mut questions {
            question.figure = question.figure.filter(|_| question.answer.is_some());
            if self.typed {
                question.options = [0; OPTIONS];
            }
        }
        Quiz { questions, at: quiz.at }
    }
}

impl AdaptiveDeal<Self> for Constellations {
    fn quiz_answers(&self, quiz: &Quiz) -> Vec<QuizAnswer> {
        let answer = |question: &Question| {
            let topic = SKY.figures[question.answer.and(question.figure)?].abbreviation.to_owned();
            Some(QuizAnswer { topic, right: question.is_right() })
        };
        quiz.questions.iter().filter_map(answer).collect()
    }

    fn deal_after(&self, past: &[QuizAnswer], rng: &mut Rng) -> Quiz {
        let chosen = quiz::choose(self.region, past, rng);
        let questions = chosen
            .into_iter()
            .map(|(figure, options)| Question::new(figure, options, 30 + rng.below(300)));
        Quiz { questions: questions.collect(), at: 0 }
    }
}
