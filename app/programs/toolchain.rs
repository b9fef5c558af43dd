//! Finds a language's tools on this machine, and the folders that they need to read.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ihroteka::{Message, msg};

use super::language::Language;

#[derive(Clone, Debug)]
pub struct Toolchain {
    /// The compiler or interpreter itself, not a version manager's stand-in for it.
    pub tool: PathBuf,
    pub readable: Vec<PathBuf>,
}

fn tool_names(language: Language) -> &'static [&'static str] {
    match language {
        Language::C => &["gcc", "clang", "cc"],
        Language::Cpp => &["g++", "clang++", "c++"],
        Language::Python => &["python3", "python"],
        Language::Java => &["javac"],
        Language::Rust => &["rustc"],
        Language::JavaScript => &["node", "nodejs"],
    }
}

/// The lines that a tool prints about itself.
fn ask(tool: &Path, arguments: &[&str]) -> Option<Vec<PathBuf>> {
    let said = Command::new(tool).args(arguments).stdin(Stdio::null()).output().ok()?;
    let lines = String::from_utf8_lossy(&said.stdout).lines().map(PathBuf::from).collect();
    said.status.success().then_some(lines)
}

/// The folder that a tool is installed in. If that is the user's home or holds their data, it is
/// just the tool.
fn installation(tool: &Path) -> PathBuf {
    let tool = tool.canonicalize().unwrap_or_else(|_| tool.into());
    let is_personal = |folder: &Path| {
        folder.ends_with(".local") || std::env::home_dir().is_some_and(|it| it.starts_with(folder))
    };
    let is_in_bin = tool.parent().is_some_and(|folder| folder.ends_with("bin"));
    tool.ancestors().nth(2).filter(|it| is_in_bin && !is_personal(it)).unwrap_or(&tool).into()
}

impl Toolchain {
    pub fn find(language: Language) -> Result<Self, Message> {
        let names = tool_names(language);
        let found = names.iter().find_map(|name| Self::at(&which::which(name).ok()?, language));
        found.ok_or_else(|| msg!("class-no-tool", language = language.name(), tool = names[0]))
    }

    /// The toolchain whose tool is, or is started by, this file. `None` if that does not work.
    pub fn at(file: &Path, language: Language) -> Option<Self> {
        const WHERE_IS_PYTHON: &str =
            "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
        let mut said = match language {
            Language::Python => ask(file, &["-I", "-c", WHERE_IS_PYTHON])?,
            Language::JavaScript => ask(file, &["--print", "process.execPath"])?,
            Language::Rust => vec![ask(file, &["--print", "sysroot"])?.first()?.join("bin/rustc")],
            Language::Java => vec![file.canonicalize().ok()?],
            Language::C | Language::Cpp => vec![file.into()],
        }
        .into_iter();
        let tool = said.next()?;
        let environment = said.next().filter(|prefix| prefix.join("pyvenv.cfg").exists());
        let of_environment =
            environment.iter().flat_map(|prefix| ["pyvenv.cfg", "lib"].map(|it| prefix.join(it)));
        // An environment may hold a copy of Python, which still needs the original's libraries.
        let original = said.next().filter(|_| environment.is_some());
        let original = original.map(|prefix| installation(&prefix.join("bin/python3")));
        let readable =
            [installation(&tool)].into_iter().chain(of_environment).chain(original).collect();
        Some(Self { tool, readable })
    }
}
