//! The menu's list of games, in groups, narrowed by a search.

use ihroteka::Entry;
use ihroteka::engine::coach::{Daily, Date};
use ihroteka::engine::control::latin_twin;
use ihroteka::engine::course::{Lesson, suggested_lessons};
use ihroteka::engine::entry::Group;
use ihroteka::saves::SaveName;

use crate::app::store::now;
use crate::app::tui::context::Context;

#[derive(Clone)]
pub enum Row {
    Gap,
    Heading(Group),
    /// The game that was left unfinished, above the groups.
    Continue(SaveName),
    /// The next level, or a mistake to retry.
    Lesson(Lesson),
    Daily(&'static Entry),
    Game(&'static Entry),
}

impl Row {
    pub fn entry(&self) -> Option<&'static Entry> {
        match self {
            Self::Continue(name) => Some(name.entry),
            Self::Lesson(lesson) => Some(lesson.entry()),
            Self::Daily(entry) | Self::Game(entry) => Some(entry),
            Self::Gap | Self::Heading(_) => None,
        }
    }
}

pub fn last_game(context: &Context) -> Option<&'static Entry> {
    ihroteka::find(context.preferences.last_game.as_ref()?).ok()
}

pub fn rows(query: &str, context: &mut Context) -> Vec<Row> {
    let unfinished = context.storage.saves.last_unfinished().filter(|_| query.is_empty());
    let mut rows: Vec<_> = unfinished.map(Row::Continue).into_iter().collect();
    if query.is_empty() {
        let lessons = suggested_lessons(ihroteka::featured_games(), context.storage.result_log());
        rows.extend(lessons.into_iter().map(Row::Lesson));
    }
    let daily = Daily::on(Date::at(now())).ok().filter(|_| query.is_empty());
    rows.extend(daily.map(|daily| Row::Daily(daily.variant.entry())));
    let found = found(query, context);
    for group in Group::ALL {
        let mut games = found.iter().copied().filter(|entry| entry.group() == group).peekable();
        if games.peek().is_some() {
            rows.extend((!rows.is_empty()).then_some(Row::Gap));
            rows.push(Row::Heading(group));
            rows.extend(games.map(Row::Game));
        }
    }
    rows
}

/// Searches by number, then name, then other names, then description, then an id typed on the
/// other keyboard layout. The first search that finds any games gives the result.
fn found(query: &str, context: &Context) -> Vec<&'static Entry> {
    let query = query.trim().to_lowercase().replace('\'', "’");
    let twin: String = query.chars().map(latin_twin).collect();
    let has = |text: &str, part: &str| text.to_lowercase().contains(part);
    let id_has = |entry: &Entry, part: &str| {
        entry.aliases().iter().chain([&entry.id()]).any(|id| has(id, part))
    };
    let tests: [&dyn Fn(&Entry) -> bool; 5] = [
        &|entry| query.is_empty() || query.parse() == Ok(entry.number()),
        &|entry| has(&context.say(&entry.name()), &query) || id_has(entry, &query),
        &|entry| has(&entry.other_names(&context.translator), &query),
        &|entry| has(&context.say(&entry.about()), &query),
        &|entry| id_has(entry, &twin),
    ];
    let matching =
        tests.iter().map(|test| ihroteka::games().filter(|it| test(it)).collect::<Vec<_>>());
    matching.into_iter().find(|games| !games.is_empty()).unwrap_or_default()
}
