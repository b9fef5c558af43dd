mod sketch;

use super::lines::{Cells, Lines, cells_of};
use super::rules::{Event, Grid, TicTacToe, letter};
use crate::engine::view_prelude::*;
use sketch::ink;

static CROSS: Sprite = Sprite {
    name: "tic-tac-toe-cross",
    svg: include_str!("../art/cross.svg"),
    pixels: &[
        &["#..#", ".##.", ".##.", "#..#"],
        &["##..##", ".####.", "..##..", "..##..", ".####.", "##..##"],
        &[
            "........", ".##..##.", "..####..", "...##...", "...##...", "..####..", ".##..##.",
            "........",
        ],
    ],
    glyph: "X",
};

static NOUGHT: Sprite = Sprite {
    name: "tic-tac-toe-nought",
    svg: include_str!("../art/nought.svg"),
    pixels: &[
        &[".##.", "#..#", "#..#", ".##."],
        &[".####.", "##..##", "#....#", "#....#", "##..##", ".####."],
        &[
            "........", "..####..", ".##..##.", ".#....#.", ".#....#.", ".##..##.", "..####..",
            "........",
        ],
    ],
    glyph: "O",
};

fn mark(seat: Seat) -> Look {
    Look::sprite([&CROSS, &NOUGHT][seat as usize], ink(seat))
}

/// A pen's two strokes, and its one sweep round.
static SCRIBBLES: [Sound; 2] = [
    Sound {
        name: "tic-tac-toe-cross",
        notes: &[
            Note::new(Wave::Noise, 2600.0, 0.09, 0.45).sliding_to(1700.0),
            Note::new(Wave::Noise, 3000.0, 0.1, 0.45).sliding_to(1900.0).after(0.12),
        ],
    },
    Sound {
        name: "tic-tac-toe-nought",
        notes: &[Note::new(Wave::Noise, 1200.0, 0.24, 0.45).sliding_to(2600.0)],
    },
];

static STRIKE: Sound = Sound {
    name: "tic-tac-toe-strike",
    notes: &[Note::new(Wave::Triangle, 330.0, 0.4, 0.7).sliding_to(880.0).after(0.24)],
};

/// The board in cells, for paper and terminals.
fn ruled_board(grid: &Grid, winning: &[Cells], view: &View) -> Board {
    let side = grid.side;
    let mut board = Board::new(side, side, |cell| {
        let look = Look::new(Shape::Cell, Ink::Surface);
        if winning.iter().any(|line| line >> cell & 1 == 1) {
            Look::new(Shape::Cell, Ink::Sand).emphasised(Emphasis::Good)
        } else if grid.latest == Some(cell) && !view.on_paper {
            look.emphasised(Emphasis::Strong)
        } else {
            look
        }
    });
    board.rulers = true;
    for cell in 0..side * side {
        let piece = |seat| Piece::new(cell as u32, Area::cell(cell, side), mark(seat));
        board.pieces.extend(grid.owner(cell).map(piece));
    }

    board
}

impl Presenter for TicTacToe {
    fn scene(&self, grid: &Grid, view: &View) -> Scene {
        let (lines, side) = (self.lines(grid), grid.side);
        let winning: Vec<_> = lines.within(grid.sides().1).collect();
        let is_sketched = view.surface.shape().is_some() && !view.on_paper;
        let draw = if is_sketched { sketch::board } else { ruled_board };
        let mut scene = Scene::new(draw(grid, &winning, view));
        let ticks = sketch::MARK_TICKS + if winning.is_empty() { 0 } else { sketch::STRIKE_TICKS };
        scene.moving = is_sketched && grid.latest.is_some() && view.age < ticks;
        scene.omitted = &[Standard::Time, Standard::Moves];
        scene.caption = caption(lines, grid, view);
        // On a touch screen every caption says it.
        if !view.surface.touch {
            scene.counters.push(Counter::new(say!(view, "tic-tac-toe-setting-line"), lines.length));
        }
        scene.legend = Seat::BOTH.map(|seat| (mark(seat), view.name_of(seat))).into();
        for cell in 0..side * side {
            let name = grid.name(cell);
            let label = match grid.owner(cell) {
                Some(seat) => format!("{name}, {}", letter(seat)),
                None => say!(view, "tic-tac-toe-empty", cell = name.to_string()),
            };
            let spot = Spot::new(Area::cell(cell, side), name, Action::play(name));
            scene.spots.push(spot.keyed(name).labelled(label));
        }
        scene
    }

    fn present(&self, event: Event, grid: &Grid, effects: &mut Effects) {
        let Event::Marked { seat, cell } = event;
        let name = grid.name(cell).to_string();
        effects.cue(Cue::Own(&SCRIBBLES[seat as usize]));
        effects.remark(msg!("tic-tac-toe-remark", mark = letter(seat), cell = name));
        let won =
            self.lines(grid).within(grid.marks[seat as usize]).fold(0, |all, line| all | line);
        if won != 0 {
            effects.cue(Cue::Own(&STRIKE));
        }
        for cell in cells_of(won) {
            effects.burst(Area::cell(cell, grid.side), ink(seat), "");
        }
    }
}

fn caption(lines: &Lines, grid: &Grid, view: &View) -> String {
    let (mover, (own, other)) = (grid.to_move(), grid.sides());
    let turn = view.turn_of(mover);
    if let Some(line) = lines.within(other).next() {
        let end = |cell: Option<usize>| grid.name(cell.unwrap_or_default()).to_string();
        let (from, to) = (end(cells_of(line).next()), end(cells_of(line).last()));
        let id = if view.surface.touch { "tic-tac-toe-won-here" } else { "tic-tac-toe-won" };
        say!(view, id, mark = letter(mover.other()), from = from, to = to, line = lines.length)
    } else if grid.empty() == 0 {
        say!(view, "tic-tac-toe-full")
    } else if lines.open(own).chain(lines.open(other)).next().is_none() {
        say!(view, "tic-tac-toe-blocked", turn = turn)
    } else if let Some(cell) = grid.latest.filter(|_| !view.surface.touch) {
        let cell = grid.name(cell).to_string();
        format!(
            "{} {turn}",
            say!(view, "tic-tac-toe-remark", mark = letter(mover.other()), cell = cell)
        )
    } else {
        say!(view, "tic-tac-toe-start", turn = turn, mark = letter(mover), line = lines.length)
    }
}
