//! The examples of the manual, run through a shell.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use crate::Folder;

#[test]
fn the_examples_print_what_the_manual_shows() {
    let folder = Folder::new();
    let program = Path::new(env!("CARGO_BIN_EXE_ihroteka"));
    let path =
        format!("{}:{}", program.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let manual =
        [include_str!("../../docs/commands.md"), include_str!("../../docs/bots.md")].concat();
    let sessions =
        manual.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<_> = sessions.flat_map(|session| session.split("\n$ ").skip(1)).collect();
    assert!(examples.len() > 5);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let output = Command::new("sh")
            .args(["-c", &format!("exec 2>&1; {command}")])
            .current_dir(folder.path(""))
            .envs([
                ("PATH", &*path),
                ("LANGUAGE", "en"),
                ("LC_ALL", "C"),
                ("IHROTEKA_HOME", "home"),
            ])
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim_end(), shown, "{command}");
    }
}
