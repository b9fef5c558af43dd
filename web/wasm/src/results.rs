//! The player's results: statistics, personal bests and the daily puzzle.

use ihroteka::engine::coach::{Daily, Date, ResultLog};
use ihroteka::engine::scene::View;
use ihroteka::msg;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::studio::Studio;
use crate::to_json;

/// The results of one game with one choice of settings.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    heading: String,
    assisted: bool,
    /// Labels and values.
    figures: Vec<(String, String)>,
    /// Its title, and a value for each of the latest games.
    trend: (String, Vec<i64>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyInfo {
    game: &'static str,
    date: String,
    code: String,
    svg: String,
    solved: bool,
}

#[wasm_bindgen]
pub struct Results(pub(crate) ResultLog);

#[wasm_bindgen]
impl Results {
    #[wasm_bindgen(constructor)]
    pub fn new(lines: &str) -> Self {
        Self(ResultLog::read(lines))
    }

    /// Takes an exported file, and gives the lines that were new.
    pub fn import(&mut self, studio: &Studio, text: &str) -> Result<Vec<String>, String> {
        studio.worded(self.0.import(text))
    }

    pub fn export(&self) -> String {
        self.0.export()
    }

    /// What is stored but not counted.
    pub fn warnings(&self, studio: &Studio) -> Vec<String> {
        [
            ("coach-newer-results", self.0.newer()),
            ("coach-damaged-results", self.0.damaged_lines().len()),
        ]
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(id, count)| studio.translator.say(&msg!(id, count = count)))
        .collect()
    }

    /// A game's [`Tally`]s.
    pub fn tallies(&self, studio: &Studio, game: &str) -> Result<String, String> {
        let (entry, words) = (studio.worded(ihroteka::find(game))?, &studio.translator);
        let tallies = self.0.summaries(game).into_iter().map(|summary| Tally {
            heading: summary.heading(entry, words),
            assisted: summary.assisted,
            figures: summary.figures(words).into_iter().map(|it| (it.label, it.value)).collect(),
            trend: (words.say(&summary.trend_title()), summary.trend.values),
        });
        Ok(to_json(&tallies.collect::<Vec<_>>()))
    }

    /// The personal best in the classic game, with no help.
    pub fn best(&self, studio: &Studio, game: &str) -> Option<String> {
        let summary = self.0.unassisted(&studio.variant(game, "[]").ok()?)?;
        Some(studio.translator.say(&summary.best()?))
    }

    /// The [`DailyInfo`] at a Unix time in seconds.
    pub fn daily(&self, studio: &mut Studio, now: f64) -> Result<String, String> {
        let daily = studio.worded(Daily::on(Date::at(now as u64)))?;
        let game = studio.worded(daily.start())?;
        let scene = game.position().scene(&View::still(&studio.translator));
        Ok(to_json(&DailyInfo {
            game: daily.variant.entry().id(),
            date: daily.date.to_string(),
            code: game.share_code(),
            svg: studio.still(&scene.stage),
            solved: self.0.has_won(&game),
        }))
    }
}
