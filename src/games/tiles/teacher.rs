//! A crossing as a person plans it: what closes the straight way, and which tile gets past that.

use super::floor::{BLUE, Floor, ORANGE, Obstacle, PURPLE, Place, Refusal, Smell, YELLOW};
use super::rules::{Crossing, Tiles};
use super::search::{RuleSet, shortest};
use super::solver::wash_and_water;
use crate::engine::prelude::*;

/// A walk. Move number `n`, from 1, ends at `stops[n]`.
struct Route<'a> {
    floor: &'a Floor,
    stops: Vec<Place>,
}

/// A technique's id and cells, what the walker is heading for, and the move that gets there.
struct Explanation(&'static str, Vec<usize>, &'static str, usize);

impl<'a> Route<'a> {
    /// As much of `path` as is legal.
    fn new(floor: &'a Floor, from: Place, path: &[Direction]) -> Self {
        let stops = [from].into_iter().chain(floor.follow(from, path.iter().copied()));
        Self { floor, stops: stops.collect() }
    }

    fn moves(&self) -> usize {
        self.stops.len() - 1
    }

    fn cell(&self, number: usize) -> usize {
        self.stops[number].cell
    }

    /// The first move, up to number `last`, that ends on this tile.
    fn first_onto(&self, tile: u8, last: usize) -> Option<usize> {
        (1..=last).find(|number| self.floor.tiles[self.cell(*number)] == tile)
    }

    /// The purple tiles on which a move slides.
    fn soap(&self, number: usize) -> Vec<usize> {
        let (floor, from) = (self.floor, self.cell(number - 1));
        let is_soap = |cell: &usize| floor.tiles[*cell] == PURPLE && !floor.is_goal(*cell);
        floor
            .cells_between(from, self.cell(number))
            .filter(|it| *it != from && is_soap(it))
            .collect()
    }

    /// Why the walker cannot go on this way, and the tiles as far as the closed one, which is last.
    fn closed(&self, way: Direction) -> Option<(Refusal, Vec<usize>)> {
        let (floor, end) = (self.floor, self.stops[self.moves()]);
        let refusal = floor.step(end, way).err().filter(|_| !floor.is_goal(end.cell))?;
        let mut cells = vec![floor.neighbour(end.cell, way)?];
        while let Some(&last) = cells.last().filter(|cell| floor.tiles[**cell] == PURPLE) {
            cells.push(floor.neighbour(last, way)?);
        }
        Some((refusal, cells))
    }

    /// If piranhas cut `path` short: the move on to an orange tile, that tile and the water.
    fn bitten(&self, path: &[Direction]) -> Option<(usize, Vec<usize>)> {
        let (refusal, water) = self.closed(*path.get(self.moves())?)?;
        let is_orange = |number: &usize| self.floor.tiles[self.cell(*number)] == ORANGE;
        let orange = (1..=self.moves()).rfind(is_orange)?;
        (refusal.obstacle == Obstacle::Piranhas)
            .then(|| (orange, vec![self.cell(orange), water[0]]))
    }

    /// The wash that the route makes for the sake of water, if it smells of oranges after `number`.
    fn wash(&self, number: usize) -> Option<Explanation> {
        let (wash, water) = wash_and_water(self.floor, &self.stops[number..])?;
        let (wash, water) = (number + wash, number + water);
        let cells = [self.soap(wash), vec![self.cell(water)]].concat();
        if number > 0 {
            let cells = [vec![self.cell(number)], cells].concat();
            return Some(Explanation("orange-first", cells, "orange", number));
        }
        if let Some(slide) = (1..wash).find(|slide| !self.soap(*slide).is_empty()) {
            let cells = [self.soap(slide), vec![self.cell(slide)]].concat();
            return Some(Explanation("sticky-landing", cells, "soap", slide));
        }
        let returns =
            (wash..=water).any(|late| (0..wash).any(|it| self.cell(it) == self.cell(late)));
        Some(Explanation(if returns { "side-trip" } else { "wash" }, cells, "soap", wash))
    }

    /// Whatever the smells decide in the first `leg` moves.
    fn smells(&self, leg: usize, effort: &Effort) -> Option<Explanation> {
        let (floor, from) = (self.floor, self.stops[0]);
        if from.smell == Smell::Oranges {
            return self.wash(0);
        }
        if let Some(orange) = self.first_onto(ORANGE, leg) {
            return self.wash(orange);
        }
        let bitten = |path: &[Direction]| Route::new(floor, from, path).bitten(path);
        let (_, cells) = bitten(&vec![Direction::Right; floor.width]).or_else(|| {
            let careless = shortest(floor, from, RuleSet::NoSmells, effort).ok()??;
            bitten(&careless).filter(|(orange, _)| careless.len() < self.moves() && *orange <= leg)
        })?;
        Some(Explanation("keep-clean", cells, "clean", leg))
    }

    /// The first slide or swim of the first `leg` moves.
    fn shortcut(&self, leg: usize) -> Option<Explanation> {
        let Some(slide) = (1..=leg).find(|number| !self.soap(*number).is_empty()) else {
            let swim = self.first_onto(BLUE, leg)?;
            return Some(Explanation("swim", vec![self.cell(swim)], "water", swim));
        };
        let end = self.cell(slide);
        let stops_short = self.floor.tiles[end] == PURPLE && !self.floor.is_goal(end);
        Some(Explanation(
            if stops_short { "brake" } else { "slide" },
            self.soap(slide),
            "soap",
            slide,
        ))
    }

    fn explain(&self, effort: &Effort) -> Explanation {
        let (floor, last) = (self.floor, self.moves());
        let straight = Route::new(floor, self.stops[0], &vec![Direction::Right; floor.width]);
        let Some((refusal, mut cells)) = straight.closed(Direction::Right) else {
            let row = || self.stops[1..].iter().map(|stop| stop.cell).collect();
            return (self.wash(0).or_else(|| self.shortcut(last)))
                .unwrap_or_else(|| Explanation("straight", row(), "finish", last));
        };

        // The leg ends where the route gets level with the closed tile.
        let (closed, width) = (cells[cells.len() - 1], floor.width);
        let leg = (1..last).find(|it| self.cell(*it) % width >= closed % width).unwrap_or(last);
        if let Some(found) = self.smells(leg, effort) {
            return found;
        }
        cells.push(self.cell(leg) / width * width + closed % width);
        let id = match (refusal.obstacle, self.shortcut(leg)) {
            (_, Some(found)) if found.0 == "brake" => return found,
            _ if refusal.after_slide => "bad-slide",
            (Obstacle::LiveWater, _) => {
                let beside =
                    Direction::ALL.into_iter().filter_map(|it| floor.neighbour(closed, it));
                cells.extend(beside.filter(|cell| floor.tiles[*cell] == YELLOW));
                "live-water"
            }
            (_, Some(found)) => return found,
            (Obstacle::Piranhas, _) => "stay-dry",
            _ if (1..=leg).any(|it| self.cell(it) + 1 == self.cell(it - 1)) => "step-back",
            _ => "go-round",
        };
        Explanation(id, cells, "gap", leg)
    }
}

impl Teacher<Self> for Tiles {
    /// The moves are those of a shortest way, so each leaves one fewer.
    fn teach(&self, crossing: &Crossing, _part: Option<&str>, effort: &Effort) -> Hint<Direction> {
        let hint = self.hint(crossing, effort);
        let (Some(from), Some(&way)) = (crossing.place, hint.next_move()) else { return hint };
        let route = Route::new(&crossing.floor, from, &hint.plan);
        let Explanation(id, cells, aim, count) = route.explain(effort);
        let slides_now = (aim, count) == ("soap", 1) && id != "sticky-landing";
        let why = if route.moves() == 1 || slides_now {
            hint.why
        } else {
            msg!("tiles-teach", way = way.word(), aim = aim, count = count)
        };
        let technique = Technique::new(Message::new(format!("tiles-technique-{id}")));
        Hint::exact(way, why).teaching(technique.marking(cells))
    }
}
