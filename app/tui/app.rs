//! The stack of screens. It draws on a canvas, so tests can run it without a terminal.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ihroteka::engine::scene::{Ink, Key, Surface};
use ihroteka::{Error, Playthrough, Translator, say};

use super::context::{Context, MIN_SIZE, describe};
use super::event::{AppEvent, Event, Keystroke, MouseAction};
use super::paint::{Canvas, Rect, wrap};
use super::screens::{Menu, Navigation, Opening, Page, Play, ReplayScreen, Screen};
use crate::app::arena::BotOpponent;
use crate::app::store::StorageProblem;

const DOUBLE_CLICK: Duration = Duration::from_millis(350);
/// The most characters that one paste types.
const MAX_PASTED: usize = 1024;

/// Where a click landed, and what was there.
#[derive(Clone, Copy)]
struct Click {
    at: Instant,
    cell: (i32, i32),
    /// The depth of the screen, and the key of the button.
    target: (usize, Option<Keystroke>),
}

pub struct App {
    pub context: Context,
    /// The menu is at the bottom. None are left when the person has quit.
    screens: Vec<Box<dyn Screen>>,
    /// The buttons of the latest frame, and the key that a click on each presses.
    buttons: Vec<(Rect, Keystroke)>,
    latest_click: Option<Click>,
    too_small: bool,
    warned_of_disk: bool,
}

impl App {
    pub fn new(mut context: Context) -> Self {
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::new(&mut context))];
        Self {
            context,
            screens,
            buttons: Vec::new(),
            latest_click: None,
            too_small: false,
            warned_of_disk: false,
        }
    }

    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    /// Starts a game, with only the menu under it.
    pub fn open(&mut self, opening: Opening) -> Result<(), Error> {
        self.on_leave();
        let shown = self.screens.iter().find_map(|screen| screen.game());
        let play = Play::open(opening, shown, &mut self.context)?;
        self.screens.truncate(usize::from(self.context.bot.is_none()));
        self.screens.push(Box::new(play));
        Ok(())
    }

    pub fn play_against(&mut self, bot: BotOpponent, game: Box<Playthrough>) -> Result<(), Error> {
        self.context.storage.stop_keeping_games();
        self.context.bot = Some(bot);
        self.open(Opening::Given(game))
    }

    pub fn replay(&mut self, playthrough: &Playthrough) {
        self.screens = vec![Box::new(ReplayScreen::new(playthrough))];
    }

    /// Saves, and waits for the disk.
    pub fn close(mut self) -> Arc<Translator> {
        self.on_leave();
        Arc::clone(&self.context.translator)
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some(screen) = self.screens.last_mut() {
            act(screen.as_mut(), &mut self.context);
        }
    }

    pub fn on_leave(&mut self) {
        self.on_top(|screen, context| screen.on_leave(context));
    }

    pub fn advance(&mut self, now: Instant) {
        self.context.now = now;
        self.on_top(|screen, context| screen.advance(context));
    }

    pub fn after_frame(&mut self) {
        self.on_top(|screen, context| screen.after_frame(context));
    }

    pub fn next_wake(&self) -> Option<Instant> {
        self.screens.last().filter(|_| !self.too_small)?.next_wake(&self.context)
    }

    pub fn handle(&mut self, event: AppEvent) {
        match event {
            AppEvent::Screen(event) => self.handle_screen_event(event),
            AppEvent::Background(colour) => self.context.background = Some(colour),
            AppEvent::FocusLost => self.on_top(|screen, context| screen.on_focus_lost(context)),
            AppEvent::StorageProblem(StorageProblem::Unwritable(..)) if self.warned_of_disk => {}
            AppEvent::StorageProblem(problem) => {
                self.warned_of_disk |= matches!(problem, StorageProblem::Unwritable(..));
                let warning = describe(&problem);
                self.context.warnings.retain(|known| *known != warning);
                self.context.warnings.push(warning);
            }
            AppEvent::Warning(warning) => self.context.warnings.push(warning),
            AppEvent::Quit => self.navigate(Navigation::Quit),
            AppEvent::HasReleases => self.context.has_releases = true,
            AppEvent::Paste(text) => self.paste(&text),
            AppEvent::SoundDevice
            | AppEvent::Repaint
            | AppEvent::Suspend(_)
            | AppEvent::Stop(_) => {}
        }
    }

    /// Types the first line into a text field. Elsewhere a paste does nothing.
    fn paste(&mut self, text: &str) {
        let line = text.trim().chars().take_while(|letter| !letter.is_control());
        for letter in line.take(MAX_PASTED) {
            if self.screens.last().is_some_and(|screen| screen.takes_as_text(letter)) {
                let key = if letter == ' ' { Key::Space } else { Key::Char(letter) };
                self.handle_screen_event(Event::Press(Keystroke::Key(key)));
            }
        }
    }

    /// Whether a click is the second of two, of which the first put something else in its place.
    fn is_stray(&mut self, click: Click) -> bool {
        self.latest_click.replace(click).is_some_and(|first| {
            click.at < first.at + DOUBLE_CLICK
                && click.cell == first.cell
                && click.target != first.target
        })
    }

    fn handle_screen_event(&mut self, mut event: Event) {
        match event {
            // A game that is covered by another screen still needs its job's result.
            Event::JobDone(..) => {
                for screen in &mut self.screens {
                    screen.handle(&event, &mut self.context);
                }
                return;
            }
            Event::Release(_) => self.context.has_releases = true,
            Event::Press(stroke) if self.too_small && stroke.hotkey() == Some('q') => {
                return self.navigate(Navigation::Quit);
            }
            _ if self.too_small => return,
            Event::Press(_) => self.context.warnings.clear(),
            Event::Pointer(MouseAction::Down, x, row) => {
                let button = self.buttons.iter().find(|it| it.0.contains(x, row)).map(|it| it.1);
                let target = (self.screens.len(), button);
                if self.is_stray(Click { at: self.context.now, cell: (x, row), target }) {
                    return;
                }
                self.context.warnings.clear();
                event = button.map_or(event, Event::Press);
            }
            _ => {}
        }
        if let Some(screen) = self.screens.last_mut() {
            let next = screen.handle(&event, &mut self.context);
            self.navigate(next);
        }
    }

    fn navigate(&mut self, next: Navigation) {
        match next {
            Navigation::Stay => {}
            Navigation::Push(screen) => {
                self.on_leave();
                self.screens.push(screen);
            }
            Navigation::Back => {
                self.on_leave();
                self.screens.pop();
                self.on_top(|screen, context| screen.on_return(context));
            }
            Navigation::Play(opening) => {
                if let Err(error) = self.open(opening) {
                    self.context.warnings.push(error.message());
                }
            }
            Navigation::Quit => {
                self.on_leave();
                self.screens.clear();
            }
        }
    }

    pub fn draw(&mut self, width: u16, height: u16) -> Canvas {
        self.context.surface = Surface::terminal(width, height);
        let mut page = Page::new(Canvas::new(width, height, self.context.palette()));
        let too_small = width < MIN_SIZE.0 || height < MIN_SIZE.1;
        if !mem::replace(&mut self.too_small, too_small) && too_small {
            self.on_leave();
        }
        if too_small {
            self.draw_size_warning(&mut page.canvas);
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut page, &self.context);
            self.draw_warnings(&mut page.canvas);
        }
        self.buttons = page.buttons;
        page.canvas
    }

    fn draw_size_warning(&self, canvas: &mut Canvas) {
        let bounds = canvas.bounds();
        let text = say!(
            self.context,
            "tui-too-small",
            width = bounds.width,
            height = bounds.height,
            columns = MIN_SIZE.0,
            rows = MIN_SIZE.1
        );
        let rows = (wrap(&text, bounds.width).len() as i32).min(bounds.height);
        canvas.centred_paragraph(bounds.centred(bounds.width, rows), &text, canvas.pen(Ink::Text));
    }

    fn draw_warnings(&self, canvas: &mut Canvas) {
        let said: Vec<_> = self.context.warnings.iter().map(|it| self.context.say(it)).collect();
        if said.is_empty() {
            return;
        }
        let (bounds, text) = (canvas.bounds(), said.join("\n"));
        let rows = wrap(&text, bounds.width - 4).len() as i32;
        let card = bounds.below((bounds.height - rows - 2).max(0));
        canvas.fill(card.pixels(), canvas.palette.background());
        canvas.frame(card, canvas.pen(Ink::Orange));
        canvas.paragraph(card.grown(-2, -1), &text, canvas.pen(Ink::Text));
    }
}
