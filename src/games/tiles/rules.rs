use std::sync::Arc;

use super::floor::{Floor, Place, Smell};
use super::generator::{Difficulty, MIN_HARD, generate};
use crate::engine::prelude::*;

pub struct Tiles {
    pub width: usize,
    pub height: usize,
    pub difficulty: Difficulty,
    pub stops_short: bool,
}

#[derive(Clone, Debug)]
pub struct Crossing {
    pub floor: Arc<Floor>,
    /// `None` when the start tile cannot be entered.
    pub place: Option<Place>,
    /// Where each move so far began.
    pub trail: Vec<usize>,
}

impl Crossing {
    pub fn at_start(floor: Floor) -> Self {
        Self { place: floor.start().ok(), floor: Arc::new(floor), trail: Vec::new() }
    }

    /// The cells where a path begins, turns and ends, from the start tile if no move is made yet.
    pub fn stops(&self, path: impl Iterator<Item = Direction>) -> impl Iterator<Item = usize> {
        let floor = &*self.floor;
        let start_tile = (self.place == floor.start().ok()).then(|| floor.start_cell());
        let from = self.place.unwrap_or(Place { cell: floor.start_cell(), smell: Smell::None });
        start_tile
            .into_iter()
            .chain([from.cell])
            .chain(floor.follow(from, path).map(|place| place.cell))
    }
}

impl Tiles {
    pub fn new(settings: &Settings) -> Result<Self, Message> {
        let (width, height) =
            (settings.number("width") as usize, settings.number("height") as usize);
        let difficulty =
            settings.pick("difficulty", [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]);
        if difficulty == Difficulty::Hard && (width < MIN_HARD.0 || height < MIN_HARD.1) {
            return Err(msg!("tiles-too-small-for-hard", width = MIN_HARD.0, height = MIN_HARD.1));
        }
        Ok(Self {
            width,
            height,
            difficulty,
            stops_short: settings.word("blocked-slide") == "stop",
        })
    }
}

pub enum Event {
    Moved { to: Place, slid: bool, smell_changed: bool },
}

impl Game for Tiles {
    type State = Crossing;
    type Move = Direction;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> Crossing {
        Crossing::at_start(generate(
            self.width,
            self.height,
            self.stops_short,
            self.difficulty,
            rng,
        ))
    }

    fn legal_moves(&self, crossing: &Crossing) -> Vec<Direction> {
        let is_open = |way: &Direction| {
            crossing.place.is_some_and(|place| crossing.floor.step(place, *way).is_ok())
        };
        Direction::ALL.into_iter().filter(is_open).collect()
    }

    fn all_moves(&self, _deal: &Crossing) -> Vec<Direction> {
        Direction::ALL.into()
    }

    fn apply(
        &self,
        crossing: &mut Crossing,
        &way: &Direction,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        let (floor, from) =
            (&crossing.floor, crossing.place.ok_or_else(|| msg!("tiles-no-start"))?);
        let to = floor.step(from, way)?;
        let slid = floor.is_slide(from.cell, way);
        events.push(Event::Moved { to, slid, smell_changed: to.smell != from.smell });
        crossing.trail.push(from.cell);
        crossing.place = Some(to);
        Ok(())
    }

    fn status(&self, crossing: &Crossing) -> Status {
        let can_move =
            |place| Direction::ALL.into_iter().any(|way| crossing.floor.step(place, way).is_ok());
        match crossing.place {
            Some(place) if crossing.floor.is_goal(place.cell) => Status::Won,
            Some(place) if can_move(place) => Status::Playing,
            _ => Status::Lost,
        }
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
}
