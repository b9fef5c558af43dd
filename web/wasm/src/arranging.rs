//! Positions that are made by moving the pieces of the game's own board.

use ihroteka::engine::input::{Block, Cells};
use ihroteka::engine::scene::{Area, Scene, Stage};
use ihroteka::{Position, Variant};

pub struct Arrangement {
    block: Block,
    /// Where each cell of the position's text is on the stage.
    pub pieces: Vec<Area>,
    /// Where a cell names the place that its piece lies on, as a ring's names its peg: each such
    /// place with its name. Without them, pieces change places with each other.
    places: Vec<(Area, String)>,
}

impl Arrangement {
    /// `None` if the cells of the position's text cannot be found in its scene.
    pub fn of(position: &Position, variant: &Variant, scene: &Scene) -> Option<Self> {
        let block = Block::parse(&position.to_string(), variant.form()).ok()?;
        let (cells, spots) = (block.cells(), &scene.spots);
        let names_a_spot = |cell: &String| spots.iter().any(|spot| spot.name == *cell);
        let mut places = Vec::new();
        let pieces = match &scene.stage {
            _ if cells.is_empty() => return None,
            Stage::Board(board) if board.cells.len() == cells.len() => {
                (0..cells.len()).map(|cell| Area::cell(cell, board.columns)).collect()
            }
            stage if cells.iter().all(names_a_spot) => {
                places.extend(spots.iter().map(|spot| (spot.area, spot.name.clone())));
                let area = |id| Some(stage.pieces().iter().find(|it| it.id as usize == id)?.area);
                (0..cells.len()).map(area).collect::<Option<_>>()?
            }
            _ if spots.len() == cells.len() => spots.iter().map(|spot| spot.area).collect(),
            _ => return None,
        };
        Some(Self { block, pieces, places })
    }

    /// Where a piece can be put.
    pub fn targets(&self) -> Vec<Area> {
        let places: Vec<_> = self.places.iter().map(|(area, _)| *area).collect();
        if places.is_empty() { self.pieces.clone() } else { places }
    }

    /// The position's text once a piece is put on a target. Put on itself, it changes colour.
    pub fn moved(&self, piece: usize, target: usize, variant: &Variant) -> Option<String> {
        let mut cells = self.block.cells();
        match self.places.get(target) {
            Some((_, name)) => name.clone_into(cells.get_mut(piece)?),
            None if piece == target => return self.recoloured(piece, variant),
            None if piece.max(target) < cells.len() => cells.swap(piece, target),
            None => return None,
        }
        Some(self.text_of(&cells, variant))
    }

    /// The position with the next letter in this cell that leaves it valid.
    pub fn recoloured(&self, piece: usize, variant: &Variant) -> Option<String> {
        let Cells::Letters(alphabet) = variant.form().cells else { return None };
        let mut cells = self.block.cells();
        let (before, after) = alphabet.split_once(cells.get(piece)?.as_str())?;
        let current = variant.read(&self.text_of(&cells, variant)).ok()?.to_string();
        after.chars().chain(before.chars()).filter(|_| self.places.is_empty()).find_map(|letter| {
            cells[piece] = letter.into();
            let changed = variant.read(&self.text_of(&cells, variant)).ok()?.to_string();
            (changed != current).then_some(changed)
        })
    }

    fn text_of(&self, cells: &[String], variant: &Variant) -> String {
        let separator = if matches!(variant.form().cells, Cells::Letters(_)) { "" } else { " " };
        let is_line = self.block.height() == 1 && separator.is_empty();
        let width = if is_line { cells.len() } else { self.block.shape().0 };
        let rows = cells.chunks(width).map(|row| row.join(separator));
        self.block
            .heading()
            .map(String::from)
            .into_iter()
            .chain(rows)
            .collect::<Vec<_>>()
            .join("\n")
    }
}
