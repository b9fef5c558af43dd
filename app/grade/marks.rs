//! A student's results on all the tests.

use ihroteka::{Message, Translator};

use super::test_run::{TestRun, Verdict};
use crate::app::assignment::TestFile;

pub struct Grade<'a> {
    pub student: &'a str,
    /// The file that was run, where there are several.
    pub main_file: Option<&'a str>,
    pub tests: &'a [TestFile],
    /// A run for each test, or why this machine could not grade the student.
    pub runs: Result<Vec<TestRun>, Message>,
}

/// What the class's table, spreadsheet and page need of a grade.
pub struct Summary {
    pub student: String,
    pub score: Option<u8>,
    /// For each test: its verdict, and whether that passes.
    pub verdicts: Vec<(Verdict, bool)>,
    /// The index of the smallest failing test.
    pub failure: Option<usize>,
    /// Why that test failed, or why there is no score.
    pub why: String,
}

impl Summary {
    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|(_, has_passed)| *has_passed).count()
    }
}

impl Grade<'_> {
    pub fn runs(&self) -> impl Iterator<Item = (&TestFile, &TestRun)> {
        self.tests.iter().zip(self.runs.iter().flatten())
    }

    pub fn passed(&self) -> usize {
        self.runs().filter(|(_, run)| run.has_passed).count()
    }

    /// The share of the tests passed, in percent. It is 100 only if all are.
    pub fn score(&self) -> Option<u8> {
        let (passed, all) = (self.passed(), self.runs.as_ref().ok()?.len());
        Some(((200 * passed + all) / (2 * all)).min(if passed < all { 99 } else { 100 }) as u8)
    }

    /// The failing test that is the least work to follow by hand, with its index.
    pub fn smallest_failure(&self) -> Option<(usize, (&TestFile, &TestRun))> {
        let failures = self.runs().enumerate().filter(|(_, (_, run))| !run.has_passed);
        failures
            .min_by_key(|(_, (test, _))| (test.input.len(), test.answer.as_ref().map(String::len)))
    }

    pub fn summary(&self, translator: &Translator) -> Summary {
        let failure = self.smallest_failure();
        let why = match (&self.runs, failure) {
            (Err(cause), _) => translator.say(cause),
            (_, failure) => failure.map(|(_, (_, run))| run.why(translator)).unwrap_or_default(),
        };
        Summary {
            student: self.student.to_owned(),
            score: self.score(),
            verdicts: self.runs().map(|(_, run)| (run.verdict, run.has_passed)).collect(),
            failure: failure.map(|(index, _)| index),
            why,
        }
    }
}
