use std::sync::Arc;

use super::floor::{Floor, PURPLE, Place, Smell};
use super::generator::{Difficulty, MIN_HARD, generate};
use super::{solver, view};
use crate::engine::grid::MAX_SIDE;
use crate::engine::grid::rows_of_letters;
use crate::engine::view_prelude::*;

pub struct Tiles {
    width: usize,
    height: usize,
    difficulty: Difficulty,
    stops_short: bool,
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
    fn at_start(floor: Floor) -> Self {
        Self { place: floor.start().ok(), floor: Arc::new(floor), trail: Vec::new() }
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

/// Reads `COLUMN ROW SMELL`, if a walker could be standing so.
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
        super::floor::ORANGE => smell == Smell::Oranges,
        PURPLE => smell == Smell::Lemons && (floor.stops_short || floor.is_goal(cell)),
        _ => floor.obstacle(cell, smell).is_none(),
    };
    fits_tile.then_some(Place { cell, smell })
}

impl Game for Tiles {
    type State = Crossing;
    type Move = Direction;
    type Event = Effect; // TRANSITIONAL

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

    fn apply(
        &self,
        crossing: &mut Crossing,
        &way: &Direction,
        events: &mut Events,
    ) -> Result<(), Message> {
        let (floor, from) =
            (&crossing.floor, crossing.place.ok_or_else(|| msg!("tiles-no-start"))?);
        let to = floor.step(from, way)?;
        let slid = floor.neighbour(from.cell, way).is_some_and(|next| floor.tiles[next] == PURPLE);
        events.cue(if slid { Cue::Slide } else { Cue::Step });
        if to.smell != from.smell {
            events.burst(Area::cell(to.cell, floor.width), view::smell_ink(to.smell), "");
        }
        events.remark(view::whereabouts(floor, to));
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
}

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

    fn read_move(&self, text: &str) -> Result<Direction, Message> {
        Direction::read(text)
    }
}

impl Advisor for Tiles {
    fn hint(&self, crossing: &Crossing, effort: &Effort) -> Hint<Direction> {
        solver::hint(crossing, effort)
    }
}

impl Presenter for Tiles {
    fn scene(&self, crossing: &Crossing, view: &View) -> Scene {
        view::scene(crossing, view)
    }

    fn solution_scene(
        &self,
        crossing: &Crossing,
        path: &[Direction],
        view: &View,
    ) -> Option<Scene> {
        Some(view::solved(crossing, solver::stops(crossing, path.iter().copied()), view))
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}
