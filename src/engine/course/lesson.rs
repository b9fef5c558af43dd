//! Something to learn from: a level of a course, or one of the player's own mistakes.

use serde::Serialize;

use super::level::levels_of;
use crate::engine::coach::Mistake;
use crate::engine::entry::Entry;
use crate::engine::error::{Error, closest};
use crate::engine::play::Playthrough;
use crate::engine::task::{Goal, LevelPar, Task};
use crate::engine::text::{Language, Translator, excerpt};
use crate::{msg, say};

#[derive(Clone, Debug)]
pub enum Lesson {
    /// By its place in the course.
    Level(&'static Entry, usize),
    Retry(&'static Entry, String, Mistake),
}

/// What is shown beside a lesson while it is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LessonText {
    pub title: String,
    pub text: String,
}

impl LessonText {
    /// `None` for a game that is no lesson.
    pub fn of(game: &Playthrough, translator: &Translator) -> Option<Self> {
        let (entry, task) = (game.variant().entry(), game.task()?);
        Some(match Lesson::find_level(entry, &task.id) {
            Some(lesson) => lesson.text(translator),
            None if task.goal.moves.is_empty() => {
                Self { title: say!(translator, "course-unknown-lesson"), text: String::new() }
            }
            None => Self::of_retry(translator),
        })
    }

    fn of_retry(translator: &Translator) -> Self {
        Self {
            title: say!(translator, "course-retry"),
            text: say!(translator, "course-retry-text"),
        }
    }
}

impl Lesson {
    pub(super) fn find_level(entry: &'static Entry, id: &str) -> Option<Self> {
        levels_of(entry).iter().position(|level| level.id == id).map(|at| Self::Level(entry, at))
    }

    /// The level with this id or number. The error suggests the right one.
    pub fn level(entry: &'static Entry, name: &str) -> Result<Self, Error> {
        let (levels, wanted) = (levels_of(entry), name.trim().to_lowercase());
        let number = wanted.parse::<usize>().ok().filter(|it| (1..=levels.len()).contains(it));
        let numbered = number.map(|number| Self::Level(entry, number - 1));
        Self::find_level(entry, &wanted).or(numbered).ok_or_else(|| {
            let near = closest(&wanted, levels.iter().map(|level| level.id.as_str()));
            let id = match near {
                _ if levels.is_empty() => "course-none",
                Some(_) => "course-level-misspelt",
                None => "course-level-unknown",
            };
            let suggestion = near.unwrap_or_default();
            msg!(
                id,
                game = entry.name(),
                name = excerpt(name),
                suggestion = suggestion,
                count = levels.len()
            )
            .into()
        })
    }

    pub fn entry(&self) -> &'static Entry {
        let (Self::Level(entry, _) | Self::Retry(entry, ..)) = self;
        entry
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Level(entry, place) => &levels_of(entry)[*place].id,
            Self::Retry(_, id, _) => id,
        }
    }

    pub fn text(&self, translator: &Translator) -> LessonText {
        let Self::Level(entry, place) = self else { return LessonText::of_retry(translator) };
        let (level, language) = (&levels_of(entry)[*place], translator.language());
        let title = level.title.get(language);
        LessonText {
            title: say!(translator, "course-lesson", number = place + 1, title = title),
            text: level.text.get(language).to_owned(),
        }
    }

    pub fn start(&self, language: Language) -> Result<Playthrough, Error> {
        match self {
            Self::Level(entry, place) => levels_of(entry)[*place].start(entry, language),
            Self::Retry(entry, id, Mistake { code, good }) => {
                let goal = Goal { moves: good.clone(), ..Goal::default() };
                let task = Task { id: id.clone(), goal, par: LevelPar::Moves(1) };
                Ok(Playthrough::open_code(code, &|_| Ok(entry))?.with_task(task))
            }
        }
    }
}
