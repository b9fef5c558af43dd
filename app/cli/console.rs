//! Talking to the user: the language, complaints and exit codes.

use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};

use clap::builder::styling::{AnsiColor, Style};
use ihroteka::engine::text::is_control_or_bidi;
use ihroteka::{Error, Language, Message, Translator, msg};

pub use super::cause::cause_of;

/// Exit codes, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    /// A well-formed "no".
    No = 1,
    Bad = 2,
}

/// Counts refusals in a row, so that endless nonsense is not answered for ever.
#[derive(Default)]
pub struct Patience(u32);

impl Patience {
    const MAX_REFUSALS: u32 = 10_000;

    pub fn note(&mut self, refused: bool) -> Result<(), Error> {
        self.0 = if refused { self.0 + 1 } else { 0 };
        if self.0 < Self::MAX_REFUSALS {
            return Ok(());
        }
        Err(msg!("cli-too-many-refusals", most = Self::MAX_REFUSALS).into())
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    Said(Message),
    /// Nobody reads the output any more, which is no error.
    ClosedPipe,
}

pub type Outcome = Result<Exit, Failure>;

impl From<Message> for Failure {
    fn from(cause: Message) -> Self {
        Self::Said(cause)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Said(error.message())
    }
}

/// A fault in writing the results. Files are named by whoever opens them.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Self::Said(msg!("cli-cannot-print", cause = cause_of(&error)))
    }
}

pub const BOLD: Style = Style::new().bold();
const ALARM: Style = AnsiColor::Red.on_default().bold();

pub struct Console {
    pub translator: Translator,
    /// The language given by `--lang`.
    pub chosen: Option<Language>,
}

impl Console {
    pub fn new(chosen: Option<Language>) -> Self {
        let of_locale = || sys_locale::get_locale().and_then(|name| Language::from_locale(&name));
        let language = chosen.or_else(of_locale).unwrap_or_default();
        Self { translator: Translator::with_texts(language, &[&super::TEXTS]), chosen }
    }

    pub fn language(&self) -> Language {
        self.translator.language()
    }

    pub fn say(&self, message: &Message) -> String {
        self.translator.say(message)
    }

    pub fn complain(&self, cause: &Message) {
        self.remark(ALARM, "cli-error", cause);
    }

    pub fn note(&self, note: &Message) {
        self.remark(BOLD, "cli-note", note);
    }

    fn remark(&self, style: Style, kind: &'static str, message: &Message) {
        let line = format!("{style}{}{style:#} {}\n", self.say(&msg!(kind)), self.say(message));
        // With standard error gone there is nobody left to tell.
        let _ = anstream::stderr().write_all(line.as_bytes());
    }
}

/// Standard output for results, which the caller flushes.
pub fn output() -> BufWriter<io::Stdout> {
    BufWriter::with_capacity(64 << 10, io::stdout())
}

/// Prints text whose styles are kept only where they are wanted.
pub fn print_styled(text: &str) -> Outcome {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()?;
    Ok(Exit::Done)
}

/// One line of JSON.
pub fn json_line(value: &impl serde::Serialize) -> String {
    harmless_json(serde_json::to_string(value).expect("results have only text keys") + "\n")
}

/// The same JSON with the control characters escaped that JSON allows and a terminal obeys.
pub fn harmless_json(json: String) -> String {
    let is_obeyed = |sign: char| sign > '~' && is_control_or_bidi(sign);
    if json.is_ascii() && !json.contains('\x7f') {
        return json;
    }
    let mut safe = String::with_capacity(json.len());
    for sign in json.chars() {
        if is_obeyed(sign) {
            let _ = write!(safe, "\\u{:04x}", u32::from(sign));
        } else {
            safe.push(sign);
        }
    }
    safe
}

/// A paragraph as lines of at most `width` characters, unless a word is longer.
pub fn wrap(paragraph: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Values as bars from the lowest to the highest, with `×` where there is none.
pub fn sparkline(values: impl Iterator<Item = Option<i64>>) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let values: Vec<_> = values.collect();
    let known = || values.iter().flatten().copied().map(i128::from);
    let (low, high) = (known().min().unwrap_or(0), known().max().unwrap_or(0));
    let bar = |value: i64| {
        BARS[((i128::from(value) - low) * 7).checked_div(high - low).unwrap_or(3) as usize]
    };
    values.iter().map(|value| value.map_or('×', bar)).collect()
}
