//! Moving results between the stored file and an exported one. Nothing is ever replaced or doubled.

use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use ihroteka::engine::coach::{MAX_LOG_BYTES, MAX_RESULT_LINE, Merger};
use ihroteka::{Error, Message, msg};

use crate::app::console::{Failure, Lines, Source, cause_of, escape_controls, output};
use crate::app::store::{Home, Results, StorageProblem, replace_file};

pub fn home() -> Result<Home, Message> {
    Home::locate().ok_or_else(|| StorageProblem::NoHome.message())
}

pub fn unreadable(results: &Results, error: io::Error) -> Message {
    StorageProblem::Unreadable(results.path().to_owned(), error).message()
}

pub fn unwritable(file: &Path, error: &io::Error) -> Message {
    msg!("cli-cannot-write", file = file.display().to_string(), cause = cause_of(error))
}

/// Copies the stored results that `merger` has not met.
pub fn copy_stored(
    results: &Results,
    merger: &mut Merger,
    mut write: impl FnMut(String) -> io::Result<()>,
) -> Result<io::Result<()>, Message> {
    let mut written = Ok(());
    let read = results.read(|line| {
        if written.is_ok() {
            written = write(merger.add_stored(line));
        }
        Ok(())
    });
    read.map(|()| written).map_err(|error| unreadable(results, error))
}

/// Copies the results of an exported file that `merger` has not met, and counts them.
fn copy_exported(
    source: Source,
    merger: &mut Merger,
    out: &mut dyn Write,
) -> Result<io::Result<usize>, Message> {
    let name = source.name.clone();
    let locate = |error: Error| name.locate(&error);
    let (mut lines, mut count, mut bytes) = (Lines::new(source, MAX_RESULT_LINE), 0, 0);
    while let Some(line) = lines.next_line().map_err(locate)? {
        bytes += line.len() + 1;
        if bytes > MAX_LOG_BYTES {
            let most = MAX_LOG_BYTES >> 20;
            return Err(locate(msg!("cli-file-too-large", most = most, unit = "mb").into()));
        }
        let new = merger.add_imported(&line).map_err(locate)?;
        count += usize::from(!new.is_empty());
        if let Err(error) = out.write_all(new.as_bytes()) {
            return Ok(Err(error));
        }
    }
    Ok(Ok(count))
}

/// Adds a file's new results, or none if any line is refused, and counts them.
pub fn import(results: &Results, source: Source) -> Result<usize, Message> {
    let failed = |error: io::Error| unwritable(results.path(), &error);
    let mut merger = Merger::default();
    copy_stored(results, &mut merger, |_| Ok(()))?.map_err(failed)?;
    let mut new = BufWriter::new(tempfile::spooled_tempfile(1 << 20));
    let count = copy_exported(source, &mut merger, &mut new)?.map_err(failed)?;
    new.rewind().and_then(|()| results.append(new.get_mut())).map_err(failed)?;
    Ok(count)
}

/// Why a file was left as it was.
enum Fault {
    Writing(io::Error),
    Refused(Message),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Writing(error)
    }
}

/// Writes the stored results to `file`, after any that it holds already.
pub fn export(results: &Results, file: &Path) -> Result<(), Failure> {
    let mut merger = Merger::default();
    if file == Path::new("-") {
        let mut out = output();
        copy_stored(results, &mut merger, |it| out.write_all(escape_controls(it).as_bytes()))??;
        return Ok(out.flush()?);
    }
    let written = replace_file(file, |out| {
        if file.is_file() {
            let kept = |cause| Fault::Refused(msg!("cli-export-refused", cause = cause));
            copy_exported(Source::open(Some(file)).map_err(kept)?, &mut merger, out)
                .map_err(kept)??;
        }
        copy_stored(results, &mut merger, |line| out.write_all(line.as_bytes()))
            .map_err(Fault::Refused)??;
        merger.check_size().map_err(|error| Fault::Refused(error.message()))
    });
    written.map_err(|fault| match fault {
        Fault::Writing(error) => unwritable(file, &error).into(),
        Fault::Refused(cause) => cause.into(),
    })
}
