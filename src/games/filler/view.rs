use super::grid::{COLOURS, CORNERS, Colour, Grid, colour_name};
use super::rules::{Event, Filler};
use crate::engine::view_prelude::*;

/// The sprite in `art/NAME.svg`.
macro_rules! symbol {
    ($name:literal, $glyph:literal) => {
        Sprite {
            name: concat!("filler-", $name),
            svg: include_str!(concat!("art/", $name, ".svg")),
            pixels: &[],
            glyph: $glyph,
        }
    };
}

/// Each digit's ink and symbol. The first six are far apart for most kinds of colour vision.
static PALETTE: [(Ink, Sprite); COLOURS] = [
    (Ink::Grey, symbol!("bar", "=")),
    (Ink::Red, symbol!("heart", "♥")),
    (Ink::Yellow, symbol!("star", "*")),
    (Ink::Green, symbol!("triangle", "▲")),
    (Ink::Blue, symbol!("dot", "●")),
    (Ink::Purple, symbol!("diamond", "◆")),
    (Ink::Pink, symbol!("plus", "+")),
    (Ink::Cyan, symbol!("square", "■")),
    (Ink::Orange, symbol!("wedge", "▼")),
    (Ink::Brown, symbol!("hourglass", "x")),
];

/// The marks on the two home corners.
static HOMES: [Sprite; 2] = [symbol!("top-home", "⌂"), symbol!("bottom-home", "♜")];

/// Ticks in which the absorbed cells join the territory, one after another.
const FLOOD_TICKS: u32 = 14;

fn ink(colour: Colour) -> Ink {
    PALETTE[usize::from(colour)].0
}

fn tile(colour: Colour) -> Look {
    Look::new(Shape::Cell, ink(colour)).with_sprite(&PALETTE[usize::from(colour)].1)
}

fn home(grid: &Grid, seat: Seat) -> Look {
    Look::new(Shape::Flat, ink(grid.colour_of(seat))).with_sprite(&HOMES[seat as usize])
}

impl Presenter for Filler {
    fn scene(&self, grid: &Grid, view: &View) -> Scene {
        let mover = grid.mover();
        let gain = grid.latest.as_ref().map_or(&[][..], |(_, gain)| gain);
        let joining =
            &gain[gain.len() * view.age.min(FLOOD_TICKS) as usize / FLOOD_TICKS as usize..];
        let mut owners = grid.owners.clone();
        for cell in joining {
            owners[*cell] = None;
        }
        let mut board = Board::new(grid.width, grid.height, |cell| match owners[cell] {
            Some(seat) if cell == grid.home(seat) => home(grid, seat),
            Some(_) => Look::new(Shape::Flat, ink(grid.colours[cell])),
            None => tile(grid.colours[cell]),
        });
        if let Some((seat, colour)) = mover.zip(view.hinted.and_then(|text| text.parse().ok())) {
            for cell in grid.gain(seat, colour) {
                board.cells[cell].emphasis = Emphasis::Strong;
            }
        }
        board.lines = borders(grid, &owners);
        let shown_from = view.seat.unwrap_or(grid.to_move());
        board.focus = Some(front(grid, shown_from));

        let mut scene = Scene::new(board);
        scene.moving = !joining.is_empty();
        scene.caption = caption(grid, view);
        for seat in Seat::BOTH {
            let count = grid.count(seat);
            // The bar is full at half the field, which wins.
            let filled = 2.0 * count as f32 / grid.colours.len() as f32;
            let counter = Counter::new(view.name_of(seat), count);
            scene.counters.push(counter.with_gauge(filled, ink(grid.colour_of(seat))));
            scene.legend.push((home(grid, seat), view.name_of(seat)));
        }
        let options = grid.options(shown_from);
        for colour in grid.palette.iter().copied() {
            let choice = Choice::new(view.say(&colour_name(colour)), Action::play(colour));
            scene.choices.push(
                choice.keyed(colour).showing(tile(colour)).enabled(options.contains(&colour)),
            );
        }
        scene.description = description(grid, view);
        scene
    }

    fn present(&self, event: Event, grid: &Grid, effects: &mut Effects) {
        let Event::Absorbed { seat, cells } = event;
        let (colour, gain) = (grid.colour_of(seat), cells.len());
        effects.cue(Cue::Note(gain.isqrt().min(9) as u8));
        effects.burst(Area::cell(cells[gain / 2], grid.width), ink(colour), format!("+{gain}"));
        effects.remark(msg!(
            "filler-remark",
            corner = CORNERS[seat as usize],
            colour = colour_name(colour),
            gain = gain,
            total = grid.count(seat)
        ));
    }
}

/// The outlines of the territories.
fn borders(grid: &Grid, owners: &[Option<Seat>]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (cell, owner) in owners.iter().enumerate() {
        let Area { x, y, .. } = Area::cell(cell, grid.width);
        for (way, from) in
            [(Direction::Right, Point::new(x + 1.0, y)), (Direction::Down, Point::new(x, y + 1.0))]
        {
            if way.from(cell, grid.width, grid.height).is_some_and(|next| owners[next] != *owner) {
                lines.push(Line::new(vec![from, Point::new(x + 1.0, y + 1.0)], Ink::Text, 0.14));
            }
        }
    }
    lines
}

/// The cell of a territory that is furthest from its home.
fn front(grid: &Grid, seat: Seat) -> Point {
    let place = |cell: usize| cell % grid.width + cell / grid.width;
    let furthest =
        grid.territory(seat).max_by_key(|cell| place(*cell).abs_diff(place(grid.home(seat))));
    Area::cell(furthest.unwrap_or_default(), grid.width).centre()
}

fn caption(grid: &Grid, view: &View) -> String {
    let Some(mover) = grid.mover() else {
        let own = view.seat.unwrap_or(Seat::First);
        return say!(view, "filler-final", own = grid.count(own), other = grid.count(own.other()));
    };
    let turn = view.turn_of(mover);
    match &grid.latest {
        None => say!(view, "filler-start", turn = turn, home = grid.home(mover)),
        Some((seat, _)) if *seat == mover => {
            say!(view, "filler-passed", who = view.role(mover.other()), turn = turn)
        }
        Some((seat, gain)) => {
            let (who, colour) = (view.name_of(*seat), colour_name(grid.colour_of(*seat)));
            say!(view, "filler-took", who = who, colour = colour, gain = gain.len(), turn = turn)
        }
    }
}

fn description(grid: &Grid, view: &View) -> String {
    let holdings = Seat::BOTH.map(|seat| {
        let colour = colour_name(grid.colour_of(seat));
        say!(
            view,
            "filler-holding",
            who = view.name_of(seat),
            colour = colour,
            total = grid.count(seat)
        )
    });
    let mover = grid.to_move();
    let offers = grid.options(mover).into_iter().map(|colour| {
        let gain = grid.gain(mover, colour).len();
        say!(view, "filler-offer", digit = colour, colour = colour_name(colour), gain = gain)
    });
    holdings.into_iter().chain(offers).collect::<Vec<_>>().join(" ")
}
