//! A bot as a person's opponent on the screen.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use ihroteka::engine::play::Report;
use ihroteka::engine::text::excerpt;
use ihroteka::{Message, Playthrough, Step, msg};

use super::bot::{Bot, Launcher};
use super::limits::Limits;
use crate::app::sandbox::kill_all;

type Reply = Box<dyn FnOnce(Result<String, Message>) + Send>;

/// The bot lives on a thread of its own, since a confined one ends with the thread that started it.
pub struct BotOpponent {
    questions: Option<Sender<(Playthrough, Reply)>>,
    thread: Option<JoinHandle<()>>,
}

/// A running bot, with the attempt and the moves that it has seen.
struct Session {
    bot: Bot,
    attempt: u64,
    steps: Vec<Step>,
}

impl BotOpponent {
    pub fn new(launcher: Launcher, limits: Limits) -> Self {
        let (questions, asked) = mpsc::channel::<(Playthrough, Reply)>();
        let thread = thread::spawn(move || {
            let mut session = None;
            for (game, reply) in asked {
                let answer = choose(&mut session, &game, &launcher, limits);
                session = session.filter(|_| answer.is_ok());
                reply(answer);
            }
        });
        Self { questions: Some(questions), thread: Some(thread) }
    }

    /// `reply` is later given a legal move, or why the bot has made none.
    pub fn ask(
        &self,
        game: &Playthrough,
        reply: impl FnOnce(Result<String, Message>) + Send + 'static,
    ) {
        if let Some(questions) = &self.questions {
            questions.send((game.duplicate(), Box::new(reply))).ok();
        }
    }
}

impl Drop for BotOpponent {
    fn drop(&mut self) {
        self.questions = None;
        drop(kill_all());
        self.thread.take().map(JoinHandle::join);
    }
}

/// After an undo or a new deal the bot is started afresh, since it may remember the moves.
fn choose(
    session: &mut Option<Session>,
    game: &Playthrough,
    launcher: &Launcher,
    limits: Limits,
) -> Result<String, Message> {
    let (attempt, steps, position) = (game.attempt().id(), game.history(), game.position());
    let current =
        match session.take().filter(|it| it.attempt == attempt && steps.starts_with(&it.steps)) {
            Some(current) => current,
            None => Session { bot: Bot::start(launcher, limits)?, attempt, steps: Vec::new() },
        };
    let current = session.insert(current);
    let open = &steps[..steps.len() - usize::from(position.hides_last_move())];
    let last = open.iter().rfind(|step| !step.computer).map(|step| step.text.clone());
    let own_moves = steps.iter().filter(|step| step.computer).count() as u32;
    let report = Report::for_seat(
        game.variant().entry().id(),
        position,
        game.seat().other(),
        own_moves,
        last,
    );
    let (step, mut next) = (current.bot.ask(&report)?, game.duplicate());
    next.play_reply(&step).map_err(|why| {
        msg!("cli-arena-illegal", text = excerpt(&step), why = why.cause().clone())
    })?;
    current.steps = next.history().into();
    Ok(step)
}
