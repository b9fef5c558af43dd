use super::board::{self, GAP};
use super::rules::{LARGEST_SIDE, Order, Sliding, tile_beside_gap};
use crate::engine::prelude::*;

/// A colour for each row of the goal, or each column, so that order shows as stripes.
const STRIPES: [Ink; LARGEST_SIDE] =
    [Ink::Red, Ink::Yellow, Ink::Green, Ink::Blue, Ink::Purple, Ink::Orange, Ink::Cyan, Ink::Pink];

/// A larger goal would crowd the board out, and the stripes tell it well enough.
const LARGEST_GOAL_SHOWN: usize = 4;

pub fn scene(game: &Sliding, board: &board::Board, view: &View) -> Scene {
    let (side, shown) = (board.side(), game.turned(board));
    let goal = game.turned(&board::Board::solved(side));
    let tiles = || shown.tiles().iter().copied().enumerate().filter(|&(_, tile)| tile != GAP);
    let is_home = |&(cell, tile): &(usize, u8)| goal.tiles()[cell] == tile;

    let mut tray = Board::new(side, side, |_| Look::default());
    tray.rim = Rim::Wood;
    let mut spots = Vec::new();
    for (cell, tile) in tiles() {
        let marked = is_home(&(cell, tile)) && !view.on_paper;
        let emphasis = if marked { Emphasis::Good } else { Emphasis::None };
        let area = Area::cell(cell, side);
        tray.pieces.push(Piece::new(tile.into(), area, look(tile, side).emphasised(emphasis)));
        let label =
            say!(view, "sliding-tile", tile = tile, cell = CellName::of(cell, side).to_string());
        spots.push(Spot::new(area, tile, push(&shown, cell)).keyed(tile).labelled(label));
    }

    let mut scene = Scene::new(tray);
    scene.spots = spots;
    scene.bindings = Direction::ALL.map(|way| arrow(game, &shown, way, view)).into();
    let (home, all) = (tiles().filter(is_home).count(), tiles().count());
    let counter = Counter::new(say!(view, "sliding-in-place"), format!("{home}/{all}"));
    scene.counters.push(counter.with_gauge(home as f32 / all as f32, Ink::Green));
    scene.caption = caption(game, board, view);
    scene.description = description(&shown, view);
    if side <= LARGEST_GOAL_SHOWN {
        let board = Board::new(side, side, |cell| match goal.tiles()[cell] {
            GAP => Look::default(),
            tile => Look { shape: Shape::Cell, ..look(tile, side) },
        });
        scene.panels.push(Panel { title: say!(view, "sliding-goal"), board });
    }
    scene
}

fn look(tile: u8, side: usize) -> Look {
    Look::new(Shape::Tile, STRIPES[usize::from(tile - 1) / side]).labelled(tile)
}

/// Slides every tile from the gap to `cell`. Off the gap's lines, the rules say why not.
fn push(shown: &board::Board, cell: usize) -> Action {
    let side = shown.side();
    let reaching = |way: Direction| {
        let line = std::iter::successors(Some(shown.gap()), |&at| way.from(at, side, side));
        let count = line.clone().position(|at| at == cell)?;
        Some(line.skip(1).take(count).map(|at| shown.tiles()[at].to_string()).collect())
    };
    let line = Direction::ALL.into_iter().find_map(reaching);
    line.map_or_else(|| Action::play(shown.tiles()[cell]), Action::Play)
}

/// Against the edge, an arrow asks to slide the gap itself, which the rules refuse.
fn arrow(game: &Sliding, shown: &board::Board, way: Direction, view: &View) -> Binding {
    let tile = tile_beside_gap(shown, if game.arrows_move_gap { way } else { way.opposite() });
    Binding::new(Key::arrow(way), view.say(&way.word()), tile.unwrap_or(GAP))
        .repeating(Repeat::WALK)
}

fn caption(game: &Sliding, board: &board::Board, view: &View) -> String {
    if board.is_solved() {
        say!(view, "sliding-caption-solved")
    } else if board.is_solvable() {
        let order = if game.order == Order::Rows { "rows" } else { "columns" };
        say!(view, "sliding-caption", order = order, last = board.tiles().len() - 1)
    } else {
        say!(view, "sliding-caption-unsolvable")
    }
}

fn description(shown: &board::Board, view: &View) -> String {
    let word = |&tile: &u8| if tile == GAP { say!(view, "sliding-gap") } else { tile.to_string() };
    let row = |(tiles, row): (&[u8], u8)| {
        let tiles: Vec<_> = tiles.iter().map(word).collect();
        say!(view, "sliding-row", row = row, tiles = tiles.join(", "))
    };
    shown.tiles().chunks(shown.side()).zip(1..).map(row).collect::<Vec<_>>().join(" ")
}
