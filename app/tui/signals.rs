//! A thread that turns the process's signals into events.

use std::io;
use std::sync::mpsc::Sender;

use super::event::AppEvent;

#[cfg(unix)]
pub fn watch(events: Sender<AppEvent>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            let item = match signal {
                SIGTSTP => AppEvent::Suspend(super::event::Scope::Process),
                SIGCONT => AppEvent::Repaint,
                _ => AppEvent::Stop(128 + signal),
            };
            events.send(item).ok();
        }
    });
    Ok(())
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub fn watch(_events: Sender<AppEvent>) -> io::Result<()> {
    Ok(())
}
