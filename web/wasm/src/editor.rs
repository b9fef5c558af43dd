//! The editor of the player's own positions: reads, previews and paints them.
//!
//! Any game whose positions are a grid of letters, one to a cell of its board, can be painted.
//! How each letter looks is learnt from the game's own deals.

use ihroteka::engine::input::{Block, Cells, Form, Layout};
use ihroteka::engine::notation::PositionFormat;
use ihroteka::engine::scene::{Area, Board, Ink, Look, Piece, Rim, Shape, Stage, View};
use ihroteka::{Playthrough, Position, Variant};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;
use crate::hud::Captioned;
use crate::json::{from_json, to_json};
use crate::pasted::{Diagnostic, PastedText, Positions};

/// With more letters than this, typing is quicker than choosing brushes.
const MAX_BRUSHES: usize = 10;
/// A larger board's cells are too small to point at.
const MAX_SIDE: usize = 48;
const SAMPLE_DEALS: u64 = 3;

/// A cell, and the piece that stands on it.
type Brush = (Look, Option<Look>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditorInfo {
    example: String,
    solvable: bool,
    square: bool,
    /// The names of the notations of positions, each with its description.
    formats: Vec<(&'static str, String)>,
    max_side: usize,
    /// Each is captioned with its letter. There are none if the game cannot be painted.
    brushes: Vec<Captioned>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PositionPreview {
    svg: Option<String>,
    /// The letters of a board that can be painted, which `svg` then shows.
    rows: Option<Vec<String>>,
    /// How many positions the text has, and the shown one in the standard notation.
    count: usize,
    position: Option<String>,
    error: Option<Diagnostic>,
    notes: Vec<Diagnostic>,
    /// Why it cannot be played, though it can be solved.
    unplayable: Option<String>,
}

#[wasm_bindgen]
pub struct Editor {
    variant: Variant,
    brushes: Vec<(u8, Brush)>,
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(engine: &Engine, game: &str, settings: &str) -> Result<Self, String> {
        let variant = engine.variant(game, settings)?;
        Ok(Self { brushes: brushes(&variant, engine).unwrap_or_default(), variant })
    }

    pub fn info(&self, engine: &mut Engine) -> String {
        let described = |it: PositionFormat| (it.name(), engine.translator.say(&it.about()));
        let formats = self.variant.position_formats().into_iter().map(described).collect();
        let brush = |(letter, _): &(u8, Brush)| Captioned {
            svg: engine.stage_svg(&self.board(&[*letter], 1)),
            caption: char::from(*letter).into(),
        };
        to_json(&EditorInfo {
            formats,
            example: self.variant.deal(1).to_string(),
            solvable: self.variant.capabilities().solvable,
            square: self.variant.form().layout == Layout::Square,
            max_side: self.variant.form().longest_side.min(MAX_SIDE),
            brushes: self.brushes.iter().map(brush).collect(),
        })
    }

    /// The [`PositionPreview`] of a [`PastedText`].
    pub fn preview(&self, engine: &mut Engine, pasted: &str) -> Result<String, String> {
        let (pasted, variant): (PastedText, _) = (from_json(pasted)?, &self.variant);
        let Positions { all, shown, mut notes, .. } = pasted.read(variant);
        let read = all[shown].as_ref();
        let position = read.ok().map(|read| read.position.to_string());
        let played = position.as_ref().map(|text| Playthrough::from_position(variant, text, 0));
        if let Ok(read) = read {
            notes.extend(read.doubts.iter().cloned().chain(variant.doubt_goal(&read.position)));
        }
        // A half-painted grid need not be valid, but if it is, the position must be that whole grid.
        let paintable = bare_grid(&pasted.text, variant.form()).filter(|block| {
            !self.brushes.is_empty()
                && block.width().max(block.height()) <= MAX_SIDE
                && read.ok().is_none_or(|read| read.cells == block.letters().len())
        });
        let stage = match (&paintable, &played) {
            (Some(block), _) => Some(self.board(block.letters(), block.width())),
            (None, Some(Ok(game))) => Some(stage_of(game.position(), engine)),
            (None, _) => None,
        };
        let row = |letters: &[u8]| letters.iter().copied().map(char::from).collect();
        Ok(to_json(&PositionPreview {
            svg: stage.map(|stage| engine.stage_svg(&stage)),
            rows: paintable.map(|block| block.letters().chunks(block.width()).map(row).collect()),
            count: all.len(),
            position,
            error: read.err().map(|error| Diagnostic::of(error, variant, engine)),
            notes: Diagnostic::list(&notes, variant, engine),
            unplayable: played.and_then(|played| engine.translate_error(played).err()),
        }))
    }
}

impl Editor {
    /// A board with no rim or rulers, so that the page can find a cell by dividing coordinates.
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

/// The grid, unless it has a heading, which painting would lose when it rewrites the rows.
fn bare_grid(text: &str, form: Form) -> Option<Block> {
    Block::parse(text, form).ok().filter(|block| block.heading().is_none())
}

fn stage_of(position: &Position, engine: &Engine) -> Stage {
    position.scene(&View { on_paper: true, ..View::still(&engine.translator) }).stage
}

fn brushes(variant: &Variant, engine: &Engine) -> Option<Vec<(u8, Brush)>> {
    let form = variant.form();
    let Form { cells: Cells::Letters(alphabet), layout: Layout::Grid | Layout::Square, .. } = form
    else {
        return None;
    };
    if alphabet.len() > MAX_BRUSHES {
        return None;
    }
    let preview = variant.entry().preview(engine.translator.language()).ok();
    let mut seen = Vec::new();
    for sample in (0..SAMPLE_DEALS).map(|seed| variant.deal(seed)).chain(preview) {
        seen.extend(cells_of(&sample, form, engine).unwrap_or_default());
    }
    let brush = |letter: u8| {
        let all: Vec<_> =
            seen.iter().filter(|it| it.0 == letter).map(|it| &it.1).take(99).collect();
        // The commonest look is the one without temporary marks, such as the player.
        let commonest =
            all.iter().max_by_key(|one| all.iter().filter(|other| other == one).count());
        let lettered = || (Look::new(Shape::Cell, Ink::Surface).labelled(char::from(letter)), None);
        (letter, commonest.map_or_else(lettered, |brush| (*brush).clone()))
    };
    // A symbol that is in no deal appears only during play, so it needs no brush.
    let is_useful =
        |letter: &u8| letter.is_ascii_alphanumeric() || seen.iter().any(|it| it.0 == *letter);
    (!seen.is_empty()).then(|| alphabet.bytes().filter(is_useful).map(brush).collect())
}

/// Each letter of a position with how it is shown, if the board has a cell for each.
fn cells_of(position: &Position, form: Form, engine: &Engine) -> Option<Vec<(u8, Brush)>> {
    let block = bare_grid(&position.to_string(), form)?;
    let Stage::Board(board) = stage_of(position, engine) else { return None };
    let brush = |(cell, look): (usize, &Look)| {
        let place = Area::cell(cell, board.columns);
        let piece = board.pieces.iter().rfind(|piece| place.contains(piece.area.centre()));
        (look.clone(), piece.map(|piece| piece.look.clone()))
    };
    let brushes = board.cells.iter().enumerate().map(brush);
    ((board.columns, board.rows) == (block.width(), block.height()))
        .then(|| block.letters().iter().copied().zip(brushes).collect())
}
