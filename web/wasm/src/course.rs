//! Courses, with the player's stars.

use ihroteka::engine::course::{Lesson, Progress, suggested_courses, suggested_lessons};
use ihroteka::engine::scene::View;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;
use crate::json::to_json;
use crate::results::Results;

/// Each is drawn, so only the first few are shown.
const MAX_RETRIES: usize = 12;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonInfo {
    game: &'static str,
    id: String,
    title: String,
    /// Its start.
    svg: String,
    /// A mistake to retry has none.
    stars: Option<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CourseInfo {
    levels: Vec<LessonInfo>,
    retries: Vec<LessonInfo>,
}

impl LessonInfo {
    fn of(lesson: &Lesson, stars: Option<u8>, engine: &mut Engine) -> Option<Self> {
        let game = lesson.start(engine.translator.language()).ok()?;
        let seat = game.attempt().viewer();
        let scene = game.position().scene(&View {
            seat,
            read_only: true,
            ..View::still(&engine.translator)
        });
        Some(Self {
            game: lesson.entry().id(),
            id: lesson.id().to_owned(),
            title: lesson.text(&engine.translator).title,
            svg: engine.stage_svg(&scene.stage),
            stars,
        })
    }
}

#[wasm_bindgen]
impl Results {
    /// A game's [`CourseInfo`].
    pub fn course(&self, engine: &mut Engine, game: &str) -> Result<String, String> {
        let entry = engine.translate_error(ihroteka::find(game))?;
        let progress = Progress::of(entry, &self.0);
        let level = |(place, stars): (usize, &u8)| {
            LessonInfo::of(&Lesson::Level(entry, place), Some(*stars), engine)
        };
        let levels = progress.stars.iter().enumerate().filter_map(level).collect();
        let retries = progress.retries.iter().take(MAX_RETRIES);
        let retries = retries.filter_map(|it| LessonInfo::of(it, None, engine)).collect();
        Ok(to_json(&CourseInfo { levels, retries }))
    }

    /// The stars of each of a game's levels.
    pub fn stars(&self, game: &str) -> Vec<u8> {
        ihroteka::find(game).map(|entry| Progress::of(entry, &self.0).stars).unwrap_or_default()
    }

    /// The games whose courses must be fetched before a lesson can be suggested.
    #[wasm_bindgen(js_name = suggestedCourses)]
    pub fn suggested_courses(&self) -> Vec<String> {
        let courses = suggested_courses(ihroteka::featured_games(), &self.0);
        courses.iter().map(|entry| entry.id().to_owned()).collect()
    }

    /// The [`LessonInfo`] of the next level, and that of a mistake to retry.
    #[wasm_bindgen(js_name = suggestedLessons)]
    pub fn suggested_lessons(&self, engine: &mut Engine) -> String {
        let info = |lesson: &Lesson| {
            LessonInfo::of(lesson, matches!(lesson, Lesson::Level(..)).then_some(0), engine)
        };
        let lessons = suggested_lessons(ihroteka::featured_games(), &self.0);
        to_json(&lessons.iter().filter_map(info).collect::<Vec<_>>())
    }
}
