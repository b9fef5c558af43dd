use std::fmt;

use super::naming::{self, Spelled};
use super::quiz::{self, OPTIONS, QUESTIONS, Region};
use super::sky::{FigureId, SKY};
use super::view;
use crate::engine::input::is_separator;
use crate::engine::view_prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Lines,
    Stars,
    /// Turned, among its neighbours.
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
    pub turn: u32,
    pub answer: Option<FigureId>,
}

impl Question {
    fn new(figure: FigureId, options: [FigureId; OPTIONS], turn: u32) -> Self {
        Self {
            figure: Some(figure),
            magnitudes: magnitudes_of(figure),
            options,
            turn,
            answer: None,
        }
    }

    pub fn is_right(&self) -> bool {
        self.answer.is_some() && self.answer == self.figure
    }
}

fn magnitudes_of(figure: FigureId) -> Vec<i32> {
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
            Self::Name(figure) => Spelled(*figure).fmt(f),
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

    fn candidates(&self, question: &Question) -> Vec<FigureId> {
        if self.typed { Region::All.figures() } else { question.options.to_vec() }
    }
}

fn words_of(line: &str) -> Vec<&str> {
    line.split(is_separator).filter(|word| !word.is_empty()).take(16).collect()
}

/// A question, even a damaged one, names several figures.
fn is_title(line: &str) -> bool {
    words_of(line).into_iter().filter(|word| naming::read(word).is_ok()).count() < 3
}

/// `FIGURE OPTION OPTION OPTION OPTION TURN`.
fn read_question(line: &str) -> Result<Question, Message> {
    let [figure, first, second, third, fourth, turn] = words_of(line)[..] else {
        return Err(msg!("constellations-bad-question"));
    };
    let figure = naming::read(figure)?;
    let options =
        [naming::read(first)?, naming::read(second)?, naming::read(third)?, naming::read(fourth)?];
    let differ = (1..OPTIONS).all(|index| !options[..index].contains(&options[index]));
    let turn = turn.parse().ok().filter(|turn| *turn < 360 && differ && options.contains(&figure));
    Ok(Question::new(figure, options, turn.ok_or_else(|| msg!("constellations-bad-question"))?))
}

impl Game for Constellations {
    type State = Quiz;
    type Move = Reply;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> Quiz {
        self.deal_after(&[], rng)
    }

    fn legal_moves(&self, quiz: &Quiz) -> Vec<Reply> {
        match quiz.question().answer {
            Some(_) => vec![Reply::Next],
            None => self.candidates(quiz.question()).into_iter().map(Reply::Name).collect(),
        }
    }

    fn apply(&self, quiz: &mut Quiz, reply: &Reply, events: &mut Events) -> Result<(), Message> {
        match (*reply, quiz.question().answer) {
            (Reply::Next, Some(_)) => quiz.at += 1,
            (Reply::Next, None) => return Err(msg!("constellations-answer-first")),
            (Reply::Name(_), Some(_)) => return Err(msg!("constellations-answered")),
            (Reply::Name(named), None) if !self.candidates(quiz.question()).contains(&named) => {
                return Err(msg!("constellations-not-offered", name = SKY.figures[named].latin));
            }
            (Reply::Name(named), None) => quiz.questions[quiz.at].answer = Some(named),
        }
        if *reply == Reply::Next {
            events.cue(Cue::Turn);
        } else if quiz.question().is_right() {
            events.cue(Cue::Good);
            events.burst(view::MIDDLE, Ink::Yellow, "+1");
        } else {
            events.cue(Cue::Bad);
        }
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

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }

    fn adaptive_deal(&self) -> Option<&dyn AdaptiveDeal<Self>> {
        Some(self)
    }
}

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
            let options = question.options.map(|option| Spelled(option).to_string()).join(" ");
            match (question.figure, question.answer) {
                (Some(figure), None) => format!("{} {options} {}", Spelled(figure), question.turn),
                (Some(figure), Some(answer)) => {
                    format!("{} answered={}", Spelled(figure), Spelled(answer))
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

impl Advisor for Constellations {
    /// Compares the stars on show with the atlas, as a learner would.
    fn hint(&self, seen: &Quiz, _effort: &Effort) -> Hint<Reply> {
        let question = seen.question();
        if question.answer.is_some() {
            return Hint::exact(Reply::Next, msg!("constellations-hint-next"));
        }
        let mut alike = self.candidates(question);
        alike.retain(|figure| magnitudes_of(*figure) == question.magnitudes);
        let (id, figure) = (alike[0], &SKY.figures[alike[0]]);
        let bright = question.magnitudes.iter().filter(|magnitude| **magnitude < 30).count();
        let why = msg!(
            "constellations-hint",
            latin = figure.latin,
            ukrainian = figure.names[1],
            stars = figure.stars.len(),
            bright = bright
        );
        if alike.len() == 1 {
            Hint::exact(Reply::Name(id), why)
        } else {
            Hint::guess(Reply::Name(id), why)
        }
    }
}

impl Presenter for Constellations {
    fn scene(&self, quiz: &Quiz, view: &View) -> Scene {
        view::scene(self, quiz, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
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
        let lesson = |question: &Question| {
            let topic = SKY.figures[question.answer.and(question.figure)?].abbreviation.to_owned();
            Some(QuizAnswer { topic, right: question.is_right() })
        };
        quiz.questions.iter().filter_map(lesson).collect()
    }

    fn deal_after(&self, past: &[QuizAnswer], rng: &mut Rng) -> Quiz {
        let chosen = quiz::choose(self.region, past, rng);
        let questions = chosen
            .into_iter()
            .map(|(figure, options)| Question::new(figure, options, 30 + rng.below(300)));
        Quiz { questions: questions.collect(), at: 0 }
    }
}
