use super::board::{self, GAP, MAX_SIDE};
use super::goal::Goal;
use super::rules::{Event, MAX_SMALL_GOAL, Sliding};
use crate::engine::view_prelude::*;

/// A colour for each row of the goal, or each column, so that order shows as stripes.
const STRIPES: [Ink; MAX_SIDE] =
    [Ink::Red, Ink::Yellow, Ink::Green, Ink::Blue, Ink::Purple, Ink::Orange, Ink::Cyan, Ink::Pink];

/// At 80×24, a taller goal needs the rows that the counter would take.
const MAX_GOAL_ROWS_WITH_COUNTER: usize = 6;

impl Presenter for Sliding {
    fn scene(&self, board: &board::Board, view: &View) -> Scene {
        let shown = self.oriented(board);
        let ((width, height), goal) = (shown.shape(), shown.goal());
        let tiles = || shown.tiles().iter().copied().enumerate().filter(|&(_, tile)| tile != GAP);
        let is_home = |&(cell, tile): &(usize, u8)| goal.tiles()[cell] == tile;

        let mut tray = Board::new(width, height, |_| Look::default());
        tray.rim = Rim::Wood;
        let mut spots = Vec::new();
        for (cell, tile) in tiles() {
            let marked = is_home(&(cell, tile)) && !view.on_paper;
            let emphasis = if marked { Emphasis::Good } else { Emphasis::None };
            let area = Area::cell(cell, width);
            tray.pieces.push(Piece::new(tile.into(), area, look(tile, board).emphasised(emphasis)));
            let label = say!(
                view,
                "sliding-tile",
                tile = tile,
                cell = CellName::of(cell, width).to_string()
            );
            spots.push(Spot::new(area, tile, slide_line(&shown, cell)).keyed(tile).labelled(label));
        }

        let mut scene = Scene::new(tray);
        scene.spots = spots;
        scene.bindings = Direction::ALL.map(|way| arrow(self, &shown, way, view)).into();
        let (is_own, is_small) =
            (matches!(self.goal, Goal::Own(_)), width * height <= MAX_SMALL_GOAL);
        // Where the numbers run in lines, the stripes show a large goal well enough.
        let shows_goal = is_small || is_own || self.goal == Goal::Spiral;
        if is_small || !shows_goal || height <= MAX_GOAL_ROWS_WITH_COUNTER {
            let (home, all) = (tiles().filter(is_home).count(), tiles().count());
            let counter = Counter::new(say!(view, "sliding-in-place"), format!("{home}/{all}"));
            scene.counters.push(counter.with_gauge(home as f32 / all as f32, Ink::Green));
        }
        scene.caption = caption(self, board, view);
        let mut goal_lines = Vec::new();
        if self.goal != Goal::GapLast {
            goal_lines.push(goal_sentence(self, board, view));
        }
        if is_own && !is_small {
            goal_lines.extend(rows_in_words(&goal, view));
        }
        let mut description = rows_in_words(&shown, view);
        description.extend_from_slice(&goal_lines);
        scene.description = description.join(" ");
        // A worksheet prints no caption or panel.
        if view.on_paper {
            scene.legend = goal_lines.into_iter().map(|line| (Look::default(), line)).collect();
        }
        if shows_goal {
            let board = Board::new(width, height, |cell| match goal.tiles()[cell] {
                GAP => Look::default(),
                tile => Look { shape: Shape::Cell, ..look(tile, board) },
            });
            scene.panels.push(Panel { title: say!(view, "sliding-goal"), board });
        }
        scene
    }

    fn present(&self, event: Event, _board: &board::Board, effects: &mut Effects) {
        let Event::Slid { tile, direction, is_home } = event;
        let id = if is_home { "sliding-remark-home" } else { "sliding-remark" };
        effects.cue(if is_home { Cue::Place } else { Cue::Slide });
        effects.remark(msg!(id, tile = tile, way = direction.word()));
    }
}

fn look(tile: u8, board: &board::Board) -> Look {
    Look::new(Shape::Tile, STRIPES[board.home(tile) / board.width()]).labelled(tile)
}

/// Slides every tile from the gap to `cell`. Off the gap's lines, the rules say why not.
fn slide_line(shown: &board::Board, cell: usize) -> Action {
    let (width, height) = shown.shape();
    let reaching = |way: Direction| {
        let line = std::iter::successors(Some(shown.gap()), |&at| way.from(at, width, height));
        let count = line.clone().position(|at| at == cell)?;
        Some(line.skip(1).take(count).map(|at| shown.tiles()[at].to_string()).collect())
    };
    let line = Direction::ALL.into_iter().find_map(reaching);
    line.map_or_else(|| Action::play(shown.tiles()[cell]), Action::Play)
}

/// Against the edge, an arrow asks to slide the gap itself, which the rules refuse.
fn arrow(game: &Sliding, shown: &board::Board, way: Direction, view: &View) -> Binding {
    let tile = shown.tile_beside_gap(if game.arrows_move_gap { way } else { way.opposite() });
    Binding::new(Key::arrow(way), view.say(&way.word()), tile.unwrap_or(GAP))
        .repeating(Repeat::WALK)
}

fn caption(game: &Sliding, board: &board::Board, view: &View) -> String {
    if board.is_solved() {
        say!(view, "sliding-caption-solved")
    } else if !board.is_solvable() {
        say!(view, "sliding-caption-unsolvable")
    } else if game.goal == Goal::GapLast {
        say!(view, "sliding-caption", order = game.order.word(), last = board.tiles().len() - 1)
    } else {
        goal_sentence(game, board, view)
    }
}

fn goal_sentence(game: &Sliding, board: &board::Board, view: &View) -> String {
    say!(view, "sliding-caption-goal", goal = game.goal_in_words(board))
}

fn rows_in_words(shown: &board::Board, view: &View) -> Vec<String> {
    let word = |&tile: &u8| if tile == GAP { say!(view, "sliding-gap") } else { tile.to_string() };
    let row = |(tiles, row): (&[u8], u8)| {
        let tiles: Vec<_> = tiles.iter().map(word).collect();
        say!(view, "sliding-row", row = row, tiles = tiles.join(", "))
    };
    shown.tiles().chunks(shown.width()).zip(1..).map(row).collect()
}
