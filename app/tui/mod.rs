//! The terminal front end: a stack of screens on a canvas, fed by one channel of events.

mod app;
mod colour_codes;
mod context;
mod event;
mod input;
mod paint;
mod screens;
mod signals;
mod terminal;
#[cfg(test)]
mod tests;

pub use terminal::is_dumb;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use ihroteka::{Error, Language, Playthrough, msg};

use crate::app::arena::BotOpponent;
use crate::app::console::cause_of;
use crate::app::store::Home;
use app::App;
use context::Context;
use event::AppEvent;
pub use screens::Opening;
use terminal::Terminal;

/// What the app starts with.
pub enum Start<'a> {
    Menu,
    Game(Opening),
    /// Closing it ends the program, without showing the menu.
    Replay(&'a Playthrough),
    /// So does closing this. It is kept out of the saves and the statistics, which know no bots.
    AgainstBot(Box<Playthrough>, BotOpponent),
}

/// Runs until the person leaves. `language` overrides the stored one.
pub fn run(language: Option<Language>, start: Start) -> Result<(), Error> {
    let (sender, events) = mpsc::channel();
    let mut app = App::new(Context::new(Home::locate().as_ref(), language, sender.clone()));
    match start {
        Start::Menu => {}
        Start::Game(opening) => app.open(opening)?,
        Start::Replay(playthrough) => app.replay(playthrough),
        Start::AgainstBot(playthrough, bot) => app.play_against(bot, playthrough)?,
    }
    let sound = sender.clone();
    app.context.speaker.open(move || drop(sound.send(AppEvent::SoundDevice)));
    let ended = signals::watch(sender.clone()).and_then(|()| {
        let mut terminal = Terminal::enter()?;
        input::listen(sender);
        event_loop(&mut app, &mut terminal, &events)
    });
    let exit_line = app.context.exit_line.take();
    let translator = app.close();
    if let Some(line) = exit_line {
        writeln!(io::stdout(), "{line}").ok();
    }
    for item in events.try_iter() {
        if let AppEvent::StorageProblem(problem) = item {
            anstream::eprintln!("{}", translator.say(&context::describe(&problem)));
        }
    }
    match ended {
        Ok(None) => Ok(()),
        Ok(Some(status)) => std::process::exit(status),
        Err(error) => Err(msg!("cli-terminal-failed", cause = cause_of(&error)).into()),
    }
}

/// Returns the exit status, if something other than the person ended it.
fn event_loop(
    app: &mut App,
    terminal: &mut Terminal,
    events: &Receiver<AppEvent>,
) -> io::Result<Option<i32>> {
    loop {
        let (width, height) = Terminal::size()?;
        terminal.show(app.draw(width, height).to_buffer())?;
        app.after_frame();
        let first = match app.next_wake() {
            Some(moment) => events.recv_timeout(moment.saturating_duration_since(Instant::now())),
            None => events.recv().map_err(RecvTimeoutError::from),
        };
        app.advance(Instant::now());
        // All waiting events are handled before the next frame is drawn.
        for item in first.into_iter().chain(events.try_iter()) {
            match item {
                AppEvent::Stop(status) => return Ok(Some(status)),
                AppEvent::Suspend(scope) => {
                    app.on_leave();
                    app.context.storage.saves.storage.flush();
                    terminal.suspend(scope)?;
                    app.advance(Instant::now());
                }
                AppEvent::Repaint => terminal.repaint(),
                other => app.handle(other),
            }
            if app.is_done() {
                return Ok(None);
            }
        }
    }
}
