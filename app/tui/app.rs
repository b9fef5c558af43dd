//! The stack of screens, with no terminal of its own.

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use ihroteka::engine::scene::Ink;
use ihroteka::{Error, Playthrough, Translator, say};

use super::context::{Context, in_words};
use super::event::{Event, News, Stroke, Touch};
use super::paint::{Canvas, Rect, wrap};
use super::screens::{Go, Menu, Opening, Page, Play, ReplayScreen, Screen};
use crate::store::Trouble;

/// The smallest window that every screen fits.
pub const SMALLEST: (u16, u16) = (80, 24);

pub struct App {
    pub context: Context,
    /// The menu is at the bottom. None are left when the person has quit.
    screens: Vec<Box<dyn Screen>>,
    /// Where a click stands for a key, in the latest frame.
    buttons: Vec<(Rect, Stroke)>,
    cramped: bool,
    warned_of_disk: bool,
}

impl App {
    pub fn new(context: Context) -> Self {
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::new(&context))];
        Self { context, screens, buttons: Vec::new(), cramped: false, warned_of_disk: false }
    }

    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    /// Starts a game, with only the menu under it.
    pub fn open(&mut self, opening: Opening) -> Result<(), Error> {
        self.step_away();
        let play = Play::open(opening, &mut self.context)?;
        self.screens.truncate(1);
        self.screens.push(Box::new(play));
        Ok(())
    }

    pub fn replay(&mut self, playthrough: &Playthrough) {
        self.screens = vec![Box::new(ReplayScreen::new(playthrough))];
    }

    /// Saves, and waits for the disk.
    pub fn close(mut self) -> Arc<Translator> {
        self.step_away();
        Arc::clone(&self.context.translator)
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some(screen) = self.screens.last_mut() {
            act(screen.as_mut(), &mut self.context);
        }
    }

    pub fn step_away(&mut self) {
        self.on_top(|screen, context| screen.step_away(context));
    }

    pub fn advance(&mut self, now: Instant) {
        self.context.now = now;
        self.on_top(|screen, context| screen.advance(context));
    }

    pub fn after_frame(&mut self) {
        self.on_top(|screen, context| screen.after_frame(context));
    }

    pub fn next_wake(&self) -> Option<Instant> {
        self.screens.last().filter(|_| !self.cramped)?.next_wake(&self.context)
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Event(event) => self.handle(event),
            News::Page(colour) => self.context.page = Some(colour),
            News::FocusLost => self.on_top(|screen, context| screen.lose_focus(context)),
            News::Trouble(Trouble::Unwritable(..)) if self.warned_of_disk => {}
            News::Trouble(trouble) => {
                self.warned_of_disk |= matches!(trouble, Trouble::Unwritable(..));
                self.context.warnings.push(in_words(&trouble));
            }
            News::Quit => self.go(Go::Quit),
            News::Sound | News::Repaint | News::Suspend | News::Stop(_) => {}
        }
    }

    fn handle(&mut self, mut event: Event) {
        match event {
            // A game that is covered by another screen still wants its answer.
            Event::Thought(..) => {
                for screen in &mut self.screens {
                    screen.handle(&event, &mut self.context);
                }
                return;
            }
            Event::Release(_) => self.context.has_releases = true,
            Event::Press(stroke) if self.cramped && stroke.hotkey() == Some('q') => {
                return self.go(Go::Quit);
            }
            _ if self.cramped => return,
            Event::Press(_) => self.context.warnings.clear(),
            Event::Pointer(Touch::Down, x, row) => {
                self.context.warnings.clear();
                if let Some((_, stroke)) = self.buttons.iter().find(|it| it.0.contains(x, row)) {
                    event = Event::Press(*stroke);
                }
            }
            _ => {}
        }
        if let Some(screen) = self.screens.last_mut() {
            let next = screen.handle(&event, &mut self.context);
            self.go(next);
        }
    }

    fn go(&mut self, next: Go) {
        match next {
            Go::Stay => {}
            Go::Into(screen) => {
                self.step_away();
                self.screens.push(screen);
            }
            Go::Back => {
                self.step_away();
                self.screens.pop();
                self.on_top(|screen, context| screen.come_back(context));
            }
            Go::Play(opening) => {
                if let Err(error) = self.open(opening) {
                    self.context.warnings.push(error.message());
                }
            }
            Go::Quit => {
                self.step_away();
                self.screens.clear();
            }
        }
    }

    pub fn draw(&mut self, width: u16, height: u16) -> Canvas {
        let mut page = Page::new(Canvas::new(width, height, self.context.palette()));
        let cramped = width < SMALLEST.0 || height < SMALLEST.1;
        if !mem::replace(&mut self.cramped, cramped) && cramped {
            self.step_away();
        }
        if cramped {
            self.ask_for_room(&mut page.canvas);
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut page, &self.context);
            self.warn(&mut page.canvas);
        }
        self.buttons = page.buttons;
        page.canvas
    }

    fn ask_for_room(&self, canvas: &mut Canvas) {
        let bounds = canvas.bounds();
        let text = say!(
            self.context,
            "tui-too-small",
            width = bounds.width,
            height = bounds.height,
            columns = SMALLEST.0,
            rows = SMALLEST.1
        );
        let rows = (wrap(&text, bounds.width).len() as i32).min(bounds.height);
        canvas.centred_paragraph(bounds.centred(bounds.width, rows), &text, canvas.pen(Ink::Text));
    }

    fn warn(&self, canvas: &mut Canvas) {
        let said: Vec<_> = self.context.warnings.iter().map(|it| self.context.say(it)).collect();
        if said.is_empty() {
            return;
        }
        let (bounds, text) = (canvas.bounds(), said.join("\n"));
        let rows = wrap(&text, bounds.width - 4).len() as i32;
        let card = bounds.below((bounds.height - rows - 2).max(0));
        canvas.fill(card.pixels(), canvas.palette.page());
        canvas.frame(card, canvas.pen(Ink::Orange));
        canvas.paragraph(card.grown(-2, -1), &text, canvas.pen(Ink::Text));
    }
}
