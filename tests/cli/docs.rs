//! The manual: its examples, run through a shell, and its links.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Folder;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["", "docs", "docs/games", "fuzz"].map(|it| fs::read_dir(root.join(it)).unwrap());
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = files.filter(|file| file.extension().is_some_and(|ending| ending == "md"));
    pages.map(|page| (page.clone(), fs::read_to_string(page).unwrap())).collect()
}

fn run_in(folder: &Folder, command: &str) -> String {
    let program = Path::new(env!("CARGO_BIN_EXE_ihroteka"));
    let path =
        format!("{}:{}", program.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(folder.path(""))
        .envs([("PATH", &*path), ("LANGUAGE", "en"), ("LC_ALL", "C"), ("IHROTEKA_HOME", "home")])
        .output()
        .unwrap();
    // The guides only mention the first note, and a slow machine alone prints the second.
    let notes = ["Landlock", "A stored table would"];
    let is_shown = |line: &&str| !notes.iter().any(|note| line.contains(note));
    let printed = String::from_utf8_lossy(&output.stdout);
    printed.trim_end().lines().filter(is_shown).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    let (mut count, mut wrong) = (0, Vec::new());
    let can_run = |text: &str| cfg!(target_os = "linux") || !text.contains("$ ihroteka grade");
    for (page, text) in pages().into_iter().filter(|(_, text)| can_run(text)) {
        let folder = Folder::new();
        let blocks = text.split("```console").skip(1).map(|it| it.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = run_in(&folder, command);
            if printed != shown {
                wrong.push(format!("{}: {command}\n{printed}", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 20 && wrong.is_empty(), "of {count}:\n{}", wrong.join("\n\n"));
}

fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.replace(|sign: char| !sign.is_alphanumeric() && sign != '-', "")
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken = Vec::new();
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor_of(line) == anchor)
            };
            if !target.exists() || !(anchor.is_empty() || has_anchor()) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn every_game_and_command_is_in_the_manual() {
    let games = include_str!("../../docs/games/README.md");
    for entry in ihroteka::games().filter(|entry| entry.id() != "lights-out") {
        assert!(games.contains(&format!("[`{}`]", entry.id())), "{}", entry.id());
    }
    let help = run_in(&Folder::new(), "ihroteka --help");
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let starts = listed.lines().filter(|line| !line.starts_with("   "));
    for command in starts.filter_map(|line| line.split_whitespace().next()) {
        let named = include_str!("../../docs/commands.md").contains(&format!("`{command}"));
        assert!(named || command == "help", "{command}");
    }
}
