//! The terminal front end: a stack of screens on a canvas, fed by one channel of news.

mod app;
mod context;
mod event;
mod input;
mod paint;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use ihroteka::engine::text::Texts;
use ihroteka::{Error, Language, Playthrough, msg, texts};

use crate::cli::console::cause_of;
use crate::store::Home;
use app::App;
use context::Context;
use event::News;
pub use screens::Opening;
use terminal::Terminal;

static TEXTS: Texts = texts!("tui");

/// What the app starts with.
pub enum Start<'a> {
    Menu,
    Game(Opening),
    /// It has no menu under it.
    Replay(&'a Playthrough),
}

/// Runs until the person leaves. `language` overrides the stored one.
pub fn run(language: Option<Language>, start: Start) -> Result<(), Error> {
    let (sender, news) = mpsc::channel();
    let mut app = App::new(Context::new(Home::locate(), language, sender.clone()));
    match start {
        Start::Menu => {}
        Start::Game(opening) => app.open(opening)?,
        Start::Replay(playthrough) => app.replay(playthrough),
    }
    let sound = sender.clone();
    app.context.speaker.open(move || drop(sound.send(News::Sound)));
    let ended = input::watch_signals(sender.clone()).and_then(|()| {
        let mut terminal = Terminal::enter()?;
        input::listen(sender);
        serve(&mut app, &mut terminal, &news)
    });
    let parting_line = app.context.parting_line.take();
    let translator = app.close();
    if let Some(line) = parting_line {
        writeln!(io::stdout(), "{line}").ok();
    }
    for item in news.try_iter() {
        if let News::Trouble(trouble) = item {
            anstream::eprintln!("{}", translator.say(&context::in_words(&trouble)));
        }
    }
    match ended {
        Ok(None) => Ok(()),
        Ok(Some(status)) => std::process::exit(status),
        Err(error) => Err(msg!("cli-terminal-failed", cause = cause_of(&error)).into()),
    }
}

/// Returns the exit status, if something other than the person ended it.
fn serve(app: &mut App, terminal: &mut Terminal, news: &Receiver<News>) -> io::Result<Option<i32>> {
    loop {
        let (width, height) = Terminal::size()?;
        terminal.show(app.draw(width, height).to_buffer())?;
        app.after_frame();
        let first = match app.next_wake() {
            Some(moment) => news.recv_timeout(moment.saturating_duration_since(Instant::now())),
            None => news.recv().map_err(RecvTimeoutError::from),
        };
        app.advance(Instant::now());
        // Keys that come faster than frames share one.
        for item in first.into_iter().chain(news.try_iter()) {
            match item {
                News::Stop(status) => return Ok(Some(status)),
                News::Suspend => {
                    app.step_away();
                    terminal.suspend()?;
                    app.advance(Instant::now());
                }
                News::Repaint => terminal.repaint(),
                other => app.hear(other),
            }
            if app.is_done() {
                return Ok(None);
            }
        }
    }
}
