use super::rules::{COLOURS, Colour, Land};
use crate::engine::view_prelude::*;

macro_rules! symbol {
    ($name:literal, $glyph:literal, $path:literal) => {
        Sprite {
            name: concat!("filler-", $name),
            size: (20, 20),
            svg: concat!(r#"<path fill="var(--own-dark)" d=""#, $path, r#""/>"#),
            pixels: &[],
            glyph: $glyph,
        }
    };
}

/// Each digit's ink and symbol. The first six are far apart for most kinds of colour vision.
static PALETTE: [(Ink, Sprite); COLOURS] = [
    (Ink::Grey, symbol!("bar", "=", "M5 8h10v4H5z")),
    (Ink::Red, symbol!("heart", "♥", "M10 15.5L5.3 10.4a3 3 0 0 1 4.7-3.7 3 3 0 0 1 4.7 3.7z")),
    (
        Ink::Yellow,
        symbol!("star", "*", "M10 4l1.7 4 4.3.4-3.3 2.8 1 4.3-3.7-2.3-3.7 2.3 1-4.3L4 8.4l4.3-.4z"),
    ),
    (Ink::Green, symbol!("triangle", "▲", "M10 5l5.2 9.2H4.8z")),
    (Ink::Blue, symbol!("dot", "●", "M5.8 10a4.2 4.2 0 1 0 8.4 0 4.2 4.2 0 1 0-8.4 0z")),
    (Ink::Purple, symbol!("diamond", "◆", "M10 4.5l5 5.5-5 5.5L5 10z")),
    (Ink::Pink, symbol!("plus", "+", "M8.4 5h3.2v3.4H15v3.2h-3.4V15H8.4v-3.4H5V8.4h3.4z")),
    (Ink::Cyan, symbol!("square", "■", "M6.2 6.2h7.6v7.6H6.2z")),
    (Ink::Orange, symbol!("wedge", "▼", "M10 15L4.8 5.8h10.4z")),
    (Ink::Brown, symbol!("hourglass", "x", "M5.5 5h9l-9 10h9z")),
];

/// The marks on the two home corners.
static HOMES: [Sprite; 2] = [
    Sprite {
        name: "filler-top-home",
        size: (20, 20),
        svg: include_str!("art/top-home.svg"),
        pixels: &[],
        glyph: "⌂",
    },
    Sprite {
        name: "filler-bottom-home",
        size: (20, 20),
        svg: include_str!("art/bottom-home.svg"),
        pixels: &[],
        glyph: "♜",
    },
];

/// Ticks in which the absorbed cells join the territory, one after another.
const FLOOD_TICKS: u32 = 14;

pub fn ink(colour: Colour) -> Ink {
    PALETTE[usize::from(colour)].0
}

pub fn colour_name(colour: Colour) -> Message {
    Message::new(format!("filler-colour-{colour}"))
}

fn tile(colour: Colour) -> Look {
    Look::new(Shape::Cell, ink(colour)).with_sprite(&PALETTE[usize::from(colour)].1)
}

fn home(land: &Land, seat: Seat) -> Look {
    Look::new(Shape::Flat, ink(land.colour_of(seat))).with_sprite(&HOMES[seat as usize])
}

pub fn scene(land: &Land, view: &View) -> Scene {
    let mover = land.mover();
    let gain = land.latest.as_ref().map_or(&[][..], |(_, gain)| gain);
    let joining = &gain[gain.len() * view.age.min(FLOOD_TICKS) as usize / FLOOD_TICKS as usize..];
    let mut owners = land.owners.clone();
    for cell in joining {
        owners[*cell] = None;
    }
    let mut board = Board::new(land.width, land.height, |cell| match owners[cell] {
        Some(seat) if cell == land.home(seat) => home(land, seat),
        Some(_) => Look::new(Shape::Flat, ink(land.colours[cell])),
        None => tile(land.colours[cell]),
    });
    if let Some((seat, colour)) = mover.zip(view.hinted.and_then(|text| text.parse().ok())) {
        for cell in land.gain(seat, colour) {
            board.cells[cell].emphasis = Emphasis::Strong;
        }
    }
    board.lines = borders(land, &owners);
    let shown_from = view.seat.unwrap_or(land.to_move());
    board.focus = Some(front(land, shown_from));

    let mut scene = Scene::new(board);
    scene.moving = !joining.is_empty();
    scene.caption = caption(land, view);
    for seat in Seat::BOTH {
        let count = land.count(seat);
        // The bar is full at half the field, which wins.
        let filled = 2.0 * count as f32 / land.colours.len() as f32;
        let counter = Counter::new(view.name_of(seat), count);
        scene.counters.push(counter.with_gauge(filled, ink(land.colour_of(seat))));
        scene.legend.push((home(land, seat), view.name_of(seat)));
    }
    let options = land.options(shown_from);
    for colour in land.palette.iter().copied() {
        let choice = Choice::new(view.say(&colour_name(colour)), Action::play(colour));
        scene
            .choices
            .push(choice.keyed(colour).showing(tile(colour)).enabled(options.contains(&colour)));
    }
    scene.description = description(land, view);
    scene
}

/// The outlines of the territories.
fn borders(land: &Land, owners: &[Option<Seat>]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (cell, owner) in owners.iter().enumerate() {
        let Area { x, y, .. } = Area::cell(cell, land.width);
        for (way, from) in
            [(Direction::Right, Point::new(x + 1.0, y)), (Direction::Down, Point::new(x, y + 1.0))]
        {
            if way.from(cell, land.width, land.height).is_some_and(|next| owners[next] != *owner) {
                lines.push(Line::new(vec![from, Point::new(x + 1.0, y + 1.0)], Ink::Text, 0.14));
            }
        }
    }
    lines
}

/// The cell of a territory that is furthest from its home.
fn front(land: &Land, seat: Seat) -> Point {
    let place = |cell: usize| cell % land.width + cell / land.width;
    let furthest =
        land.territory(seat).max_by_key(|cell| place(*cell).abs_diff(place(land.home(seat))));
    Area::cell(furthest.unwrap_or_default(), land.width).centre()
}

fn caption(land: &Land, view: &View) -> String {
    let Some(mover) = land.mover() else {
        let own = view.seat.unwrap_or(Seat::First);
        return say!(view, "filler-final", own = land.count(own), other = land.count(own.other()));
    };
    let turn = view.turn_of(mover);
    match &land.latest {
        None => say!(view, "filler-start", turn = turn, home = land.home(mover)),
        Some((seat, _)) if *seat == mover => {
            say!(view, "filler-passed", who = view.role(mover.other()), turn = turn)
        }
        Some((seat, gain)) => {
            let (who, colour) = (view.name_of(*seat), colour_name(land.colour_of(*seat)));
            say!(view, "filler-took", who = who, colour = colour, gain = gain.len(), turn = turn)
        }
    }
}

fn description(land: &Land, view: &View) -> String {
    let holdings = Seat::BOTH.map(|seat| {
        let colour = colour_name(land.colour_of(seat));
        say!(
            view,
            "filler-holding",
            who = view.name_of(seat),
            colour = colour,
            total = land.count(seat)
        )
    });
    let mover = land.to_move();
    let offers = land.options(mover).into_iter().map(|colour| {
        let gain = land.gain(mover, colour).len();
        say!(view, "filler-offer", digit = colour, colour = colour_name(colour), gain = gain)
    });
    holdings.into_iter().chain(offers).collect::<Vec<_>>().join(" ")
}
