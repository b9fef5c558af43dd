//! Playing by lines of text, as `play --json` does.

use super::attempt::MAX_TICKS;
use super::playthrough::Playthrough;
use super::report::{HintReport, Report};
use crate::engine::effort::Effort;
use crate::engine::error::Error;
use crate::engine::hint::Hint;
use crate::engine::input::is_space;
use crate::engine::text::{Translator, excerpt};
use crate::msg;

#[doc(hidden)]
impl Playthrough {
    /// Acts on a move or on `:hint`, `:teach`, `:undo`, `:redo` or `:tick N`, lets the computer
    /// reply, and reports the state. A line that is refused changes nothing.
    pub fn play_line(&mut self, line: &str, effort: &Effort, translator: &Translator) -> Report {
        let outcome = self
            .run_line(line.trim_matches(is_space), effort)
            .and_then(|hint| self.reply(effort).map(|()| hint));
        let mut report = self.report();
        match outcome {
            Ok(hint) => report.hint = hint.map(|hint| HintReport::of(&hint, translator)),
            Err(error) => report.error = Some(translator.say(&error.message())),
        }
        report
    }

    fn run_line(&mut self, line: &str, effort: &Effort) -> Result<Option<Hint>, Error> {
        let Some(command) = line.strip_prefix(':').map(str::to_lowercase) else {
            return self.play(line).map(|()| None);
        };
        match command.split_whitespace().collect::<Vec<_>>()[..] {
            ["hint"] => return Ok(Some(self.hint(effort))),
            ["teach"] => return Ok(Some(self.teach(effort))),
            ["undo"] => self.undo(),
            ["redo"] => self.redo(),
            ["tick"] => self.tick(1),
            ["tick", count] => self.tick(read_ticks(count)?),
            _ => Err(msg!("dialogue-unknown", text = excerpt(line)).into()),
        }?;
        Ok(None)
    }
}

/// The number after `:tick`.
pub fn read_ticks(count: &str) -> Result<u64, Error> {
    let ticks = count.trim().parse().ok().filter(|ticks| *ticks <= MAX_TICKS);
    Ok(ticks.ok_or_else(|| msg!("dialogue-bad-ticks", text = excerpt(count), most = MAX_TICKS))?)
}
