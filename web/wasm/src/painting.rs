//! Positions that are painted cell by cell: grids of a few letters, and squares of numbers.
//!
//! How each letter looks is learnt from the game's own deals.

use ihroteka::engine::input::{Block, Cells, Form, Layout};
use ihroteka::engine::scene::{Area, Board, Ink, Look, Piece, Rim, Shape, Stage};
use ihroteka::{Position, Variant};

use crate::engine::Engine;

/// With more letters than this, typing is quicker than choosing brushes.
const MAX_LETTERS: usize = 11;
const SAMPLE_DEALS: u64 = 3;
const EMPTY: &str = ".";

/// A cell, and the piece that stands on it.
type Brush = (Look, Option<Look>);

pub enum Palette {
    Letters(Vec<(u8, Brush)>),
    Numbers,
}

impl Palette {
    /// `None` if the game's positions cannot be painted.
    pub fn of(variant: &Variant, engine: &Engine) -> Option<Self> {
        match variant.form() {
            Form { cells: Cells::Numbers { .. }, layout: Layout::Square, .. } => {
                Some(Self::Numbers)
            }
            _ => letter_brushes(variant, engine).map(Self::Letters),
        }
    }

    /// What stands between the cells of a row.
    pub fn separator(&self) -> &'static str {
        if matches!(self, Self::Numbers) { " " } else { "" }
    }

    /// What can be painted on a board of this width.
    pub fn brushes(&self, variant: &Variant, width: usize) -> Vec<String> {
        let rest = [self.separator(), EMPTY].concat().repeat(width * width - 1);
        let is_allowed = |cell: &String| variant.read(&format!("{cell}{rest}")).is_ok();
        let Self::Letters(letters) = self else {
            let numbers = (1..=width * width).map(|number| number.to_string());
            return numbers.take_while(is_allowed).chain([EMPTY.to_owned()]).collect();
        };
        // A square's letters that no sample shows belong to larger squares.
        let is_square = variant.form().layout == Layout::Square;
        let offered = |(letter, brush): &(u8, Brush)| {
            let cell = char::from(*letter).to_string();
            (!is_square || *brush != lettered(&cell) || is_allowed(&cell)).then_some(cell)
        };
        letters.iter().filter_map(offered).collect()
    }

    /// A board with no rim or rulers, so that the page can find a cell by dividing coordinates.
    pub fn board(&self, cells: &[String], width: usize) -> Board {
        let brushes: Vec<_> = cells.iter().map(|cell| self.brush(cell)).collect();
        let mut board = Board::new(width, cells.len() / width, |cell| brushes[cell].0.clone());
        board.rim = Rim::None;
        board.pieces.extend(brushes.into_iter().enumerate().filter_map(|(cell, (_, piece))| {
            Some(Piece::new(cell as u32, Area::cell(cell, width), piece?))
        }));
        board
    }

    fn brush(&self, cell: &str) -> Brush {
        match self {
            Self::Numbers => lettered(cell),
            Self::Letters(letters) => {
                let known = letters.iter().find(|(letter, _)| cell.as_bytes() == [*letter]);
                known.map(|(_, brush)| brush.clone()).unwrap_or_default()
            }
        }
    }
}

fn lettered(cell: &str) -> Brush {
    let tile = Look::new(Shape::Tile, Ink::Yellow).labelled(cell.to_ascii_uppercase());
    (Look::new(Shape::Cell, Ink::Surface), (cell != EMPTY).then_some(tile))
}

/// The grid, unless it has a heading, which painting would lose when it rewrites the rows.
pub fn bare_grid(text: &str, form: Form) -> Option<Block> {
    Block::parse(text, form).ok().filter(|block| block.heading().is_none())
}

fn letter_brushes(variant: &Variant, engine: &Engine) -> Option<Vec<(u8, Brush)>> {
    let form = variant.form();
    let Form { cells: Cells::Letters(alphabet), layout: Layout::Grid | Layout::Square, .. } = form
    else {
        return None;
    };
    if alphabet.len() > MAX_LETTERS {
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
        (
            letter,
            commonest.map_or_else(
                || lettered(&char::from(letter).to_string()),
                |brush| (*brush).clone(),
            ),
        )
    };
    // A symbol that is in no deal appears only during play, so it needs no brush.
    let is_useful =
        |letter: &u8| letter.is_ascii_alphanumeric() || seen.iter().any(|it| it.0 == *letter);
    (!seen.is_empty()).then(|| alphabet.bytes().filter(is_useful).map(brush).collect())
}

/// Each letter of a position with how it is shown, if the board has a cell for each.
fn cells_of(position: &Position, form: Form, engine: &Engine) -> Option<Vec<(u8, Brush)>> {
    let block = bare_grid(&position.to_string(), form)?;
    let Stage::Board(board) = engine.printed_scene(position).stage else { return None };
    let brush = |(cell, look): (usize, &Look)| {
        let place = Area::cell(cell, board.columns);
        let piece = board.pieces.iter().rfind(|piece| place.contains(piece.area.centre()));
        (look.clone(), piece.map(|piece| piece.look.clone()))
    };
    let brushes = board.cells.iter().enumerate().map(brush);
    ((board.columns, board.rows) == (block.width(), block.height()))
        .then(|| block.letters().iter().copied().zip(brushes).collect())
}
