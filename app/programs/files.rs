//! Reads the source files of a folder or a zip archive into memory, within limits.
//!
//! An archive is never unpacked to the disk by the names that it gives, and links are never
//! followed.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use ihroteka::engine::text::excerpt;
use ihroteka::{Message, msg};
use zip::ZipArchive;

use super::language::{is_archive, is_source_or_header};
use super::submission::{SourceFile, stem_of};
use crate::app::console::{cause_of, decode};

const MAX_SOURCE_BYTES: u64 = 1 << 20;
const MAX_INNER_ARCHIVE_BYTES: u64 = 32 << 20;
/// For the source in one folder or inner archive, so that one student cannot use up the whole.
const MAX_FOLDER_BYTES: u64 = 16 << 20;
const MAX_TOTAL_BYTES: u64 = 512 << 20;
const MAX_ENTRIES: usize = 200_000;
const MAX_INNER_ENTRIES: usize = 20_000;
/// For a name in an archive. Each file of an inner archive holds a copy of the path to it.
const MAX_PATH_BYTES: usize = 1024;
const MAX_PATH_PARTS: usize = 32;
/// Archives may lie this deep in one another.
const MAX_NESTING: usize = 2;

/// Folders that tools make, which hold no work of a student's.
const GENERATED: &str = "__MACOSX __pycache__ node_modules site-packages venv target CMakeFiles";

fn is_ignored(name: &str) -> bool {
    name.starts_with('.') || GENERATED.split(' ').any(|generated| generated == name)
}

pub struct Reader<'a> {
    /// Folders that are not searched, such as the task's own.
    skipped: &'a [PathBuf],
    pub files: Vec<SourceFile>,
    pub notes: Vec<Message>,
    entries: usize,
    total_bytes: u64,
    bytes_by_folder: BTreeMap<Vec<String>, u64>,
}

impl<'a> Reader<'a> {
    pub fn new(skipped: &'a [PathBuf]) -> Self {
        let (files, notes, bytes_by_folder) = Default::default();
        Self { skipped, files, notes, entries: 0, total_bytes: 0, bytes_by_folder }
    }

    /// Reads a folder, an archive or one file. An error is about the whole, not about one student.
    pub fn read(&mut self, path: &Path) -> Result<(), Message> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            return self.read_folder(path, &[]);
        }
        let mut file = File::open(path).map_err(|error| cause_of(&error))?;
        if !is_archive(&name) {
            return self.add(vec![name], Ok(&mut file), 0);
        }
        let archive = ZipArchive::new(BufReader::new(file)).map_err(|it| bad_archive(&it))?;
        if archive.len() > MAX_ENTRIES {
            return Err(too_many(MAX_ENTRIES));
        }
        self.read_archive(archive, &[], 1)
    }

    fn read_folder(&mut self, folder: &Path, above: &[String]) -> Result<(), Message> {
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(error) if above.is_empty() => return Err(cause_of(&error)),
            Err(error) => {
                return self.add_failure([above, &[".".into()]].concat(), cause_of(&error));
            }
        };
        let mut entries: Vec<_> = entries.flatten().collect();
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let name = entry.file_name().to_string_lossy().into_owned();
            let (Ok(kind), false) = (entry.file_type(), is_ignored(&name)) else { continue };
            let path = [above, &[name]].concat();
            if kind.is_file() {
                let mut file = File::open(entry.path()).map_err(|error| cause_of(&error));
                self.add(path, file.as_mut().map(|it| it as _).map_err(|it| it.clone()), 0)?;
            } else if !kind.is_dir() {
                self.notes.push(msg!("class-skipped-link", file = excerpt(&path.join("/"))));
            } else if !entry.path().canonicalize().is_ok_and(|it| self.skipped.contains(&it)) {
                let count = self.files.len();
                self.read_folder(&entry.path(), &path)?;
                self.keep_empty_folder(path, count)?;
            }
        }
        Ok(())
    }

    /// A student whose folder is empty is still in the class.
    fn keep_empty_folder(&mut self, path: Vec<String>, count_before: usize) -> Result<(), Message> {
        if self.files.len() > count_before {
            return Ok(());
        }
        self.push(SourceFile { path: [path, vec![String::new()]].concat(), text: None })
    }

    fn read_archive(
        &mut self,
        mut archive: ZipArchive<impl Read + Seek>,
        above: &[String],
        nesting: usize,
    ) -> Result<(), Message> {
        for index in 0..archive.len() {
            let Ok(entry) = archive.by_index_data(index) else { continue };
            // Windows in a Cyrillic locale writes names in its DOS code page.
            let name = str::from_utf8(entry.name_raw())
                .map_or_else(|_| encoding_rs::IBM866.decode(entry.name_raw()).0, Into::into)
                .into_owned();
            let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
            let parts: Vec<_> = parts.map(String::from).collect();
            let is_drive = |part: &String| cfg!(windows) && part.contains(':');
            if entry.is_symlink() || parts.iter().any(|part| part == ".." || is_drive(part)) {
                self.notes.push(msg!("class-skipped-link", file = excerpt(&name)));
                continue;
            }
            if parts.is_empty() || parts.iter().any(|part| is_ignored(part)) {
                continue;
            }
            if name.len() > MAX_PATH_BYTES || parts.len() > MAX_PATH_PARTS {
                self.notes.push(msg!("class-skipped-long-path", file = excerpt(&name)));
            } else if entry.is_dir() {
                self.keep_empty_folder([above, &parts].concat(), self.files.len())?;
            } else {
                let mut file = archive.by_index(index).map_err(|error| bad_archive(&error));
                let file = file.as_mut().map(|it| it as _).map_err(|it| it.clone());
                self.add([above, &parts].concat(), file, nesting)?;
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        mut path: Vec<String>,
        file: Result<&mut dyn Read, Message>,
        nesting: usize,
    ) -> Result<(), Message> {
        let name = path.last().cloned().unwrap_or_default();
        if is_source_or_header(&name) {
            let folder = path[..(path.len() - 1).min(2)].to_vec();
            let bytes = file.and_then(|file| self.read_source(file, folder));
            return self.push(SourceFile { path, text: Some(bytes.and_then(source_text)) });
        }
        if !is_archive(&name) {
            return self.push(SourceFile { path, text: None });
        }
        if nesting >= MAX_NESTING {
            let (file, folder) = (excerpt(&name), excerpt(&path[0]));
            self.notes.push(msg!("class-skipped-deep-archive", file = file, folder = folder));
            return self.push(SourceFile { path, text: None });
        }
        let archive =
            file.and_then(|file| self.read_bytes(file, MAX_INNER_ARCHIVE_BYTES)).and_then(
                |bytes| ZipArchive::new(Cursor::new(bytes)).map_err(|error| bad_archive(&error)),
            );
        path.pop();
        path.push(stem_of(&name).to_owned());
        match archive {
            Ok(archive) if archive.len() <= MAX_INNER_ENTRIES => {
                let count = self.files.len();
                self.read_archive(archive, &path, nesting + 1)?;
                self.keep_empty_folder(path, count)
            }
            Ok(_) => self.add_failure([path, vec![name]].concat(), too_many(MAX_INNER_ENTRIES)),
            Err(cause) => self.add_failure([path, vec![name]].concat(), cause),
        }
    }

    fn add_failure(&mut self, path: Vec<String>, cause: Message) -> Result<(), Message> {
        self.push(SourceFile { path, text: Some(Err(cause)) })
    }

    fn push(&mut self, file: SourceFile) -> Result<(), Message> {
        self.entries += 1;
        self.files.push(file);
        match () {
            () if self.entries > MAX_ENTRIES => Err(too_many(MAX_ENTRIES)),
            () if self.total_bytes > MAX_TOTAL_BYTES => Err(too_large(MAX_TOTAL_BYTES)),
            () => Ok(()),
        }
    }

    fn read_source(
        &mut self,
        file: &mut dyn Read,
        folder: Vec<String>,
    ) -> Result<Vec<u8>, Message> {
        if !folder.is_empty() && self.bytes_by_folder.get(&folder) > Some(&MAX_FOLDER_BYTES) {
            return Err(too_large(MAX_FOLDER_BYTES));
        }
        let before = self.total_bytes;
        let bytes = self.read_bytes(file, MAX_SOURCE_BYTES);
        *self.bytes_by_folder.entry(folder).or_default() += self.total_bytes - before;
        bytes
    }

    /// The size that an archive declares is not trusted.
    fn read_bytes(&mut self, file: &mut dyn Read, most: u64) -> Result<Vec<u8>, Message> {
        let mut bytes = Vec::new();
        let read: io::Result<_> = file.take(most + 1).read_to_end(&mut bytes);
        self.total_bytes += bytes.len() as u64;
        read.map_err(|error| cause_of(&error))?;
        if bytes.len() as u64 > most { Err(too_large(most)) } else { Ok(bytes) }
    }
}

/// The text as UTF-8, without a comment that would tell Python otherwise.
fn source_text(bytes: Vec<u8>) -> Result<String, Message> {
    let text = decode(bytes)?;
    let declares_encoding = |line: &&str| line.starts_with('#') && line.contains("coding");
    let declaration =
        text.lines().take(2).find(declares_encoding).filter(|it| !it.contains("include"));
    Ok(declaration.map_or_else(|| text.clone(), |line| text.replacen(line, "", 1)))
}

fn bad_archive(error: &zip::result::ZipError) -> Message {
    msg!("class-bad-archive", detail = error.to_string())
}

fn too_large(most: u64) -> Message {
    msg!("class-too-large", most = most >> 20)
}

fn too_many(most: usize) -> Message {
    msg!("class-too-many-files", most = most)
}
