//! A balloon for each point left carries the walker over the word.

mod art;
mod layout;
mod sky;

use super::alphabet::{self, capital};
use super::lists::ANY_THEME;
use super::rules::{Event, Puzzle, WordGuess};
use crate::engine::view_prelude::*;
use art::{ONWARD, POP, TUMBLE};
use layout::Layout;
use sky::{Flight, balloon_ink};

/// Ticks in which a guess is played out, and the last one.
const GUESS_TICKS: u32 = 20;
const ENDING_TICKS: u32 = 55;

/// The first piece id of each kind of tile, so that a tile that changes is seen to come and go.
const FOUND_ID: u32 = 100;
const MISSED_ID: u32 = 200;
const BLANK_ID: u32 = 300;
const ONWARD_ID: u32 = 400;

fn layout_of(puzzle: &Puzzle, view: &View) -> Layout {
    let letters = puzzle.word.len();
    if view.on_paper { Layout::plain(letters) } else { Layout::of(letters, view.surface) }
}

/// What came of trying `letter`.
fn guess_message(puzzle: &Puzzle, letter: char) -> Message {
    let count = puzzle.word.iter().filter(|known| **known == letter).count();
    msg!("words-verdict", letter = capital(letter), count = count)
}

/// `part` is how much of the latest guess has been played out.
fn add_word(field: &mut Field, layout: &Layout, puzzle: &Puzzle, status: Status, part: f32) {
    for (index, &letter) in puzzle.word.iter().enumerate() {
        let tile = |ink| Look::new(Shape::Tile, ink).labelled(capital(letter));
        let (id, look) = if puzzle.is_shown(letter) {
            (FOUND_ID, tile(Ink::White))
        } else if status == Status::Lost {
            (MISSED_ID, tile(Ink::Pink).emphasised(Emphasis::Bad))
        } else {
            (BLANK_ID, Look::new(Shape::Cell, Ink::Sand).labelled('_'))
        };
        let mut area = layout.tile(index);
        if status == Status::Won {
            // A wave runs along the word.
            let own = (2.0 * part - index as f32 / puzzle.word.len() as f32).clamp(0.0, 1.0);
            area.y -= area.height * 2.0 * own * (1.0 - own);
        }
        field.pieces.push(Piece::new(id + index as u32, area, look).moving(Motion::Instant));
    }
    let onward = |area| Piece::new(ONWARD_ID, area, Look::sprite(&ONWARD, Ink::Text));
    field.pieces.extend(layout.onward().map(onward));
}

impl Presenter for WordGuess {
    fn scene(&self, puzzle: &Puzzle, view: &View) -> Scene {
        let (points, status) = (self.points_left(puzzle), self.status(puzzle));
        let layout = layout_of(puzzle, view);
        let ticks = if status == Status::Playing { GUESS_TICKS } else { ENDING_TICKS };
        let moving = !layout.is_plain && !puzzle.tried.is_empty() && view.age < ticks;
        let part = if moving { view.age as f32 / ticks as f32 } else { 1.0 };
        let has_missed = puzzle.tried.last().is_some_and(|letter| !puzzle.word.contains(letter));
        let flight = Flight { points, out_of: self.points, has_missed, status, part };
        let mut field = sky::field(&layout, &flight);
        add_word(&mut field, &layout, puzzle, status, part);

        let mut scene = Scene::new(field);
        scene.moving = moving;
        // The balloons are the score.
        scene.omitted = &[Standard::Score];
        let spell = |&letter: &char| {
            let is_seen = puzzle.is_shown(letter) || status == Status::Lost;
            if is_seen { capital(letter) } else { say!(view, "words-blank") }
        };
        let spelled: Vec<_> = puzzle.word.iter().map(spell).collect();
        scene.description =
            say!(view, "words-description", letters = spelled.join(", "), points = points);
        scene.caption = match puzzle.tried.last() {
            _ if status != Status::Playing => {
                say!(view, "words-answer", word = puzzle.word.iter().collect::<String>())
            }
            Some(letter) => view.say(&guess_message(puzzle, *letter)),
            None => say!(view, "words-begin"),
        };
        if puzzle.theme != ANY_THEME {
            let theme = view.say(&Message::new(format!("words-value-{}", puzzle.theme)));
            scene.counters.push(Counter::new(say!(view, "words-setting-theme"), theme));
        }
        let left = Counter::new(say!(view, "words-balloons"), format!("{points}/{}", self.points));
        scene.counters.push(left.with_gauge(points as f32 / self.points as f32, Ink::Red));
        scene.typing = Typing::Letters;
        for letter in alphabet::letters(puzzle.language) {
            let is_tried = puzzle.tried.contains(&letter);
            let choice = Choice::new(capital(letter), Action::play(letter)).enabled(!is_tried);
            scene.choices.push(choice.active(is_tried && puzzle.word.contains(&letter)));
        }
        scene
    }

    fn marked_area(
        &self,
        puzzle: &Puzzle,
        place: usize,
        _scene: &Scene,
        view: &View,
    ) -> Option<Area> {
        Some(layout_of(puzzle, view).tile(place))
    }

    fn present(&self, event: Event, puzzle: &Puzzle, effects: &mut Effects) {
        let Event::Tried(letter) = event;
        if puzzle.word.contains(&letter) {
            effects.cue(Cue::Good);
        } else {
            let (points, layout) =
                (self.points_left(puzzle), Layout::of(puzzle.word.len(), effects.surface));
            let walker = layout.walker(sky::sunk(points + 1, self.points));
            effects.cue(Cue::Own(&POP));
            effects.burst(layout.balloon(points, walker), balloon_ink(points), "");
            if points == 0 {
                effects.cue(Cue::Own(&TUMBLE));
            }
        }
        effects.remark(guess_message(puzzle, letter));
    }
}
