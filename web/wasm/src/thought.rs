//! What the worker does: anything that may take longer than a frame.

use ihroteka::engine::coach::{Measure, Review, Reviewer};
use ihroteka::engine::control::Request;
use ihroteka::{Answer, Effort, Message, Playthrough, Position, Value, msg};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::session::Game;
use crate::studio::Studio;
use crate::{from_json, to_json};

/// The most moves of a solution that are listed.
const MAX_LISTED: usize = 2000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Conclusion {
    summary: String,
    /// Which goal it is about, where there are several.
    goal: Option<String>,
    /// The way to the goal, perhaps cut short, or the best moves.
    moves: Vec<String>,
    /// Whether `moves` lead to the goal.
    solved: bool,
    /// A thorough search could say no more.
    settled: bool,
}

impl Conclusion {
    fn of(position: &Position, effort: &Effort, studio: &Studio) -> Self {
        let (summary, moves, solved, settled) = match position.solve(effort) {
            Some(Answer::Unsolvable(why) | Answer::Filled { why: Some(why), .. }) => {
                (msg!("web-unsolvable", why = why), Vec::new(), false, true)
            }
            Some(Answer::Path { length, moves, optimal, .. }) => {
                let id = if optimal { "web-shortest" } else { "web-a-way" };
                (msg!(id, count = length), moves.take(MAX_LISTED).collect(), length > 0, optimal)
            }
            Some(Answer::Filled { solutions, capped, moves, .. }) => {
                let id = if capped { "web-solutions-at-least" } else { "web-solutions" };
                (msg!(id, count = solutions), moves, true, true)
            }
            Some(Answer::Value { value, best, optimal, .. }) => {
                let id = match value {
                    _ if !optimal => "web-value-unproven",
                    Value::Win => "web-value-win",
                    Value::Draw => "web-value-draw",
                    Value::Loss => "web-value-loss",
                };
                (Message::new(id), best, false, optimal)
            }
            _ => (msg!("web-no-answer"), Vec::new(), false, false),
        };
        let goal =
            position.goal().map(|goal| studio.translator.say(&msg!("web-goal", text = goal)));
        Self { summary: studio.translator.say(&summary), goal, moves, solved, settled }
    }
}

#[wasm_bindgen]
impl Studio {
    /// The result for a [`Request`] about the game of `record`.
    pub fn think(&self, record: &str, request: &str) -> Result<String, String> {
        let request: Request = from_json(request)?;
        let playthrough = self.worded(Playthrough::from_record(record))?;
        Ok(to_json(&playthrough.job(request.question).run(&Effort::quick())))
    }

    /// The [`Conclusion`] on a position.
    pub fn solve(
        &self,
        game: &str,
        settings: &str,
        position: &str,
        thorough: bool,
    ) -> Result<String, String> {
        let position = self.worded(self.variant(game, settings)?.read(position))?;
        Ok(to_json(&Conclusion::of(&position, &effort(thorough), self)))
    }
}

fn effort(thorough: bool) -> Effort<'static> {
    if thorough { Effort::thorough() } else { Effort::quick() }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Findings {
    review: Review,
    chart_title: String,
}

/// Reviews a game a move at a time, so that the worker can tell its progress.
#[wasm_bindgen]
pub struct Examiner(Reviewer);

#[wasm_bindgen]
impl Examiner {
    #[wasm_bindgen(constructor)]
    pub fn new(studio: &Studio, record: &str) -> Result<Self, String> {
        studio.worded(Reviewer::new(&Game::from_record(studio, record)?.0)).map(Self)
    }

    /// Weighs one more position, and says whether any is left.
    pub fn advance(&mut self, studio: &Studio, thorough: bool) -> bool {
        self.0.advance(&effort(thorough), &studio.translator)
    }

    pub fn percent(&self) -> usize {
        let (done, all) = self.0.progress();
        100 * done / all
    }

    /// The [`Findings`] so far.
    pub fn findings(&self, studio: &Studio) -> String {
        let review = self.0.review(&studio.translator);
        let measure = if review.measure == Measure::Distance { "distance" } else { "value" };
        let chart_title = studio.translator.say(&msg!("coach-chart", measure = measure));
        to_json(&Findings { review, chart_title })
    }
}

#[wasm_bindgen]
impl Game {
    /// The state after a line of `play --json`, or at the start. It shows that a game plays the
    /// same here as natively.
    pub fn converse(&mut self, studio: &Studio, line: Option<String>) -> Result<String, String> {
        let effort = Effort::quick();
        studio.worded(self.0.reply(&effort))?;
        Ok(to_json(&match line {
            Some(line) => self.0.play_line(&line, &effort, &studio.translator),
            None => self.0.report(),
        }))
    }
}
