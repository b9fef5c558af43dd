//! Files and standard input as text, in whichever encoding they were saved.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use ihroteka::{Error, Message, msg};

use super::cause::{cause_of, verbatim};

const CHUNK: usize = 64 << 10;

/// What an input is called in messages.
#[derive(Clone, Debug)]
pub struct Name(pub Message);

impl Name {
    /// The error with this file before its line and column.
    pub fn locate(&self, error: &Error) -> Message {
        let id = if error.line().is_some() { "cli-in-file-at" } else { "cli-in-file" };
        msg!(id, file = self.0.clone(), cause = error.message())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Unread,
    /// While all is ASCII, UTF-8 and Windows-1251 cannot be told apart.
    Undecided,
    Decided,
    Ended,
}

/// Text that is decoded piece by piece. Every line ends in `\n`, however it was saved.
pub struct Source {
    pub name: Name,
    /// A person is typing it.
    pub typed: bool,
    input: Box<dyn Read + Send>,
    bytes: Vec<u8>,
    decoder: Decoder,
    stage: Stage,
    after_return: bool,
    text: String,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>) -> Result<Self, Message> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            let stdin = Self::of(Name(msg!("cli-standard-input")), Box::new(io::stdin()));
            return Ok(Self { typed: io::stdin().is_terminal(), ..stdin });
        };
        let name = Name(verbatim(&path.to_string_lossy()));
        match File::open(path) {
            Ok(file) => Ok(Self::of(name, Box::new(file))),
            Err(error) => Err(name.locate(&cause_of(&error).into())),
        }
    }

    pub fn of(name: Name, input: Box<dyn Read + Send>) -> Self {
        Self {
            name,
            typed: false,
            input,
            bytes: vec![0; CHUNK],
            decoder: UTF_8.new_decoder_without_bom_handling(),
            stage: Stage::Unread,
            after_return: false,
            text: String::new(),
        }
    }

    /// The next piece, as soon as there is one.
    pub fn next_text(&mut self) -> Result<Option<&str>, Error> {
        // A fault in reading is the end too.
        let mut stage = std::mem::replace(&mut self.stage, Stage::Ended);
        if stage == Stage::Ended {
            return Ok(None);
        }
        let is_start = stage == Stage::Unread;
        let mut filled = self.read_at(0)?;
        // A pipe may hand over less than the two or three bytes that tell the encoding.
        while is_start && matches!(self.bytes[..filled], [0 | 0x80..] | [0xef, 0xbb]) {
            match self.read_at(filled)? {
                0 => break,
                more => filled += more,
            }
        }
        let bytes = &self.bytes[..filled];
        if is_start && ARCHIVES.iter().any(|magic| bytes.starts_with(magic)) {
            return Err(msg!("cli-not-plain-text").into());
        }
        if stage != Stage::Decided {
            stage = Stage::Undecided;
            let at_start = if is_start { by_first_bytes(bytes) } else { None };
            if let Some(encoding) = at_start.or_else(|| by_high_bytes(bytes)) {
                (self.decoder, stage) = (encoding.new_decoder_with_bom_removal(), Stage::Decided);
            }
        }
        self.stage = if filled == 0 { Stage::Ended } else { stage };
        self.text.clear();
        self.text.reserve(3 * CHUNK + 16);
        // The room reserved holds any chunk, and a damaged byte shows as U+FFFD.
        let _ = self.decoder.decode_to_string(bytes, &mut self.text, filled == 0);
        // UTF-32 looks like this too.
        if is_start && self.text.chars().take(2).any(|sign| sign == '\0') {
            self.stage = Stage::Ended;
            return Err(msg!("cli-not-text").into());
        }
        self.unify_line_ends();
        Ok(Some(&self.text))
    }

    fn read_at(&mut self, start: usize) -> Result<usize, Error> {
        loop {
            match self.input.read(&mut self.bytes[start..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.map_err(|error| cause_of(&error).into()),
            }
        }
    }

    fn unify_line_ends(&mut self) {
        if self.text.is_empty() {
            return;
        }
        let was_after_return = std::mem::replace(&mut self.after_return, self.text.ends_with('\r'));
        if was_after_return && self.text.starts_with('\n') {
            self.text.remove(0);
        }
        if memchr::memchr(b'\r', self.text.as_bytes()).is_none() {
            return;
        }
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        let (mut kept, mut previous) = (0, 0);
        for index in 0..bytes.len() {
            let byte = bytes[index];
            bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(previous != b'\r' || byte != b'\n');
            previous = byte;
        }
        bytes.truncate(kept);
        self.text = String::from_utf8(bytes).expect("only ASCII bytes were changed");
    }

    /// All the rest, unless that is more than `most` bytes.
    pub fn into_string(mut self, most: usize) -> Result<String, Message> {
        let (name, mut whole) = (self.name.clone(), String::new());
        while let Some(text) = self.next_text().map_err(|error| name.locate(&error))? {
            if whole.len() + text.len() > most {
                return Err(name.locate(&too_large(most).into()));
            }
            whole.push_str(text);
        }
        Ok(whole)
    }
}

fn too_large(most: usize) -> Message {
    let (most, unit) = if most < 1 << 20 { (most >> 10, "kb") } else { (most >> 20, "mb") };
    msg!("cli-file-too-large", most = most, unit = unit)
}

/// How office documents, archives and pictures begin.
const ARCHIVES: [&[u8]; 6] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF-", b"\x89PNG", b"{\\rtf"];

/// A byte-order mark, or UTF-16 without one: every other byte of Latin or Cyrillic is 0 or 4.
fn by_first_bytes(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let pairs = || bytes.chunks_exact(2).take(256);
    let mostly_high = |side: usize| {
        2 * pairs().filter(|pair| matches!(pair[side], 0 | 4)).count() > pairs().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|it| mostly_high(it.0)).map(|it| it.1)
}

/// Windows-1251 is seldom valid UTF-8, and damaged UTF-8 mostly is.
fn by_high_bytes(bytes: &[u8]) -> Option<&'static Encoding> {
    if bytes.is_ascii() {
        return None;
    }
    let cut_short = std::str::from_utf8(bytes).err().is_none_or(|end| end.error_len().is_none());
    // A lone letter at the very end of a short input was not cut by the size of the buffer.
    let whole = cut_short && bytes.len().is_multiple_of(4096);
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    Some(if whole || valid > invalid { UTF_8 } else { WINDOWS_1251 })
}

/// The lines of a source, each given as soon as it has ended.
pub struct Lines {
    source: Source,
    longest: usize,
    pending: String,
    start: usize,
}

impl Lines {
    pub fn new(source: Source, longest: usize) -> Self {
        Self { source, longest, pending: String::new(), start: 0 }
    }

    pub fn next_line(&mut self) -> Result<Option<String>, Error> {
        loop {
            let rest = self.pending.get(self.start..).unwrap_or_default();
            let line = rest.split_once('\n').map(|(line, _)| line);
            if line.unwrap_or(rest).len() > self.longest {
                return Err(msg!("cli-line-too-long", most = self.longest).into());
            }
            if let Some(line) = line {
                self.start += line.len() + 1;
                return Ok(Some(line.to_owned()));
            }
            self.pending.drain(..std::mem::take(&mut self.start));
            match self.source.next_text()? {
                Some(text) => self.pending.push_str(text),
                None if self.pending.is_empty() => return Ok(None),
                None => return Ok(Some(std::mem::take(&mut self.pending))),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over so many bytes at a time.
    struct Trickle(io::Cursor<Vec<u8>>, usize);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    fn decoded(bytes: &[u8], at_a_time: usize) -> String {
        let input = Trickle(io::Cursor::new(bytes.to_vec()), at_a_time);
        Source::of(Name(verbatim("")), Box::new(input)).into_string(1 << 20).unwrap()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let text = "Рівень 1\nВОР\n\nPGP\n";
        for end in ["\n", "\r\n", "\r"] {
            let saved = text.replace('\n', end);
            assert_eq!(decoded(&WINDOWS_1251.encode(&saved).0, 4096), text);
            for mark in ["", "\u{feff}"] {
                let marked = format!("{mark}{saved}");
                let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [marked.as_bytes(), &little, &big] {
                    for at_a_time in if mark.is_empty() { [5, 4096] } else { [1, 4096] } {
                        assert_eq!(decoded(bytes, at_a_time), text, "{bytes:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn the_encoding_may_show_only_after_much_ascii() {
        let start = "P".repeat(8191);
        for ending in ["В\n".as_bytes(), b"\xc2\n"] {
            let bytes = [b"P", start.as_bytes(), ending].concat();
            assert_eq!(decoded(&bytes, 4096), format!("P{start}В\n"));
        }
        assert_eq!(decoded(format!("{start}В").as_bytes(), 4096), format!("{start}В"));
        assert_eq!(decoded(b"P\xc2", 4096), "PВ");
    }
}
