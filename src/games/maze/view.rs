use super::cell::{EXIT, UNSEEN, WALL};
use super::rules::{Event, Maze, Walk};
use crate::engine::view_prelude::*;

/// `cells` are the maze's own, or what the fog leaves of them.
fn board(walk: &Walk, cells: &[u8], trail: impl Iterator<Item = usize>) -> Board {
    let area = |cell| Area::cell(cell, walk.width);
    let mut board = Board::new(walk.width, walk.height(), |cell| match cells[cell] {
        WALL => Look::new(Shape::Flat, Ink::Accent),
        UNSEEN => Look::new(Shape::Flat, Ink::Grey).emphasised(Emphasis::Dim),
        EXIT => Look::sprite(&art::FLAG, Ink::Red),
        _ => Look::default(),
    });
    board.rim = Rim::None;
    let points: Vec<Point> = trail.map(|cell| area(cell).centre()).collect();
    if points.len() > 1 {
        board.lines.push(Line::new(points, Ink::Orange, 0.25));
    }
    board.pieces.push(Piece::new(0, area(walk.at), Look::sprite(&art::WALKER, Ink::Yellow)));
    board.focus = Some(area(walk.at).centre());
    board
}

impl Presenter for Maze {
    fn scene(&self, walk: &Walk, view: &View) -> Scene {
        let fog = self.fog && !view.on_paper && self.status(walk) == Status::Playing;
        let trail = walk.trail.iter().copied().chain([walk.at]);
        let mut scene = Scene::new(if fog {
            board(walk, &walk.in_fog(), trail)
        } else {
            board(walk, &walk.cells, trail)
        });
        scene.caption =
            say!(view, if walk.cells[walk.at] == EXIT { "maze-done" } else { "maze-goal" });

        let ways: Vec<String> = walk.open_ways().map(|way| view.say(&way.word())).collect();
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

    fn present(&self, event: Event, _walk: &Walk, effects: &mut Effects) {
        match event {
            Event::Moved => effects.cue(Cue::Step),
        }
    }

    fn solution_scene(&self, walk: &Walk, path: &[Direction], _view: &View) -> Option<Scene> {
        let way_out = [walk.at].into_iter().chain(walk.follow(path.iter().copied()));
        Some(Scene::new(board(walk, &walk.cells, way_out)))
    }
}
