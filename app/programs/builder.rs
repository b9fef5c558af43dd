//! Builds a submission in the sandbox, and gives the program that runs it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io};

use ihroteka::{Message, msg};

use super::command::{RUNTIME_BYTES, program_of};
use super::language::{Language, is_module, public_class};
use super::project::Project;
use super::submission::{SourceFile, Work};
use super::toolchain::Toolchain;
use crate::app::console::cause_of;
use crate::app::sandbox::{Finished, Limits, Program, Sandbox};

const BUILD_LIMITS: Limits = Limits {
    processor_time: Duration::from_secs(30),
    memory_bytes: 2048 << 20,
    output_bytes: 64 << 20,
};
const EXECUTABLE: &str = if cfg!(windows) { "program.exe" } else { "program" };
const CHECK_PYTHON: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// These keep Java from starting a thread for each core, or writing to `/tmp`.
const JAVA_OPTIONS: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];

/// Why there is no program.
#[derive(Clone, Debug)]
pub enum Unbuilt {
    /// The student's fault, with what the compiler said.
    Refused { why: Message, log: String },
    /// This machine lacks something, which is no fault of the student's.
    NoTool(Message),
}

impl From<Message> for Unbuilt {
    fn from(why: Message) -> Self {
        Self::Refused { why, log: String::new() }
    }
}

fn machine_fault(error: &io::Error) -> Unbuilt {
    Unbuilt::NoTool(msg!("class-cannot-run", cause = cause_of(error)))
}

pub struct Builder<'a> {
    sandbox: &'a Sandbox,
    /// The limit of a run, which Java and JavaScript must be told.
    memory_bytes: u64,
    /// The answers, which not even the teacher's own command may read.
    secret: Option<&'a Path>,
    toolchains: [OnceLock<Result<Toolchain, Message>>; Language::COUNT],
}

impl<'a> Builder<'a> {
    pub fn new(sandbox: &'a Sandbox, memory_bytes: u64, secret: Option<&'a Path>) -> Self {
        Self { sandbox, memory_bytes, secret, toolchains: Default::default() }
    }

    pub fn build(&self, work: &Work) -> Result<Program, Unbuilt> {
        let project = match work {
            Work::Command(line) => return program_of(line, self.secret).map_err(Unbuilt::NoTool),
            Work::Files(files) => Project::of(files)?,
        };
        let toolchain = self.toolchains[project.language as usize]
            .get_or_init(|| self.working_toolchain(project.language));
        self.build_with(&project, toolchain.as_ref().map_err(|it| Unbuilt::NoTool(it.clone()))?)
    }

    /// Tools are tried on an empty program first, so that their faults are never a student's.
    fn working_toolchain(&self, language: Language) -> Result<Toolchain, Message> {
        let (toolchain, (name, text)) = (Toolchain::find(language)?, language.empty_program());
        let files = [SourceFile { path: vec![name.into()], text: Some(Ok(text.into())) }];
        let trial = self.build_with(&Project::of(&files)?, &toolchain).and_then(|program| {
            let scratch = self.sandbox.scratch().map_err(|error| machine_fault(&error))?;
            self.run_to_success(&program, scratch.path())
        });
        match trial {
            Ok(()) => Ok(toolchain),
            Err(Unbuilt::NoTool(why)) => Err(why),
            Err(Unbuilt::Refused { log, .. }) => {
                let (tool, said) =
                    (toolchain.tool.to_string_lossy(), log.lines().next().unwrap_or_default());
                Err(msg!(
                    "class-tool-fails",
                    language = language.name(),
                    tool = &*tool,
                    said = said
                ))
            }
        }
    }

    fn build_with(&self, project: &Project, toolchain: &Toolchain) -> Result<Program, Unbuilt> {
        // The folder goes with the sandbox's own.
        let folder = self.sandbox.scratch().map_err(|error| machine_fault(&error))?.keep();
        write_files(project, &folder).map_err(|error| match error.kind() {
            io::ErrorKind::StorageFull => machine_fault(&error),
            _ => cause_of(&error).into(),
        })?;
        let compiler = Program {
            executable: toolchain.tool.clone().into(),
            arguments: build_arguments(project),
            readable: toolchain.readable.clone(),
            ..Program::default()
        };
        self.run_to_success(&compiler, &folder)?;
        let mut program = Program { arguments: Vec::new(), ..compiler };
        let (main, megabytes) = (folder.join(path_of(project.main)), self.memory_bytes >> 20);
        match project.language {
            Language::C | Language::Cpp | Language::Rust => {
                program.executable = folder.join(EXECUTABLE).into();
                make_executable(program.executable.as_ref()).map_err(|error| cause_of(&error))?;
            }
            Language::Python => program.arguments = vec!["-B".into(), main.into()],
            Language::JavaScript => {
                program.arguments =
                    vec![format!("--max-old-space-size={megabytes}").into(), main.into()];
                program.runtime_bytes = RUNTIME_BYTES;
            }
            Language::Java => {
                let class = main_class(&folder, &folder).ok_or_else(|| msg!("class-no-main"))?;
                let sizes = [format!("-Xmx{megabytes}m"), "-Xss64m".into()];
                program.executable = toolchain.tool.with_file_name("java").into();
                program.arguments.extend(JAVA_OPTIONS.map(OsString::from));
                program.arguments.extend(sizes.map(OsString::from));
                program.arguments.extend(["-cp".into(), folder.clone().into(), class.into()]);
                program.runtime_bytes = RUNTIME_BYTES;
            }
        }
        program.readable.push(folder);
        program.main_file = (project.files.len() > 1).then(|| project.main.path.join("/"));
        Ok(program)
    }

    fn run_to_success(&self, program: &Program, folder: &Path) -> Result<(), Unbuilt> {
        let run = self.sandbox.run(program, folder, &[], BUILD_LIMITS);
        match run.map_err(|error| machine_fault(&error))? {
            finished if finished.has_succeeded() => Ok(()),
            Finished { breach, output, errors, .. } => {
                let log = String::from_utf8_lossy(&output[..output.len().min(4096)]).into_owned()
                    + &errors;
                let log = log.replace(&format!("{}/", folder.display()), "");
                let tells_cause = |line: &&str| {
                    ["error", "undefined reference"]
                        .iter()
                        .any(|it| line.to_lowercase().contains(it))
                };
                let first = log.lines().find(tells_cause);
                let said: String = first.unwrap_or_default().trim().chars().take(200).collect();
                let id =
                    if breach.is_some() { "class-build-too-large" } else { "class-build-failed" };
                Err(Unbuilt::Refused { why: msg!(id, said = said), log })
            }
        }
    }
}

/// Where a file lies in its build folder. The `./` keeps a name from being taken for an option.
fn path_of(file: &SourceFile) -> PathBuf {
    let path: PathBuf = ["."].into_iter().chain(file.path.iter().map(String::as_str)).collect();
    match (Language::of_file(file.name()), public_class(file.code())) {
        (Some(Language::Java), Some(class)) => path.with_file_name(format!("{class}.java")),
        // Compilers go by the case of an extension, and Windows does not.
        _ => path.with_extension(path.extension().unwrap_or_default().to_ascii_lowercase()),
    }
}

fn write_files(project: &Project, folder: &Path) -> io::Result<()> {
    for file in &project.files {
        let path = folder.join(path_of(file));
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, file.code())?;
    }
    if project.language == Language::JavaScript {
        let kind = if is_module(project.main.code()) { "module" } else { "commonjs" };
        fs::write(folder.join("package.json"), format!(r#"{{"type":"{kind}"}}"#))?;
    }
    Ok(())
}

fn build_arguments(project: &Project) -> Vec<OsString> {
    let java = JAVA_OPTIONS.map(|option| format!("-J{option}")).join(" ");
    let (before, after) = match project.language {
        Language::C => (format!("-O2 -std=gnu17 -pthread -o {EXECUTABLE}"), "-lm"),
        Language::Cpp => (format!("-O2 -std=gnu++20 -pthread -o {EXECUTABLE}"), ""),
        Language::Rust => {
            (format!("-O --edition 2021 --crate-name program -C strip=symbols -o {EXECUTABLE}"), "")
        }
        Language::Java => {
            (format!("{java} -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -d ."), "")
        }
        Language::JavaScript => ("--check".into(), ""),
        Language::Python => {
            return vec![
                "-I".into(),
                "-c".into(),
                CHECK_PYTHON.into(),
                path_of(project.main).into(),
            ];
        }
    };
    let is_included =
        |part: &SourceFile| project.main.code().contains(&format!("{}\"", part.name()));
    let lists_parts = matches!(project.language, Language::C | Language::Cpp | Language::Java);
    let parts = project.parts.iter().filter(|part| lists_parts && !is_included(part));
    let files = [&project.main].into_iter().chain(parts).map(|file| path_of(file).into());
    let words = |text: &str| text.split_whitespace().map(OsString::from).collect::<Vec<_>>();
    let takes_headers = matches!(project.language, Language::C | Language::Cpp);
    let headers = project
        .files
        .iter()
        .filter(|file| takes_headers && Language::of_file(file.name()).is_none());
    let header_folders =
        headers.flat_map(|file| ["-I".into(), path_of(file).with_file_name("").into()]);
    [words(&before), header_folders.collect(), files.collect(), words(after)].concat()
}

/// A confined linker cannot change a file's mode.
#[cfg(unix)]
fn make_executable(file: &Path) -> io::Result<()> {
    fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

#[cfg(windows)]
fn make_executable(file: &Path) -> io::Result<()> {
    file.metadata().map(drop)
}

/// The full name of the first compiled class that has a method `main`.
fn main_class(root: &Path, folder: &Path) -> Option<String> {
    // A class file holds each name as its length in two bytes, and then its letters.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let mut paths: Vec<_> =
        fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect();
    paths.sort_by_key(|path| (path.to_string_lossy().contains('$'), path.clone()));
    paths.into_iter().find_map(|path| {
        if path.is_dir() {
            return main_class(root, &path);
        }
        let bytes =
            fs::read(&path).ok().filter(|_| path.extension().is_some_and(|it| it == "class"))?;
        memchr::memmem::find(&bytes, MAIN)?;
        let name = path.strip_prefix(root).ok()?.with_extension("");
        Some(name.to_string_lossy().replace(['/', '\\'], "."))
    })
}
