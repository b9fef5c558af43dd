//! The player's results: statistics, personal bests and the daily puzzle.

use ihroteka::engine::coach::{Daily, Date, Deletion, Merger, ResultLog};
use ihroteka::engine::play::Origin;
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

    /// Up to `count` of a game's results, as a list of `ListedResult`.
    pub fn list(&self, engine: &Engine, game: &str, count: usize) -> Result<String, String> {
        let entry = engine.translate_error(ihroteka::find(game))?;
        Ok(to_json(&self.0.list(entry, count, &engine.translator)))
    }

    /// Warnings about stored results that could not be counted.
    pub fn warnings(&self, engine: &Engine) -> Vec<String> {
        [("coach-newer-results", self.0.newer()), ("coach-damaged-results", self.0.damaged())]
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

    /// The personal best with the settings that a newcomer gets, and no help.
    pub fn best(&self, engine: &Engine, game: &str) -> Option<String> {
        let summary = self.0.unassisted(&engine.first_variant(game).ok()?, Origin::Dealt)?;
        Some(engine.translator.say(&summary.best()?))
    }

    /// The game of the daily puzzle at a Unix time in seconds.
    #[wasm_bindgen(js_name = dailyGame)]
    pub fn daily_game(now: f64) -> Option<String> {
        Daily::on(Date::at(now as u64)).ok().map(|daily| daily.variant.entry().id().to_owned())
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

/// The lines of an exported file that are not among the `stored` results.
#[wasm_bindgen(js_name = newResults)]
pub fn new_results(engine: &Engine, stored: &str, file: &str) -> Result<String, String> {
    let mut merger = Merger::default();
    merger.add_stored(stored);
    engine.translate_error(merger.add_imported(file))
}

#[wasm_bindgen(js_name = exportedResults)]
pub fn exported_results(stored: &str) -> String {
    Merger::default().add_stored(stored)
}

/// What remains of `stored` results without the listed result `id`, or without all of `game`.
#[wasm_bindgen(js_name = remainingResults)]
#[expect(clippy::needless_pass_by_value, reason = "the binding cannot borrow an optional string")]
pub fn remaining_results(stored: &str, game: &str, id: Option<String>) -> String {
    id.as_deref().map_or(Deletion::Game(game), Deletion::Listed).apply(stored)
}
