use std::cmp::Ordering;

use super::deal;
use super::grid::{COLOURS, Colour, Grid, colour_name};
use crate::engine::prelude::*;

pub struct Filler {
    pub width: usize,
    pub height: usize,
    pub colours: u8,
    /// The first seat owns the top left corner, whoever starts.
    pub starter: Seat,
}

impl Filler {
    pub fn new(settings: &Settings) -> Self {
        let computer_starts = Seating::of(settings).computer_starts();
        Self {
            width: settings.number("width") as usize,
            height: settings.number("height") as usize,
            colours: settings.number("colours") as u8,
            starter: Seat::BOTH[usize::from(computer_starts)],
        }
    }
}

pub enum Event {
    /// The cells joined `seat`'s territory, the nearest first.
    Absorbed { seat: Seat, cells: Vec<usize> },
}

impl Game for Filler {
    type State = Grid;
    type Move = Colour;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> Grid {
        deal::fairest(self.width, self.height, self.colours, self.starter, rng)
    }

    fn legal_moves(&self, grid: &Grid) -> Vec<Colour> {
        grid.options(grid.to_move())
    }

    fn all_moves(&self, _deal: &Grid) -> Vec<Colour> {
        (0..COLOURS as Colour).collect()
    }

    fn apply(
        &self,
        grid: &mut Grid,
        &colour: &Colour,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        let mover = grid.to_move();
        if !grid.options(mover).contains(&colour) {
            let id = match colour {
                _ if colour == grid.colour_of(mover) => "filler-own-colour",
                _ if colour == grid.colour_of(mover.other()) => "filler-opponents-colour",
                _ => "filler-out-of-touch",
            };
            return Err(msg!(id, colour = colour_name(colour)));
        }
        let gain = grid.absorb(mover, colour);
        grid.turn = mover.other();
        // A pass is made at once, so that the position's text names who really moves.
        grid.turn = grid.to_move();

        events.push(Event::Absorbed { seat: mover, cells: gain.clone() });
        grid.latest = Some((mover, gain));
        Ok(())
    }

    fn status(&self, grid: &Grid) -> Status {
        if grid.mover().is_some() {
            return Status::Playing;
        }
        match grid.count(Seat::First).cmp(&grid.count(Seat::Second)) {
            Ordering::Greater => Status::Won,
            Ordering::Equal => Status::Drawn,
            Ordering::Less => Status::Lost,
        }
    }

    fn score(&self, grid: &Grid, seat: Seat) -> Option<i64> {
        Some(grid.count(seat) as i64)
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }

    fn on_paper(&self) -> Option<&dyn OnPaper<Self>> {
        Some(self)
    }

    fn test_maker(&self) -> Option<&dyn TestMaker> {
        Some(self)
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }

    fn critic(&self) -> Option<&dyn Critic<Self>> {
        Some(self)
    }

    fn duel(&self) -> Option<&dyn Duel<Self>> {
        Some(self)
    }
}
