//! Reads a package's tests, those that a teacher has added too.

use std::fs;
use std::path::{Path, PathBuf};

use ihroteka::{Message, msg};

use super::marking::Case;
use super::task::Task;
use crate::app::console::Source;

const MAX_TESTS: usize = 1000;
const MAX_INPUT_BYTES: usize = 16 << 20;
const MAX_ANSWER_BYTES: usize = 128 << 20;
/// All the tests are held in memory at once.
const MAX_TOTAL_BYTES: u64 = 4096 << 20;
const MAX_DESCRIPTION_BYTES: usize = 4 << 10;
/// Test groups may lie this deep in `data`.
const MAX_DEPTH: usize = 4;

#[derive(Debug)]
pub struct TestFile {
    /// Its path in `data`, without `.in`.
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
    pub description: Option<String>,
    pub case: Case,
}

fn find_inputs(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> Result<(), Message> {
    if depth > MAX_DEPTH {
        let folder = folder.to_string_lossy();
        return Err(msg!("class-tests-too-deep", folder = &*folder, most = MAX_DEPTH));
    }
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.is_dir() {
            find_inputs(&path, depth + 1, found)?;
        } else if path.extension().is_some_and(|ending| ending == "in") {
            found.push(path);
        }
    }
    Ok(())
}

impl Task {
    /// The tests in the order of their names, which puts the samples first.
    pub fn read_tests(&self, package: &Path) -> Result<Vec<TestFile>, Message> {
        let (data, mut inputs) = (package.join("data"), Vec::new());
        find_inputs(&data, 0, &mut inputs)?;
        if !(1..=MAX_TESTS).contains(&inputs.len()) {
            let folder = data.to_string_lossy();
            return Err(msg!(
                "class-test-count",
                folder = &*folder,
                count = inputs.len(),
                most = MAX_TESTS
            ));
        }
        let files = inputs.iter().flat_map(|input| [input.clone(), input.with_extension("ans")]);
        if files.filter_map(|it| Some(it.metadata().ok()?.len())).sum::<u64>() > MAX_TOTAL_BYTES {
            return Err(msg!("class-tests-too-large", most = MAX_TOTAL_BYTES >> 20));
        }
        inputs.sort();
        let read = |path: &PathBuf| {
            let beside = |ending, most| {
                let file = Some(path.with_extension(ending)).filter(|file| file.is_file());
                file.map(|file| Source::open(Some(&file))?.into_string(most)).transpose()
            };
            let source = Source::open(Some(path))?;
            let (file, input) = (source.name.clone(), source.into_string(MAX_INPUT_BYTES)?);
            let answer = beside("ans", MAX_ANSWER_BYTES)?;
            let name = path.strip_prefix(&data).unwrap_or(path).with_extension("");
            Ok(TestFile {
                name: name.to_string_lossy().replace('\\', "/"),
                case: self.case(&input, answer.as_deref()).map_err(|error| file.locate(&error))?,
                description: beside("desc", MAX_DESCRIPTION_BYTES)?,
                input,
                answer,
            })
        };
        inputs.iter().map(read).collect()
    }
}
