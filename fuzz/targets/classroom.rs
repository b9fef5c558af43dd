//! A byte for the kind of file, then the file: a class list, a course, an assignment's
//! `ihroteka.json`, or students' programs.
#![no_main]
// The program uses more of these modules than a fuzzer can reach.
#![allow(dead_code)]

#[path = "../../app/console/cause.rs"]
mod cause;
#[path = "../../app/console/encoding.rs"]
mod encoding;
#[path = "../../app/programs/files.rs"]
mod files;
#[path = "../../app/programs/language.rs"]
mod language;
#[path = "../../app/programs/project.rs"]
mod project;
#[path = "../../app/sandbox/limits.rs"]
mod sandbox;
#[path = "../../app/console/source.rs"]
mod source;
#[path = "../../app/programs/students.rs"]
mod students;
#[path = "../../app/programs/submission.rs"]
mod submission;
#[path = "../../app/assignment/task.rs"]
mod task;

/// What those modules take from the rest of the program.
mod app {
    pub(crate) use crate::sandbox;

    pub mod console {
        pub use crate::cause::cause_of;
        pub use crate::source::{Source, decode};

        pub mod layout {
            pub fn decimal(number: f64, _: ihroteka::Language) -> String {
                number.to_string()
            }
        }
    }
}

use std::collections::BTreeSet;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Component, Path};

use ihroteka::engine::course::read_levels;
use ihroteka::engine::print::read_names;
use ihroteka::{Entry, Error};
use ihroteka_fuzz::{TRANSLATOR, assert_harmless, assert_keeps, assert_worded, game};
use project::Project;
use submission::{SourceFile, Work};
use task::{Spec, Task};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

fn use_names(text: &str) -> Result<(), Error> {
    let (names, notes) = read_names(text)?;
    for note in notes {
        assert_worded(&note.into());
    }
    assert!(!names.is_empty());
    for name in &names {
        assert_harmless(name);
        assert!(name.split(' ').eq(name.split_whitespace()), "{name:?}");
    }
    assert_eq!(names, read_names(&format!("\u{feff}{text}\r\n\r\n"))?.0);
    Ok(())
}

fn use_course(entry: &'static Entry, text: &str) -> Result<(), Error> {
    for level in read_levels(text).unwrap_or_default().iter().take(2) {
        let game = level.start(entry, TRANSLATOR.language())?;
        assert_eq!(game.task().map(|task| &task.goal), Some(&level.goal));
        assert_keeps(&game);
    }
    Ok(())
}

fn use_assignment(folder: &Path, file: &[u8]) -> Result<(), Error> {
    fs::write(folder.join(Spec::FILE), file).expect("a scratch file");
    let task = Task::open(folder)?;
    assert_worded(&task.name().into());
    let limits = task.spec.limits();
    assert!(!limits.processor_time.is_zero() && limits.processor_time < limits.waiting_time());
    assert_eq!(limits.memory_bytes >> 20, task.spec.memory_limit);
    assert_eq!(limits.output_bytes >> 20, task.spec.output_limit);
    Ok(())
}

/// Files between zero bytes, each as a line with its path and then its text.
fn listed(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split('\0').take(32).map(|file| file.split_once('\n').unwrap_or((file, "")))
}

/// A mutation of an archive would never keep its checksums. An inner one has 1 for the zero byte.
fn zipped(text: &str) -> Vec<u8> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in listed(text) {
        if archive.start_file(path, options).is_ok() {
            let inner = language::is_archive(path).then(|| zipped(&text.replace('\u{1}', "\0")));
            archive.write_all(inner.as_deref().unwrap_or(text.as_bytes())).expect("memory");
        }
    }
    archive.finish().expect("memory").into_inner()
}

fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

fn unpack(folder: &Path, text: &str) {
    for (path, text) in listed(text).filter(|(path, _)| stays_inside(Path::new(path))) {
        let path = folder.join(path);
        // A name that the system refuses is one file fewer.
        let _ = path.parent().map(fs::create_dir_all);
        let _ = fs::write(path, text);
    }
}

fn use_files(files: &[SourceFile]) -> Result<(), Error> {
    // The builder writes files by these paths.
    assert!(files.iter().all(|file| !file.path.is_empty()));
    for part in files.iter().flat_map(|file| &file.path) {
        assert!(part != ".." && !part.contains('/'), "{files:?}");
    }
    let project = Project::of(files)?;
    assert!(project.files.iter().any(|file| file.path == project.main.path));
    let class = language::public_class(project.main.code());
    assert!(class.is_none_or(|name| !name.is_empty() && !name.contains(['.', '/', '\\'])));
    Ok(())
}

fn use_class(path: &Path) -> Result<(), Error> {
    let (class, notes) = students::find_submissions(&[path.to_string_lossy().into()], &[])?;
    for note in notes {
        assert_worded(&note.into());
    }
    let names: BTreeSet<_> = class.iter().map(|submission| &submission.student).collect();
    assert_eq!(names.len(), class.len(), "namesakes among {names:?}");
    for submission in &class {
        let Work::Files(files) = &submission.work else { panic!("a file became a command") };
        use_files(files).err().inspect(assert_worded);
    }
    Ok(())
}

fn use_archive(folder: &Path, archive: &[u8]) -> Result<(), Error> {
    let path = folder.join("class.zip");
    fs::write(&path, archive).expect("a scratch file");
    use_class(&path)
}

fn run(kind: u8, file: &[u8]) -> Result<(), Error> {
    let text = String::from_utf8_lossy(file);
    let scratch = || tempfile::tempdir().expect("a scratch folder");
    match kind % 8 {
        0 | 1 => use_names(&text),
        // The rest of the byte is the game.
        2 => use_course(game(kind / 8), &text),
        3 => use_assignment(scratch().path(), file),
        4 => use_archive(scratch().path(), file),
        5 | 6 => use_archive(scratch().path(), &zipped(&text)),
        _ => {
            let scratch = scratch();
            let folder = scratch.path().join("class");
            unpack(&folder, &text);
            use_class(&folder)
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [kind, file @ ..] = data {
        run(*kind, file).err().inspect(assert_worded);
    }
});
