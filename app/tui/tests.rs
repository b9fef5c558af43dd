//! Every screen of every game, drawn without a terminal.

use std::collections::BTreeSet;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ihroteka::engine::rng::Rng;
use ihroteka::engine::scene::Key;
use ihroteka::engine::text::MISSING;
use ihroteka::{Effort, Entry, Language, Playthrough, Status, say};
use ratatui::buffer::{Buffer, Cell};

use super::app::{App, SMALLEST};
use super::context::Context;
use super::event::{Event, News, Stroke, Touch};
use super::paint::Depth;
use super::{Opening, TEXTS};

struct Trial {
    app: App,
    news: Receiver<News>,
    /// Whatever did not fit the smallest window, or had no wording.
    faults: BTreeSet<String>,
}

impl Trial {
    fn new(language: Language) -> Self {
        let (sender, news) = mpsc::channel();
        let mut context = Context::new(None, Some(language), sender);
        context.depth = Depth::True;
        news.try_iter().for_each(drop);
        Self { app: App::new(context), news, faults: BTreeSet::new() }
    }

    fn open(&mut self, game: &Playthrough) {
        let copy = Playthrough::from_record(&game.to_record()).unwrap();
        self.app.open(Opening::Given(Box::new(copy))).unwrap();
    }

    fn press(&mut self, stroke: Stroke) {
        self.app.hear(News::Event(Event::Press(stroke)));
    }

    fn look(&mut self, place: &str) -> String {
        let canvas = self.app.draw(SMALLEST.0, SMALLEST.1);
        let text: String = canvas.to_buffer().content.iter().map(Cell::symbol).collect();
        let unworded = text.contains(MISSING).then(|| "a message".to_owned());
        let language = self.app.context.language().code();
        let faults = canvas.cut_off.into_iter().chain(unworded);
        self.faults.extend(faults.map(|fault| format!("{place} ({language}): {fault}")));
        text
    }

    /// From an ending: the replay, and the review where there is one.
    fn look_at_the_coach(&mut self, place: &str) {
        for (letter, name) in [('w', "coach-replay"), ('v', "coach-review")] {
            if !self.look(place).contains(&format!("{letter} {}", say!(self.app.context, name))) {
                continue;
            }
            self.press(Stroke::letter(letter));
            while self.look(place).contains(&say!(self.app.context, "tui-thinking")) {
                std::thread::sleep(Duration::from_millis(5));
                self.app.advance(self.app.context.now);
            }
            for stroke in [Stroke::letter('n'), Stroke::End] {
                self.press(stroke);
                self.look(&format!("{place}, {name}"));
            }
            self.press(Stroke::Escape);
        }
    }

    fn look_after_thinking(&mut self, place: &str) {
        while self.look(place).contains(&say!(self.app.context, "tui-thinking")) {
            self.app.after_frame();
            // A reply that is ready waits for time to pass, not for news.
            if let Ok(news) = self.news.recv_timeout(Duration::from_millis(200)) {
                self.app.hear(news);
            }
        }
    }
}

fn deal(entry: &'static Entry, language: Language) -> Playthrough {
    Playthrough::new(&entry.configure(entry.default_settings(language)).unwrap(), 1).unwrap()
}

/// Follows a hint that knows the whole way, or else plays at random.
fn play_on(game: &mut Playthrough, most: usize) {
    let (mut rng, effort) = (Rng::new(2), Effort::quick());
    let is_puzzle = game.variant().capabilities().puzzle();
    for _ in 0..most {
        if game.status() != Status::Playing {
            return;
        }
        let step = match game.route() {
            Some(route) => route.next_move().cloned(),
            None if is_puzzle => game.hint(&effort).next_move().cloned(),
            None => {
                let legal = game.position().legal_moves();
                legal.get(rng.next_u32() as usize % legal.len().max(1)).cloned()
            }
        };
        if let Some(step) = step {
            game.play(&step).unwrap();
        }
        game.reply(&effort).unwrap();
        game.tick(20).ok();
    }
}

#[test]
fn every_game_fits_the_smallest_window_in_every_language() {
    let mut faults = BTreeSet::new();
    for language in Language::ALL {
        let mut trial = Trial::new(*language);
        for entry in ihroteka::games() {
            let (mut game, id) = (deal(entry, *language), entry.id());
            for moves in [0, 3, 2000] {
                play_on(&mut game, moves);
                trial.open(&game);
                trial.look(id);
                trial.press(Stroke::Function(2));
                trial.look_after_thinking(id);
                trial.press(Stroke::Function(7));
                trial.look(id);
            }
            trial.look_at_the_coach(id);
            for (screen, onward) in [(1, Stroke::PageDown), (9, Stroke::Key(Key::Down))] {
                trial.press(Stroke::Function(screen));
                for _ in 0..=entry.settings().len().max(3) {
                    trial.look(id);
                    trial.press(Stroke::Key(Key::Right));
                    trial.look(id);
                    trial.press(onward);
                }
                trial.press(Stroke::Escape);
            }
        }
        faults.append(&mut trial.faults);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_menu_shows_every_game_in_every_language() {
    for language in Language::ALL {
        let (mut trial, mut seen) = (Trial::new(*language), String::new());
        for _ in 0..=ihroteka::games().count() {
            trial.app.after_frame();
            seen += &trial.look("menu");
            trial.press(Stroke::Key(Key::Down));
        }
        for entry in ihroteka::games() {
            assert!(
                seen.contains(&format!("▸ {}", trial.app.context.say(&entry.name()))),
                "{entry:?}"
            );
        }
        trial.press(Stroke::letter('p'));
        trial.look("preferences");
        assert!(trial.faults.is_empty(), "{:#?}", trial.faults);
    }
}

#[test]
fn every_game_draws_at_any_size_and_depth_under_any_input() {
    const SIZES: [(u16, u16); 9] =
        [(0, 0), (1, 1), (0, 40), (79, 24), (200, 3), (81, 25), (200, 24), (80, 61), (181, 55)];
    const KEYS: [Key; 8] = [
        Key::Up,
        Key::Down,
        Key::Left,
        Key::Right,
        Key::Enter,
        Key::Space,
        Key::Char('1'),
        Key::Char('ф'),
    ];
    let (mut trial, mut rng) = (Trial::new(Language::Ukrainian), Rng::new(3));
    for entry in ihroteka::games() {
        trial.open(&deal(entry, Language::Ukrainian));
        for depth in [Depth::Mono, Depth::Sixteen, Depth::Indexed, Depth::True] {
            trial.app.context.depth = depth;
            for (width, height) in SIZES {
                let buffer = trial.app.draw(width, height).to_buffer();
                assert_eq!(buffer.content.len(), usize::from(width * height));
                let mut below = |limit: u32| (rng.next_u32() % limit) as usize;
                trial.press(Stroke::Key(KEYS[below(8)]));
                let touch = [Touch::Down, Touch::Dragged, Touch::Up, Touch::Second][below(4)];
                let pointer = Event::Pointer(touch, below(90) as i32, 1 + below(22) as i32);
                trial.app.hear(News::Event(pointer));
                trial.app.advance(trial.app.context.now + Duration::from_millis(60));
            }
        }
    }
}

#[test]
fn both_languages_have_the_same_messages() {
    let ids = |source: &'static str| -> Vec<_> {
        source
            .lines()
            .filter(|line| line.starts_with("tui-"))
            .map(|line| line.split(' ').next())
            .collect()
    };
    assert_eq!(ids(TEXTS.english), ids(TEXTS.ukrainian));
}

/// The characters of the screen, and under them its colours, with a letter for each combination.
fn snapshot_of(buffer: &Buffer) -> String {
    let mut styles = Vec::new();
    let mut letter_of = |cell: &Cell| {
        let index = styles.iter().position(|known| *known == cell.style()).unwrap_or(styles.len());
        if index == styles.len() {
            styles.push(cell.style());
        }
        char::from(b'.' + (index % 77) as u8)
    };
    let rows = || buffer.content.chunks(buffer.area.width.into());
    let text = rows().map(|row| row.iter().map(Cell::symbol).collect::<String>());
    let colours = rows().map(|row| row.iter().map(&mut letter_of).collect::<String>());
    text.chain(colours).map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

#[test]
fn screens() {
    for entry in ihroteka::games() {
        let (mut trial, mut game) = (Trial::new(Language::English), deal(entry, Language::English));
        play_on(&mut game, 3);
        trial.open(&game);
        let buffer = trial.app.draw(SMALLEST.0, SMALLEST.1).to_buffer();
        insta::assert_snapshot!(entry.id(), snapshot_of(&buffer));
    }
}
