//! One program's run on one test, and its verdict.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use ihroteka::engine::text::printable;
use ihroteka::{Message, Translator, msg};
use serde::Serialize;

use crate::app::assignment::{Marked, Task, TestFile};
use crate::app::sandbox::{Breach, Finished, Limits, Program, Sandbox};

/// How much of a failing program's output is kept for the report.
const KEPT_OUTPUT_BYTES: usize = 64 << 10;
/// How runtimes say that they were refused memory.
const OUT_OF_MEMORY: [&str; 5] =
    ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of", "allocation failed"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crashed,
    CompileError,
    #[serde(untagged)]
    Marked(ihroteka::Verdict),
}

impl Verdict {
    pub fn id(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }

    pub fn name(self) -> Message {
        msg!("class-verdict", verdict = self.id())
    }
}

#[derive(Debug)]
enum Reason {
    Marked(Marked),
    Breach(Breach, Limits),
    Other(Message),
}

#[derive(Debug)]
pub struct TestRun {
    pub verdict: Verdict,
    pub has_passed: bool,
    pub time: Duration,
    reason: Reason,
    /// What a failing program printed.
    pub output: String,
    pub errors: String,
}

impl TestRun {
    pub fn of(
        program: &Program,
        test: &TestFile,
        task: &Task,
        sandbox: &Sandbox,
    ) -> io::Result<Self> {
        let limits = task.spec.limits();
        let finished =
            sandbox.run(program, sandbox.scratch()?.path(), test.input.as_bytes(), limits)?;
        let mark = || task.mark(&test.case, &test.input, &finished.output);
        let (verdict, reason) = match failure(&finished, limits) {
            None => {
                let marked = mark();
                (Verdict::Marked(marked.verdict()), Reason::Marked(marked))
            }
            Some((Verdict::Crashed, Reason::Other(why)))
                if !finished.output.is_empty() && task.passes(mark().verdict()) =>
            {
                (Verdict::Crashed, Reason::Other(msg!("class-right-but-crashed", why = why)))
            }
            Some(failure) => failure,
        };
        let has_passed = matches!(verdict, Verdict::Marked(verdict) if task.passes(verdict));
        let kept = if has_passed { 0 } else { finished.output.len().min(KEPT_OUTPUT_BYTES) };
        let output = String::from_utf8_lossy(&finished.output[..kept]).into_owned();
        Ok(Self {
            verdict,
            has_passed,
            time: finished.processor_time,
            reason,
            output,
            errors: finished.errors,
        })
    }

    pub fn unbuilt(why: Message, log: String) -> Self {
        Self {
            verdict: Verdict::CompileError,
            has_passed: false,
            time: Duration::ZERO,
            reason: Reason::Other(why),
            output: String::new(),
            errors: log,
        }
    }

    pub fn marked(&self) -> Option<&Marked> {
        if let Reason::Marked(marked) = &self.reason { Some(marked) } else { None }
    }

    pub fn why(&self, translator: &Translator) -> String {
        match &self.reason {
            Reason::Marked(marked) => printable(&marked.why(translator)),
            Reason::Breach(breach, limits) => {
                translator.say(&breach.message(*limits, translator.language()))
            }
            Reason::Other(why) => translator.say(why),
        }
    }
}

fn failure(finished: &Finished, limits: Limits) -> Option<(Verdict, Reason)> {
    if finished.has_succeeded() {
        return None;
    }
    let was_refused_memory = OUT_OF_MEMORY.iter().any(|words| finished.errors.contains(words));
    let Some(breach) = finished.breach.or(was_refused_memory.then_some(Breach::Memory)) else {
        return Some((Verdict::Crashed, Reason::Other(crash(finished))));
    };
    let verdict = match breach {
        Breach::ProcessorTime | Breach::Waiting => Verdict::TimeLimit,
        Breach::Memory => Verdict::MemoryLimit,
        Breach::Output | Breach::Files => Verdict::OutputLimit,
        Breach::Processes => Verdict::Crashed,
    };
    Some((verdict, Reason::Breach(breach, limits)))
}

fn crash(finished: &Finished) -> Message {
    let cause = match finished.status.and_then(|status| status.code()) {
        Some(code) => msg!("class-exited", code = code),
        None => msg!("class-signalled", signal = finished.status.and_then(signal_of).unwrap_or(0)),
    };
    // Python names the fault last, Java and Node before their indented traces, and Rust on the line
    // after its heading.
    let lines =
        || finished.errors.lines().filter(|line| line.starts_with(|it: char| !it.is_whitespace()));
    let names_fault = |line: &&str| ["Error", "Exception"].iter().any(|word| line.contains(word));
    let said =
        lines().rfind(names_fault).or_else(|| lines().rfind(|line| !line.starts_with("note: ")));
    match said {
        Some(line) => msg!(
            "cli-arena-said",
            cause = cause,
            words = line.chars().take(200).collect::<String>()
        ),
        None => cause,
    }
}

#[cfg(unix)]
fn signal_of(status: ExitStatus) -> Option<i32> {
    std::os::unix::process::ExitStatusExt::signal(&status)
}

#[cfg(windows)]
fn signal_of(_status: ExitStatus) -> Option<i32> {
    None
}
