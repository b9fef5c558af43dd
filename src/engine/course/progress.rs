//! How far the player has got in a course. It is worked out from the results alone.

use super::lesson::Lesson;
use super::level::levels_of;
use crate::engine::coach::{LevelResult, ResultLog};
use crate::engine::entry::Entry;
use crate::engine::error::Error;
use crate::engine::game::Status;
use crate::engine::order::Sorting;
use crate::engine::play::Playthrough;

/// A mistake is learnt once it is put right with no help.
const LEARNT: u8 = 3;

#[derive(Debug)]
pub struct Progress {
    entry: &'static Entry,
    /// The best attempt at each level.
    pub stars: Vec<u8>,
    /// The mistakes that are not yet learnt, the longest untouched first.
    pub retries: Vec<Lesson>,
    /// The place of the latest attempt at a level among all results.
    latest: Option<usize>,
    /// Likewise for the first of `retries`.
    oldest_retry: Option<usize>,
}

impl Progress {
    pub fn of(entry: &'static Entry, log: &ResultLog) -> Self {
        let (mut results, levels) = (log.levels_of(entry.id()), levels_of(entry));
        let (mut stars, mut latest) = (vec![0; levels.len()], None);
        let mut unlearnt = Vec::new();
        // Each lesson's attempts come together, the oldest first, so that one pass is enough.
        results.order_by(|a, b| a.1.id.cmp(&b.1.id));
        for attempts in results.chunk_by(|a, b| a.1.id == b.1.id) {
            let (touched, LevelResult { id, .. }) = attempts[attempts.len() - 1];
            let best = attempts.iter().fold(0, |best, it| it.1.stars.clamp(best, 3));
            if let Some(place) = levels.iter().position(|level| level.id == *id) {
                (stars[place], latest) = (best, latest.max(Some(touched)));
            }
            let mistake = attempts.iter().find_map(|it| it.1.mistake.as_ref());
            unlearnt.extend(mistake.filter(|_| best < LEARNT).map(|it| (touched, id, it)));
        }
        unlearnt.order_by_key(|it| it.0);
        let oldest_retry = unlearnt.first().map(|it| it.0);
        let retries = (unlearnt.iter())
            .map(|&(_, id, mistake)| Lesson::Retry(entry, id.clone(), mistake.clone()))
            .collect();
        Self { entry, stars, retries, latest, oldest_retry }
    }

    /// The stars that are won, and all that there are.
    pub fn total(&self) -> (usize, usize) {
        (self.stars.iter().map(|stars| usize::from(*stars)).sum(), 3 * self.stars.len())
    }

    /// The first level that is not yet won.
    pub fn next_level(&self) -> Option<Lesson> {
        self.stars.iter().position(|stars| *stars == 0).map(|at| Lesson::Level(self.entry, at))
    }

    /// The level or the mistake with this id.
    pub fn find(&self, id: &str) -> Result<Lesson, Error> {
        let retry = self.retries.iter().find(|lesson| lesson.id() == id);
        retry.cloned().map_or_else(|| Lesson::level(self.entry, id), Ok)
    }

    /// What to offer now: the first level to a newcomer, and the next lesson at an ending.
    pub fn offer(&self, game: &Playthrough) -> Option<Lesson> {
        match (game.task(), game.status()) {
            (None, Status::Playing) if game.attempt().is_begun() || self.total().0 > 0 => None,
            (None, _) => self.next_level(),
            (Some(task), Status::Won) => match Lesson::find_level(self.entry, &task.id) {
                Some(Lesson::Level(entry, place)) if place + 1 < self.stars.len() => {
                    Some(Lesson::Level(entry, place + 1))
                }
                Some(_) => self.next_level().filter(|next| next.id() != task.id),
                None => self.retries.iter().find(|other| other.id() != task.id).cloned(),
            },
            (Some(_), _) => None,
        }
    }
}

/// The only courses that a suggestion can come from: those that are begun, and the first other one.
/// The rest need not be read.
pub fn suggested_courses(
    games: impl Iterator<Item = &'static Entry>,
    log: &ResultLog,
) -> Vec<&'static Entry> {
    let mut has_unbegun = false;
    let mut courses: Vec<_> = games.filter(|entry| entry.course_file().is_some()).collect();
    courses.retain(|entry| {
        !log.levels_of(entry.id()).is_empty() || !std::mem::replace(&mut has_unbegun, true)
    });
    courses
}

/// What a menu opens with: the next level of the unfinished course that was played last, or else of
/// the first unfinished one, and then a mistake to retry.
pub fn suggested_lessons(
    games: impl Iterator<Item = &'static Entry>,
    log: &ResultLog,
) -> Vec<Lesson> {
    let courses = suggested_courses(games, log).into_iter();
    let courses: Vec<_> = courses.map(|entry| Progress::of(entry, log)).collect();
    let unfinished = courses.iter().filter(|course| course.next_level().is_some());
    let level = unfinished.rev().max_by_key(|course| course.latest).and_then(Progress::next_level);
    let with_mistakes = courses.iter().filter(|course| !course.retries.is_empty());
    let retry =
        with_mistakes.min_by_key(|course| course.oldest_retry).map(|it| it.retries[0].clone());
    level.into_iter().chain(retry).collect()
}
