//! Talking to the user: the language, complaints and exit codes.

use std::io::{self, BufWriter, Write};

use clap::builder::styling::{AnsiColor, Style};
use ihroteka::{Error, Language, Message, Translator, msg};

/// Exit codes, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    /// A well-formed "no".
    No = 1,
    Bad = 2,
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

/// The usual faults of files in the user's language, and the rest in the system's words.
pub fn cause_of(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("cli-io-not-found"),
        io::ErrorKind::PermissionDenied => msg!("cli-io-denied"),
        io::ErrorKind::IsADirectory => msg!("cli-io-folder"),
        io::ErrorKind::StorageFull => msg!("cli-io-full"),
        _ => verbatim(&error.to_string()),
    }
}

/// A user's or the system's text, where a message is wanted.
pub fn verbatim(text: &str) -> Message {
    msg!("cli-verbatim", text = text)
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
    serde_json::to_string(value).expect("results have only text keys") + "\n"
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
