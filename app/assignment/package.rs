//! Makes the files of a problem package.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use ihroteka::engine::assignment::{Test, TestPlan};
use ihroteka::engine::rng::{fingerprint, scramble};
use ihroteka::{Effort, Error, Message, Translator, msg};

use super::latex::{PICTURE, latex};
use super::statement::Statement;
use super::task::{Problem, Spec, Task};
use super::web_page::web_page;
use crate::app::console::classroom;
use crate::app::{executable, graphics, judge};

const SAMPLES: usize = 2;
/// A test with more bytes of input and output is a sample only if there is no other.
const MAX_SAMPLE_BYTES: usize = 300;
/// Room in the output for each move of the longest solution, however wordy the notation.
const BYTES_PER_MOVE: u64 = 64;
const OUTPUT_VALIDATOR: &str = "output_validators/ihroteka";

/// The folder of each of the package's programs, and what it asks of `ihroteka task`.
const PROGRAMS: [(&str, &str); 3] = [
    ("input_validators/ihroteka", "validate-input"),
    (OUTPUT_VALIDATOR, "validate-output"),
    ("submissions/accepted/ihroteka", "answer"),
];

struct WrittenTest {
    edge_case: Option<(&'static str, Message)>,
    input: String,
    output: String,
    /// It has a solution of a few moves, so it shows what is asked.
    is_telling: bool,
}

struct File {
    path: PathBuf,
    contents: Vec<u8>,
    is_executable: bool,
}

pub struct Package {
    files: Vec<File>,
    pub samples: usize,
    pub secret: usize,
}

impl Package {
    /// `plan.count` is the number of secret tests. The output limit is raised to what they need.
    pub fn new(mut task: Task, mut plan: TestPlan, effort: &Effort) -> Result<Self, Error> {
        let translator = &Translator::with_texts(task.spec.language, &[&classroom::TEXTS]);
        plan.count += SAMPLES;
        let (tests, written) = make_tests(&task, plan, translator, effort)?;
        let longest = tests.iter().filter_map(|test| test.length).max().unwrap_or(0);
        let largest = written.iter().map(|test| test.output.len() as u64).max().unwrap_or(0);
        let needed = (BYTES_PER_MOVE * longest).max(2 * largest).div_ceil(1 << 20);
        task.spec.output_limit = needed.clamp(task.spec.output_limit, Spec::MAX_OUTPUT);
        let samples = choose_samples(&written).ok_or_else(|| msg!("class-too-few-tests"))?;
        let secret: Vec<_> = (0..written.len()).filter(|index| !samples.contains(index)).collect();
        let mut package = Self { files: Vec::new(), samples: samples.len(), secret: secret.len() };
        package.add_tests("sample", samples.iter().map(|index| &written[*index]), translator);
        package.add_tests("secret", secret.iter().map(|index| &written[*index]), translator);
        // The seed would give the secret tests away, so it is kept with them.
        package.add(
            "data/secret/testdata.yaml",
            format!("# Made with --seed {}\non_reject: break\n", plan.seed),
        );

        let samples_first: Vec<_> =
            samples.iter().chain(&secret).filter_map(|it| tests.get(*it)).collect();
        let statement = Statement::of(&task, &samples_first, translator);
        let shown: Vec<_> =
            samples.iter().map(|it| (&*written[*it].input, &*written[*it].output)).collect();
        package.add("problem.html", web_page(&statement, &shown, translator));
        package.add_latex(statement, task.spec.language.code());
        package.add_settings(&task, translator);
        Ok(package)
    }

    fn add(&mut self, path: impl Into<PathBuf>, contents: impl Into<Vec<u8>>) {
        self.files.push(File {
            path: path.into(),
            contents: contents.into(),
            is_executable: false,
        });
    }

    fn add_executable(&mut self, path: String, contents: impl Into<Vec<u8>>) {
        self.files.push(File { path: path.into(), contents: contents.into(), is_executable: true });
    }

    fn add_tests<'a>(
        &mut self,
        group: &str,
        tests: impl ExactSizeIterator<Item = &'a WrittenTest>,
        translator: &Translator,
    ) {
        let digits = tests.len().to_string().len();
        for (number, test) in (1..).zip(tests) {
            let mut path = format!("data/{group}/{number:0digits$}");
            if let Some((name, description)) = &test.edge_case {
                path = format!("{path}-{name}");
                self.add(format!("{path}.desc"), translator.say(description) + "\n");
            }
            self.add(format!("{path}.in"), &*test.input);
            self.add(format!("{path}.ans"), &*test.output);
        }
    }

    fn add_latex(&mut self, mut statement: Statement, language: &str) {
        match statement.picture.as_ref().and_then(|(svg, _)| graphics::png(svg)) {
            Some(png) => self.add(format!("problem_statement/{PICTURE}"), png),
            None => statement.picture = None,
        }
        self.add(format!("problem_statement/problem.{language}.tex"), latex(&statement));
    }

    fn add_settings(&mut self, task: &Task, translator: &Translator) {
        let spec = serde_json::to_string_pretty(&task.spec).expect("it has only text keys") + "\n";
        let Spec { time_limit, memory_limit, output_limit, .. } = task.spec;
        let name = serde_json::json!(translator.say(&task.name()));
        let yaml = format!(
            "name: {name}\nuuid: {}\nsource: Ihroteka\nlicense: permission\nvalidation: custom\n\
             limits:\n  memory: {memory_limit}\n  output: {output_limit}\n",
            self.uuid()
        );
        self.add("problem.yaml", yaml);
        self.add("domjudge-problem.ini", format!("timelimit={time_limit}\n"));
        self.add(Spec::FILE, &*spec);
        let maker = shell_words::join(executable::command().iter().map(|it| it.to_string_lossy()));
        let script = include_str!("program.sh").replace('\r', "");
        for (folder, action) in PROGRAMS {
            let run = script.replace("@ACTION@", action);
            let run = run.replace("@MAKER@", &maker);
            self.add_executable(format!("{folder}/run"), run);
            self.add_executable(format!("{folder}/build"), "#!/bin/sh\n");
            self.add(format!("{folder}/{}", Spec::FILE), &*spec);
        }
    }

    /// An id made from the files so far, so that one seed gives one package.
    fn uuid(&self) -> String {
        let add = |sum, file: &File| {
            scramble(sum ^ fingerprint(&String::from_utf8_lossy(&file.contents)))
        };
        let high: u64 = self.files.iter().fold(0, add);
        let low = scramble(high);
        let parts =
            [high >> 32, high >> 16 & 0xffff, high & 0xfff, low >> 52, low & 0xffff_ffff_ffff];
        format!(
            "{:08x}-{:04x}-8{:03x}-8{:03x}-{:012x}",
            parts[0], parts[1], parts[2], parts[3], parts[4]
        )
    }

    /// Adds a copy of this program, for a judge on which it is not installed.
    pub fn bundle_program(&mut self) -> io::Result<()> {
        self.add_executable(format!("{OUTPUT_VALIDATOR}/ihroteka"), fs::read(env::current_exe()?)?);
        Ok(())
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        for File { path, contents, is_executable } in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            let mut options = fs::File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(
                &mut options,
                if *is_executable { 0o777 } else { 0o666 },
            );
            #[cfg(not(unix))]
            let _ = is_executable;
            io::Write::write_all(&mut options.write(true).create_new(true).open(path)?, contents)?;
        }
        Ok(())
    }
}

/// A game's tests, and those of any problem as text.
fn make_tests(
    task: &Task,
    plan: TestPlan,
    translator: &Translator,
    effort: &Effort,
) -> Result<(Vec<Test>, Vec<WrittenTest>), Error> {
    let Problem::Game(variant, _) = &task.problem else {
        let write = |(name, input): (Option<&'static str>, String)| {
            let edge_case = name.map(|name| (name, msg!(format!("class-judge-case-{name}"))));
            Ok(WrittenTest {
                edge_case,
                output: task.answer(&input, effort)?,
                input,
                is_telling: true,
            })
        };
        let written = judge::tests(plan.seed, plan.count).into_iter().map(write);
        return Ok((Vec::new(), written.collect::<Result<_, Error>>()?));
    };
    let mut tests = variant.tests(plan, effort)?;
    let describe =
        |name| Some((name, variant.entry().assignment_text(&format!("case-{name}"), translator)?));
    let write = |test: &mut Test| WrittenTest {
        edge_case: test.edge_case.and_then(describe),
        is_telling: test.length.map_or(test.output.starts_with("win "), |length| length > 1),
        input: std::mem::take(&mut test.input),
        output: std::mem::take(&mut test.output),
    };
    let written = tests.iter_mut().map(write).collect();
    Ok((tests, written))
}

/// Two of the easier ordinary tests that are short and telling, or else the next best. `None` if no
/// test would stay secret.
fn choose_samples(tests: &[WrittenTest]) -> Option<Vec<usize>> {
    let drawback = |index: &usize| {
        let test = &tests[*index];
        let bytes = test.input.len() + test.output.len();
        (test.edge_case.is_some(), bytes.max(MAX_SAMPLE_BYTES), !test.is_telling)
    };
    let mut order: Vec<_> = (0..tests.len()).collect();
    order.sort_by_key(drawback);
    let equals = order.iter().take_while(|index| drawback(index) == drawback(&order[0])).count();
    let samples = order.into_iter().skip(equals / 4).take(SAMPLES.min(tests.len() / 2));
    Some(samples.collect()).filter(|samples: &Vec<_>| !samples.is_empty())
}
