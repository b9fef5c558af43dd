//! Every screen of every game, drawn without a terminal.

use std::collections::BTreeSet;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ihroteka::engine::rng::Rng;
use ihroteka::engine::scene::Key;
use ihroteka::engine::text::MISSING;
use ihroteka::{Effort, Entry, Language, Playthrough, Status, say};
use proptest::collection::vec;
use proptest::prelude::{Strategy, prop_assert_eq, proptest};
use proptest::sample::select;
use ratatui::buffer::{Buffer, Cell};

use super::Opening;
use super::app::App;
use super::context::{Context, MIN_SIZE, TEXTS};
use super::event::{AppEvent, Event, Keystroke, MouseAction};
use super::paint::Depth;
use crate::testing::cases;

struct Harness {
    app: App,
    events: Receiver<AppEvent>,
    /// Whatever did not fit the smallest window, or had no wording.
    faults: BTreeSet<String>,
}

impl Harness {
    fn new(language: Language) -> Self {
        let (sender, events) = mpsc::channel();
        let mut context = Context::new(None, Some(language), sender);
        context.depth = Depth::True;
        events.try_iter().for_each(drop);
        Self { app: App::new(context), events, faults: BTreeSet::new() }
    }

    fn open(&mut self, game: &Playthrough) {
        let copy = Playthrough::from_record(&game.to_record()).unwrap();
        self.app.open(Opening::Given(Box::new(copy))).unwrap();
        let is_under_way = game.attempt().is_begun() && game.status() == Status::Playing;
        // Such a game opens paused.
        if is_under_way && game.variant().capabilities().real_time() {
            self.press(Keystroke::Function(7));
        }
    }

    fn press(&mut self, stroke: Keystroke) {
        self.app.handle(AppEvent::Screen(Event::Press(stroke)));
    }

    fn draw(&mut self, place: &str) -> String {
        let canvas = self.app.draw(MIN_SIZE.0, MIN_SIZE.1);
        let text: String = canvas.to_buffer().content.iter().map(Cell::symbol).collect();
        let unworded = text.contains(MISSING).then(|| "a message".to_owned());
        let language = self.app.context.language().code();
        let faults = canvas.cut_off.into_iter().chain(unworded);
        self.faults.extend(faults.map(|fault| format!("{place} ({language}): {fault}")));
        text
    }

    /// From an ending: the replay, and the review where there is one.
    fn draw_replay_and_review(&mut self, place: &str) {
        for (letter, name) in [('w', "coach-replay"), ('e', "coach-review")] {
            if !self.draw(place).contains(&say!(self.app.context, name)) {
                continue;
            }
            self.press(Keystroke::Control(letter));
            while self.draw(place).contains(&say!(self.app.context, "tui-thinking")) {
                std::thread::sleep(Duration::from_millis(5));
                self.app.advance(self.app.context.now);
            }
            for stroke in [Keystroke::letter('n'), Keystroke::End] {
                self.press(stroke);
                self.draw(&format!("{place}, {name}"));
            }
            self.press(Keystroke::Escape);
        }
    }

    fn draw_saved_games(&mut self) {
        self.press(Keystroke::Escape);
        self.press(Keystroke::letter('c'));
        for _ in self.app.context.storage.saves.listed() {
            self.draw("saved games");
            self.app.after_frame();
            self.draw("saved games");
            self.press(Keystroke::letter('d'));
            let question = say!(self.app.context, "saves-delete-game");
            assert!(self.draw("deleting a game").contains(&question));
            self.press(Keystroke::Escape);
            self.press(Keystroke::Key(Key::Down));
        }
    }

    fn draw_after_jobs(&mut self, place: &str) {
        while self.draw(place).contains(&say!(self.app.context, "tui-thinking")) {
            self.app.after_frame();
            // A reply that is ready waits for time to pass, not for news.
            if let Ok(events) = self.events.recv_timeout(Duration::from_millis(200)) {
                self.app.handle(events);
            }
        }
    }
}

fn deal(entry: &'static Entry, language: Language) -> Playthrough {
    Playthrough::new(&entry.configure(entry.default_settings(language)).unwrap(), 1).unwrap()
}

/// Follows a hint that knows the whole way, or else plays at random.
fn play_on(game: &mut Playthrough, max_moves: usize) {
    let (mut rng, effort) = (Rng::new(2), Effort::quick());
    let is_puzzle = game.variant().capabilities().puzzle();
    for _ in 0..max_moves {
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
        let mut harness = Harness::new(*language);
        for entry in ihroteka::games() {
            let (mut game, id) = (deal(entry, *language), entry.id());
            for moves in [0, 3, 2000] {
                play_on(&mut game, moves);
                harness.open(&game);
                harness.draw(id);
                harness.press(Keystroke::Function(2));
                harness.draw_after_jobs(id);
                harness.press(Keystroke::Function(7));
                harness.draw(id);
            }
            harness.draw_replay_and_review(id);
            for (screen, onward) in [(1, Keystroke::PageDown), (9, Keystroke::Key(Key::Down))] {
                harness.press(Keystroke::Function(screen));
                for _ in 0..=entry.settings().len().max(3) {
                    harness.draw(id);
                    harness.press(Keystroke::Key(Key::Right));
                    harness.draw(id);
                    harness.press(onward);
                }
                harness.press(Keystroke::Escape);
            }
        }
        harness.draw_saved_games();
        faults.append(&mut harness.faults);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_menu_shows_every_game_in_every_language() {
    for language in Language::ALL {
        let (mut harness, mut seen) = (Harness::new(*language), String::new());
        for _ in 0..=ihroteka::games().count() {
            harness.app.after_frame();
            seen += &harness.draw("menu");
            harness.press(Keystroke::Key(Key::Down));
        }
        for entry in ihroteka::games() {
            assert!(
                seen.contains(&format!("▸ {}", harness.app.context.say(&entry.name()))),
                "{entry:?}"
            );
        }
        harness.press(Keystroke::letter('p'));
        harness.draw("preferences");
        assert!(harness.faults.is_empty(), "{:#?}", harness.faults);
    }
}

const DEPTHS: [Depth; 4] = [Depth::Mono, Depth::Sixteen, Depth::Indexed, Depth::True];
const SIZES: [(u16, u16); 9] =
    [(0, 0), (1, 1), (0, 40), (79, 24), (200, 3), (81, 25), (200, 24), (80, 61), (181, 55)];

/// A key and a mouse event for each frame: one frame for each depth and size.
fn inputs() -> impl Strategy<Value = Vec<(Key, Event)>> {
    use Key::{Char, Down, Enter, Left, Right, Space, Up};
    let key = select(vec![Up, Down, Left, Right, Enter, Space, Char('1'), Char('ф')]);
    let actions =
        [MouseAction::Down, MouseAction::Dragged, MouseAction::Up, MouseAction::RightClick];
    let pointer = (select(actions.to_vec()), 0..90, 1..23);
    let pointer = pointer.prop_map(|(action, x, row)| Event::Pointer(action, x, row));
    vec((key, pointer), DEPTHS.len() * SIZES.len())
}

proptest! {
    #![proptest_config(cases(1))]

    #[test]
    fn every_game_draws_at_any_size_and_depth_under_any_input(
        inputs in vec(inputs(), ihroteka::games().count()),
    ) {
        let mut harness = Harness::new(Language::Ukrainian);
        for (entry, inputs) in ihroteka::games().zip(inputs) {
            harness.open(&deal(entry, Language::Ukrainian));
            let frames = DEPTHS.into_iter().flat_map(|depth| SIZES.map(|size| (depth, size)));
            for ((depth, (width, height)), (key, pointer)) in frames.zip(inputs) {
                harness.app.context.depth = depth;
                let buffer = harness.app.draw(width, height).to_buffer();
                prop_assert_eq!(buffer.content.len(), usize::from(width * height));
                harness.press(Keystroke::Key(key));
                harness.app.handle(AppEvent::Screen(pointer));
                harness.app.advance(harness.app.context.now + Duration::from_millis(60));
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
        let (mut harness, mut game) =
            (Harness::new(Language::English), deal(entry, Language::English));
        play_on(&mut game, 3);
        harness.open(&game);
        let buffer = harness.app.draw(MIN_SIZE.0, MIN_SIZE.1).to_buffer();
        insta::assert_snapshot!(entry.id(), snapshot_of(&buffer));
    }
}
