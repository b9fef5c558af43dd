//! Positions of the player's own: reading them, showing them and painting them.
//!
//! Any game whose positions are a grid of letters, one to a cell of its board, can be painted.
//! How each letter looks is learnt from the game's own deals.

use ihroteka::engine::input::{Block, Cells, Form, Layout};
use ihroteka::engine::notation::PositionFormat;
use ihroteka::engine::scene::{Area, Board, Ink, Look, Piece, Rim, Shape, Stage, View};
use ihroteka::{Playthrough, Position, Variant};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::hud::Captioned;
use crate::pasted::{Pasted, Positions, Remark};
use crate::studio::Studio;
use crate::{from_json, to_json};

/// With more letters than this, typing is quicker than choosing brushes.
const MAX_BRUSHES: usize = 10;
/// A larger board's cells are too small to point at.
const MAX_SIDE: usize = 48;
const SAMPLE_DEALS: u64 = 3;

/// A cell, and the piece that stands on it.
type Brush = (Look, Option<Look>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EaselInfo {
    example: String,
    solvable: bool,
    square: bool,
    /// The names of the notations of positions, each with its description.
    formats: Vec<(&'static str, String)>,
    longest: usize,
    /// Each is captioned with its letter. There are none if the game cannot be painted.
    brushes: Vec<Captioned>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sketch {
    svg: Option<String>,
    /// The letters of a board that can be painted, which `svg` then shows.
    rows: Option<Vec<String>>,
    /// How many positions the text has, and the shown one in the standard notation.
    count: usize,
    position: Option<String>,
    error: Option<Remark>,
    notes: Vec<Remark>,
    /// Why it can only be solved.
    unplayable: Option<String>,
}

#[wasm_bindgen]
pub struct Easel {
    variant: Variant,
    brushes: Vec<(u8, Brush)>,
}

#[wasm_bindgen]
impl Easel {
    #[wasm_bindgen(constructor)]
    pub fn new(studio: &Studio, game: &str, settings: &str) -> Result<Self, String> {
        let variant = studio.variant(game, settings)?;
        Ok(Self { brushes: brushes(&variant, studio).unwrap_or_default(), variant })
    }

    pub fn info(&self, studio: &mut Studio) -> String {
        let described = |it: PositionFormat| (it.name(), studio.translator.say(&it.about()));
        let formats = self.variant.position_formats().into_iter().map(described).collect();
        let brush = |(letter, _): &(u8, Brush)| Captioned {
            svg: studio.still(&self.board(&[*letter], 1)),
            caption: char::from(*letter).into(),
        };
        to_json(&EaselInfo {
            formats,
            example: self.variant.deal(1).to_string(),
            solvable: self.variant.capabilities().solvable,
            square: self.variant.form().layout == Layout::Square,
            longest: self.variant.form().longest_side.min(MAX_SIDE),
            brushes: self.brushes.iter().map(brush).collect(),
        })
    }

    /// The [`Sketch`] of a [`Pasted`] text.
    pub fn sketch(&self, studio: &mut Studio, pasted: &str) -> Result<String, String> {
        let (pasted, variant): (Pasted, _) = (from_json(pasted)?, &self.variant);
        let Positions { all, shown, mut notes, .. } = pasted.read(variant);
        let read = all[shown].as_ref();
        let position = read.ok().map(|read| read.position.to_string());
        let played = position.as_ref().map(|text| Playthrough::from_position(variant, text, 0));
        if let Ok(read) = read {
            notes.extend(read.doubts.iter().cloned().chain(variant.doubt_goal(&read.position)));
        }
        // A board that is half painted may be no position yet, but it must not be another one.
        let paintable = bare_grid(&pasted.text, variant.form()).filter(|block| {
            !self.brushes.is_empty()
                && block.width().max(block.height()) <= MAX_SIDE
                && read.ok().is_none_or(|read| read.cells == block.letters().len())
        });
        let stage = match (&paintable, &played) {
            (Some(block), _) => Some(self.board(block.letters(), block.width())),
            (None, Some(Ok(game))) => Some(stage_of(game.position(), studio)),
            (None, _) => None,
        };
        let row = |letters: &[u8]| letters.iter().copied().map(char::from).collect();
        Ok(to_json(&Sketch {
            svg: stage.map(|stage| studio.still(&stage)),
            rows: paintable.map(|block| block.letters().chunks(block.width()).map(row).collect()),
            count: all.len(),
            position,
            error: read.err().map(|error| Remark::of(error, variant, studio)),
            notes: Remark::list(&notes, variant, studio),
            unplayable: played.and_then(|played| studio.worded(played).err()),
        }))
    }
}

impl Easel {
    /// A board with no rim or rulers, so that the page can tell its cells by division.
    fn board(&self, letters: &[u8], width: usize) -> Stage {
        let brush = |cell: usize| {
            self.brushes.iter().find(|(letter, _)| *letter == letters[cell]).map(|(_, it)| it)
        };
        let ground = |cell| brush(cell).map(|it| it.0.clone()).unwrap_or_default();
        let mut board = Board::new(width, letters.len() / width, ground);
        board.rim = Rim::None;
        board.pieces.extend((0..letters.len()).filter_map(|cell| {
            Some(Piece::new(cell as u32, Area::cell(cell, width), brush(cell)?.1.clone()?))
        }));
        board.into()
    }
}

/// Painting writes the rows anew, which would lose a heading.
fn bare_grid(text: &str, form: Form) -> Option<Block> {
    Block::parse(text, form).ok().filter(|block| block.heading().is_none())
}

fn stage_of(position: &Position, studio: &Studio) -> Stage {
    position.scene(&View { on_paper: true, ..View::still(&studio.translator) }).stage
}

fn brushes(variant: &Variant, studio: &Studio) -> Option<Vec<(u8, Brush)>> {
    let form = variant.form();
    let Form { cells: Cells::Letters(alphabet), layout: Layout::Grid | Layout::Square, .. } = form
    else {
        return None;
    };
    if alphabet.len() > MAX_BRUSHES {
        return None;
    }
    let showcase = variant.entry().preview(studio.translator.language()).ok();
    let mut seen = Vec::new();
    for sample in (0..SAMPLE_DEALS).map(|seed| variant.deal(seed)).chain(showcase) {
        seen.extend(cells_of(&sample, form, studio).unwrap_or_default());
    }
    let brush = |letter: u8| {
        let all: Vec<_> =
            seen.iter().filter(|it| it.0 == letter).map(|it| &it.1).take(99).collect();
        // The commonest look is the one without passing marks, such as the player.
        let usual = all.iter().max_by_key(|one| all.iter().filter(|other| other == one).count());
        let lettered = || (Look::new(Shape::Cell, Ink::Surface).labelled(char::from(letter)), None);
        (letter, usual.map_or_else(lettered, |brush| (*brush).clone()))
    };
    // A sign that no deal has belongs to the course of a game, and not to a puzzle.
    let is_useful =
        |letter: &u8| letter.is_ascii_alphanumeric() || seen.iter().any(|it| it.0 == *letter);
    (!seen.is_empty()).then(|| alphabet.bytes().filter(is_useful).map(brush).collect())
}

/// Each letter of a position with how it is shown, if the board has a cell for each.
fn cells_of(position: &Position, form: Form, studio: &Studio) -> Option<Vec<(u8, Brush)>> {
    let block = bare_grid(&position.to_string(), form)?;
    let Stage::Board(board) = stage_of(position, studio) else { return None };
    let brush = |(cell, look): (usize, &Look)| {
        let place = Area::cell(cell, board.columns);
        let piece = board.pieces.iter().rfind(|piece| place.contains(piece.area.centre()));
        (look.clone(), piece.map(|piece| piece.look.clone()))
    };
    let brushes = board.cells.iter().enumerate().map(brush);
    ((board.columns, board.rows) == (block.width(), block.height()))
        .then(|| block.letters().iter().copied().zip(brushes).collect())
}
