//! The field of colours, and the two territories on it.

use crate::engine::prelude::*;

pub const MAX_SIDE: usize = 40;
pub const MAX_CELLS: usize = 1200;
/// The name of each seat's corner.
pub const CORNERS: [&str; 2] = ["top", "bottom"];

/// A digit. Deals count from 1.
pub type Colour = u8;
pub const COLOURS: usize = 10;

pub fn colour_name(colour: Colour) -> Message {
    Message::new(format!("filler-colour-{colour}"))
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    /// By rows.
    pub colours: Vec<Colour>,
    pub owners: Vec<Option<Seat>>,
    /// Every colour of the starting position, in order.
    pub palette: Vec<Colour>,
    /// Whose turn it is, before any pass.
    pub turn: Seat,
    /// Who made the latest move, and the cells that it absorbed.
    pub latest: Option<(Seat, Vec<usize>)>,
}

impl Grid {
    /// The corners must differ in colour.
    pub fn new(width: usize, colours: Vec<Colour>, turn: Seat) -> Self {
        let mut grid = Self {
            width,
            height: colours.len() / width,
            owners: vec![None; colours.len()],
            palette: (0..COLOURS as Colour).filter(|colour| colours.contains(colour)).collect(),
            colours,
            turn,
            latest: None,
        };
        for seat in Seat::BOTH {
            let home = grid.home(seat);
            grid.owners[home] = Some(seat);
            grid.absorb(seat, grid.colours[home]);
        }
        grid
    }

    pub fn home(&self, seat: Seat) -> usize {
        [0, self.colours.len() - 1][seat as usize]
    }

    pub fn colour_of(&self, seat: Seat) -> Colour {
        self.colours[self.home(seat)]
    }

    pub fn territory(&self, seat: Seat) -> impl Iterator<Item = usize> {
        (0..self.owners.len()).filter(move |cell| self.owners[*cell] == Some(seat))
    }

    pub fn count(&self, seat: Seat) -> usize {
        self.territory(seat).count()
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, height) = (self.width, self.height);
        Direction::ALL.into_iter().filter_map(move |way| way.from(cell, width, height))
    }

    /// The free cells that `colour` would bring to `seat`, nearest first.
    pub fn gain(&self, seat: Seat, colour: Colour) -> Vec<usize> {
        self.spread(seat, &|other| other == colour)
    }

    /// The free cells that `seat` can reach through the colours that it `enters`, nearest first.
    pub fn spread(&self, seat: Seat, enters: &dyn Fn(Colour) -> bool) -> Vec<usize> {
        let mut reached: Vec<usize> = self.territory(seat).collect();
        let mut is_taken: Vec<bool> = self.owners.iter().map(Option::is_some).collect();
        let (owned, mut visited) = (reached.len(), 0);
        while let Some(&cell) = reached.get(visited) {
            for next in self.neighbours(cell).filter(|next| enters(self.colours[*next])) {
                if !std::mem::replace(&mut is_taken[next], true) {
                    reached.push(next);
                }
            }
            visited += 1;
        }
        reached.split_off(owned)
    }

    pub fn absorb(&mut self, seat: Seat, colour: Colour) -> Vec<usize> {
        let gain = self.gain(seat, colour);
        for cell in self.territory(seat).chain(gain.iter().copied()).collect::<Vec<_>>() {
            (self.owners[cell], self.colours[cell]) = (Some(seat), colour);
        }
        gain
    }

    /// The field once the mover has taken `colour`.
    pub fn after(&self, colour: Colour) -> Self {
        let (mut next, mover) = (self.clone(), self.to_move());
        next.absorb(mover, colour);
        next.turn = mover.other();
        next
    }

    /// The colours that `seat` may choose, in order.
    pub fn options(&self, seat: Seat) -> Vec<Colour> {
        let mut touches = [false; COLOURS];
        for cell in self.territory(seat).flat_map(|cell| self.neighbours(cell)) {
            touches[usize::from(self.colours[cell])] |= self.owners[cell].is_none();
        }
        touches[usize::from(self.colour_of(seat.other()))] = false;
        self.palette.iter().copied().filter(|colour| touches[usize::from(*colour)]).collect()
    }

    /// Who moves next, after a pass if need be. `None` when neither can.
    pub fn mover(&self) -> Option<Seat> {
        [self.turn, self.turn.other()].into_iter().find(|seat| !self.options(*seat).is_empty())
    }

    pub fn to_move(&self) -> Seat {
        self.mover().unwrap_or(self.turn)
    }
}
