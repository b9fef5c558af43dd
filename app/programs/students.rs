//! Tells whose files are whose, and names the students.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use ihroteka::engine::text::excerpt;
use ihroteka::{Message, msg};

use super::files::Reader;
use super::language::{Language, extension, is_archive, is_other_work};
use super::project::{is_project_layout, is_usual_name};
use super::submission::{SourceFile, Submission, Work, stem_of};

const MAX_STUDENTS: usize = 5000;

/// A submission with its possible names, the best first. A later one tells namesakes apart.
struct Found {
    names: Vec<String>,
    work: Work,
}

/// The name in `NAME=PLAYER`, and the rest. A path or a command may hold `=` too.
pub fn split_name(argument: &str) -> (Option<&str>, &str) {
    match argument.split_once('=') {
        Some((name, rest))
            if !name.is_empty() && !name.starts_with("exec:") && !Path::new(argument).exists() =>
        {
            (Some(name), rest)
        }
        _ => (None, argument),
    }
}

/// The submissions that the arguments name, and notes on what was passed over.
pub fn find_submissions(
    arguments: &[String],
    skipped: &[&Path],
) -> Result<(Vec<Submission>, Vec<Message>), Message> {
    let skipped: Vec<_> = skipped.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let (mut found, mut notes) = (Vec::new(), Vec::new());
    for argument in arguments {
        let (name, given) = split_name(argument);
        let one = |work| Found { names: vec![name.unwrap_or(given).to_owned()], work };
        if let Some(line) = given.strip_prefix("exec:").filter(|line| !line.trim().is_empty()) {
            found.push(one(Work::Command(line.to_owned())));
            continue;
        }
        let locate = |cause| msg!("cli-in-file", file = given, cause = cause);
        let (path, mut reader) = (Path::new(given), Reader::new(&skipped));
        reader.read(path).map_err(locate)?;
        notes.append(&mut reader.notes);
        if name.is_some() {
            found.push(one(Work::Files(reader.files)));
            continue;
        }
        let students = students_in(path, reader.files, &mut notes);
        if students.is_empty() {
            return Err(locate(msg!("class-no-programs")));
        }
        found.extend(students);
    }
    if found.len() > MAX_STUDENTS {
        return Err(msg!("class-too-many-students", most = MAX_STUDENTS));
    }
    Ok((named(found), notes))
}

fn own_name(path: &Path) -> String {
    let whole = std::path::absolute(path).unwrap_or_default();
    whole.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn students_in(path: &Path, files: Vec<SourceFile>, notes: &mut Vec<Message>) -> Vec<Found> {
    let name = own_name(path);
    if path.is_dir() {
        return students_of_folder(&name, files, notes);
    }
    if is_archive(&name) {
        return students_of_folder(stem_of(&name), files, notes);
    }
    let folder = own_name(path.parent().filter(|it| *it != "").unwrap_or(Path::new(".")));
    files.into_iter().map(|file| of_lone_file(&folder, file)).collect()
}

/// Moodle writes `Full Name_123_assignsubmission_file`, and then a slash or `_` and the file's name.
fn moodle_parts(name: &str) -> Option<(&str, &str, &str)> {
    let (person, kind_and_file) = name.split_once("_assignsubmission_")?;
    let (student, id) = person.rsplit_once('_')?;
    // The file's name becomes a part of a path, which must not lead out of its folder.
    let file = kind_and_file.split_once('_').map(|(_, file)| file).filter(|file| *file != "..");
    Some((student, id, file.unwrap_or_default()))
}

fn of_lone_file(folder: &str, mut file: SourceFile) -> Found {
    let (name, stem) = (file.name().to_owned(), file.stem().to_owned());
    let whose = if is_usual_name(&stem) { folder.to_owned() } else { format!("{folder}/{stem}") };
    let mut names = vec![stem, whose, name.clone(), format!("{folder}/{name}")];
    if let Some((student, id, own)) = moodle_parts(&name) {
        (names, file.path) = (vec![student.into(), format!("{student} ({id})")], vec![own.into()]);
    }
    Found { names, work: Work::Files(vec![file]) }
}

/// Each subfolder is a student, and so is each source file, unless together they are one program.
fn students_of_folder(name: &str, files: Vec<SourceFile>, notes: &mut Vec<Message>) -> Vec<Found> {
    if is_one_students(&files) {
        return vec![Found { names: vec![name.to_owned()], work: Work::Files(files) }];
    }
    let (mut loose, mut folders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for mut file in files {
        let first = file.path[0].clone();
        let names = match moodle_parts(&first) {
            Some((student, id, own)) => {
                own.clone_into(&mut file.path[0]);
                vec![student.to_owned(), format!("{student} ({id})")]
            }
            None if file.path.len() > 1 => {
                file.path[0].clear();
                vec![first.clone(), format!("{name}/{first}")]
            }
            None => {
                loose.push(file);
                continue;
            }
        };
        if file.path.len() > 1 && file.path[0].is_empty() {
            file.path.remove(0);
        }
        folders.entry(names).or_default().push(file);
    }
    folders.retain(|_, files| !is_report(files));
    if !loose.iter().any(is_source)
        && folders.len() == 1
        && let Some(only) = folders.first_entry().filter(|it| is_class(it.key(), it.get()))
    {
        let (names, files) = only.remove_entry();
        return students_of_folder(&names[0], files, notes);
    }
    let mut found: Vec<_> = folders
        .into_iter()
        .map(|(names, files)| Found { names, work: Work::Files(files) })
        .collect();
    for file in loose {
        if is_source(&file) || is_other_work(file.name()) {
            found.push(of_lone_file(name, file));
        } else {
            notes.push(msg!("class-skipped-file", file = excerpt(file.name())));
        }
    }
    found.sort_by_cached_key(|it| it.names[0].to_lowercase());
    found
}

fn is_source(file: &SourceFile) -> bool {
    Language::of_file(file.name()).is_some()
}

/// Whether a folder is one student's own, as at home, and not a class's.
fn is_one_students(files: &[SourceFile]) -> bool {
    let loose: Vec<_> = files.iter().filter(|file| file.path.len() == 1).cloned().collect();
    let inner = files.iter().filter(|file| file.path.len() > 1 && file.text.is_some());
    let subfolders: BTreeSet<_> = inner.map(|file| &*file.path[0]).collect();
    let sources: Vec<_> = files.iter().filter(|file| is_source(file)).collect();
    let is_only_main =
        matches!(sources[..], [only] if only.path.len() == 1 && is_usual_name(only.stem()));
    !files.iter().any(|file| moodle_parts(&file.path[0]).is_some())
        && (is_only_main
            || (!sources.is_empty() && is_project_layout(&loose, &Vec::from_iter(subfolders))))
}

/// Whether a subfolder holds the pages of an earlier `--report`.
fn is_report(files: &[SourceFile]) -> bool {
    files.iter().any(|file| file.name() == "index.html")
        && files.iter().all(|file| extension(file.name()) == "html")
}

/// Whether an only subfolder holds the class, as it does when a folder has been zipped.
fn is_class(names: &[String], files: &[SourceFile]) -> bool {
    let sources = files.iter().filter(|file| is_source(file));
    let owners: BTreeSet<_> = sources.map(|file| &file.path[0]).collect();
    let is_moodle_student = names[1].ends_with(')') && !names[1].contains('/');
    !is_moodle_student && (owners.len() > 1 || owners.iter().any(|it| moodle_parts(it).is_some()))
}

/// Gives namesakes the first of their other names that tells them apart, or else numbers.
fn named(found: Vec<Found>) -> Vec<Submission> {
    let mut namesakes = BTreeMap::<_, Vec<_>>::new();
    for (index, it) in found.iter().enumerate() {
        namesakes.entry(&it.names[0]).or_default().push(index);
    }
    let mut names = vec![String::new(); found.len()];
    for (name, group) in namesakes {
        let name_at = |level: usize, index: usize| found[index].names.get(level).unwrap_or(name);
        let are_distinct = |level: &usize| {
            group.iter().map(|index| name_at(*level, *index)).collect::<BTreeSet<_>>().len()
                == group.len()
        };
        let level = (0..4).find(are_distinct);
        for (number, index) in (1..).zip(&group) {
            names[*index] = level
                .map_or_else(|| format!("{name} ({number})"), |it| name_at(it, *index).clone());
        }
    }
    // A name that tells namesakes apart may be a third student's own.
    let mut taken = BTreeSet::new();
    for name in &mut names {
        while !taken.insert(name.clone()) {
            *name += " (2)";
        }
    }
    names
        .into_iter()
        .zip(found)
        .map(|(student, it)| Submission { student, work: it.work })
        .collect()
}
