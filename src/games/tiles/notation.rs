//! Floors and moves as text.

use super::floor::{Floor, ORANGE, PURPLE, Place, Smell};
use super::rules::{Crossing, Tiles};
use crate::engine::grid::{MAX_SIDE, rows_of_letters};
use crate::engine::prelude::*;

impl TextFormat for Tiles {
    fn form(&self) -> Form {
        Form::letter_grid("PGRYOUB", MAX_SIDE).headed_by(&["at"])
    }

    fn notations(&self) -> Notations<Self, Crossing, Direction> {
        Notations::standard("PRP\nPRP\nPGP")
    }

    fn read_position(&self, block: Block) -> Result<Crossing, Error> {
        let heading = block
            .heading()
            .map(|_| (block.heading_details().to_owned(), block.error(msg!("tiles-bad-place"))));
        let floor = Floor {
            width: block.width(),
            tiles: block.into_letters(),
            stops_short: self.stops_short,
        };
        let mut crossing = Crossing::at_start(floor);
        if let Some((details, fault)) = heading {
            crossing.place = Some(read_place(&details, &crossing.floor).ok_or(fault)?);
        }
        Ok(crossing)
    }

    fn write_position(&self, crossing: &Crossing) -> String {
        let Floor { tiles, width, .. } = &*crossing.floor;
        let rows = rows_of_letters(tiles, *width);
        match crossing.place.filter(|place| crossing.floor.start() != Ok(*place)) {
            Some(Place { cell, smell }) => {
                format!("at {} {} {}\n{rows}", cell % width + 1, cell / width + 1, smell.name())
            }
            None => rows,
        }
    }

    fn heading_numbers(&self, crossing: &Crossing) -> Vec<u32> {
        crossing.place.map_or(vec![0, 0], |place| vec![place.cell as u32, place.smell as u32])
    }

    fn read_move(&self, text: &str) -> Result<Direction, Message> {
        Direction::read(text)
    }
}

/// Reads `COLUMN ROW SMELL`, if the walker could stand there with that smell.
fn read_place(details: &str, floor: &Floor) -> Option<Place> {
    let [column, row, smell] = details.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let index = |text: &str, count| {
        text.parse::<usize>().ok()?.checked_sub(1).filter(|index| *index < count)
    };
    let cell = index(row, floor.height())? * floor.width + index(column, floor.width)?;
    let smell = Smell::ALL.into_iter().find(|known| known.name() == smell)?;
    let fits_tile = match floor.tiles[cell] {
        ORANGE => smell == Smell::Oranges,
        PURPLE => smell == Smell::Lemons && (floor.stops_short || floor.is_goal(cell)),
        _ => floor.obstacle(cell, smell).is_none(),
    };
    fits_tile.then_some(Place { cell, smell })
}
