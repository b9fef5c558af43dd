use super::rules::{EXIT, UNSEEN, WALL, Walk};
use crate::engine::view_prelude::*;

/// `cells` are the maze's own, or what the fog leaves of them.
pub fn board(walk: &Walk, cells: &[u8], thread: impl Iterator<Item = usize>) -> Board {
    let area = |cell| Area::cell(cell, walk.width);
    let mut board = Board::new(walk.width, walk.height(), |cell| match cells[cell] {
        WALL => Look::new(Shape::Flat, Ink::Accent),
        UNSEEN => Look::new(Shape::Flat, Ink::Grey).emphasised(Emphasis::Dim),
        EXIT => Look::sprite(&art::FLAG, Ink::Red),
        _ => Look::default(),
    });
    board.rim = Rim::None;
    let points: Vec<Point> = thread.map(|cell| area(cell).centre()).collect();
    if points.len() > 1 {
        board.lines.push(Line::new(points, Ink::Orange, 0.25));
    }
    board.pieces.push(Piece::new(0, area(walk.at), Look::sprite(&art::WALKER, Ink::Yellow)));
    board.focus = Some(area(walk.at).centre());
    board
}

pub fn scene(walk: &Walk, fog: bool, view: &View) -> Scene {
    let thread = walk.thread.iter().copied().chain([walk.at]);
    let mut scene = Scene::new(if fog {
        board(walk, &walk.in_fog(), thread)
    } else {
        board(walk, &walk.cells, thread)
    });
    scene.caption = say!(view, if walk.cells[walk.at] == EXIT { "maze-done" } else { "maze-goal" });
    let open = Direction::ALL.into_iter().filter(|way| walk.step(walk.at, *way).is_some());
    let ways: Vec<String> = open.map(|way| view.say(&way.word())).collect();
    let (column, row) = (walk.at % walk.width + 1, walk.at / walk.width + 1);
    scene.description =
        say!(view, "maze-description", column = column, row = row, ways = ways.join(", "));
    scene.bindings = Binding::arrows(view, Repeat { delay: 11, every: 5 });
    scene.steering = Some(Steering {
        at: Area::cell(walk.at, walk.width).centre(),
        step: 1.0,
        on_arrival: None,
    });
    scene
}
