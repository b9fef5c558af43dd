use super::search::Line;
use super::{notation, solver, view};
use crate::engine::view_prelude::*;
use crate::games::balls::{Ball, Colour};

/// Of each colour.
pub const MAX_IN_PLAY: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Traffic {
    TwoWay,
    /// Black moves only right, and white only left.
    OneWay,
}

impl Traffic {
    /// Both colours together: as many as the search is sure to finish with.
    pub const fn most_balls(self) -> usize {
        match self {
            Self::TwoWay => 24,
            Self::OneWay => 120,
        }
    }
}

pub struct Holes {
    pub traffic: Traffic,
    black: usize,
    white: usize,
    scattered: bool,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// From the left, with the empty hole left out.
    pub balls: Vec<Ball>,
    /// The empty hole, from 0.
    pub empty: usize,
}

impl Row {
    fn new(colours: impl IntoIterator<Item = Colour>, empty: usize) -> Self {
        Self { balls: (0..).zip(colours).map(|(id, colour)| Ball { id, colour }).collect(), empty }
    }

    pub fn holes(&self) -> usize {
        self.balls.len() + 1
    }

    pub fn ball_in(&self, hole: usize) -> Option<Ball> {
        self.balls
            .get(hole - usize::from(hole > self.empty))
            .copied()
            .filter(|_| hole != self.empty)
    }

    /// How many pairs of a black and a white ball have yet to pass each other.
    pub fn passes_left(&self) -> usize {
        let (mut blacks, mut pairs) = (0, 0);
        for ball in &self.balls {
            if ball.colour == Colour::Black {
                blacks += 1;
            } else {
                pairs += blacks;
            }
        }
        pairs
    }

    pub fn goal(&self) -> Self {
        let mut balls = self.balls.clone();
        balls.order_by_key(|ball| ball.colour);
        Self { empty: balls.partition_point(|ball| ball.colour == Colour::White), balls }
    }

    /// Moves the ball of a hole that is one or two away from the empty one.
    pub fn shift(&mut self, hole: usize) {
        if hole.abs_diff(self.empty) == 2 {
            let left = hole.min(self.empty);
            self.balls.swap(left, left + 1);
        }
        self.empty = hole;
    }
}

impl Holes {
    pub fn new(traffic: Traffic, settings: &Settings) -> Self {
        Self {
            traffic,
            black: settings.number("black") as usize,
            white: settings.number("white") as usize,
            scattered: settings.is_on("scattered"),
        }
    }

    /// The ball in the hole of this `number`, from 1, if it may move.
    fn movable(&self, row: &Row, number: usize) -> Result<Ball, Message> {
        if !(1..=row.holes()).contains(&number) {
            return Err(msg!("holes-no-such-hole", holes = row.holes()));
        }
        let hole = number - 1;
        let ball = row.ball_in(hole).ok_or_else(|| msg!("holes-is-empty", hole = number))?;
        if self.traffic == Traffic::OneWay && (ball.colour == Colour::Black) != (hole < row.empty) {
            return Err(msg!("holes-wrong-way", colour = ball.colour.name()));
        }
        if hole.abs_diff(row.empty) > 2 {
            return Err(msg!("holes-too-far"));
        }
        Ok(ball)
    }

    /// Almost no arrangement can be solved one way, so a scattered start is a position from
    /// the first half of a solution of the classic start.
    fn somewhere_on_the_way(&self, mut row: Row, rng: &mut Rng) -> Row {
        if rng.chance(1, 2) {
            // The other of the two solutions begins with a white ball.
            row.shift(row.empty + 1);
        }
        let way = solver::way(self, &row, &Effort::thorough()).ok().flatten().unwrap_or_default();
        for number in &way[..rng.index(way.len() / 2 + 1).min(way.len().saturating_sub(1))] {
            row.shift(number - 1);
        }
        row
    }
}

impl Game for Holes {
    type State = Row;
    /// The ball's hole, from 1.
    type Move = usize;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> Row {
        let colours = [vec![Colour::Black; self.black], vec![Colour::White; self.white]].concat();
        let mut row = Row::new(colours, self.black);
        match self.traffic {
            _ if !self.scattered => row,
            Traffic::OneWay => self.somewhere_on_the_way(row, rng),
            Traffic::TwoWay => loop {
                rng.shuffle(&mut row.balls);
                row.empty = rng.index(row.holes());
                if 3 * row.passes_left() >= self.black * self.white {
                    break row;
                }
            },
        }
    }

    fn legal_moves(&self, row: &Row) -> Vec<usize> {
        let near = row.empty.saturating_sub(1)..=row.empty + 3;
        near.filter(|number| self.movable(row, *number).is_ok()).collect()
    }

    fn apply(&self, row: &mut Row, &from: &usize, events: &mut Events) -> Result<(), Message> {
        let (ball, to) = (self.movable(row, from)?, row.empty + 1);
        row.shift(from - 1);
        events.cue(if from.abs_diff(to) == 2 { Cue::Hop } else { Cue::Slide });
        events.remark(msg!("holes-remark", colour = ball.colour.name(), from = from, to = to));
        Ok(())
    }

    fn status(&self, row: &Row) -> Status {
        if Line::of(row).is_goal() {
            Status::Won
        } else if self.legal_moves(row).is_empty() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }
}

impl TextFormat for Holes {
    fn form(&self) -> Form {
        Form::letter_line("BW_.", self.traffic.most_balls() + 1)
            .in_play_up_to(2 * MAX_IN_PLAY as usize + 1)
    }

    fn notations(&self) -> Notations<Self, Row, usize> {
        notation::NOTATIONS
    }

    fn read_position(&self, block: Block) -> Result<Row, Error> {
        let letters = block.letters();
        let mut empties = (0..letters.len()).filter(|hole| !letters[*hole].is_ascii_alphabetic());
        let empty = empties.next().ok_or_else(|| block.error(msg!("holes-no-empty-hole")))?;
        if let Some(second) = empties.next() {
            return Err(block.error_at(second, msg!("holes-second-empty-hole")));
        }
        let colours = letters.iter().filter_map(|letter| match letter {
            b'B' => Some(Colour::Black),
            b'W' => Some(Colour::White),
            _ => None,
        });
        Ok(Row::new(colours, empty))
    }

    fn write_position(&self, row: &Row) -> String {
        (0..row.holes())
            .map(|hole| row.ball_in(hole).map_or('_', |it| it.colour.letter()))
            .collect()
    }

    fn read_move(&self, text: &str) -> Result<usize, Message> {
        text.parse().map_err(|_| msg!("holes-not-a-move", text = excerpt(text)))
    }
}

impl Advisor for Holes {
    fn hint(&self, row: &Row, effort: &Effort) -> Hint<usize> {
        solver::hint(self, row, effort)
    }
}

impl Presenter for Holes {
    fn scene(&self, row: &Row, view: &View) -> Scene {
        view::scene(self, row, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}
