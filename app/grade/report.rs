//! The folder of pages that `--report` writes.

use std::collections::BTreeSet;
use std::path::Path;

use ihroteka::{Language, Message, Translator};

use super::class_page::class_page;
use super::marks::{Grade, Summary};
use super::student_page::student_page;
use crate::app::assignment::{Task, TestFile};
use crate::app::console::Console;
use crate::app::console::layout::file_stem;
use crate::app::store::{write_output, write_quickly};

const CLASS_PAGE: &str = "index.html";

pub struct Report<'a> {
    folder: &'a Path,
    task: &'a Task,
    translator: Translator,
    class: Vec<(Summary, String)>,
    /// In lower case, since some systems do not tell the cases apart.
    used_names: BTreeSet<String>,
}

impl<'a> Report<'a> {
    pub fn new(folder: &'a Path, task: &'a Task, language: Language) -> Self {
        let (translator, used_names) =
            (Console::new(Some(language)).translator, [CLASS_PAGE.into()].into());
        Self { folder, task, translator, class: Vec::new(), used_names }
    }

    pub fn add(&mut self, grade: &Grade) -> Result<(), Message> {
        let stem = file_stem(grade.student);
        let numbered = (2..usize::MAX).map(|number| format!("{stem}-{number}.html"));
        let mut names = [format!("{stem}.html")].into_iter().chain(numbered);
        let name =
            names.find(|name| self.used_names.insert(name.to_lowercase())).unwrap_or_default();
        let page = student_page(grade, self.task, &self.translator);
        write_quickly(&self.folder.join(&name), page.as_bytes())?;
        self.class.push((grade.summary(&self.translator), name));
        Ok(())
    }

    /// `notes` say what was passed over, and how the programs were held.
    pub fn finish(self, tests: &[TestFile], notes: &[Message]) -> Result<(), Message> {
        let conditions =
            [&[self.task.spec.limits_in_words(self.translator.language())], notes].concat();
        let page = class_page(&self.class, self.task, tests, &conditions, &self.translator);
        write_output(&self.folder.join(CLASS_PAGE), page.as_bytes())
    }
}
