//! Writes results to standard output, as styled text or as JSON.

use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};

use clap::builder::styling::Style;
use ihroteka::engine::text::is_control_or_bidi;

use super::exit::{Exit, Outcome};

pub const BOLD: Style = Style::new().bold();

/// Standard output for results, which the caller flushes.
pub fn output() -> BufWriter<io::Stdout> {
    BufWriter::with_capacity(64 << 10, io::stdout())
}

/// Prints text, dropping its styles if the output is not a colour terminal.
pub fn print_styled(text: &str) -> Outcome {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()?;
    Ok(Exit::Done)
}

/// One line of JSON.
pub fn json_line(value: &impl serde::Serialize) -> String {
    escape_controls(serde_json::to_string(value).expect("results have only text keys") + "\n")
}

/// Escapes the control characters that are legal in JSON but that a terminal would act on.
pub fn escape_controls(json: String) -> String {
    let is_control = |character: char| character > '~' && is_control_or_bidi(character);
    if json.is_ascii() && !json.contains('\x7f') {
        return json;
    }
    let mut safe = String::with_capacity(json.len());
    for character in json.chars() {
        if is_control(character) {
            let _ = write!(safe, "\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}
