use rustix::process::{Signal, WaitOptions, waitpid};
use tempfile::tempdir;

use crate::session::Session;

#[test]
fn quitting_restores_the_terminal() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "");
    assert!(!session.see("Puzzles").is_restored());
    assert_eq!(session.send("q").exit_status(), 0);
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_game() {
    for (signal, status) in [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129)] {
        let home = tempdir().unwrap();
        let mut session = Session::start(home.path(), "play hanoi");
        assert_eq!(
            session.see("Moves 0").send("12").see("Moves 1").signal(signal).exit_status(),
            status
        );
        Session::start(home.path(), "play hanoi").see("Moves 1");
    }
}

#[test]
fn a_stop_signal_restores_the_terminal_and_pauses() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "play hanoi");
    session
        .see("Moves 0")
        .send("12")
        .see("Moves 1")
        .signal(Signal::TSTP)
        .until(Session::is_restored);
    let (_, status) = waitpid(Some(session.pid()), WaitOptions::UNTRACED).unwrap().unwrap();
    assert!(status.stopped());
    session.signal(Signal::CONT).see("Paused").send("\r").see("Moves 1").quit();
}

#[test]
fn ctrl_z_gives_the_shell_back_even_under_a_wrapper_script() {
    let home = tempdir().unwrap();
    let script = r#"/bin/sh -c '"$0" play hanoi; true' "$0"; echo prompt; read line; fg"#;
    let mut session = Session::in_shell(home.path(), script);
    session.see("Moves 0").send("12").see("Moves 1").send("\x1a").see("prompt");
    assert!(session.is_restored());
    session.send("\r").see("Paused").send("\r").see("Moves 1").quit();
}
