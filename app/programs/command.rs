//! A teacher's own command as a program. It may read the files and folders that its words name.

use std::path::{Path, PathBuf};

use ihroteka::engine::text::excerpt;
use ihroteka::{Message, msg};

use super::language::Language;
use super::toolchain::Toolchain;
use crate::app::sandbox::Program;

/// The most that any language's runtime is allowed, since a command may start any.
pub const RUNTIME_BYTES: u64 = 96 << 20;

fn language_run_by(file: &Path) -> Option<Language> {
    let name = file.file_name()?.to_str()?;
    match name.trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == '.') {
        "python" | "pypy" => Some(Language::Python),
        "node" | "nodejs" => Some(Language::JavaScript),
        "java" => Some(Language::Java),
        _ => None,
    }
}

/// Nothing inside `secret` is made readable, even if the command names it.
pub fn program_of(line: &str, secret: Option<&Path>) -> Result<Program, Message> {
    let mut program = Program {
        executable: line.into(),
        is_shell_line: true,
        folder: std::env::current_dir().ok(),
        ..Program::default()
    };
    let words = shell_words::split(line).unwrap_or_default();
    let is_plain =
        |word: &&String| word.chars().all(|it| it.is_alphanumeric() || "./-_".contains(it));
    let is_path = |word: &&String| word.contains('/') || word.starts_with("python");
    if let Some(first) = words.first().filter(is_plain).filter(is_path)
        && which::which(first).is_err()
    {
        return Err(msg!("class-no-command", command = excerpt(first)));
    }
    let secret = secret.and_then(|secret| secret.canonicalize().ok());
    for word in &words {
        let word = word.trim_end_matches(';');
        let file = which::which(word).unwrap_or_else(|_| PathBuf::from(word));
        let toolchain = language_run_by(&file).and_then(|language| Toolchain::at(&file, language));
        if let Some(Toolchain { tool, readable }) = toolchain {
            program.tool_folders.extend(tool.parent().map(Path::to_owned));
            program.readable.extend(readable);
            program.runtime_bytes = RUNTIME_BYTES;
        }
        let is_open = |path: &PathBuf| {
            path.parent().is_some() && secret.as_ref().is_none_or(|it| !path.starts_with(it))
        };
        program.readable.extend(file.canonicalize().ok().filter(is_open));
    }
    Ok(program)
}
