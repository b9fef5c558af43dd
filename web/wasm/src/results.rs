//! The player's results: statistics, personal bests and the daily puzzle.

use ihroteka::engine::coach::{Daily, Date, ResultLog};
use ihroteka::engine::scene::View;
use ihroteka::msg;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;
use crate::json::to_json;

/// The results of one game with one choice of settings.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SummaryInfo {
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
    pub fn import(&mut self, engine: &Engine, text: &str) -> Result<Vec<String>, String> {
        engine.translate_error(self.0.import(text))
    }

    pub fn export(&self) -> String {
        self.0.export()
    }

    /// Warnings about stored results that could not be counted.
    pub fn warnings(&self, engine: &Engine) -> Vec<String> {
        [
            ("coach-newer-results", self.0.newer()),
            ("coach-damaged-results", self.0.damaged_lines().len()),
        ]
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(id, count)| engine.translator.say(&msg!(id, count = count)))
        .collect()
    }

    /// A game's [`SummaryInfo`]s.
    pub fn summaries(&self, engine: &Engine, game: &str) -> Result<String, String> {
        let (entry, translator) =
            (engine.translate_error(ihroteka::find(game))?, &engine.translator);
        let summaries = self.0.summaries(game).into_iter().map(|summary| SummaryInfo {
            heading: summary.heading(entry, translator),
            assisted: summary.assisted,
            figures: summary
                .figures(translator)
                .into_iter()
                .map(|it| (it.label, it.value))
                .collect(),
            trend: (translator.say(&summary.trend_title()), summary.trend.values),
        });
        Ok(to_json(&summaries.collect::<Vec<_>>()))
    }

    /// The personal best in the classic game, with no help.
    pub fn best(&self, engine: &Engine, game: &str) -> Option<String> {
        let summary = self.0.unassisted(&engine.variant(game, "[]").ok()?)?;
        Some(engine.translator.say(&summary.best()?))
    }

    /// The [`DailyInfo`] at a Unix time in seconds.
    pub fn daily(&self, engine: &mut Engine, now: f64) -> Result<String, String> {
        let daily = engine.translate_error(Daily::on(Date::at(now as u64)))?;
        let game = engine.translate_error(daily.start())?;
        let scene = game.position().scene(&View::still(&engine.translator));
        Ok(to_json(&DailyInfo {
            game: daily.variant.entry().id(),
            date: daily.date.to_string(),
            code: game.share_code(),
            svg: engine.stage_svg(&scene.stage),
            solved: self.0.has_won(&game),
        }))
    }
}
