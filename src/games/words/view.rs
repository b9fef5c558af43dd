//! A balloon for each point left carries the walker over the word.

use super::alphabet::{self, capital};
use super::lists::ANY_THEME;
use super::rules::{Event, Puzzle, WordGuess};
use crate::engine::view_prelude::*;

static BALLOON: Sprite = Sprite {
    name: "words-balloon",
    svg: include_str!("art/balloon.svg"),
    pixels: &[
        &[".##.", "####", "####", ".##."],
        &[".###.", "#w###", "#####", "#####", ".###.", "..#.."],
        &[
            "..####..", ".#w####.", "#w######", "########", "########", ".######.", "..####..",
            "...##...", "..####..",
        ],
    ],
    glyph: "●",
};

static CLOUD: Sprite = Sprite {
    name: "words-cloud",
    svg: include_str!("art/cloud.svg"),
    pixels: &[&["..www...", ".wwwwww.", "wwwwwwww"]],
    glyph: "~",
};

const WIDTH: f32 = 54.0;
const HEIGHT: f32 = 32.0;
const WORD_TOP: f32 = 24.0;
const BALLOON_INKS: [Ink; 5] = [Ink::Red, Ink::Yellow, Ink::Green, Ink::Purple, Ink::Orange];

/// The place and colour of a balloon, numbered from the middle outwards. The highest bursts first.
fn balloon(number: u32) -> (Area, Ink) {
    let outwards = number.div_ceil(2) as f32;
    let side = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
    let top = if number.div_ceil(2).is_multiple_of(2) { 0.0 } else { 6.0 }
        + if outwards > 5.0 { 2.0 } else { 0.0 };
    (
        Area::new(25.0 + side * outwards * 3.0, top, 5.0, 6.0),
        BALLOON_INKS[number as usize % BALLOON_INKS.len()],
    )
}

/// What came of trying `letter`.
fn guess_message(puzzle: &Puzzle, letter: char) -> Message {
    let count = puzzle.word.iter().filter(|known| **known == letter).count();
    msg!("words-verdict", letter = capital(letter), count = count)
}

fn sky(points: u32) -> Field {
    let mut field = Field::new(WIDTH, HEIGHT, Some(Ink::Sky));
    let mut add = |id, area, look| field.pieces.push(Piece::new(id, area, look));
    add(0, Area::new(2.0, 16.0, 10.0, 4.0), Look::sprite(&CLOUD, Ink::White));
    add(1, Area::new(43.0, 16.0, 8.0, 4.0), Look::sprite(&CLOUD, Ink::White).mirrored(true));
    add(2, Area::new(0.0, WORD_TOP, WIDTH, HEIGHT - WORD_TOP), Look::new(Shape::Flat, Ink::Grass));
    let walker = Area::new(24.5, if points == 0 { 18.0 } else { 16.0 }, 6.0, 6.0);
    add(3, walker, Look::sprite(&art::WALKER, Ink::Yellow));
    for number in 0..points {
        let (area, ink) = balloon(number);
        let knot = Point::new(area.centre().x, area.y + area.height);
        field.lines.push(Line::new(
            vec![knot, Point::new(walker.centre().x, walker.y + 0.5)],
            Ink::Grey,
            0.1,
        ));
        field.pieces.push(Piece::new(10 + number, area, Look::sprite(&BALLOON, ink)));
    }
    field
}

impl Presenter for WordGuess {
    fn scene(&self, puzzle: &Puzzle, view: &View) -> Scene {
        let (points, status) = (self.points_left(puzzle), self.status(puzzle));
        let mut field = sky(points);
        // Whole units, so that a terminal gives every letter the same width.
        let pitch = ((WIDTH - 2.0) / puzzle.word.len() as f32).floor().min(6.0);
        let left = ((WIDTH - pitch * puzzle.word.len() as f32) / 2.0).ceil();
        let mut spelled = Vec::new();
        for (index, &letter) in (0..).zip(&puzzle.word) {
            let (id, look) = if puzzle.is_shown(letter) {
                (100, Look::new(Shape::Tile, Ink::White).labelled(capital(letter)))
            } else if status == Status::Lost {
                (
                    200,
                    Look::new(Shape::Tile, Ink::Pink)
                        .labelled(capital(letter))
                        .emphasised(Emphasis::Bad),
                )
            } else {
                (300, Look::new(Shape::Cell, Ink::Sand).labelled('_'))
            };
            spelled.push(if id == 300 { say!(view, "words-blank") } else { capital(letter) });
            let area = Area::new(left + index as f32 * pitch, WORD_TOP + 1.0, pitch, 6.0);
            field.pieces.push(Piece::new(id + index, area, look));
        }

        let mut scene = Scene::new(field);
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

    fn present(&self, event: Event, puzzle: &Puzzle, effects: &mut Effects) {
        let Event::Tried(letter) = event;
        if puzzle.word.contains(&letter) {
            effects.cue(Cue::Good);
        } else {
            let (area, ink) = balloon(self.points_left(puzzle));
            effects.cue(Cue::Hit);
            effects.burst(area, ink, "");
        }
        effects.remark(guess_message(puzzle, letter));
    }
}
