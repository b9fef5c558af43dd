#[cfg(test)]
mod tests;
mod touch;
mod tray;

use super::board::{self, GAP};
use super::goal::Goal;
use super::part::{self, ALL_BUT_TWO};
use super::rules::{Event, MAX_SMALL_GOAL, Sliding};
use crate::engine::view_prelude::*;
use touch::Push;

static CLACK: Sound = Sound {
    name: "sliding-clack",
    notes: &[
        Note::new(Wave::Noise, 1400.0, 0.06, 0.2),
        Note::new(Wave::Triangle, 330.0, 0.04, 0.8).sliding_to(210.0).after(0.05),
    ],
};
static HOME: Sound =
    Sound { name: "sliding-home", notes: &[Note::new(Wave::Sine, 880.0, 0.16, 0.4).after(0.06)] };

/// At 80×24, a taller goal needs the rows that the counter would take.
const MAX_GOAL_ROWS_WITH_COUNTER: usize = 6;

impl Presenter for Sliding {
    fn scene(&self, board: &board::Board, view: &View) -> Scene {
        let shown = self.oriented(board);
        let ((width, height), goal) = (shown.shape(), shown.goal());
        let tiles = || shown.tiles().iter().copied().enumerate().filter(|&(_, tile)| tile != GAP);
        let is_home = |&(cell, tile): &(usize, u8)| goal.tiles()[cell] == tile;

        let (is_own, is_small) =
            (matches!(self.goal, Goal::Own(_)), width * height <= MAX_SMALL_GOAL);
        // Where the numbers run in lines, the stripes show the goal well enough.
        let needs_goal = is_own || self.goal == Goal::Spiral;
        let has_room = view.on_paper || is_panel_legible(width.max(height), view.surface);
        let tags = (needs_goal && !has_room).then(|| tray::tags(&shown, view.surface)).flatten();
        let shows_goal = (is_small && has_room) || (needs_goal && tags.is_none());

        let mut tray = tray::tray(&shown, self.order, view);
        tray.pieces.extend(tags.into_iter().flatten());
        let mut spots = Vec::new();
        for (cell, tile) in tiles() {
            let label = say!(
                view,
                "sliding-tile",
                tile = tile,
                cell = CellName::of(cell, width).to_string()
            );
            // Off the gap's lines, the rules say why not.
            let action = Push::from_cell(&shown, cell).map_or(Action::play(tile), |it| it.action());
            spots
                .push(Spot::new(Area::cell(cell, width), tile, action).keyed(tile).labelled(label));
        }

        let mut scene = Scene::new(tray);
        scene.spots = spots;
        scene.bindings = Direction::ALL.map(|way| arrow(self, &shown, way, view)).into();
        scene.takes_strokes = true;
        scene.moving = board.is_solved() && view.age < tray::ENDING;
        if is_small || !shows_goal || height <= MAX_GOAL_ROWS_WITH_COUNTER {
            let wanted = || tiles().filter(|&(_, tile)| part::includes(view.part, tile));
            let all = wanted().count() - if view.part == Some(ALL_BUT_TWO) { 2 } else { 0 };
            let home = wanted().filter(is_home).count().min(all);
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
                tile => Look { shape: Shape::Cell, ..tray::look(tile, &shown, self.order, view) },
            });
            scene.panels.push(Panel { title: say!(view, "sliding-goal"), board });
        }
        scene
    }

    fn marked_area(&self, board: &board::Board, cell: usize, _: &Scene, _: &View) -> Option<Area> {
        let shown = self.oriented(board);
        Some(Area::cell(shown.cell_of(*board.tiles().get(cell)?)?, shown.width()))
    }

    fn stroke(&self, board: &board::Board, stroke: &mut Stroke, _view: &View) -> Option<Action> {
        touch::act(&self.oriented(board), stroke)
    }

    fn present(&self, event: Event, _board: &board::Board, effects: &mut Effects) {
        let Event::Slid { tile, direction, is_home } = event;
        let id = if is_home { "sliding-remark-home" } else { "sliding-remark" };
        effects.cue(Cue::Own(&CLACK));
        if is_home {
            effects.cue(Cue::Own(&HOME));
        }
        effects.remark(msg!(id, tile = tile, way = direction.word()));
    }
}

/// A page gives a panel beside the stage a fifth of its height, and a number needs 26 pixels.
fn is_panel_legible(cells: usize, surface: Surface) -> bool {
    let side = (surface.height as f32 / 5.0).min(128.0);
    surface.shape().is_none_or(|shape| shape > 1.2 && side / (cells as f32 + 0.3) >= 26.0)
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
    } else if let Some(part) = view.part {
        view.say(&part_caption(part, board))
    } else if !board.is_solvable() {
        say!(view, "sliding-caption-unsolvable")
    } else if game.goal == Goal::GapLast {
        say!(view, "sliding-caption", order = game.order.word(), last = board.tiles().len() - 1)
    } else {
        goal_sentence(game, board, view)
    }
}

fn part_caption(part: &str, board: &board::Board) -> Message {
    let wrong: Vec<_> = part::misplaced(board).collect();
    match (part == ALL_BUT_TWO, part::is_done(part, board), &wrong[..]) {
        (true, true, &[first, second]) => {
            msg!("sliding-caption-two-left", first = second, second = first)
        }
        (true, ..) => msg!("sliding-caption-all-but-two"),
        (false, true, _) => msg!("sliding-caption-part-done"),
        (false, false, _) => msg!("sliding-caption-part", tiles = part.replace(',', ", ")),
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
