use std::cmp::Ordering;

use super::{deal, strategy, view};
use crate::engine::grid::rows_of_letters;
use crate::engine::view_prelude::*;

pub const MAX_SIDE: usize = 40;
pub const MAX_CELLS: usize = 1200;
const HEADINGS: [&str; 2] = ["top", "bottom"];

/// A digit. Deals count from 1.
pub type Colour = u8;
pub const COLOURS: usize = 10;

pub struct Filler {
    pub width: usize,
    pub height: usize,
    pub colours: u8,
    /// The first seat owns the top left corner, whoever starts.
    pub starter: Seat,
}

#[derive(Clone, Debug)]
pub struct Land {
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

impl Land {
    /// The corners must differ in colour.
    pub fn new(width: usize, colours: Vec<Colour>, turn: Seat) -> Self {
        let mut land = Self {
            width,
            height: colours.len() / width,
            owners: vec![None; colours.len()],
            palette: (0..COLOURS as Colour).filter(|colour| colours.contains(colour)).collect(),
            colours,
            turn,
            latest: None,
        };
        for seat in Seat::BOTH {
            let home = land.home(seat);
            land.owners[home] = Some(seat);
            land.absorb(seat, land.colours[home]);
        }
        land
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
        let mut reached: Vec<usize> = self.territory(seat).collect();
        let mut is_taken: Vec<bool> = self.owners.iter().map(Option::is_some).collect();
        let (owned, mut visited) = (reached.len(), 0);
        while let Some(&cell) = reached.get(visited) {
            for next in self.neighbours(cell).filter(|next| self.colours[*next] == colour) {
                if !std::mem::replace(&mut is_taken[next], true) {
                    reached.push(next);
                }
            }
            visited += 1;
        }
        reached.split_off(owned)
    }

    fn absorb(&mut self, seat: Seat, colour: Colour) -> Vec<usize> {
        let gain = self.gain(seat, colour);
        for cell in self.territory(seat).chain(gain.iter().copied()).collect::<Vec<_>>() {
            (self.owners[cell], self.colours[cell]) = (Some(seat), colour);
        }
        gain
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

impl Game for Filler {
    type State = Land;
    type Move = Colour;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> Land {
        deal::fair(self, rng)
    }

    fn legal_moves(&self, land: &Land) -> Vec<Colour> {
        land.options(land.to_move())
    }

    fn apply(&self, land: &mut Land, &colour: &Colour, events: &mut Events) -> Result<(), Message> {
        let (mover, name) = (land.to_move(), view::colour_name(colour));
        if !land.options(mover).contains(&colour) {
            let id = match colour {
                _ if colour == land.colour_of(mover) => "filler-own-colour",
                _ if colour == land.colour_of(mover.other()) => "filler-opponents-colour",
                _ => "filler-out-of-touch",
            };
            return Err(msg!(id, colour = name));
        }
        let gain = land.absorb(mover, colour);
        land.turn = mover.other();
        // A pass is made at once, so that the position's text names who really moves.
        land.turn = land.to_move();

        events.cue(Cue::Note(gain.len().isqrt().min(9) as u8));
        let area = Area::cell(gain[gain.len() / 2], land.width);
        events.burst(area, view::ink(colour), format!("+{}", gain.len()));
        let corner = HEADINGS[mover as usize];
        let (gained, total) = (gain.len(), land.count(mover));
        events.remark(msg!(
            "filler-remark",
            corner = corner,
            colour = name,
            gain = gained,
            total = total
        ));
        land.latest = Some((mover, gain));
        Ok(())
    }

    fn status(&self, land: &Land) -> Status {
        if land.mover().is_some() {
            return Status::Playing;
        }
        match land.count(Seat::First).cmp(&land.count(Seat::Second)) {
            Ordering::Greater => Status::Won,
            Ordering::Equal => Status::Drawn,
            Ordering::Less => Status::Lost,
        }
    }

    fn score(&self, land: &Land, seat: Seat) -> Option<i64> {
        Some(land.count(seat) as i64)
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }

    fn duel(&self) -> Option<&dyn Duel<Self>> {
        Some(self)
    }
}

impl TextFormat for Filler {
    fn form(&self) -> Form {
        Form::letter_grid("0123456789", MAX_SIDE).headed_by(&HEADINGS)
    }

    fn read_position(&self, block: Block) -> Result<Land, Error> {
        let colours: Vec<Colour> = block.letters().iter().map(|digit| digit - b'0').collect();
        if colours.len() > MAX_CELLS {
            return Err(block.error(msg!("filler-too-large", most = MAX_CELLS)));
        }
        if colours.first() == colours.last() {
            return Err(block.error_at(colours.len() - 1, msg!("filler-same-corners")));
        }
        let turn = Seat::BOTH[usize::from(block.heading() == Some(HEADINGS[1]))];
        Ok(Land::new(block.width(), colours, turn))
    }

    fn write_position(&self, land: &Land) -> String {
        let digits: Vec<u8> = land.colours.iter().map(|colour| b'0' + colour).collect();
        format!("{}\n{}", HEADINGS[land.turn as usize], rows_of_letters(&digits, land.width))
    }

    fn read_move(&self, text: &str) -> Result<Colour, Message> {
        match text.as_bytes() {
            [digit @ b'0'..=b'9'] => Ok(digit - b'0'),
            _ => Err(msg!("filler-not-a-colour", text = excerpt(text))),
        }
    }
}

impl Advisor for Filler {
    fn hint(&self, land: &Land, effort: &Effort) -> Hint<Colour> {
        strategy::hint(land, effort)
    }
}

impl Presenter for Filler {
    fn scene(&self, land: &Land, view: &View) -> Scene {
        view::scene(land, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}
